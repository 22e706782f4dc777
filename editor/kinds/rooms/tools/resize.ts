import { type Address } from '../../../../content/data/address.ts';
import { LIMITS } from '../../../../content/data/limits.ts';
import { isSame } from '../../../../content/data/path.ts';
import { gridTiles, orientLayer, tidy, withGridTiles } from '../../../../content/kinds/rooms/decor.ts';
import type { DecorLayer, Door, Room } from '../../../../content/kinds/rooms/schema.ts';
import {
  axisOf,
  type Orientation,
  orientLayout,
  type Side,
  SIDES,
} from '../../../../content/kinds/rooms/shape.ts';
import { FLOOR, WALL } from '../../../../content/kinds/tiles/symbols.ts';
import { OUTSIDE, sizeOf } from '../../../../content/math/grid.ts';
import { type Box, clamp, type Size } from '../../../../content/math/vector.ts';
import { type Step } from '../../../document/document.ts';

export const SIZE_RANGE = { min: 3, max: LIMITS.roomCells, unit: '', whole: true };

const isShell = (symbol: string | undefined): boolean => symbol === WALL || symbol === OUTSIDE;

/** Columns come and go just inside the right wall, so the wall moves with its doors; or else in the middle. */
function withWidth(room: Room, width: number, inMiddle: boolean): Room {
  const { rows, markers, doors } = room;
  const by = width - sizeOf(rows).width;
  const lastOpen = Math.max(...rows.map((row) => row.split('').findLastIndex((symbol) => !isShell(symbol))));
  // Where the room has no floor to give up, it loses wall instead.
  const atWall = lastOpen < 0 ? width - by - 1 : lastOpen + 1;
  const seam = Math.max(inMiddle ? (width - by + Math.max(0, -by) + 1) >> 1 : atWall, 1 + Math.max(0, -by));
  const kept = Math.min(seam, seam + by);
  const moved = (x: number) => (x >= seam ? x + by : Math.min(x, kept - 1));
  const movedDoor = (door: Door): Door => {
    if (axisOf(door) === 'y' || door.x >= seam) return { ...door, x: moved(door.x) };
    const doorWidth = clamp(door.width, 1, Math.max(1, width - 2));
    const x =
      inMiddle && door.x + door.width > kept
        ? Math.min(door.x + (by >> 1), width - doorWidth)
        : Math.min(door.x, kept - doorWidth);
    return { ...door, width: doorWidth, x: Math.max(0, x) };
  };
  // Art goes with the column that holds its centre.
  const movedArt = <Art extends Box>(art: Art[]): Art[] =>
    art.flatMap((each) => {
      const centre = each.x + each.width / 2;
      return centre >= seam ? { ...each, x: tidy(each.x + by) } : centre < kept ? each : [];
    });
  const movedLayer = (layer: DecorLayer): DecorLayer => ({
    ...withGridTiles(layer, movedArt(gridTiles(layer, sizeOf(rows)))),
    ...(layer.pictures && { pictures: movedArt(layer.pictures) }),
  });
  return {
    ...room,
    decor: room.decor.map(movedLayer),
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
export function withEdgeMoved(room: Room, side: Side, length: number, inMiddle = false): Room {
  const turns = (5 - SIDES.indexOf(side)) % 4;
  const turned = orientRoom(room, { mirrored: false, turns });
  if (sizeOf(turned.rows).width === length) return room;
  return orientRoom(withWidth(turned, length, inMiddle), { mirrored: false, turns: (4 - turns) % 4 });
}

export const withSize = (room: Room, { width, height }: Size): Room =>
  withEdgeMoved(withEdgeMoved(room, 'right', width), 'bottom', height);

export const RESIZE = 'Resize the room';

/** The room as it was before the latest run of steps that only brought it to its present size. */
export function uncutRoom(past: readonly Step[], address: Address, room: Room): Room {
  const earlier: Room[] = [];
  for (const { label, changes } of past.toReversed()) {
    const change = changes.find((each) => each.address === address);
    if (!change) continue;
    if (label !== RESIZE) break;
    earlier.push(change.before as Room);
  }
  // A drag of the left or the top edge has the same label, and ends the run.
  return earlier.findLast((each) => isSame(withSize(each, sizeOf(room.rows)), room)) ?? room;
}

/** The whole room mirrored and turned, with its decoration. */
export function orientRoom(room: Room, orientation: Orientation): Room {
  const decor = room.decor.map((layer) => orientLayer(layer, sizeOf(room.rows), orientation));
  return { ...room, ...orientLayout(room, orientation), decor };
}
