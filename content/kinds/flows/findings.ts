// What the search found, in words and as places that can be drawn.

import type { FlowMaze, Leg } from './mazes.ts';
import { exitsOf, floodFrom, originOf, type Stride } from './search.ts';

export type FlowCheck =
  | 'cannot-finish'
  | 'soft-lock'
  | 'wasted-key'
  | 'lock-bypassed'
  | 'unused-key'
  | 'secret-goal'
  | 'unreachable-room'
  | 'no-host'
  | 'partial-proof';

/** A room by its id, or a link by its index. `leg` is its flow's place among those that are proved together. */
export interface FlowPlace {
  leg: number;
  room?: string;
  link?: number;
}

/** The first is the start. A side room is entered by no link. */
export interface WayStep extends FlowPlace {
  room: string;
  /** The keys that are taken here. */
  takes?: string[];
  /** The item that opens the door into it. */
  opens?: string;
  /** The player opens that door and stays outside. */
  stays?: boolean;
}

export interface FlowFinding {
  /** Only `cannot-finish` is an error. */
  check: FlowCheck;
  message: string;
  /** The first is where to look first. */
  places: FlowPlace[];
  /** The way to get stuck, or round a lock. */
  way?: WayStep[];
  /** The variant: the rooms that are not there, and where side rooms hang. */
  absent?: FlowMaze['absent'];
  hung?: FlowMaze['hung'];
}

export function stepsOf(maze: FlowMaze, way: Stride[]): WayStep[] {
  const needed = new Set(maze.passages.map(({ needs }) => needs));
  const seen = new Set<number>();
  function arriving(index: number, stays?: boolean): WayStep {
    const takes = seen.has(index) || stays ? [] : maze.gives[index]!.filter((item) => needed.has(item));
    if (!stays) seen.add(index);
    const { leg, id } = maze.rooms[index]!;
    return { leg, room: id, ...(takes.length > 0 && { takes }), ...(stays && { stays }) };
  }
  return [
    arriving(0),
    ...way.map(({ dart, opens, stays }) => {
      const { link, needs } = maze.passages[dart >> 1]!;
      return {
        ...arriving(originOf(maze, dart ^ 1), stays),
        ...(link !== undefined && { link }),
        ...(opens && { opens: needs! }),
      };
    }),
  ];
}

/**
 * Findings about one variant.
 * @check {flows} cannot-finish In some variant, no order of play reaches the goal. This one is an error.
 */
export function wordsFor(legs: Leg[], maze: FlowMaze) {
  const { rooms, passages, absent, hung } = maze;
  const named = ({ leg, id }: FlowMaze['rooms'][number]) =>
    legs.length > 1 ? `"${id}" of flows/${legs[leg]!.id}` : `"${id}"`;
  const nameOf = (room: number) => named(rooms[room]!);
  const roomAt = (room: number): FlowPlace => ({ leg: rooms[room]!.leg, room: rooms[room]!.id });
  function passageAt(index: number): FlowPlace {
    const { leg, link, to } = passages[index]!;
    return link === undefined ? roomAt(to) : { leg, link };
  }
  const doorOf = (dart: number) =>
    `the door from ${nameOf(originOf(maze, dart))} to ${nameOf(originOf(maze, dart ^ 1))}`;
  const conditions = [
    ...absent.map((room) => `${named(room)} is not there`),
    ...hung.map((room) => `${named(room)} hangs from "${room.host}"`),
  ];
  const finding = (check: FlowCheck, message: string, places: FlowPlace[], way?: Stride[]): FlowFinding => ({
    check,
    message: conditions.length > 0 ? `when ${conditions.join(' and ')}, ${message}` : message,
    places,
    absent,
    hung,
    ...(way && { way: stepsOf(maze, way) }),
  });

  /** The dart that keeps the player in these rooms and from the goal: a lock, or else a one-way door. */
  function barrierOf(left: Set<number>): number | undefined {
    const isOut = (dart: number) => left.has(originOf(maze, dart)) && !left.has(originOf(maze, dart ^ 1));
    for (const tried of [maze, { ...maze, passages: passages.map((each) => ({ ...each, oneWay: false })) }]) {
      const exits = exitsOf(tried);
      const isBeyond = (index: number) => !left.has(passages[index]!.from) && !left.has(passages[index]!.to);
      const barrier = exits
        .flat()
        .find(
          (dart) =>
            isOut(dart) && floodFrom(tried, exits, originOf(tried, dart ^ 1), isBeyond).has(tried.goal),
        );
      if (barrier !== undefined) return barrier;
    }
    return undefined;
  }
  const isAgainst = (dart: number) => dart % 2 > 0 && !!passages[dart >> 1]!.oneWay;

  function cannotFinish(left: Set<number>): FlowFinding {
    const barrier = barrierOf(left);
    const lost = `${nameOf(maze.goal)} cannot be reached`;
    if (barrier === undefined)
      return finding('cannot-finish', `${lost}: no links lead to it`, [roomAt(maze.goal)]);
    const places = [passageAt(barrier >> 1)];
    if (isAgainst(barrier))
      return finding('cannot-finish', `${lost}: ${doorOf(barrier)} opens only from the other side`, places);
    const { needs } = passages[barrier >> 1]!;
    const givers = [...rooms.keys()].filter((room) => maze.gives[room]!.includes(needs!));
    const why =
      givers.length === 0
        ? 'no room gives it'
        : givers.some((room) => left.has(room))
          ? 'no order of play gets there with one in hand'
          : `it lies out of reach, in ${nameOf(givers[0]!)}`;
    return finding('cannot-finish', `${lost}: ${doorOf(barrier)} needs ${needs}, and ${why}`, [
      ...places,
      ...givers.map(roomAt),
    ]);
  }

  function softLock(check: FlowCheck, { way, left }: { way: Stride[]; left: Set<number> }): FlowFinding {
    const deeds = stepsOf(maze, way).flatMap(({ takes = [], opens, stays, leg, room }, at) => {
      const name = named({ leg, id: room });
      const isDrop = at > 0 && !stays && passages[way[at - 1]!.dart >> 1]!.oneWay;
      return [
        ...(opens ? [`open ${name}${stays && at === way.length ? ' without going in' : ''}`] : []),
        ...(isDrop ? [`go through the one-way door to ${name}`] : []),
        ...(takes.length > 0 ? [`take ${[...new Set(takes)].join(' and ')} in ${name}`] : []),
      ];
    });
    const barrier = barrierOf(left)!;
    const end = isAgainst(barrier)
      ? 'there is no way back'
      : `${nameOf(originOf(maze, barrier ^ 1))} stays shut`;
    const places = [passageAt(way.at(-1)!.dart >> 1), passageAt(barrier >> 1)];
    return finding(check, `a player can get stuck: ${deeds.join(', ')}, and ${end}`, places, way);
  }

  return { finding, cannotFinish, softLock, nameOf, doorOf, roomAt, passageAt };
}
