// What a user's game is played in: a generated dungeon, or one room for a play-test of a part. All of it is in pixels.

import { splitAddress } from '../../content/data/address.ts';
import { memoByItem } from '../../content/data/memo.ts';
import type { DungeonDoor, DungeonRoom } from '../../content/kinds/dungeons/dungeon.ts';
import type { Dungeon, Zone } from '../../content/kinds/dungeons/schema.ts';
import { thresholdOf } from '../../content/kinds/rooms/reach.ts';
import type { Door, Marker, Room } from '../../content/kinds/rooms/schema.ts';
import { type Layout, type Orientation, passageOf } from '../../content/kinds/rooms/shape.ts';
import { cellMiddle, eachCell, overlaps, sizeOf } from '../../content/math/grid.ts';
import { type Box, centreOf, type Point } from '../../content/math/vector.ts';
import type { Content } from '../../content/pack/content.ts';
import type { GameEvent, RunOptions } from '../core/rules.ts';
import { dungeonOf } from './dungeon-rules.ts';
import { type Grid, gridOf } from './grid.ts';
import { homeOf, loneLayout } from './lone-room.ts';
import { type Walls, wallsOn } from './walls.ts';

export interface MapDoor extends Box, Omit<DungeonDoor, 'to'> {
  /** The index of the room beyond. A room that is played alone has none. */
  to: number | undefined;
  /** A place just inside the room. */
  inside: Point;
}

type FromFlow = Pick<DungeonRoom, 'node' | 'isCorridor' | 'gives'>;

export interface MapRoom extends Box, Orientation, FromFlow {
  /** The id of the room that it was made from; unset for a corridor and for the built-in room. */
  template: string | undefined;
  zone: Zone;
  isSide: boolean;
  /** Those that are there, each at its cell's centre. An enemy's `item` is the enemy drawn, and a chest's is its table. */
  markers: Marker[];
  /** In every room but the first, the first door leads back. */
  doors: MapDoor[];
  /** Where a run that begins here begins: at its start marker, or else inside its first door. */
  start: Point;
  contains: (point: Point) => boolean;
  /** A place as an event gives it, so that damage lands on the room's heat map. */
  spotOf(point: Point): Omit<GameEvent, 'type'>;
}

export interface GameMap {
  /** The played dungeon, or the one that lends its settings to a room played alone. */
  dungeon: Dungeon;
  /** In order of play, each side branch straight after the room that it leaves. */
  rooms: MapRoom[];
}

/** A room in cells. */
interface Placed extends Point, Orientation, FromFlow, Pick<DungeonRoom, 'art'>, Omit<Layout, 'doors'> {
  template: string | undefined;
  isSide: boolean;
  doors: (Door & Partial<DungeonDoor>)[];
}

/** What moving and drawing need, and users do not. */
interface Source {
  placed: Placed;
  drawn: Room | undefined;
  grid: () => Grid;
  /** For each of the room's doors, whether it is open. */
  walls: (areOpen: boolean[]) => Walls;
}

export const sourceOf = new WeakMap<MapRoom, Source>();

function gridWithDoors(open: Grid, { doors }: Placed, areOpen: boolean[]): Grid {
  const solid = open.solid.slice();
  const beyond: Box[] = [];
  for (const [index, door] of doors.entries()) {
    const { x, y, width, height } = passageOf(door, { width: open.columns, height: open.rows });
    if (!areOpen[index])
      eachCell({ x, y, width, height }, (column, row) => (solid[row * open.columns + column] = 1));
    else if (door.side === 'top' || door.side === 'bottom')
      beyond.push({ x, y: y - 1, width, height: height + 2 });
    else beyond.push({ x: x - 1, y, width: width + 2, height });
  }
  const isOpenBeyond = (x: number, y: number) =>
    beyond.some((box) => overlaps(box, { x, y, width: 1, height: 1 }));
  return beyond.length > 0 ? { ...open, solid, isOpenBeyond } : { ...open, solid };
}

function roomFrom(content: Content, cell: number, zone: Zone, placed: Placed, drawn?: Room): MapRoom {
  const { template, isSide, mirrored, turns, node, isCorridor, gives } = placed;
  const size = sizeOf(placed.rows);
  const place = ({ x, y }: Point) => ({ x: (placed.x + x) * cell, y: (placed.y + y) * cell });
  const area = (box: Box) => ({ ...place(box), width: box.width * cell, height: box.height * cell });
  const { x: left, y: top, width, height } = area({ x: 0, y: 0, ...size });
  // A large dungeon is made again after every edit, so a room's walls wait until they are met.
  const grid = () => gridOf(placed.rows, content.tiles, cell);
  const known: { areOpen: boolean[]; walls: Walls }[] = [];
  function walls(areOpen: boolean[]): Walls {
    for (const each of known)
      if (each.areOpen.every((isOpen, door) => isOpen === areOpen[door])) return each.walls;
    known.unshift({ areOpen, walls: wallsOn(gridWithDoors(grid(), placed, areOpen), left, top) });
    return known[0]!.walls;
  }
  const marker = placed.markers.find(({ type }) => type === 'start');
  const room: MapRoom = {
    x: left,
    y: top,
    width,
    height,
    template: template || undefined,
    zone,
    isSide,
    node,
    isCorridor,
    gives,
    mirrored,
    turns,
    markers: placed.markers.map((marker) => ({ ...marker, ...place(cellMiddle(marker)) })),
    doors: placed.doors.map((door) => ({
      ...door,
      ...area(passageOf(door, size)),
      to: door.to,
      inside: place(thresholdOf(door, 0.5)),
    })),
    start: place(
      marker ? cellMiddle(marker) : placed.doors[0] ? thresholdOf(placed.doors[0], 0.5) : centreOf(size),
    ),
    contains: ({ x, y }) => x >= left && y >= top && x < left + width && y < top + height,
    spotOf: ({ x, y }) =>
      template ? { in: `rooms/${template}`, x: (x - left) / cell, y: (y - top) / cell, mirrored, turns } : {},
  };
  sourceOf.set(room, { placed, drawn, grid, walls });
  return room;
}

const mapFor = /* @__PURE__ */ memoByItem(
  (content: Content, play: string, seed: number, mirrored: boolean, turns: number): GameMap => {
    const { kind, id } = splitAddress(play);
    if (kind === 'dungeons') {
      const { rooms } = dungeonOf(content, play, seed);
      const dungeon = content.dungeons[id]!;
      const { cellSize, zones } = dungeon;
      return {
        dungeon,
        rooms: rooms.map((room) =>
          roomFrom(content, cellSize, zones[room.zoneIndex]!, room, content.rooms[room.template]),
        ),
      };
    }
    const { dungeon, zone, room } = homeOf(content, play);
    const template = Object.keys(content.rooms).find((each) => content.rooms[each] === room);
    const layout = loneLayout(content, play, seed, { mirrored, turns });
    const placed = { ...layout, x: 0, y: 0, mirrored, turns, template, isSide: false };
    return { dungeon, rooms: [roomFrom(content, dungeon.cellSize, zone, placed, room)] };
  },
);

/**
 * The rooms for what is played. Keep the options in your state and call it on every tick: it is made once for each
 * pack, which is how an edit reaches the game. Throws a PackError if the seed gives no dungeon.
 */
export const mapOf = (pack: Content, { play, seed, from }: RunOptions): GameMap =>
  mapFor(pack, play, seed, from?.mirrored ?? false, from?.turns ?? 0);
