// Places for the rooms of a flow's drawing. They have no effect on its maps.

import { Graph, layout } from '@dagrejs/dagre';
import { cached, memoByItem } from '../../../../content/data/memo.ts';
import type { Flow, SideRoom } from '../../../../content/kinds/flows/schema.ts';
import { hostsOf } from '../../../../content/kinds/flows/variant.ts';
import { grown, overlaps } from '../../../../content/math/grid.ts';
import { add, ORIGIN, type Point } from '../../../../content/math/vector.ts';
import { boxOfRoom, ROOM_WIDTH, sizeOfRoom, type AnyRoom } from './shapes.ts';

export const GRID = 10;
/** From a room to its neighbour. */
export const STEP = { x: 160, y: 110 };
const SIDE_ROOMS_IN_COLUMN = 6;
/** In a larger flow, links between rooms of one depth are left out of the search, which they slow many times over. */
const MANY_LINKS = 80;

export const snapped = ({ x, y }: Point): Point => ({
  x: Math.round(x / GRID) * GRID + 0,
  y: Math.round(y / GRID) * GRID + 0,
});

/** Each link that has two rooms, as their indexes. */
function endsOf({ rooms, links }: Flow) {
  const indexes = new Map(rooms.map(({ id }, index) => [id, index]));
  return links.flatMap(({ from, to, oneWay }) => {
    const [a, b] = [indexes.get(from), indexes.get(to)];
    return a === undefined || b === undefined || a === b ? [] : { a, b, oneWay };
  });
}

/** How many links lie between the start and each room. What cannot be walked to starts again from 0. */
export function depthsOf(flow: Flow): number[] {
  const beyond = flow.rooms.map((): number[] => []);
  for (const { a, b, oneWay } of endsOf(flow)) {
    beyond[a]!.push(b);
    if (!oneWay) beyond[b]!.push(a);
  }
  const depths: number[] = [];
  const start = flow.rooms.findIndex(({ id }) => id === flow.start);
  for (const first of [Math.max(0, start), ...flow.rooms.keys()]) {
    const queue = depths[first] === undefined ? [first] : [];
    depths[first] ??= 0;
    for (const room of queue)
      for (const next of beyond[room]!) {
        if (depths[next] === undefined) queue.push(next);
        depths[next] ??= depths[room]! + 1;
      }
  }
  return depths;
}

/** The last search, which serves again while only what the rooms hold is edited. */
const lastSearch = new Map<string, Point[]>();

/** The index of the one room that a side room can hang from, if there is just one. */
export function onlyHost(flow: Flow, side: SideRoom): number | undefined {
  const [host, other] = side.beside.length > 0 ? hostsOf(flow, flow.rooms, side) : [];
  return host && !other ? flow.rooms.indexOf(host) : undefined;
}

/** The start is at the top, and each link leads away from it, so that a loop opens out into a ring. */
function tidyPlaces(flow: Flow, hung: SideRoom[]): Point[] {
  const depths = depthsOf(flow);
  const edges = [
    ...endsOf(flow)
      .filter(({ a, b }) => flow.links.length <= MANY_LINKS || Math.abs(depths[a]! - depths[b]!) === 1)
      .map(({ a, b }) => (depths[a]! <= depths[b]! ? [a, b] : [b, a])),
    ...hung.map((side, index) => [onlyHost(flow, side), flow.rooms.length + index]),
  ];
  const heights = [...flow.rooms, ...hung].map((room) => sizeOfRoom(room).height);
  const key = JSON.stringify([edges, heights]);
  if (!lastSearch.has(key)) lastSearch.clear();
  return cached(lastSearch, key, () => {
    const graph = new Graph().setGraph({ nodesep: STEP.x - ROOM_WIDTH, ranksep: 70, edgesep: 20 });
    heights.forEach((height, index) => graph.setNode(`r${index}`, { width: ROOM_WIDTH, height }));
    for (const [a, b] of edges) graph.setEdge(`r${a}`, `r${b}`, {});
    layout(graph);
    return heights.map((_, index) => snapped(graph.node(`r${index}`)));
  });
}

/** With every room in a new place. A side room goes under its host, or beside all else if it may have several. */
export function tidied(flow: Flow): Flow {
  const hung = flow.sideRooms.filter((side) => onlyHost(flow, side) !== undefined);
  const places = tidyPlaces(flow, hung);
  const rooms = flow.rooms.map((room, index) => ({ ...room, at: places[index] }));
  const sideRooms = flow.sideRooms.map((side) => ({
    ...side,
    at: hung.includes(side) ? places[rooms.length + hung.indexOf(side)] : undefined,
  }));
  for (const side of sideRooms) side.at ??= sideRoomPlace({ ...flow, rooms, sideRooms }, side);
  return { ...flow, rooms, sideRooms };
}

/** The free place nearest to a wanted one, in its row or in those below. */
export function freePlace(others: readonly AnyRoom[], room: AnyRoom, wanted: Point): Point {
  const boxes = others.flatMap((other) => (other.at ? grown(boxOfRoom(other), GRID) : []));
  for (let row = 0; ; row++)
    for (const column of [0, 1, -1, 2, -2]) {
      const at = add(wanted, { x: column * STEP.x, y: row * STEP.y });
      const box = boxOfRoom({ ...room, at });
      if (!boxes.some((other) => overlaps(other, box))) return at;
    }
}

/** The highest free place to the right of the rooms. */
export function sideRoomPlace({ rooms, sideRooms }: Flow, side: SideRoom): Point {
  const places = rooms.map(({ at = ORIGIN }) => at);
  const top = Math.min(...places.map(({ y }) => y));
  for (let nth = 0; ; nth++) {
    const [y, column] = [
      top + (nth % SIDE_ROOMS_IN_COLUMN) * STEP.y,
      1 + Math.floor(nth / SIDE_ROOMS_IN_COLUMN),
    ];
    const near = places.filter((at) => Math.abs(at.y - y) < 1.5 * STEP.y).map(({ x }) => x);
    const at = { x: Math.max(places[0]!.x, ...near) + column * STEP.x, y };
    const box = grown(boxOfRoom({ ...side, at }), GRID);
    if (!sideRooms.some((other) => other.at && overlaps(boxOfRoom(other), box))) return at;
  }
}

/** The flow as it is drawn. A room that was written with no place goes under a room that it is linked to. */
export const placed = memoByItem((flow: Flow): Flow => {
  const all = [...flow.rooms, ...flow.sideRooms];
  if (all.every(({ at }) => at)) return flow;
  if (!all.some(({ at }) => at)) return tidied(flow);
  const ends = endsOf(flow);
  const [rooms, sideRooms] = [
    flow.rooms.map((room) => ({ ...room })),
    flow.sideRooms.map((side) => ({ ...side })),
  ];
  rooms.forEach((room, index) => {
    const [neighbour = ORIGIN] = ends.flatMap(
      ({ a, b }) => (a === index ? rooms[b]!.at : b === index && rooms[a]!.at) || [],
    );
    room.at ??= freePlace([...rooms, ...sideRooms], room, add(neighbour, { x: 0, y: STEP.y }));
  });
  for (const side of sideRooms) side.at ??= sideRoomPlace({ ...flow, rooms, sideRooms }, side);
  return { ...flow, rooms, sideRooms };
});
