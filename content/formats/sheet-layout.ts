// What the spreadsheet export and import agree on.

import type { Path } from '../data/path.ts';
import { kindNames } from '../pack/content.ts';
import type { Kinds } from '../project/kind.ts';

/** The built-in kinds that a sheet can hold. */
export const SHEET_KINDS = ['tables', 'enemies', 'attacks', 'upgrades'] as const;

/** One of those, or one of a project's own. */
export type SheetKind = string;

export const sheetKindsOf = (kinds?: Kinds): SheetKind[] => [
  ...SHEET_KINDS,
  ...(kinds ? kindNames(kinds).filter((kind) => kinds[kind].isOwn) : []),
];

/** Such as `stock.2.price`. An own field that could be taken for the column of kinds or of ids has its kind in front. */
export function headingOf(path: Path, kind: SheetKind): string {
  const heading = path.map((key) => (typeof key === 'number' ? key + 1 : key)).join('.');
  return /^(kind|(table)?id|address)$/i.test(heading.replace(/[._]/g, '')) ? `${kind}.${heading}` : heading;
}

/** The list whose entries may each have a row of their own, under the item's id. */
export const ROW_LISTS: Partial<Record<SheetKind, string>> = {
  tables: 'entries',
  enemies: 'attacks',
  upgrades: 'changes',
};

const MONTHS =
  'jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?';
/** As spreadsheets in other languages shorten them. */
const FOREIGN_MONTHS =
  'mär|mrz|mai|okt|dez|janv|févr|mars|avr|juin|juil|août|déc|ene|fev|abr|ago|set|out|dic|gen|mag|giu|lug|ott|mrt|mei|maj|янв|фев|мар|апр|май|июн|июл|авг|сен|окт|ноя|дек';

function datesWith(months: string): RegExp {
  const month = `(?:${months})\\.?`;
  const forms = [
    String.raw`\d{1,2}[-./ ]+${month}(?:[-./ ]+\d{2,4})?`,
    String.raw`${month}[-./ ]+\d{1,4}(?:, \d{4})?`,
    String.raw`\d{1,4}([-./])\d{1,2}\1\d{1,4}(?:[ T][\d:]{1,8})?`,
    String.raw`\d{1,2}[月월] ?\d{1,2}[日일]`,
  ];
  return RegExp(`^(?:${forms.join('|')})$`, 'i');
}

const [DATE, ANY_DATE] = [datesWith(MONTHS), datesWith(`${MONTHS}|${FOREIGN_MONTHS}`)];

/** Such as 10-May, May-50 or 10/05/2026. */
export const isDateLike = (text: string): boolean => ANY_DATE.test(text);

/** Text that a spreadsheet takes for a date. */
export const becomesDate = (text: string): boolean => DATE.test(text) || /^\d{1,4}[-/]\d{1,4}$/.test(text);

/** The number that a spreadsheet takes a text for, if any: 7 for 007. */
export const numberMadeOf = (text: string): number | undefined =>
  /^\d{1,40}(\.\d{1,40})?(e\+?\d{1,3})?$/i.test(text) ? Number(text) : undefined;

/** A spreadsheet shows no more digits than this, and saves what it shows. */
const MOST_DIGITS = 11;

/** Text that a spreadsheet would run as a formula or save as something else, or that would lose an apostrophe or its spaces. */
function needsGuard(text: string): boolean {
  const number = numberMadeOf(text);
  if (number !== undefined) return String(number) !== text || text.length > MOST_DIGITS;
  return /^[=+\-@'＝＋－＠\s]|\s$/.test(text) || becomesDate(text);
}

export const guarded = (text: string): string => (needsGuard(text) ? `'${text}` : text);

export const unguarded = (cell: string): string =>
  cell.startsWith("'") && needsGuard(cell.slice(1)) ? cell.slice(1) : cell.trim();
