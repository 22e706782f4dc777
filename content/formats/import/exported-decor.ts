// The decoration of a map that Setpiece wrote, which comes back layer for layer.

import { own } from '../../data/address.ts';
import { DECOR_LIMITS } from '../../data/limits.ts';
import {
  cellNear,
  type DecorCell,
  decorRows,
  type DecorTile,
  gridTiles,
  onGrid,
  tidy,
} from '../../kinds/rooms/decor.ts';
import type { DecorLayer, DecorPicture, Room } from '../../kinds/rooms/schema.ts';
import { frameCount } from '../../kinds/sprites/frames.ts';
import { sizeOf } from '../../math/grid.ts';
import type { Items } from '../../pack/content.ts';
import { pictureOf } from '../decor-stacks.ts';
import type { Layer } from './importer.ts';
import { framesOf, percentOf, type RoomArt } from './placed-frames.ts';

/** In cells. Tiled saves places to six digits. */
const NEAR = 0.005;

const isNear = (a: number, b: number): boolean => Math.abs(a - b) < NEAR;

/** One layer from its rows and the layers of its pictures. Nothing if it is empty and its sprite is unknown. */
export function exportedLayerOf(art: RoomArt, [layer, ...pictured]: Layer[]): DecorLayer | undefined {
  const { isAbove, cellSize, sprite: formerId, isPictures } = layer!.decor!;
  const { origin, cell } = art.grid;
  const frames = framesOf(art, layer!);
  const more = pictured.flatMap((each) => framesOf(art, each));
  const isKnown = !!own(art.draft.project.items.sprites, formerId);
  const sprite =
    (frames.find((frame) => frame.sprite === formerId) ?? frames[0])?.sprite ??
    (isKnown ? formerId : more[0]?.sprite);
  if (!sprite) return undefined;
  const offsetX = tidy((layer!.grid.origin.x - origin.x) / cell.width);
  const offsetY = tidy((layer!.grid.origin.y - origin.y) / cell.height);
  const grid = { ...(cellSize && { cellSize }), ...(offsetX && { offsetX }), ...(offsetY && { offsetY }) };
  const side = cellSize ?? 1;
  const cells = new Map<number, DecorCell>();
  const pictures: DecorPicture[] = [];
  for (const frame of frames) {
    // A frame that keeps its proportions is centred in its cell.
    const tile = { ...frame, y: frame.y + (frame.height - side) / 2 };
    const [near, exact] = [cellNear(grid, tile), onGrid(grid, tile)];
    const key = near.y * DECOR_LIMITS.side + near.x;
    const isCell =
      isNear(near.x, exact.x) &&
      isNear(near.y, exact.y) &&
      isNear(frame.width, side) &&
      frame.angle % 90 === 0;
    const isFree =
      Math.min(near.x, near.y) >= 0 && Math.max(near.x, near.y) < DECOR_LIMITS.side && !cells.has(key);
    if (!isPictures && frame.sprite === sprite && isCell && isFree) cells.set(key, near);
    else pictures.push(pictureOf(frame));
  }
  const all = [...pictures, ...more.map(pictureOf)];
  const opacity = percentOf(layer!.opacity);
  return {
    name: layer!.name.slice(0, 200),
    sprite,
    isAbove,
    ...(opacity < 100 && { opacity }),
    ...grid,
    rows: decorRows([...cells.values()]),
    ...(all[0] && { pictures: all }),
  };
}

/** A room's new decoration, in which each layer that looks as it did is the old one, however that was written. */
export function keepingUnchanged(old: Room, decor: DecorLayer[], sprites: Items['sprites']): DecorLayer[] {
  const size = sizeOf(old.rows);
  const drawn = (layer: DecorLayer) => [
    ...gridTiles(layer, size).map((tile) => ({ ...tile, sprite: layer.sprite })),
    ...(layer.pictures ?? []),
  ];
  type Drawn = DecorTile & { sprite: string };
  function shown({ sprite: id, frame }: Drawn): number {
    const sprite = own(sprites, id);
    return sprite ? Math.min(frame, frameCount(sprite) - 1) : frame;
  }
  const isSameTile = (a: Drawn, b: Drawn) =>
    a.sprite === b.sprite &&
    shown(a) === shown(b) &&
    a.mirrored === b.mirrored &&
    isNear((a.angle - b.angle + 900) % 360, 180) &&
    (['x', 'y', 'width', 'height'] as const).every((key) => isNear(a[key], b[key]));
  function looksSame(a: DecorLayer, b: DecorLayer): boolean {
    if (a.name !== b.name || a.isAbove !== b.isAbove || a.sprite !== b.sprite || a.cellSize !== b.cellSize)
      return false;
    if (!isNear(a.opacity ?? 100, b.opacity ?? 100)) return false;
    const [before, after] = [drawn(a), drawn(b)];
    return before.length === after.length && before.every((tile, at) => isSameTile(tile, after[at]!));
  }
  const waiting = [...old.decor];
  const kept = decor.map((layer) => {
    const at = waiting.findIndex((each) => looksSame(each, layer));
    const under = old.decor.find(({ name }) => name === layer.name)?.under;
    return at < 0 ? { ...layer, ...(under && { under }) } : waiting.splice(at, 1)[0]!;
  });
  // A map has its layers in drawing order, where a room may mix what is above, below and under a tileset.
  const level = ({ isAbove, under }: DecorLayer) => `${isAbove} ${under}`;
  const byLevel = (layers: DecorLayer[]) =>
    layers.toSorted((a, b) => Number(level(a) > level(b)) - Number(level(a) < level(b)));
  const [before, after] = [byLevel(old.decor), byLevel(kept)];
  return before.length === after.length && before.every((layer, at) => layer === after[at])
    ? old.decor
    : kept;
}
