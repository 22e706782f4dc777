// The selected cells, by their places on screen.

import { clamp } from '../../content/math/vector.ts';

export interface Spot {
  row: number;
  column: number;
}

/** From the corner where it was begun to the opposite one. */
export interface Block {
  from: Spot;
  to: Spot;
}

/** The cursor is where the last block was begun. */
export type Selection = readonly Block[];

export const only = (spot: Spot): Selection => [{ from: spot, to: spot }];

export const cursorOf = (selection: Selection): Spot => selection.at(-1)!.from;

const extendedTo = (selection: Selection, to: Spot): Selection =>
  selection.with(-1, { from: cursorOf(selection), to });

export const within = ({ row, column }: Spot, last: Spot): Spot => ({
  row: clamp(row, 0, Math.max(0, last.row)),
  column: clamp(column, 0, last.column),
});

const spans = ({ from, to }: Block, side: keyof Spot, at: number): boolean =>
  at >= Math.min(from[side], to[side]) && at <= Math.max(from[side], to[side]);

export const blocksOn = (selection: Selection, row: number): Selection =>
  selection.filter((block) => spans(block, 'row', row));

export const hasColumn = (selection: Selection, column: number): boolean =>
  selection.some((block) => spans(block, 'column', column));

export const holds = (selection: Selection, { row, column }: Spot): boolean =>
  hasColumn(blocksOn(selection, row), column);

/** The rows, or the columns, that have a selected cell, in order. */
export function linesOf(selection: Selection, side: keyof Spot): number[] {
  const lines = new Set<number>();
  for (const { from, to } of selection)
    for (let at = Math.min(from[side], to[side]); at <= Math.max(from[side], to[side]); at++) lines.add(at);
  return [...lines].sort((a, b) => a - b);
}

/** Each cell once, row by row. */
export const spotsOf = (selection: Selection): Spot[] =>
  linesOf(selection, 'row').flatMap((row) =>
    linesOf(blocksOn(selection, row), 'column').map((column) => ({ row, column })),
  );

/** Whole rows, with neighbours in one block. */
export function rowBlocks(rows: readonly number[], lastColumn: number): Block[] {
  const blocks: Block[] = [];
  for (const row of rows) {
    const last = blocks.at(-1);
    if (last?.to.row === row - 1) last.to.row = row;
    else blocks.push({ from: { row, column: 0 }, to: { row, column: lastColumn } });
  }
  return blocks;
}

interface Press {
  key: string;
  shiftKey: boolean;
  ctrlKey: boolean;
  metaKey: boolean;
}

/** What a key that moves makes of the selection. `last` is the last cell, and one row further is the row for adding. */
export function movedBy(
  press: Press,
  selection: Selection,
  last: Spot,
  pageRows: number,
): Selection | undefined {
  const isFar = press.ctrlKey || press.metaKey;
  const { row, column } = press.shiftKey ? selection.at(-1)!.to : cursorOf(selection);
  const target = {
    ArrowUp: { row: isFar ? 0 : row - 1, column },
    ArrowDown: { row: isFar ? last.row : row + 1, column },
    ArrowLeft: { row, column: isFar ? 0 : column - 1 },
    ArrowRight: { row, column: isFar ? last.column : column + 1 },
    PageUp: { row: row - pageRows, column },
    PageDown: { row: Math.min(last.row, row + pageRows), column },
    Home: { row: isFar ? 0 : row, column: 0 },
    End: { row: isFar ? last.row : row, column: last.column },
  }[press.key];
  if (!target) return undefined;
  return press.shiftKey
    ? extendedTo(selection, within(target, last))
    : only(within(target, { ...last, row: last.row + 1 }));
}
