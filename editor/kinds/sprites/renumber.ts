// When a sprite's frames move, all that names one by its number keeps its picture.

import { isSame } from '../../../content/data/path.ts';
import { decorCells, decorRows } from '../../../content/kinds/rooms/decor.ts';
import type { Room } from '../../../content/kinds/rooms/schema.ts';
import type { Sprite } from '../../../content/kinds/sprites/schema.ts';
import { caseFramesOf } from '../../../content/kinds/tilesets/layouts.ts';
import type { Tileset } from '../../../content/kinds/tilesets/schema.ts';
import type { Items } from '../../../content/pack/content.ts';
import type { Edits } from '../../document/change.ts';

/** `order` has, for each new frame, the number that it had. What showed a frame that is gone goes with it. */
export function withFramesInOrder(items: Items, id: string, order: number[]): Edits {
  const sprite = items.sprites[id]!;
  const renumbered = <Part extends { frame: number }>(parts: readonly Part[]): Part[] =>
    parts.flatMap((part) => {
      if (part.frame >= sprite.frames.length) return part;
      return order.includes(part.frame) ? { ...part, frame: order.indexOf(part.frame) } : [];
    });
  const rowsOf = (rows: string[]) => {
    const cells = renumbered(decorCells(rows));
    return isSame(cells, decorCells(rows)) ? rows : decorRows(cells);
  };

  const roomWith = (room: Room): Room => ({
    ...room,
    decor: room.decor.map((layer) => ({
      ...layer,
      rows: layer.sprite === id ? rowsOf(layer.rows) : layer.rows,
      ...(layer.pictures && {
        pictures: layer.pictures.flatMap((each) => (each.sprite === id ? renumbered([each]) : each)),
      }),
    })),
  });
  function tilesetWith(tileset: Tileset): Tileset {
    const cases = renumbered(caseFramesOf(tileset));
    const groups = tileset.groups.map((group) => ({
      ...group,
      rules: group.rules.map((rule) => ({
        ...rule,
        variants: rule.variants
          .map((variant) => ({ ...variant, rows: rowsOf(variant.rows) }))
          .filter(({ rows }) => rows.length > 0),
      })),
    }));
    return { ...tileset, groups, ...(!isSame(cases, caseFramesOf(tileset)) && { cases }) };
  }
  /** An animation covers the frames that are left of its own, and a copy of one. A move leaves it where it is. */
  function animationWith(animation: NonNullable<Sprite['animations']>[number]) {
    const sorted = order.toSorted((a, b) => a - b);
    const before = (frame: number) => sorted.filter((each) => each < frame).length;
    const firstFrame = Math.min(order.length, before(animation.firstFrame - 1) + 1);
    return { ...animation, firstFrame, lastFrame: Math.max(firstFrame, before(animation.lastFrame)) };
  }

  const frames = order.map((at) => sprite.frames[at]!);
  const edits: Edits = {
    [`sprites/${id}`]: {
      ...sprite,
      frames,
      ...(sprite.animations && { animations: sprite.animations.map(animationWith) }),
    },
  };
  function edit<Item extends object>(
    kind: string,
    byId: Record<string, Item>,
    next: (item: Item) => Item | false,
  ): void {
    for (const [each, item] of Object.entries(byId)) {
      const edited = next(item);
      if (edited && !isSame(edited, item)) edits[`${kind}/${each}`] = edited;
    }
  }
  edit('rooms', items.rooms, roomWith);
  edit('tilesets', items.tilesets, (tileset) => tileset.sprite === id && tilesetWith(tileset));
  edit(
    'tiles',
    items.tiles,
    (tile) => tile.sprite === id && !!tile.variants && { ...tile, variants: renumbered(tile.variants) },
  );
  return edits;
}
