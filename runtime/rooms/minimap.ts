// A small map of what the player knows: rooms, corridors, and the doors that are locked, one-way or were secret.

import { memoByItem } from '../../content/data/memo.ts';
import type { Box } from '../../content/math/vector.ts';
import type { Content } from '../../content/pack/content.ts';
import { type Screen, tinted } from '../core/screen.ts';
import { drawArrow, drawLock } from './map-draw.ts';
import { type GameMap, type MapRoom, sourceOf } from './map.ts';
import { barrierAt, isKnown, type Trail } from './trail.ts';

const CELLS_ACROSS = 120;
/** The size of a sign on a door, in cells. */
const SIGN = 7;

/** The middle and the width of each stretch of floor in a row. */
const stretchesOf = /* @__PURE__ */ memoByItem((room: MapRoom, cell: number) =>
  sourceOf.get(room)!.placed.rows.flatMap((row, y) =>
    [...row.matchAll(/[^# ]+/g)].map(({ index, 0: { length } }) => ({
      x: room.x + (index + length / 2) * cell,
      y: room.y + (y + 0.5) * cell,
      width: length * cell,
    })),
  ),
);

/** Fills a box of the field with the map around the player's room. */
export function drawMinimap(screen: Screen, pack: Content, map: GameMap, trail: Trail, box: Box): void {
  const { cellSize: cell, look } = map.dungeon;
  const middleOf = ({ x, y, width, height }: Box) => ({ x: x + width / 2, y: y + height / 2 });
  const [centre, here] = [middleOf(box), middleOf(map.rooms[trail.room]!)];
  const scale = box.width / (CELLS_ACROSS * cell);
  const known = [...map.rooms.entries()].filter(([index]) => isKnown(map, trail, index));
  screen.box(centre.x, centre.y, box.width, box.height, look.background, 0.85);
  screen.context.save();
  screen.context.beginPath();
  screen.context.rect(box.x, box.y, box.width, box.height);
  screen.context.clip();
  screen.within(centre.x - here.x * scale, centre.y - here.y * scale, scale, (small) => {
    for (const [index, room] of known) {
      const color =
        index === trail.room
          ? look.accentColor
          : trail.visited.includes(index)
            ? room.zone.wallColor
            : tinted(look.textColor, -0.72);
      for (const { x, y, width } of stretchesOf(room, cell)) small.box(x, y, width, 1.5 * cell, color);
    }
    for (const [index, room] of known)
      for (const door of index === trail.room || trail.visited.includes(index) ? room.doors : []) {
        const [barrier, place] = [barrierAt(trail, index, door), middleOf(door)];
        if (barrier === 'secret') continue;
        if (barrier === 'locked') drawLock(small, pack, door.needs!, place, SIGN * cell, look.doorColor);
        else if (door.oneWay || door.entryOnly)
          drawArrow(small, door, place, SIGN * cell * 0.6, look.textColor);
        else if (door.secret) small.ring(place.x, place.y, (SIGN * cell) / 3, cell, look.wellColor);
      }
  });
  screen.context.restore();
}
