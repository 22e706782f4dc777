// The order in which a zone's rooms are placed. The map only ever grows outward: each loop is added to the outside of
// those before it, and what a loop will shut in is placed before that loop.

import { leastBy, nextRandom, pickOne, type Rng, shuffled } from '../../math/rng.ts';
import { sumOf } from '../../math/vector.ts';
import { dartsByRoom, drawBlock, type Ends, type Face, startingAt } from './faces.ts';

/** One dart to a new room; or else a path through new rooms, whose last dart closes this face. */
export interface Move {
  darts: number[];
  face?: Face;
}

export interface Growth {
  root: number;
  moves: Move[];
  /** By room, its darts clockwise. */
  rings: number[][];
  /** The rooms of loops. In the others, any order of darts will do. */
  looped: Set<number>;
  /** By dart, about how many rooms lie beyond it. */
  beyond: number[];
  /** About how many rooms the loops' corridors must go round. */
  detours: number;
  /** Darts that cannot be drawn without crossing others. */
  crossing: number[];
  /** Whether loops lie between the way in and the way out, however they are drawn. */
  isShutIn: boolean;
}

/** The way to the next zone counts as more rooms than any zone has. */
const ONWARD = 10_000;

interface Block {
  darts: number[];
  /** How many rooms lie in it and beyond it. */
  size: number;
}

/** By room, the blocks that hang from it, as Hopcroft and Tarjan find them. */
function blocksFrom(ends: Ends, root: number, exit: number | undefined): Block[][] {
  const leaving = dartsByRoom(ends, ends.keys());
  const blocks: Block[][] = [];
  const depths: number[] = [];
  const open: number[] = [];
  function visit(room: number, depth: number, back: number): { low: number; size: number } {
    let [low, size] = [(depths[room] = depth), room === exit ? ONWARD : 1];
    blocks[room] = [];
    for (const dart of leaving[room] ?? []) {
      const known = depths[ends[dart ^ 1]!];
      if (dart === back || known! > depth) continue;
      const mark = open.push(dart, dart ^ 1) - 2;
      const below =
        known === undefined ? visit(ends[dart ^ 1]!, depth + 1, dart ^ 1) : { low: known, size: 0 };
      if (below.low >= depth) blocks[room].push({ darts: open.splice(mark), size: below.size });
      low = Math.min(low, below.low);
      size += below.size;
    }
    return { low, size };
  }
  visit(root, 0, -1);
  return blocks;
}

/** Any room of the largest block, which is the hardest to fit in beside others. */
function rootOf(ends: Ends, rng: Rng): number {
  const largest = leastBy(blocksFrom(ends, 0, undefined).flat(), ({ darts }) => -darts.length);
  return largest ? ends[pickOne(largest.darts, rng)!]! : 0;
}

/** `entry` and `exit` stand for the zones before and after, which must both lie outside all loops. */
export function planGrowth(
  ends: Ends,
  entry: number | undefined,
  exit: number | undefined,
  rng: Rng,
): Growth {
  const root = entry ?? (exit === undefined ? rootOf(ends, rng) : ends[ends.indexOf(exit) ^ 1]!);
  const blocks = blocksFrom(ends, root, exit);
  const growth: Growth = {
    root,
    moves: [],
    rings: blocks.map(() => []),
    looped: new Set(),
    beyond: ends.map(() => 1),
    detours: 0,
    crossing: [],
    isShutIn: false,
  };
  const hanging = (room: number) => sumOf(blocks[room]!.map(({ size }) => size));
  const roomsOf = (darts: number[]) => darts.map((dart) => ends[dart]!);

  /** The outer face comes first. */
  function facesOf(darts: number[], top: number): Face[] | undefined {
    const { faces, crossing } = drawBlock(ends, darts, rng);
    growth.crossing.push(...crossing);
    if (crossing.length > 0) return undefined;
    const onward = roomsOf(darts).find((room) => hanging(room) >= ONWARD);
    const outer = leastBy(
      faces.filter((face) => roomsOf(face).includes(top)),
      (face) => -sumOf(roomsOf(face).map((room) => 1 + hanging(room))),
    )!;
    if (onward === undefined || roomsOf(outer).includes(onward))
      return [outer, ...faces.filter((face) => face !== outer)];
    // A link from the way in to the way out has both on the face that is left when it is taken away again.
    const extra = ends.length;
    const forced = drawBlock([...ends, top, onward], [...darts, extra, extra + 1], rng);
    growth.isShutIn ||= forced.crossing.length > 0;
    if (growth.isShutIn) return undefined;
    const halves = [extra, extra + 1].map((dart) => forced.faces.find((face) => face.includes(dart))!);
    return [
      halves.flatMap((face, index) => startingAt(face, face.indexOf(extra + index)).slice(1)),
      ...forced.faces.filter((face) => !halves.includes(face)),
    ];
  }

  /** Gives the rooms on the outside. */
  function addLoops([outer, ...inner]: Face[], top: number): number[] {
    const following = new Map(
      [outer!, ...inner].flatMap((face) => face.map((dart, at) => [dart, face[(at + 1) % face.length]!])),
    );
    const drawn = new Set<number>();
    /** By room, the dart that leaves it along the last face to close, where all else that hangs from it lies. */
    const lastWay = new Map([[top, -1]]);
    /** The face as a new path and then an old one, if that is all that it is. */
    function split(face: Face) {
      const first = face.findIndex((dart) => !drawn.has(dart) && lastWay.has(ends[dart]!));
      const ring = startingAt(face, first);
      const length = 1 + ring.findIndex((dart) => lastWay.has(ends[dart ^ 1]!));
      const [path, old] = [ring.slice(0, length), ring.slice(length)];
      const isWhole =
        first >= 0 && old.every((dart) => drawn.has(dart)) && (old.length > 0 || drawn.size === 0);
      return isWhole ? [{ face, path, old }] : [];
    }
    while (inner.length > 0) {
      const { face, path, old } = leastBy(
        inner.flatMap(split),
        (each) => each.old.length / each.path.length + nextRandom(rng),
      )!;
      inner.splice(inner.indexOf(face), 1);
      const shutIn = roomsOf(old.slice(1));
      growth.detours += sumOf(shutIn.map(hanging)) + Math.max(0, old.length - path.length) / 2;
      grow(shutIn);
      growth.moves.push({ darts: path, face });
      path.forEach((dart, at) => {
        drawn.add(dart).add(dart ^ 1);
        growth.beyond[dart] = path.length - at;
      });
      for (const dart of face) lastWay.set(ends[dart]!, dart);
    }
    for (const dart of outer!) lastWay.set(ends[dart]!, dart);
    for (const [room, first] of lastWay) {
      growth.looped.add(room);
      let dart = first;
      do growth.rings[room]!.push(dart);
      while ((dart = following.get(dart ^ 1)!) !== first);
    }
    return roomsOf(outer!).filter((room) => room !== top);
  }

  function grow(queue: number[]): void {
    for (const room of queue)
      for (const { darts, size } of shuffled(blocks[room]!.splice(0), rng).sort(
        (a, b) => b.darts.length - a.darts.length || b.size - a.size,
      )) {
        const faces = darts.length > 2 && facesOf(darts, room);
        if (faces) queue.push(...addLoops(faces, room));
        if (darts.length > 2) continue;
        const dart = darts[0]!;
        growth.moves.push({ darts: [dart] });
        growth.beyond[dart] = size;
        for (const each of darts) growth.rings[ends[each]!]!.push(each);
        queue.push(ends[dart ^ 1]!);
      }
  }

  grow([root]);
  return growth;
}
