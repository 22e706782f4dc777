// What the map readers share in making layers and their art.

import { problemsOf } from '../../data/problem.ts';
import { imageSize } from '../../kinds/sprites/sheet.ts';
import { type Box, ORIGIN } from '../../math/vector.ts';
import { WAY_OF_FLIPS } from '../own-map.ts';
import { type Bitmap, clearBitmap, copyPixels, pngOf } from '../png.ts';
import type { Grid, Layer, Stamp, TileSheet } from './importer.ts';
import type { Reading } from './reading.ts';
import { stemOf } from './sources.ts';

/** Copies of a repeated image, in one level. */
const MOST_REPEATS = 4096;

export const emptyLayer = (name: string, sort: Layer['sort'], grid: Grid): Layer => ({
  path: name,
  name,
  sort,
  grid,
  isVisible: true,
  opacity: 1,
  cells: [],
  things: [],
  art: [],
});

/** Of the flips, 4 is left to right and 2 top to bottom, after 1 has swapped the axes. */
export function stampOf(tileset: TileSheet, frame: Stamp['frame'], box: Box, flips = 0): Stamp {
  const way = WAY_OF_FLIPS[flips]!;
  const { x, y, width, height } = box;
  return { x, y, width, height, mirrored: way % 2 > 0, angle: (way >> 1) * 90, tileset, frame };
}

/** An image that is one frame. */
export function wholeImage(reading: Reading, from: string, reference: string): TileSheet {
  const imageName = reference.startsWith('data:') ? 'embedded image' : reference;
  const name = stemOf(imageName.replaceAll('\\', '/'));
  return { name, imageName, ...reading.image(from, reference), margin: ORIGIN, spacing: ORIGIN };
}

/** The tileset with other pixels. If its own cannot be read it stays as it is, and `onFault` hears why. */
export function redrawn(
  reading: Reading,
  tileset: TileSheet,
  draw: (bitmap: Bitmap) => Bitmap,
  onFault?: (message: string) => void,
): TileSheet {
  if (!imageSize(tileset.image)) return tileset;
  try {
    return { ...tileset, image: pngOf(draw(reading.bitmap(tileset.image!))) };
  } catch (thrown) {
    const { message } = problemsOf(thrown)[0]!;
    onFault?.(message);
    return tileset;
  }
}

/** A part of an image as an image of its own. If its pixels cannot be read, the part is cut out by the sprite. */
export function cropped(reading: Reading, tileset: TileSheet, part: Box): TileSheet {
  const whole = imageSize(tileset.image);
  if (!whole || (part.x === 0 && part.y === 0 && part.width >= whole.width && part.height >= whole.height))
    return tileset;
  const tile = {
    width: Math.min(part.width, whole.width - part.x),
    height: Math.min(part.height, whole.height - part.y),
  };
  if (Math.min(tile.width, tile.height) < 1 || Math.min(part.x, part.y) < 0)
    return { ...tileset, image: undefined, fault: 'does not reach the part that is cut from it' };
  const result = redrawn(reading, tileset, (bitmap) => copyPixels(bitmap, part, clearBitmap(tile), ORIGIN));
  const farMargin = { x: whole.width - part.x - tile.width, y: whole.height - part.y - tile.height };
  return result === tileset ? { ...tileset, tile, margin: { x: part.x, y: part.y }, farMargin } : result;
}

/** A stamp, and its copies side by side along the axes that repeat, over all of an area. */
export function repeated(stamp: Stamp, area: Box, along: { x: boolean; y: boolean }): Stamp[] {
  function places(axis: 'x' | 'y', length: 'width' | 'height'): number[] {
    if (!along[axis]) return [stamp[axis]];
    const step = stamp[length];
    const first = stamp[axis] + Math.floor((area[axis] - stamp[axis]) / step) * step;
    const count = Math.min(MOST_REPEATS, Math.ceil((area[axis] + area[length] - first) / step));
    return Array.from({ length: count }, (_, at) => first + at * step);
  }
  const across = places('x', 'width');
  return places('y', 'height')
    .slice(0, Math.ceil(MOST_REPEATS / across.length))
    .flatMap((y) => across.map((x) => ({ ...stamp, x, y })));
}
