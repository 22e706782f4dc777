import type { Point } from '../../math/vector.ts';
import { LAYOUTS } from './layouts.ts';
import type { TilesetLayout } from './schema.ts';

/** The case that a frame serves once it is mirrored, and then turned clockwise. */
export function orientedCase(
  layout: TilesetLayout,
  serves: number,
  mirrored: boolean,
  turns: number,
): number {
  const shift = layout === 'dual-16' ? 0.5 : 0;
  const places = LAYOUTS[layout].neighbours.map(([x, y]): Point => ({ x: x + shift, y: y + shift }));
  return places.reduce((sum, place, bit) => {
    let { x, y } = { ...place, x: mirrored ? -place.x : place.x };
    for (let turn = 0; turn < turns; turn++) [x, y] = [-y, x];
    return sum + (((serves >> bit) & 1) << places.findIndex((other) => other.x === x && other.y === y));
  }, 0);
}
