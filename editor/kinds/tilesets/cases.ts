// A layout's cases: what each looks like, and giving them frames.

import { type DecorCell } from '../../../content/kinds/rooms/decor.ts';
import { caseFramesOf, LAYOUTS, orientedCase } from '../../../content/kinds/tilesets/layouts.ts';
import type { CaseFrame, Tileset, TilesetLayout } from '../../../content/kinds/tilesets/schema.ts';
import { blockOf } from '../sprites/slicing.ts';

/** Whether each part of a case's frame belongs to the tileset's cells: 2 × 2 parts on a dual grid, and else 3 × 3. */
export function shapeOf(layout: TilesetLayout, serves: number): boolean[][] {
  const { neighbours } = LAYOUTS[layout];
  const has = (x: number, y: number) =>
    neighbours.some(([a, b], bit) => a === x && b === y && (serves >> bit) & 1);
  if (layout === 'dual-16') return [-1, 0].map((y) => [-1, 0].map((x) => has(x, y)));
  const part = (x: number, y: number) =>
    layout === 'single' || (!x && !y) || has(x, y) || (layout === 'edges-16' && has(x, 0) && has(0, y));
  return [-1, 0, 1].map((y) => [-1, 0, 1].map((x) => part(x, y)));
}

const CORNERS = ['top left', 'top right', 'bottom right', 'bottom left'];
const AROUND = ['top', 'top right', 'right', 'bottom right', 'bottom', 'bottom left', 'left', 'top left'];

export function caseWords(layout: TilesetLayout, serves: number): string {
  if (layout === 'single') return 'Every cell';
  const all = layout === 'dual-16' ? CORNERS : AROUND.filter((_, at) => layout === 'blob-47' || at % 2 === 0);
  const named = all.filter((_, bit) => (serves >> bit) & 1);
  if (layout === 'dual-16') return named[0] ? `Its cells at the ${named.join(', ')}` : 'None of its cells';
  return named[0] ? `Joined at the ${named.join(', ')}` : 'Alone';
}

export const framesOfCase = (tileset: Tileset, serves: number): CaseFrame[] =>
  caseFramesOf(tileset).filter((each) => each.case === serves);

export const withCaseFrames = (tileset: Tileset, serves: number, frames: CaseFrame[]): Tileset => ({
  ...tileset,
  cases: [...caseFramesOf(tileset).filter((each) => each.case !== serves), ...frames].sort(
    (a, b) => a.case - b.case,
  ),
});

const serving = (serves: number, { frame, mirrored, turns }: DecorCell): CaseFrame => ({
  case: serves,
  frame,
  weight: 1,
  mirrored,
  turns,
});

/** Whether these frames lie as the layout's usual sheet does, so that they can serve every case at once. */
export function isWholeBlock(layout: TilesetLayout, cells: DecorCell[]): boolean {
  const { width, height } = blockOf(layout);
  return width > 1 && cells.length === width * height && cells.every(({ x, y }) => x < width && y < height);
}

/** A whole block serves every case. Any other frames are this case's variants. */
export function withFramesFor(tileset: Tileset, serves: number, cells: DecorCell[], adds = false): Tileset {
  const { sheet, columns } = LAYOUTS[tileset.layout];
  if (isWholeBlock(tileset.layout, cells)) {
    const block = cells.map((cell) => serving(sheet[cell.y * columns + cell.x]!, cell));
    return {
      ...tileset,
      cases: [...(adds ? caseFramesOf(tileset) : []), ...block.filter((each) => each.case >= 0)],
    };
  }
  const kept = adds ? framesOfCase(tileset, serves) : [];
  return withCaseFrames(tileset, serves, [...kept, ...cells.map((cell) => serving(serves, cell))]);
}

/** Mirroring comes first, since art that is lit from above survives it. */
const WAYS = [1, 4, 5, 2, 6, 3, 7].map((way) => ({ mirrored: way % 2 > 0, turns: way >> 1 }));

/** Gives each of the `empty` cases the frames of another, mirrored or turned, where one has its shape. */
export function filledByTurning(tileset: Tileset, empty: number[]): Tileset {
  const drawn = caseFramesOf(tileset).filter((each) => !empty.includes(each.case));
  const added = empty.flatMap((serves) => {
    for (const { mirrored, turns } of WAYS) {
      const fitting = drawn.filter(
        (each) => orientedCase(tileset.layout, each.case, mirrored, turns) === serves,
      );
      if (fitting[0])
        return fitting.map((each) => ({
          ...each,
          case: serves,
          mirrored: each.mirrored !== mirrored,
          turns: (turns + (mirrored ? -each.turns : each.turns)) & 3,
        }));
    }
    return [];
  });
  return added[0] ? { ...tileset, cases: [...drawn, ...added] } : tileset;
}
