// The last step to a dungeon: the placed templates become rooms, with their chances rolled and their doors cut.
//
// Below, stream(name) is a new createRng(seed, name), and a chest place is a chest marker with no item and a
// chance above 0.
//
// Doors. For each join in order of index, both rooms get an open door: their own, with the smaller of the two
// widths, starting along the axis at the greater of the two starts on the dungeon's plane. `to` is the other
// room's index.
//
// Then each room in order, with its template as it is written, before orienting:
//
// 1. Cells. A cell whose symbol is that of a tile with `chance` below 100 stays if the first draw of
//    `stream("cell <index> <x> <y>")`, × 100, is below the chance. Otherwise it becomes `.`.
// 2. Chest. Steps 2 to 4 draw from one `stream("markers <index>")`. Call `pickWeighted` on the chest places, with
//    `chance` as weight, even if there are none. If the slot has a chest, the one picked stays, with `chance` 100.
//    The other chest places go, and so do `start` markers after room 0.
// 3. Chance. Draw once for each marker that is left. It stays if draw × 100 < `chance`.
// 4. Items. A marker with no `item` takes the zone's `enemyTable` or `chestTable` (as `tables/<id>`) or its
//    `boss`, by its type. An `enemy` or `boss` marker whose item is a table rolls it, and is replaced by `count`
//    copies for each drop, with that drop's item. A room keeps its first 2,000 `enemy` and `boss` markers that
//    have an enemy or no item, and its first 2,000 that have anything else; tables are rolled all the same. The
//    context is only the zone's `id`, and one pity memory serves the whole dungeon.
// 5. Orient the rows, markers and doors.
// 6. Cut. Fill the box of each of the template's doors with `#`. Then, for each open door, turn the spaces within
//    one cell of its passage, diagonals included, to `#`, and fill the passage with `.`. Cells beyond the size are
//    left alone.
//
// Last, move all the rooms so that the least x and the least y are 0. The dungeon's `width` and `height` just hold
// them.

import { requireItem } from '../../data/address.ts';
import { memoByItem } from '../../data/memo.ts';
import { refuse } from '../../data/problem.ts';
import { sizeOf } from '../../math/grid.ts';
import { createRng, pickWeighted } from '../../math/rng.ts';
import type { Box, Size } from '../../math/vector.ts';
import type { Content } from '../../pack/content.ts';
import { withOrientedPoints } from '../rooms/custom-points.ts';
import { cutDoors, rollCells } from '../rooms/roll.ts';
import type { Door, Marker } from '../rooms/schema.ts';
import { axisOf, type Orientation, orientDoor, orientMarker, orientRows } from '../rooms/shape.ts';
import type { PityMemory } from '../tables/tables.ts';
import { joinsOf } from './chain-layout.ts';
import { describeSnag, layOut, type Placement, type Sources } from './layout.ts';
import { rollMarkers } from './markers.ts';
import { isChestPlace } from './plan.ts';
import type { Zone } from './schema.ts';
import { type RoomArt, surround } from './surroundings.ts';
import { templateOf } from './template.ts';
import { excessOf, furnishingSteps } from './work.ts';

/** What decides whether a dungeon can be made and walked, besides its own settings. */
export type Ground = Sources & Pick<Content, 'tiles'>;

/** An open door. Both rooms have it, each in its own wall. */
export interface DungeonDoor extends Door {
  /** The index of the room beyond. No two doors of a room lead to the same one. */
  to: number;
  /** The address of the item that opens it, from either side. It then stays open. */
  needs?: string;
  /** Whether opening it uses one of that item up. */
  spends?: boolean;
  /** It lets the player out of this room and never back. The room beyond has `entryOnly` on its side. */
  oneWay?: boolean;
  entryOnly?: boolean;
  /** It looks like wall until it is found. */
  secret?: boolean;
}

/**
 * `x` and `y` are on the dungeon's plane, in cells. Its markers and doors count from its own top left cell.
 * It is `mirrored` first and then turned clockwise by `turns` quarters, and all the rest has both applied.
 */
export interface DungeonRoom extends Box, Orientation {
  /** The id of the room that it was made from. Empty for a corridor. */
  template: string;
  /** The id of its zone, and that zone's place in the dungeon's list. */
  zone: string;
  zoneIndex: number;
  /** Whether it is in a side branch, off the way to the last room. */
  isSide: boolean;
  /** As placed, with chance cells rolled. Its doors are floor, and the template's other doors are wall. */
  rows: string[];
  /** Those that are there, each with the item that it stands for. */
  markers: Marker[];
  /** In every room but the first, the first door leads back toward the start. */
  doors: DungeonDoor[];
  /** In a zone with a flow: the flow's id. */
  flow?: string;
  /** Its id in the flow. A corridor has none, and nor has a room that lies along a link. */
  node?: string;
  /** For those two: the index of their link in the flow. The corridor to a side room has none. */
  link?: number;
  /** A stretch of bare floor with a door at each end. One that winds between rooms is several, end to end. */
  isCorridor?: boolean;
  /** The addresses of what the player gets here, once, before leaving. */
  gives?: string[];
  /** What `roomLayers` needs of the rest of the dungeon. It is there if any room has a tileset, or any tile a sprite. */
  art?: RoomArt;
}

export interface GeneratedDungeon extends Size {
  /** In order of play, each side branch straight after the room that it leaves. A zone's goal is its last. */
  rooms: DungeonRoom[];
}

/** For each placed room, its doors that lead to another, each as wide as the narrower of the two that meet. */
export function openDoorsOf(placed: Placement[]): DungeonRoom['doors'][] {
  const open = placed.map((): DungeonRoom['doors'] => []);
  placed.forEach((room, index) => {
    for (const join of joinsOf(room)) {
      const { from, exit, entry, gate: { oneWay, ...gate } = {}, isBack = false } = join;
      const axis = axisOf(exit);
      const start = Math.max(placed[from]![axis] + exit[axis], room[axis] + entry[axis]);
      const opened = (at: number, door: Door, to: number, isAgainst: boolean): DungeonDoor => ({
        ...door,
        [axis]: start - placed[at]![axis],
        width: Math.min(exit.width, entry.width),
        to,
        ...(gate as Pick<DungeonDoor, 'needs'>),
        ...(oneWay && { [isAgainst ? 'entryOnly' : 'oneWay']: true }),
      });
      open[from]!.push(opened(from, exit, index, isBack));
      open[index]![join === room.join ? 'unshift' : 'push'](opened(index, entry, from, !isBack));
    }
  });
  return open;
}

const orientedRows = memoByItem((_rows: string[]): string[][] => []);

/** The cells of the room at this index of a dungeon: rolled, turned, and with its doors cut. */
export function rowsOfPlaced(
  { rooms, tiles }: Pick<Content, 'rooms' | 'tiles'>,
  placement: Placement,
  open: Door[],
  seed: number,
  index: number,
): string[] {
  const { rows, doors } = templateOf(rooms, placement);
  const size = sizeOf(rows);
  // Rooms with no chance cells share their lines.
  const rolled = rollCells(rows, tiles, seed, index);
  const known = rolled === rows ? orientedRows(rows) : [];
  return cutDoors(
    (known[2 * placement.turns + Number(placement.mirrored)] ??= orientRows(rolled, placement)),
    doors.map((door) => orientDoor(door, size, placement)),
    open,
  );
}

/** The rooms in their places and with their doors, but with no cells or markers yet. */
export function outline(zones: Zone[], placed: Placement[]): GeneratedDungeon {
  const least = (axis: 'x' | 'y') => Math.min(0, ...placed.map((room) => room[axis]));
  const [left, top] = [least('x'), least('y')];
  const open = openDoorsOf(placed);
  const rooms = placed.map(
    (
      { template, x, y, width, height, mirrored, turns, slot: { zoneIndex, isSide, marks } },
      index,
    ): DungeonRoom => ({
      template,
      zone: zones[zoneIndex]!.id,
      zoneIndex,
      isSide,
      x: x - left,
      y: y - top,
      width,
      height,
      mirrored,
      turns,
      rows: [],
      markers: [],
      doors: open[index]!,
      ...marks,
      ...(marks?.gives && { gives: [...marks.gives] }),
    }),
  );
  return {
    width: Math.max(1, ...rooms.map(({ x, width }) => x + width)),
    height: Math.max(1, ...rooms.map(({ y, height }) => y + height)),
    rooms,
  };
}

export function furnish(content: Ground, zones: Zone[], placed: Placement[], seed: number): GeneratedDungeon {
  const dungeon = outline(zones, placed);
  const pity: PityMemory = {};
  dungeon.rooms.forEach((room, index) => {
    const placement = placed[index]!;
    const { rows, markers } = templateOf(content.rooms, room);
    const size = sizeOf(rows);
    const rng = createRng(seed, `markers ${index}`);
    const place = pickWeighted(
      markers.filter(isChestPlace).map((marker) => ({ marker, weight: marker.chance })),
      rng,
    )?.marker;
    const wanted = markers
      .flatMap((marker) => {
        if (isChestPlace(marker))
          return placement.slot.chest && marker === place ? { ...marker, chance: 100 } : [];
        return marker.type === 'start' && index > 0 ? [] : marker;
      })
      .map((marker) => orientMarker(marker, size, room));
    room.rows = rowsOfPlaced(content, placement, room.doors, seed, index);
    room.markers = rollMarkers(content, wanted, zones[room.zoneIndex]!, rng, pity);
  });
  const hasArt =
    [...zones, ...placed.map(({ template }) => content.rooms[template])].some(
      (each) => each?.tilesets?.length,
    ) || Object.values(content.tiles).some(({ sprite }) => sprite);
  if (hasArt) surround(dungeon.rooms, zones, seed);
  return dungeon;
}

/** The same pack and seed always give the same dungeon. Throws a PackError that says what would mend one that cannot be made. */
export function generateDungeon(
  pack: Ground & Pick<Content, 'dungeons'> & Partial<Pick<Content, 'customFields'>>,
  dungeonId: string,
  seed: number,
): GeneratedDungeon {
  const { zones } = requireItem(pack.dungeons, 'dungeons', dungeonId);
  const { rooms, snag } = layOut(pack, zones, seed);
  if (snag)
    refuse(describeSnag(zones, rooms, snag), `zones[${snag.slot.zoneIndex}]`, `dungeons/${dungeonId}`);
  const excess = excessOf(furnishingSteps(pack, zones, rooms));
  if (excess) refuse(excess, 'zones', `dungeons/${dungeonId}`);
  const dungeon = furnish(pack, zones, rooms, seed);
  return {
    ...dungeon,
    rooms: dungeon.rooms.map((room) => withOrientedPoints(room, room, pack.customFields)),
  };
}
