import type { Door, Room } from '../../../content/kinds/room.ts';
import { clamp, type Size } from '../../../content/math/vector.ts';
import { LIMITS } from '../../../content/pack/limits.ts';
import {
  axisOf,
  FLOOR,
  type Layout,
  orientLayout,
  OUTSIDE,
  type Side,
  SIDES,
  sizeOf,
  WALL,
} from '../../../content/sample/room-shape.ts';

export const SIZE_RANGE = { min: 3, max: LIMITS.roomCells, unit: '', whole: true };

const isShell = (symbol: string | undefined): boolean => symbol === WALL || symbol === OUTSIDE;

/** Columns come and go just inside the right wall, so the wall moves with its doors. */
function withWidth({ rows, markers, doors }: Layout, width: number): Layout {
  const by = width - sizeOf(rows).width;
  const lastOpen = Math.max(...rows.map((row) => row.split('').findLastIndex((symbol) => !isShell(symbol))));
  // Where the room has no floor to give up, it loses wall instead.
  const seam = Math.max(lastOpen < 0 ? width - by - 1 : lastOpen + 1, 1 + Math.max(0, -by));
  const kept = Math.min(seam, seam + by);
  const moved = (x: number) => (x >= seam ? x + by : Math.min(x, kept - 1));
  const movedDoor = (door: Door): Door => {
    if (axisOf(door) === 'y' || door.x >= seam) return { ...door, x: moved(door.x) };
    const doorWidth = clamp(door.width, 1, Math.max(1, width - 2));
    return { ...door, width: doorWidth, x: Math.max(0, Math.min(door.x, kept - doorWidth)) };
  };
  return {
    rows: rows.map((row) => {
      const [last, beyond] = [row[kept - 1]!, row.slice(seam)];
      const added = (isShell(last) ? last : FLOOR).repeat(Math.max(0, by));
      // A cut can bring floor up to the outside.
      return row.slice(0, kept) + added + (isShell(last) ? beyond : beyond.replace(/^ /, WALL));
    }),
    markers: markers.map((marker) => ({ ...marker, x: moved(marker.x) })),
    doors: doors.map(movedDoor),
  };
}

/** Moves one edge until the room is this many cells across. Markers and doors in the way are pushed along. */
export function withEdgeMoved(room: Room, side: Side, length: number): Room {
  const turns = (5 - SIDES.indexOf(side)) % 4;
  const turned = orientLayout(room, { mirrored: false, turns });
  if (sizeOf(turned.rows).width === length) return room;
  return { ...room, ...orientLayout(withWidth(turned, length), { mirrored: false, turns: (4 - turns) % 4 }) };
}

export const withSize = (room: Room, { width, height }: Size): Room =>
  withEdgeMoved(withEdgeMoved(room, 'right', width), 'bottom', height);
