// A room as the generator uses it.
//
// Its size is its longest row by its number of rows; short rows are padded with spaces, which are outside. A
// door's box runs `width` cells from its x and y along its side, and its passage is that box stretched to the
// room's edge. A door is usable if its box is within the size and holds no space, and the rest of its passage is
// only walls and spaces.
//
// A template has 1, 2 or 8 orientations, as `mayBe` is fixed, mirrored or turned. Number i is mirrored left to
// right if i is odd, and then turned clockwise floor(i ÷ 2) times. A shape is a template in one orientation, with
// its usable doors in their written order.

import type { Size } from '../../math/vector.ts';
import type { Content } from '../../pack/content.ts';
import type { Room } from '../rooms/schema.ts';
import { FLOOR, WALL } from '../tiles/symbols.ts';

/** The room that a placed one was made from. A corridor's is bare floor within a wall, with no doors yet. */
export function templateOf(
  rooms: Content['rooms'],
  { template, width, height }: Size & { template: string },
): Room {
  if (template) return rooms[template]!;
  const rows = Array.from({ length: height }, (_, y) =>
    WALL.padEnd(width - 1, y % (height - 1) ? FLOOR : WALL).padEnd(width, WALL),
  );
  return { name: '', rows, markers: [], doors: [], decor: [], tags: [], weight: 1, mayBe: 'fixed' };
}
