// Whether links can be drawn without crossing, and the faces of such a drawing.

import { memoByItem } from '../../data/memo.ts';
import { pickOne, type Rng, shuffled } from '../../math/rng.ts';

/**
 * A dart is a link with a direction: link n has the darts 2n and 2n + 1, so `dart ^ 1` is the way back. This list has
 * the room that each dart leaves.
 */
export type Ends = number[];

/** The darts round one face, each with the face on its left. */
export type Face = number[];

/** By room, those of these darts that leave it. */
export function dartsByRoom(ends: Ends, darts: Iterable<number>): number[][] {
  const byRoom: number[][] = [];
  for (const dart of darts) (byRoom[ends[dart]!] ??= []).push(dart);
  return byRoom;
}

export const startingAt = <Value>(ring: Value[], index: number): Value[] => [
  ...ring.slice(index),
  ...ring.slice(0, index),
];

/**
 * Draws a block, which is a part that no single room cuts in two, by the method of Demoucron, Malgrange and Pertuiset.
 * The darts in `crossing` had to be left out.
 */
export function drawBlock(ends: Ends, block: number[], rng: Rng): { faces: Face[]; crossing: number[] } {
  const darts = shuffled(block, rng);
  const leaving = dartsByRoom(ends, darts);
  const roomsOf = memoByItem((face: Face) => new Set(face.map((dart) => ends[dart])));
  const faces = [[darts[0]!, darts[0]! ^ 1]];
  const done = new Set(faces[0]);
  const placed = new Set(roomsOf(faces[0]!));
  const crossing: number[] = [];

  /** The undrawn piece that begins with this dart: a path across it, and the faces that hold all its contacts. */
  function pieceAt(first: number, seen: Set<number>) {
    const cameBy = new Map<number, number>();
    const contacts = [ends[first]!];
    const path: number[] = [];
    const queue = [first];
    for (const dart of queue) {
      const room = ends[dart ^ 1]!;
      seen.add(dart ^ 1);
      if (placed.has(room)) {
        contacts.push(room);
        if (path.length === 0 && room !== contacts[0])
          for (let back: number | undefined = dart; back !== undefined; back = cameBy.get(ends[back]!))
            path.unshift(back);
      } else if (!cameBy.has(room)) {
        cameBy.set(room, dart);
        queue.push(...leaving[room]!.filter((next) => !done.has(next)));
      }
    }
    return { path, homes: faces.filter((face) => contacts.every((room) => roomsOf(face).has(room))) };
  }

  for (;;) {
    const seen = new Set<number>();
    let next: ReturnType<typeof pieceAt> | undefined;
    for (const dart of darts) {
      if (done.has(dart) || seen.has(dart) || !placed.has(ends[dart]!)) continue;
      const piece = pieceAt(dart, seen);
      // A piece that has no choice goes first. With none such, any choice will do.
      if (piece.path.length > 0 && (!next || piece.homes.length < 2)) next = piece;
      if (next && next.homes.length < 2) break;
    }
    if (!next) return { faces, crossing };
    const { path, homes } = next;
    const home = pickOne(homes, rng);
    for (const dart of home ? path : [path[0]!]) done.add(dart).add(dart ^ 1);
    if (!home) {
      crossing.push(path[0]!);
      continue;
    }
    for (const dart of path) placed.add(ends[dart]!);
    const leaves = (face: Face, dart: number) => face.findIndex((each) => ends[each] === ends[dart]);
    const ring = startingAt(home, leaves(home, path[0]!));
    const cut = leaves(ring, path.at(-1)! ^ 1);
    faces[faces.indexOf(home)] = [...path, ...ring.slice(cut)];
    faces.push([...ring.slice(0, cut), ...path.map((dart) => dart ^ 1).reverse()]);
  }
}
