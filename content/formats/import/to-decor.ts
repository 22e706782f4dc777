// A level's art as layers of decoration, and its tilesets as sprites.

import { splitAddress } from '../../data/address.ts';
import { memoByItem } from '../../data/memo.ts';
import { problemsOf } from '../../data/problem.ts';
import { type DecorCell, decorRows } from '../../kinds/rooms/decor.ts';
import type { DecorLayer } from '../../kinds/rooms/schema.ts';
import { spriteKind } from '../../kinds/sprites/kind.ts';
import { mediaIn } from '../../pack/media.ts';
import { keptFile } from '../../project/kept-files.ts';
import { WAY_OF_FLIPS } from '../own-map.ts';
import type { Draft } from './draft.ts';
import type { Grid, Layer, Level, Tileset } from './importer.ts';

const MOST_LAYERS = 32;
const MOST_FRAMES = 65_536;
const ABOVE = /above|foreground|overhead|roof|canopy|front|\btops?\b|_tops?\b/i;

/** How a tileset's image is cut up, or why it cannot be used. */
const sheetOf = memoByItem(({ name, image, imageName, tile, margin, spacing }: Tileset) => {
  if (!imageName) return `the tileset "${name}" has no image, so its art is left out`;
  if (!image) return `the image ${imageName} was not found, so its art is left out`;
  try {
    const { width = 0, height = 0, extension } = mediaIn(image, 'image');
    const fit = (side: number, step: number) => Math.floor((side - margin + spacing) / (step + spacing));
    const [columns, rows] = [fit(width, tile.width), fit(height, tile.height)];
    if (!(columns > 0 && rows > 0))
      return `the image ${imageName} is smaller than one tile, so its art is left out`;
    const slicing = { ...tile, columns, count: Math.min(MOST_FRAMES, columns * rows), margin, spacing };
    return {
      slicing,
      extension,
      kept: keptFile({ sprites: spriteKind }, `sprites/sheet.${extension}`, image),
    };
  } catch (thrown) {
    return `the image ${imageName} ${problemsOf(thrown)[0]!.message}, so its art is left out`;
  }
});

/** A sprite with the same image cut the same way is used again. */
function spriteFor(draft: Draft, tileset: Tileset, file: string): string {
  const { slicing, extension, kept } = sheetOf(tileset) as Exclude<ReturnType<typeof sheetOf>, string>;
  const same = Object.entries(draft.project.items.sprites).find(
    ([, { image }]) =>
      image &&
      image.cells.length === 0 &&
      Object.entries(slicing).every(([key, value]) => image[key as keyof typeof slicing] === value) &&
      draft.project.kept[`sprites/${image.file}`]?.data === kept.data,
  );
  if (same) return same[0];
  const address = draft.addressFor('sprites', tileset.name || 'tileset');
  const image = { file: draft.keep(address, extension, kept), ...slicing };
  draft.put(address, { name: tileset.name.slice(0, 200), framesPerSecond: 0, image }, file);
  return splitAddress(address).id;
}

/** A layer of decoration has one sheet and one frame in a cell, so mixed and stacked tiles take several. */
function stacksOf(layer: Layer, grid: Grid, note: (message: string) => void) {
  const shiftX = Math.round((layer.grid.origin.x - grid.origin.x) / grid.cell.width);
  const shiftY = Math.round((layer.grid.origin.y - grid.origin.y) / grid.cell.height);
  const stacks: { tileset: Tileset; cells: DecorCell[] }[] = [];
  const heights = new Map<number, number>();
  for (const { tileset, flips, ...cell } of layer.art) {
    const sheet = sheetOf(tileset);
    if (typeof sheet === 'string') {
      note(sheet);
      continue;
    }
    const [x, y] = [cell.x + shiftX, cell.y + shiftY];
    const frame =
      typeof cell.frame === 'number' ? cell.frame : cell.frame.y * sheet.slicing.columns + cell.frame.x;
    if (x < 0 || y < 0 || x >= grid.columns || y >= grid.rows) continue;
    if (!(frame >= 0 && frame < sheet.slicing.count)) {
      note(`tiles that lie beyond the image ${tileset.imageName} are left out`);
      continue;
    }
    const lowest = heights.get(y * grid.columns + x) ?? 0;
    let index = stacks.findIndex((stack, at) => at >= lowest && stack.tileset === tileset);
    if (index < 0 && stacks.length > MOST_LAYERS) continue;
    if (index < 0) index = stacks.push({ tileset, cells: [] }) - 1;
    heights.set(y * grid.columns + x, index + 1);
    const way = WAY_OF_FLIPS[flips]!;
    stacks[index]!.cells.push({ x, y, frame, mirrored: way % 2 > 0, turns: way >> 1 });
  }
  return stacks;
}

export function decorOf(draft: Draft, { file, name, layers }: Level, grid: Grid): DecorLayer[] {
  const note = (message: string) => draft.note(file, message);
  const stacks = layers.flatMap((layer) => {
    if (layer.art.length === 0) return [];
    const { cell } = layer.grid;
    if (!layer.isVisible) note(`the art of the hidden layer "${layer.path}" is left out`);
    else if (cell.width !== grid.cell.width || cell.height !== grid.cell.height)
      note(`the art of "${layer.path}" is left out: its cells are not the size of the room's`);
    else return stacksOf(layer, grid, note).map((stack, at) => ({ ...stack, layer, at }));
    return [];
  });
  if (stacks.length > MOST_LAYERS)
    note(
      `"${name}" needs more than the limit of ${MOST_LAYERS} layers of decoration; the top ones are left out`,
    );
  return stacks.slice(0, MOST_LAYERS).map(({ layer, tileset, cells, at }) => {
    if (tileset.tile.width !== grid.cell.width || tileset.tile.height !== grid.cell.height)
      note(`the tiles of "${tileset.name}" are not the size of a cell, and are scaled to its width`);
    return {
      name: `${layer.name.slice(0, 190)}${at > 0 ? ` ${at + 1}` : ''}`,
      sprite: spriteFor(draft, tileset, file),
      isAbove: layer.isAbove ?? ABOVE.test(layer.path),
      rows: decorRows(cells),
    };
  });
}
