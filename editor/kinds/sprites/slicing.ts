// Cutting an image into a grid of frames, and reading blocks of that grid.

import type { DecorCell } from '../../../content/kinds/rooms/decor.ts';
import { frameCount } from '../../../content/kinds/sprites/frames.ts';
import type { Sprite } from '../../../content/kinds/sprites/schema.ts';
import { fitFrame } from '../../../content/kinds/sprites/sheet.ts';
import { LAYOUTS } from '../../../content/kinds/tilesets/layouts.ts';
import type { TilesetLayout } from '../../../content/kinds/tilesets/schema.ts';
import { type Box, clamp, type Size } from '../../../content/math/vector.ts';
import { cellsIn, clipped } from '../../canvas/cells.ts';

/** As many frames as the sheet holds at their size, drawn as large on the field as before. */
export function filledSheet(sprite: Sprite, old: Sprite, sheet: Size): Sprite {
  const image = sprite.image!;
  const { width, height, margin, spacing } = image;
  const fitting = (length: number, side: number) =>
    Math.max(1, Math.floor((length - margin + spacing) / (side + spacing)));
  const { scale, smooth } =
    width === old.image!.width && height === old.image!.height
      ? { ...old, ...old.image! }
      : fitFrame(old, image);
  const columns = fitting(sheet.width, width);
  const count = clamp(columns * fitting(sheet.height, height), 1, 65_536);
  return { ...sprite, scale, image: { ...image, smooth, columns, count } };
}

/** A layout's usual sheet, in frames. */
export function blockOf(layout: TilesetLayout): Size {
  const { columns, sheet } = LAYOUTS[layout];
  return { width: columns, height: sheet.length / columns };
}

/** The sides that frames usually have, the likeliest first. */
const USUAL_SIDES = [16, 32, 24, 8];
/** An image that would give larger frames than this more likely holds many small ones. */
const LARGEST_SIDE = 256;

/** The side of the frames, if the image is a layout's usual sheet, perhaps with more rows under it. */
function sideAsBlock(layout: TilesetLayout, sheet: Size): number | undefined {
  const { width, height } = blockOf(layout);
  const side = sheet.width / width;
  const fits = [side, sheet.height / side].every(Number.isInteger) && sheet.height / side >= height;
  return fits && width > 1 && side >= 8 && side <= LARGEST_SIDE ? side : undefined;
}

/** The layout that an image's shape tells of, or else the one given. */
export function layoutOfShape(sheet: Size, layout: TilesetLayout): TilesetLayout {
  if (blockOf(layout).width === 1) return layout;
  if (sheet.width === 3 * sheet.height) return 'blob-47';
  return layout === 'blob-47' && sheet.width === sheet.height && sheet.width % 7 ? 'dual-16' : layout;
}

/** The sprite, cut into the square frames that its image most likely has. */
export function slicedForLayout(sprite: Sprite, sheet: Size, layout: TilesetLayout): Sprite {
  const side =
    sideAsBlock(layout, sheet) ??
    USUAL_SIDES.find((each) => sheet.width % each === 0 && sheet.height % each === 0) ??
    Math.min(sheet.width, sheet.height);
  const image = { ...sprite.image!, width: side, height: side, margin: 0, spacing: 0, cells: [] };
  const { scale, smooth } = fitFrame(undefined, image);
  const cut = { ...sprite, scale, framesPerSecond: 0, image: { ...image, smooth } };
  return filledSheet(cut, cut, sheet);
}

/** In frames. Those that lie on no grid are shown eight to a row. */
export function gridOfSheet(sprite: Sprite): Size {
  const count = frameCount(sprite);
  const width = Math.min(count, sprite.image && !sprite.image.cells[0] ? sprite.image.columns : 8);
  return { width, height: Math.ceil(count / width) };
}

/** The frames in a block of the sheet, placed from the block's corner. */
export function framesIn(sprite: Sprite, block: Box): DecorCell[] {
  const grid = gridOfSheet(sprite);
  return cellsIn(clipped(block, grid))
    .map(({ x, y }) => ({
      x: x - block.x,
      y: y - block.y,
      frame: y * grid.width + x,
      mirrored: false,
      turns: 0,
    }))
    .filter(({ frame }) => frame < frameCount(sprite));
}

export function blockOfFrame(sprite: Sprite, frame: number): Box {
  const { width } = gridOfSheet(sprite);
  return { x: frame % width, y: Math.floor(frame / width), width: 1, height: 1 };
}
