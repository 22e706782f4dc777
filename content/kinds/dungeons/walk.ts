// Whether a ball can roll from a dungeon's start to its last room, through the doors as they are really cut.

import { cached, memoByItem } from '../../data/memo.ts';
import { cellMiddle, eachCell, grown, sizeOf } from '../../math/grid.ts';
import { nearestPlace, type Regions, regionsOf } from '../../math/regions.ts';
import { add, type Box, centreOf, type Point, scale, subtract } from '../../math/vector.ts';
import type { Content } from '../../pack/content.ts';
import { fightRegion, INWARD, regionsAtDoor, solidCells } from '../rooms/reach.ts';
import { cutDoors } from '../rooms/roll.ts';
import type { Door, Marker, Room } from '../rooms/schema.ts';
import { axisOf, doorBox, orientMarker, passageOf } from '../rooms/shape.ts';
import { joinsOf, type Placement } from './chain-layout.ts';
import { type DungeonRoom, openDoorsOf, rowsOfPlaced } from './dungeon.ts';
import { usableDoors } from './plan.ts';
import { templateOf } from './template.ts';
import { cellSteps } from './work.ts';

type Templates = Pick<Content, 'rooms' | 'tiles'>;

/** The room at which the ball is stopped. */
export interface Blockage {
  index: number;
  template: string;
  /** The room before it, when the ball cannot get in. */
  from?: string;
  /**
   * The door is no wider than the ball; or walls stand in it or behind it; or nothing leads across the room; or the
   * ball cannot leave its start; or the walk took too long to tell; or no order of play gets past a lock or a one-way
   * door; or there were too many orders to try.
   */
  cause: 'narrow' | 'entry' | 'across' | 'start' | 'steps' | 'locked' | 'orders';
}

/** @limit Cells that are looked at in walking one seed, which bounds its time: about 500 rooms of the largest size. */
export const MOST_STEPS = 100_000_000;

/** The start markers at which a run can begin: the first that is there. */
function startsOf({ markers }: Room): Marker[] {
  const starts = markers.filter(({ type, chance }) => type === 'start' && chance > 0);
  return starts.slice(0, starts.findIndex(({ chance }) => chance === 100) + 1 || undefined);
}

/** For a template with all its chance cells there: the region behind each door, and that of its starts. 0 is a doubt. */
function surveyTemplate(room: Room, tiles: Content['tiles'], radius: number) {
  const size = sizeOf(room.rows);
  const solid = solidCells(cutDoors(room.rows, room.doors), tiles, ({ chance }) => chance > 0);
  const regions = regionsOf(solid, size, radius);
  function behind(door: Door): number {
    // With floor behind all of it, deeper than the ball, a door can be passed wherever it is cut.
    let isClear = true;
    for (let depth = 1; isClear && depth <= 2 * radius + 1; depth++)
      eachCell({ ...doorBox(door), ...add(door, scale(INWARD[door.side], depth)) }, (x, y) => {
        isClear &&= x >= 0 && x < size.width && solid[y * size.width + x] === 0;
      });
    const [region = 0] = isClear ? regionsAtDoor(regions, door, radius) : [];
    return region;
  }
  return {
    doors: usableDoors(room).map(behind),
    starts: startsOf(room).map((start) => nearestPlace(regions, cellMiddle(start), 0)?.region ?? 0),
  };
}

const surveysOf = memoByItem(
  (_room: Room, _tiles: Content['tiles']) => new Map<number, ReturnType<typeof surveyTemplate>>(),
);

/** For each room, whether its template alone shows that all its open doors lead to one another. Most do. */
function plainRooms({ rooms, tiles }: Templates, placed: Placement[], radius: number): boolean[] {
  const surveys = placed.map(({ template }) =>
    !template
      ? { doors: [1, 1], starts: [] }
      : cached(surveysOf(rooms[template]!, tiles), radius, () =>
          surveyTemplate(rooms[template]!, tiles, radius),
        ),
  );
  const regions = placed.map((_, index) => (index === 0 ? [...surveys[0]!.starts] : []));
  const note = (index: number, door: Door) =>
    regions[index]!.push(surveys[index]!.doors[placed[index]!.doors.indexOf(door)]!);
  placed.forEach((room, index) => {
    for (const { from, exit, entry } of joinsOf(room)) {
      note(from, exit);
      note(index, entry);
    }
  });
  return regions.map(([first = 0, ...rest]) => first > 0 && rest.every((region) => region === first));
}

/** On the dungeon's plane: the places across a room's door, in its outermost cells. */
export function sillOf(room: Placement, door: Door): Point[] {
  const passage = passageOf(door, room);
  const corner = add(room, {
    x: door.side === 'right' ? room.width - 1 : passage.x,
    y: door.side === 'bottom' ? room.height - 1 : passage.y,
  });
  const axis = axisOf(door);
  return Array.from({ length: 2 * door.width - 1 }, (_, half) => ({
    ...cellMiddle(corner),
    [axis]: corner[axis] + (half + 1) / 2,
  }));
}

/** Where the ball fits within a box of the plane, given the rooms that lie there. */
function regionsWithin(view: Box, rooms: (Box & { solid: Uint8Array })[], radius: number): Regions {
  const solid = new Uint8Array(view.width * view.height).fill(1);
  for (const room of rooms) {
    const { x, y } = subtract(room, view);
    const [left, right] = [Math.max(0, -x), Math.min(room.width, view.width - x)];
    for (let row = Math.max(0, -y); row < Math.min(room.height, view.height - y); row++)
      solid.set(
        room.solid.subarray(row * room.width + left, row * room.width + right),
        (y + row) * view.width + x + left,
      );
  }
  return regionsOf(solid, view, radius);
}

/** A place in the part of a room where the game holds its fight, with the doors shut. */
function fightPlace(room: Placement, solid: Uint8Array, doors: Door[], radius: number): Point | undefined {
  const shut = solid.slice();
  for (const door of doors) eachCell(passageOf(door, room), (x, y) => (shut[y * room.width + x] = 1));
  const regions = regionsOf(shut, room, radius);
  const region = fightRegion(regions, doors, radius, !room.join);
  if (region === 0) return undefined;
  const { labels, width, origin, step } = regions;
  const at = labels.indexOf(region);
  return add(room, { x: origin + (at % width) * step, y: origin + Math.floor(at / width) * step });
}

/** What a ball of this radius in cells can get to in each room. */
export function createWalker(ground: Templates, placed: Placement[], seed: number, radius: number) {
  const open = openDoorsOf(placed);
  const cells = new Map<number, Box & { solid: Uint8Array }>();
  const work = { steps: 0 };

  function cellsOf(index: number) {
    const room = placed[index]!;
    if (!cells.has(index)) {
      work.steps += room.width * room.height + cellSteps(templateOf(ground.rooms, room), ground.tiles) / 4;
      const rows = rowsOfPlaced(ground, room, open[index]!, seed, index);
      cells.set(index, { ...room, solid: solidCells(rows, ground.tiles) });
    }
    return cells.get(index)!;
  }

  /** Tells of places on the plane, as seen from where the room's fight is. Nothing, if the ball fits nowhere there. */
  function surveyRoom(index: number) {
    const room = placed[index]!;
    const doors: DungeonRoom['doors'] = open[index]!;
    const view = grown(room, Math.ceil(radius) + 1);
    const regions = regionsWithin(view, [index, ...doors.map(({ to }) => to)].map(cellsOf), radius);
    work.steps += 2 * regions.labels.length;
    // A corridor may be too short to hold the ball between its doors.
    const fight = room.template
      ? fightPlace(room, cellsOf(index).solid, doors, radius)
      : add(room, centreOf(room));
    const main = fight && nearestPlace(regions, subtract(fight, view), room.template ? 0 : 1)?.region;
    const reaches = (place: Point, within = 0) =>
      !!nearestPlace(regions, subtract(place, view), within, (region) => region === main);
    const template = templateOf(ground.rooms, room);
    const isFree = (start: Marker) =>
      reaches(add(room, cellMiddle(orientMarker(start, sizeOf(template.rows), room))), radius + 0.5);
    return main ? { reaches, isStartFree: () => startsOf(template).every(isFree) } : undefined;
  }

  const forget = (index: number) => cells.delete(index);
  return { open, isPlain: plainRooms(ground, placed, radius), work, surveyRoom, forget };
}

/** Follows a chain to its last room. Side branches are not entered. */
export function walk(
  ground: Templates,
  placed: Placement[],
  seed: number,
  radius: number,
): { blockage?: Blockage; steps: number } {
  const { open, isPlain, work, surveyRoom, forget } = createWalker(ground, placed, seed, radius);
  const way = [...placed.keys()].filter((index) => !placed[index]!.slot.isSide);

  /** Gives the places on the next room's sill that the ball gets to, from these on its own or else from anywhere. */
  function cross(index: number, next: number | undefined, arrivals?: Point[]): Point[] | Blockage['cause'] {
    const survey = surveyRoom(index);
    if (!survey) return index === 0 ? 'start' : 'entry';
    if (arrivals && !arrivals.some((place) => survey.reaches(place))) return 'entry';
    if (next === undefined) return [];
    const onward = sillOf(placed[next]!, open[next]![0]!).filter((at) => survey.reaches(at));
    if (onward.length === 0) return 'across';
    return index > 0 || survey.isStartFree() ? onward : 'start';
  }

  const stop = (index: number, cause: Blockage['cause']) => {
    const { template, join } = placed[index]!;
    const isAtDoor = join && (cause === 'narrow' || cause === 'entry');
    return {
      blockage: { index, template, cause, ...(isAtDoor && { from: placed[join.from]!.template }) },
      ...work,
    };
  };
  let arrivals: Point[] | undefined;
  for (const [at, index] of way.entries()) {
    const next = way[at + 1];
    if (next !== undefined && open[next]![0]!.width <= 2 * radius) return stop(next, 'narrow');
    // A large ball feels the walls on both sides of a door, so the neighbours of a doubtful room are walked too.
    const isSure = way.slice(Math.max(0, at - 1), at + 2).every((each) => isPlain[each]);
    const result = isSure ? undefined : work.steps > MOST_STEPS ? 'steps' : cross(index, next, arrivals);
    // What stops the ball on its way out of a plain room stands in the next one.
    if (result === 'across' && isPlain[index]) return stop(next!, 'entry');
    if (typeof result === 'string') return stop(index, result);
    arrivals = result;
    forget(way[at - 1] ?? -1);
  }
  return work;
}

/** What stops the ball, with each template named as the caller likes. */
export function describeBlockage(
  { index, template, from, cause }: Blockage,
  nameOf: (id: string) => string,
): string {
  const named = (id: string) => (id ? nameOf(id) : 'a corridor');
  const room = `${named(template)} (room ${index + 1})`;
  const before = from === undefined ? '' : named(from);
  return {
    narrow: `the door from ${before} into ${room} is too narrow for the ball`,
    entry: `the ball cannot get from ${before} into ${room}, where their doors meet`,
    across: `the ball cannot get through ${room} and out by its door`,
    start: `the ball is shut in at the start of ${room}`,
    locked: `no order of play gets through the door from ${before} into ${room}`,
    orders: 'no way through was found within the limit of 2,000,000 steps. Use fewer doors that spend a key',
    steps: `the way was not followed past ${room}, for the limit of 100,000,000 steps. Keep the floor behind doors clear`,
  }[cause];
}
