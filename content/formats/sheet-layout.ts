// What the spreadsheet export and import agree on.

export const SHEET_KINDS = ['tables', 'enemies', 'attacks', 'upgrades'] as const;

export type SheetKind = (typeof SHEET_KINDS)[number];

export const isSheetKind = (kind: string): kind is SheetKind => SHEET_KINDS.some((each) => each === kind);

/** The list whose entries may each have a row of their own, under the item's id. */
export const ROW_LISTS: Partial<Record<SheetKind, string>> = {
  tables: 'entries',
  enemies: 'attacks',
  upgrades: 'changes',
};

/** Text that a spreadsheet would run as a formula, or that would lose an apostrophe or its spaces on the way back. */
const needsGuard = (text: string): boolean => /^[=+\-@'＝＋－＠\s]|\s$/.test(text);

export const guarded = (text: string): string => (needsGuard(text) ? `'${text}` : text);

export const unguarded = (cell: string): string =>
  cell.startsWith("'") && needsGuard(cell.slice(1)) ? cell.slice(1) : cell.trim();
