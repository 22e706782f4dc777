// A tileset that is a collection of PNG images, packed into the one sheet that a layer of decoration needs.

import { LIMITS } from '../../data/limits.ts';
import { refuse } from '../../data/problem.ts';
import type { Size } from '../../math/vector.ts';
import { type Bitmap, pngOf } from '../png.ts';

/** Each picture lies at the bottom left of the frame with its number, as Tiled draws it in a cell. */
export function atlasOf(pictures: ReadonlyMap<number, () => Bitmap | undefined>, tile: Size): Uint8Array {
  const count = [...pictures.keys()].reduce((most, frame) => Math.max(most, frame + 1), 1);
  const columns = Math.min(Math.ceil(Math.sqrt(count)), Math.floor(LIMITS.imageSide / tile.width));
  const [width, height] = [columns * tile.width, Math.ceil(count / columns) * tile.height];
  if (!(height <= LIMITS.imageSide))
    refuse(`does not fit one image of ${LIMITS.imageSide} × ${LIMITS.imageSide}`);
  const pixels = new Uint8Array(width * height * 4);
  for (const [frame, decode] of pictures) {
    const picture = decode();
    if (!picture) continue;
    const top = (Math.floor(frame / columns) + 1) * tile.height - picture.height;
    for (let y = 0; y < picture.height; y++)
      pixels.set(
        picture.pixels.subarray(y * picture.width * 4, (y + 1) * picture.width * 4),
        ((top + y) * width + (frame % columns) * tile.width) * 4,
      );
  }
  return pngOf({ width, height, pixels });
}
