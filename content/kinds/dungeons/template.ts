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
