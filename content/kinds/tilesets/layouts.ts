// The cases of each layout. A case is a sum of bits, one for each neighbour that belongs with the cell.

import { memoByItem } from '../../data/memo.ts';
import type { Point } from '../../math/vector.ts';
import type { CaseFrame, Tileset, TilesetLayout } from './schema.ts';

interface Layout {
  /** Where the neighbour of each bit lies, from the lowest bit up. A dual grid's are from the cell below and right of its corner. */
  neighbours: readonly (readonly [x: number, y: number])[];
  /** The usual sheet, row by row: the case that each frame serves, or −1. */
  sheet: readonly number[];
  columns: number;
}

// oxfmt-ignore
export const LAYOUTS: Record<TilesetLayout, Layout> = {
  'dual-16': {
    neighbours: [[-1, -1], [0, -1], [0, 0], [-1, 0]],
    columns: 4,
    sheet: [8, 6, 13, 12, 5, 14, 15, 11, 2, 3, 7, 9, 0, 4, 10, 1],
  },
  'blob-47': {
    neighbours: [[0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1]],
    columns: 12,
    sheet: [
      16, 20, 84, 80, 213, 92, 116, 87, 28, 125, 124, 112,
      17, 21, 85, 81, 29, 127, 253, 113, 31, 119, -1, 245,
      1, 5, 69, 65, 23, 223, 247, 209, 95, 255, 221, 241,
      0, 4, 68, 64, 117, 71, 197, 93, 7, 199, 215, 193,
    ],
  },
  'edges-16': {
    neighbours: [[0, -1], [1, 0], [0, 1], [-1, 0]],
    columns: 4,
    sheet: [4, 6, 14, 12, 5, 7, 15, 13, 1, 3, 11, 9, 0, 2, 10, 8],
  },
  single: { neighbours: [], columns: 1, sheet: [0] },
  none: { neighbours: [], columns: 1, sheet: [] },
};

/** In a blob, a corner counts only between two sides that both do. */
export function blobCase(bits: number): number {
  const sides = bits & 0b0101_0101;
  return sides | (bits & (sides << 1) & ((sides >> 1) | (sides << 7)));
}

/** The case that a frame serves once it is mirrored, and then turned clockwise. */
export function orientedCase(
  layout: TilesetLayout,
  serves: number,
  mirrored: boolean,
  turns: number,
): number {
  const shift = layout === 'dual-16' ? 0.5 : 0;
  const places = LAYOUTS[layout].neighbours.map(([x, y]): Point => ({ x: x + shift, y: y + shift }));
  return places.reduce((sum, place, bit) => {
    let { x, y } = { ...place, x: mirrored ? -place.x : place.x };
    for (let turn = 0; turn < turns; turn++) [x, y] = [-y, x];
    return sum + (((serves >> bit) & 1) << places.findIndex((other) => other.x === x && other.y === y));
  }, 0);
}

/** A tileset's own frames for its cases, or those of the usual sheet. */
export const caseFramesOf = ({ layout, cases }: Pick<Tileset, 'layout' | 'cases'>): CaseFrame[] =>
  cases ??
  LAYOUTS[layout].sheet.flatMap((serves, frame) =>
    serves < 0 ? [] : { case: serves, frame, weight: 1, mirrored: false, turns: 0 },
  );

/** The frames that can be picked, by case. */
export const framesByCase = memoByItem((tileset: Tileset) => {
  const byCase: (CaseFrame[] | undefined)[] = [];
  for (const frame of caseFramesOf(tileset)) if (frame.weight > 0) (byCase[frame.case] ??= []).push(frame);
  return byCase;
});
