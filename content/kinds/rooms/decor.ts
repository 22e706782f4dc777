// A room's layers of decoration. A row lists frames with spaces between them; a dot is none, and "12:5" is frame 12 lying another way.

import { memoByItem } from '../../data/memo.ts';
import type { Point, Size } from '../../math/vector.ts';
import type { DecorLayer } from './schema.ts';
import { type Orientation, orientBox } from './shape.ts';

export interface DecorCell extends Point, Orientation {
  frame: number;
}

/** The number after the colon is twice the quarter turns, plus 1 if it is mirrored first. */
export const decorCells = memoByItem((rows: DecorLayer['rows']): DecorCell[] =>
  rows.flatMap((row, y) =>
    row
      .trim()
      .split(/ +/)
      .flatMap((token, x) => {
        const [frame = NaN, way = 0] = token.split(':').map((part) => parseInt(part));
        return frame >= 0 ? { x, y, frame, mirrored: way % 2 > 0, turns: (way >> 1) & 3 } : [];
      }),
  ),
);

/** A later cell replaces an earlier one in the same place. */
export function decorRows(cells: readonly DecorCell[]): string[] {
  const lines: ((string | undefined)[] | undefined)[] = [];
  for (const { x, y, frame, mirrored, turns } of cells) {
    const way = 2 * turns + Number(mirrored);
    (lines[y] ??= [])[x] = way > 0 ? `${frame}:${way}` : String(frame);
  }
  return Array.from(lines, (line = []) => Array.from(line, (token = '.') => token).join(' '));
}

/** Where a cell comes to lie, and which way, when its room of this size is mirrored and turned. */
export function orientDecor(cell: DecorCell, size: Size, room: Orientation): DecorCell {
  const { x, y } = orientBox({ x: cell.x, y: cell.y, width: 1, height: 1 }, size, room);
  return {
    x,
    y,
    frame: cell.frame,
    mirrored: cell.mirrored !== room.mirrored,
    turns: (room.turns + (room.mirrored ? -cell.turns : cell.turns)) & 3,
  };
}
