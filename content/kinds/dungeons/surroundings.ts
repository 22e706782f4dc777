// What a generated room carries with it, so that its art can be worked out from that room alone.

import { grown, overlaps } from '../../math/grid.ts';
import { hashWords } from '../../math/hash.ts';
import { sortedBy } from '../../math/rng.ts';
import type { Box, Point } from '../../math/vector.ts';
import type { ArtChoice } from '../tiles/schema.ts';
import type { Zone } from './schema.ts';

/** Its tilesets and rule groups are its zone's. */
export interface RoomArt extends ArtChoice {
  seed: number;
  /** The nearest cells of the rooms around it, each piece placed from this room's own top left cell. */
  around: (Point & { rows: string[] })[];
}

/** In cells: as far as a tileset's rule can look. */
const RIM = 4;

type Placed = Box & { rows: string[]; zoneIndex: number; art?: RoomArt };

function pieceNear(room: Box, other: Placed): RoomArt['around'][number] {
  const [x, y] = [Math.max(other.x, room.x - RIM), Math.max(other.y, room.y - RIM)];
  const rows = other.rows
    .slice(y - other.y, room.y + room.height + RIM - other.y)
    .map((row) => row.slice(x - other.x, room.x + room.width + RIM - other.x));
  return { x: x - room.x, y: y - room.y, rows };
}

export function surround(rooms: Placed[], zones: Zone[], dungeonSeed: number): void {
  const seed = hashWords(`${dungeonSeed}/art`)[0] >>> 2;
  for (const room of rooms) {
    const { tilesets = [], ruleGroups = [] } = zones[room.zoneIndex]!;
    room.art = { seed, tilesets, ruleGroups, around: [] };
  }
  const fromLeft = sortedBy(rooms, ({ x }) => x);
  fromLeft.forEach((room, index) => {
    const near = grown(room, RIM);
    for (let next = index + 1; next < rooms.length && fromLeft[next]!.x < near.x + near.width; next++) {
      const other = fromLeft[next]!;
      if (!overlaps(near, other)) continue;
      room.art!.around.push(pieceNear(room, other));
      other.art!.around.push(pieceNear(other, room));
    }
  });
}
