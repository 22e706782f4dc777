// Flows to lay out, and a judge of the result that knows nothing of the generator.

import { createRng, nextRandom } from '../content/math/rng.ts';

/** A walled room with two doors in each side. */
export function eightDoors(width, height, door = 2, rest = {}) {
  const along = (length) => [2, length - 2 - door];
  return {
    rows: Array.from({ length: height }, (_, y) => `#${(y % (height - 1) ? '.' : '#').repeat(width - 2)}#`),
    doors: [
      ...along(width).flatMap((x) => [
        { side: 'top', x, y: 0 },
        { side: 'bottom', x, y: height - 1 },
      ]),
      ...along(height).flatMap((y) => [
        { side: 'left', x: 0, y },
        { side: 'right', x: width - 1, y },
      ]),
    ].map((each) => ({ ...each, width: door })),
    mayBe: 'turned',
    ...rest,
  };
}

export const HALLS = {
  a: eightDoors(11, 11),
  b: eightDoors(15, 11),
  c: eightDoors(13, 13),
  d: eightDoors(17, 12),
};

/** From "a-b b-c": the first room is the start, and the last one named is the goal. */
export function flowOf(text, rooms = {}, links = {}) {
  const pairs = text.split(' ');
  const ids = pairs.flatMap((pair) => pair.split('-'));
  return {
    start: ids[0],
    goal: ids.at(-1),
    rooms: [...new Set(ids)].map((id) => ({ id, ...rooms[id] })),
    links: pairs.map((pair) => ({ from: pair.split('-')[0], to: pair.split('-')[1], ...links[pair] })),
  };
}

/** A random tree with loops, all of which can be drawn: it is a part of a grid with diagonals. */
export function planarFlow(seed, size, loops) {
  const rng = createRng(seed, 'graph');
  const any = (values) => values[Math.floor(nextRandom(rng) * values.length)];
  const AROUND = [1, -1, 1000, -1000, 1001, -1001];
  const cells = [500_500];
  const pairs = [];
  while (cells.length < size) {
    const from = any(cells);
    const to = from + any(AROUND);
    if (!cells.includes(to)) pairs.push([from, cells[cells.push(to) - 1]]);
  }
  for (let tries = 0; tries < 1000 && pairs.length < size - 1 + loops; tries++) {
    const from = any(cells);
    const to = from + any(AROUND);
    if (cells.includes(to) && !pairs.some((pair) => pair.includes(from) && pair.includes(to)))
      pairs.push([from, to]);
  }
  return flowOf(pairs.map((pair) => pair.map((cell) => `r${cells.indexOf(cell)}`).join('-')).join(' '));
}

const floorIn = (rooms) => rooms.reduce((sum, { rows }) => sum + rows.join('').split('.').length - 1, 0);

export const corridorShare = ({ rooms }) =>
  floorIn(rooms.filter(({ isCorridor }) => isCorridor)) / floorIn(rooms);

const pairOf = (a, b) => (a < b ? `${a}-${b}` : `${b}-${a}`);

/** Which named rooms the cells really join, through corridors and unnamed rooms, as sorted "a-b". */
export function linksIn({ rooms }, crossings) {
  const pairs = crossings
    .split(' ')
    .filter(Boolean)
    .map((pair) => pair.split('-').map(Number));
  const around = (room) => pairs.filter((pair) => pair.includes(room)).map(([a, b]) => a + b - room);
  return rooms
    .flatMap(({ node }, first) =>
      (node === undefined ? [] : around(first)).flatMap((next) => {
        for (let last = first; rooms[next].node === undefined;) {
          if (around(next).length !== 2) return `a fork or a dead end in room ${next}`;
          [last, next] = [next, around(next).find((each) => each !== last)];
        }
        return first < next ? pairOf(node, rooms[next].node) : [];
      }),
    )
    .sort();
}

export const linksOf = ({ links }) => links.map(({ from, to }) => pairOf(from, to)).sort();
