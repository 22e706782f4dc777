// The options of `import` that correct how a sheet is read, and the line that says how it was.

import { InvalidArgumentError, Option } from 'commander';
import { ASSUMED_ENCODING, isEncoding } from '../content/formats/import/encodings.ts';
import { folded } from '../content/formats/import/sheet-columns.ts';
import type { Headings } from '../content/formats/import/sheet-headings.ts';
import type { SheetReport } from '../content/formats/import/sheet-report.ts';

export interface SheetOptions {
  column?: Headings;
  encoding?: string;
}

export const columnOption = () =>
  new Option(
    '--column <HEADING=FIELD>',
    'for sheets: read a column as this field, or with no field leave it out; may be repeated',
  ).argParser((text, earlier: Headings | undefined): Headings => {
    const [, heading, field = ''] = /^(.+)=([^=]*)$/s.exec(text) ?? [];
    if (heading) return { ...earlier, [heading]: field };
    throw new InvalidArgumentError('Give a heading and a field, such as "Toughness=hitPoints".');
  });

export const encodingOption = () =>
  new Option(
    '--encoding <NAME>',
    `of the files that are not Unicode (default: ${ASSUMED_ENCODING})`,
  ).argParser((name) => {
    if (isEncoding(name)) return name;
    throw new InvalidArgumentError('Give an encoding such as windows-1251, shift_jis, gbk, big5 or euc-kr.');
  });

/** Only the headings that are not spelled like their fields. */
export function sheetLine({ file, kind, columns }: SheetReport): string {
  const mapped = columns
    .filter(({ heading, field }) => field && folded(field) !== folded(heading))
    .map(({ heading, field }) => `"${heading}" as ${field}`);
  return `read ${file} as ${kind ?? 'items'}${mapped[0] ? `, with ${mapped.join(', ')}` : ''}`;
}
