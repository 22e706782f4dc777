// The variants of some zones' flows, end to end, as the search takes them. Variants that cannot differ in their verdict count as one.

import { highest } from '../../math/rng.ts';
import type { Flow, FlowRoom, SideRoom } from './schema.ts';
import type { Maze } from './search.ts';
import { hostsOf, isCertain, type Passage, variantOf, wayInto } from './variant.ts';

/** One zone's flow, as a part of the way through a dungeon. */
export interface Leg {
  id: string;
  flow: Flow;
}

/** `leg` is the index of a room's flow among those that are proved together. */
export interface FlowMaze extends Maze {
  rooms: { leg: number; id: string }[];
  passages: (Maze['passages'][number] & { leg: number; link?: number | undefined })[];
  /** What sets this variant apart: the rooms that chance left out, and where the side rooms that matter hang. */
  absent: FlowMaze['rooms'];
  hung: { leg: number; id: string; host: string }[];
  /** Side rooms that are there and have nowhere to hang. */
  homeless: FlowMaze['rooms'];
}

/** Picks one of so many options. */
type Choose = (count: number) => number;

/** Rooms in dead ends that give no key, take none and lead nowhere. It does not matter whether they are there. */
function idleRooms(flow: Flow, matters: (room: FlowRoom | SideRoom) => boolean): Set<string> {
  const hosts = flow.sideRooms.flatMap((side) =>
    matters(side) || side.beside.length > 0 ? hostsOf(flow, flow.rooms, side) : [],
  );
  const idle = new Set<string>();
  for (let size = -1; size < idle.size;) {
    size = idle.size;
    const links = flow.links.filter(({ from, to }) => !idle.has(from) && !idle.has(to));
    for (const room of flow.rooms) {
      const own = links.filter(({ from, to }) => from === room.id || to === room.id);
      const isKept = [flow.start, flow.goal].includes(room.id) || matters(room) || hosts.includes(room);
      if (!isKept && own.length < 2 && !own.some(({ spends, oneWay }) => spends || oneWay)) idle.add(room.id);
    }
  }
  return idle;
}

/** One of each set of hosts between which the player walks freely and finds no key. */
function distinctHosts(hosts: FlowRoom[], passages: Passage[], isPlain: (id: string) => boolean): FlowRoom[] {
  const plain = passages.filter(
    ({ from, to, needs, oneWay, secret }) => !needs && !oneWay && !secret && isPlain(from) && isPlain(to),
  );
  const covered = new Set<string>();
  return hosts.filter(({ id }) => {
    if (covered.has(id)) return false;
    const area = new Set([id]);
    for (const each of area)
      for (const { from, to } of plain) if (from === each || to === each) area.add(from).add(to);
    for (const each of area) covered.add(each);
    return true;
  });
}

/** The first has every room that can be there. Every run is at its longest. */
export function* mazesOf(legs: Leg[], goesOn: boolean): Generator<FlowMaze> {
  const needed = new Set(
    legs.flatMap(({ flow }) => [...flow.links, ...flow.sideRooms].map(({ needs }) => needs)),
  );
  const matters = (room: FlowRoom | SideRoom) =>
    room.gives.some((item) => needed.has(item)) || ('spends' in room && room.spends && !!room.needs);
  const idle = legs.map(({ flow }) => idleRooms(flow, matters));

  function mazeOf(choose: Choose): FlowMaze {
    const maze: FlowMaze = {
      gives: [],
      rooms: [],
      passages: [],
      goal: -1,
      goesOn,
      absent: [],
      hung: [],
      homeless: [],
    };
    legs.forEach(({ flow }, leg) => {
      function isThere({ id, chance }: FlowRoom, isIdle: boolean): boolean {
        const isLeftOut = chance === 0 || (chance < 100 && !isIdle && choose(2) > 0);
        if (isLeftOut && !isIdle) maze.absent.push({ leg, id });
        return !isLeftOut;
      }
      const { rooms, passages } = variantOf(
        flow,
        (room) => isCertain(flow, room) || isThere(room, idle[leg]!.has(room.id)),
      );
      const keyRooms = new Set(rooms.filter(matters).map(({ id }) => id));
      const sides = flow.sideRooms.flatMap((side) => {
        if (!isThere(side, !matters(side))) return [];
        const all = hostsOf(flow, rooms, side);
        const hosts = matters(side)
          ? distinctHosts(all, passages, (id) => id !== flow.goal && !keyRooms.has(id))
          : all.slice(0, 1);
        const host = hosts[hosts.length > 1 ? choose(hosts.length) : 0];
        if (!host) maze.homeless.push({ leg, id: side.id });
        else if (hosts.length > 1) maze.hung.push({ leg, id: side.id, host: host.id });
        return host ? { side, way: wayInto(side, host) } : [];
      });
      // A goal that nothing leads to is there all the same, to be out of reach.
      const lost = rooms.some(({ id }) => id === flow.goal) ? [] : [{ id: flow.goal, gives: [] }];
      if (leg > 0) maze.passages.push({ from: maze.goal, to: maze.rooms.length, length: 1, leg });
      const indexes = new Map<string, number>();
      for (const { id, gives } of [...rooms, ...lost, ...sides.map(({ side }) => side)]) {
        indexes.set(id, maze.rooms.push({ leg, id }) - 1);
        maze.gives.push(gives);
      }
      maze.goal = indexes.get(flow.goal)!;
      for (const { from, to, link, needs, spends, oneWay, secret } of [
        ...passages,
        ...sides.map(({ way }) => way),
      ]) {
        const length = 1 + (link === undefined ? 0 : highest(flow.links[link]!.run));
        maze.passages.push({
          from: indexes.get(from)!,
          to: indexes.get(to)!,
          length,
          leg,
          link,
          needs,
          spends,
          oneWay,
          secret,
        });
      }
    });
    return maze;
  }

  // Breadth first over the choices that are not the first option, so the plainest variant to show a fault comes first.
  const queue: number[][] = [[]];
  for (const given of queue) {
    const counts: number[] = [];
    yield mazeOf((count) => given[counts.push(count) - 1] ?? 0);
    for (let at = given.length; at < counts.length; at++)
      for (let option = 1; option < counts[at]!; option++)
        queue.push([...given, ...Array.from({ length: at - given.length }, () => 0), option]);
  }
}
