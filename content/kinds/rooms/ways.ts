// Whether the ball, at its size, can get to all that it must, and cannot get out, however the chance cells fall.

import { cellMiddle, OUTSIDE, sizeOf, symbolAt } from '../../math/grid.ts';
import { nearestPlace, type Regions, regionsOf } from '../../math/regions.ts';
import type { Content } from '../../pack/content.ts';
import type { Warning } from '../../project/kind.ts';
import { WALL } from '../tiles/symbols.ts';
import { BODIES } from './checks.ts';
import { doorCentre, mainRegion, regionsAtDoor, solidCells } from './reach.ts';
import { cutDoors } from './roll.ts';
import type { Door, Marker, Room } from './schema.ts';
import { leadsOut } from './shape.ts';

/**
 * The region that is the room proper: the one at its doors. A lone door in a pocket is itself at fault, though, and
 * not all that lies beyond the pocket.
 */
function roomProper(regions: Regions, { markers }: Room, doors: Door[], radius: number): number {
  const atDoors = mainRegion(regions, doors, radius);
  const largest = mainRegion(regions, [], radius);
  if (
    atDoors === largest ||
    doors.filter((door) => regionsAtDoor(regions, door, radius).has(atDoors)).length > 1
  )
    return atDoors;
  const markersIn = (wanted: number) =>
    markers.filter(
      (marker) =>
        BODIES.includes(marker.type) &&
        nearestPlace(regions, cellMiddle(marker), radius + 0.5, (region) => region === wanted),
    ).length;
  const [near, far] = [markersIn(atDoors), markersIn(largest)];
  const isPocket =
    regions.sizes[largest]! > 2 * regions.sizes[atDoors]! ? far >= near : near === 0 && far > 1;
  return isPocket ? largest : atDoors;
}

/** What can be reached with all of the solid chance cells there, or with none. */
function survey(room: Room, doors: Door[], tiles: Content['tiles'], radius: number, isWorst: boolean) {
  const size = sizeOf(room.rows);
  const solid = solidCells(cutDoors(room.rows, room.doors), tiles, ({ chance }) =>
    isWorst ? chance > 0 : chance === 100,
  );
  const regions = regionsOf(solid, size, radius);
  const start = doors.length === 0 && room.markers.find(({ type }) => type === 'start');
  const main =
    (start && nearestPlace(regions, cellMiddle(start), radius + 0.5)?.region) ||
    roomProper(regions, room, doors, radius);
  return {
    isInWall: ({ x, y }: Marker) => x >= size.width || solid[y * size.width + x] !== 0,
    reaches: (marker: Marker) =>
      !!nearestPlace(regions, cellMiddle(marker), radius + 0.5, (region) => region === main),
    reachesDoor: (door: Door) => regionsAtDoor(regions, door, radius).has(main),
  };
}

type Survey = ReturnType<typeof survey>;

/**
 * `radius` is the ball's, in cells.
 * @check {rooms} unreachable The ball cannot get to a door, a chest, an enemy or the start.
 * @check {rooms} narrow-door A door is no wider than the ball.
 * @check {rooms} blind-door A door is not in the outer wall that it faces, so it is never used.
 * @check {rooms} marker-in-wall A built-in marker stands on a solid cell.
 */
export function checkWays(room: Room, tiles: Content['tiles'], radius: number): Warning<Room>[] {
  const doors = room.doors.filter((door) => leadsOut(room.rows, door));
  const worst = survey(room, doors, tiles, radius, true);
  const others: { best?: Survey; small?: Survey } = {};
  /** Why, when the reason is not plain to see. */
  function because(passes: (other: Survey) => boolean): string {
    if (passes((others.best ??= survey(room, doors, tiles, radius, false))))
      return ' when the chance cells are there';
    return radius >= 0.5 && passes((others.small ??= survey(room, doors, tiles, 0.25, true)))
      ? ' that is wide enough for the ball'
      : '';
  }

  const atDoors = room.doors.flatMap((door, index) => {
    const warn = (check: string, message: string) => ({
      check,
      path: `doors[${index}]`,
      message,
      at: doorCentre(door),
    });
    if (!doors.includes(door))
      return warn(
        'blind-door',
        `this door is never used: it is not in the outer wall, facing the ${door.side}`,
      );
    if (door.width <= 2 * radius) return warn('narrow-door', 'this door is too narrow for the ball');
    return worst.reachesDoor(door)
      ? []
      : warn('unreachable', `no way leads to this door${because((other) => other.reachesDoor(door))}`);
  });
  const atMarkers = room.markers.flatMap((marker, index) => {
    const warn = (check: string, message: string) => ({
      check,
      path: `markers[${index}]`,
      message,
      at: cellMiddle(marker),
    });
    const { type } = marker;
    if (!BODIES.includes(type) && type !== 'well') return [];
    if (worst.isInWall(marker))
      return warn(
        'marker-in-wall',
        symbolAt(room.rows, marker.x, marker.y) === OUTSIDE
          ? `this ${type} is outside the room`
          : `this ${type} is in a wall${because((other) => !other.isInWall(marker))}`,
      );
    if (type === 'well' || worst.reaches(marker)) return [];
    return warn(
      'unreachable',
      `no way leads ${doors.length > 0 ? 'from a door ' : ''}to this ${type}${because((other) => other.reaches(marker))}`,
    );
  });
  return [...atDoors, ...atMarkers];
}

/**
 * Cells that touch the outside and, in the worst roll, are not solid. Doors are no leak.
 * @check {rooms} leak The outer wall is open when no chance cell is there. The fix closes it.
 */
export function checkLeaks(room: Room, tiles: Content['tiles']): Warning<Room>[] {
  const rows = cutDoors(room.rows, room.doors);
  const { width, height } = sizeOf(rows);
  const solid = solidCells(rows, tiles, ({ chance }) => chance === 100);
  const isOutside = (x: number, y: number) => symbolAt(rows, x, y) === OUTSIDE;
  const hasOutside = rows.map((row) => row.includes(OUTSIDE));
  const leaks = new Set<number>();
  for (let y = 0; y < height; y++) {
    // Far from any outside, only a row's two ends can leak.
    const step =
      (hasOutside[y - 1] ?? true) || hasOutside[y] || (hasOutside[y + 1] ?? true)
        ? 1
        : Math.max(1, width - 1);
    for (let x = 0; x < width; x += step)
      if (
        !solid[y * width + x] &&
        (isOutside(x - 1, y) || isOutside(x + 1, y) || isOutside(x, y - 1) || isOutside(x, y + 1))
      )
        leaks.add(y * width + x);
  }
  const [first] = leaks;
  if (first === undefined) return [];
  const closed = () =>
    room.rows.map((row, y) =>
      row
        .split('')
        .map((symbol, x) => (leaks.has(y * width + x) ? WALL : symbol))
        .join(''),
    );
  const at = { x: first % width, y: Math.floor(first / width) };
  const isByChance = Object.values(tiles).some(
    ({ symbol, solid: isSolid }) => isSolid && symbol === symbolAt(rows, at.x, at.y),
  );
  return [
    {
      check: 'leak',
      path: 'rows',
      message: `the outer wall ${isByChance ? 'can be' : 'is'} open ${leaks.size > 1 ? `at ${leaks.size} cells, the first ` : ''}in column ${at.x}, row ${at.y}`,
      at: cellMiddle(at),
      fix: { label: 'Close the wall', apply: () => ({ ...room, rows: closed() }) },
    },
  ];
}
