// CSV, TSV and pasted cells as a header and rows. The delimiter is the one that makes a header of known columns.
import Papa from 'papaparse';
import { refuse } from '../../data/problem.ts';
import { SHEET_KINDS } from '../sheet-layout.ts';
import type { Importer, Sheet } from './importer.ts';
import { knownColumns } from './sheet-columns.ts';
import { stemOf } from './sources.ts';

const DELIMITERS = [',', '\t', ';', '|'];
/** How far down the header may be, under titles and notes. */
const HEADER_ROWS = 30;
/** @limit Rows of an imported spreadsheet. */
const MOST_ROWS = 100_000;
const MOST_COLUMNS = 2000;

const parse = (text: string, delimiter: string, preview: number) =>
  Papa.parse<string[]>(text, { delimiter, preview, newline: '\n' });

/** Cells are copied without quotes unless they need them, so one such as `"Big" Bob` is text as it stands. */
export function withStrayQuotesKept(text: string, delimiter: string): string {
  const ends = `${delimiter}\\n`;
  const cell = RegExp(
    `(?<![^${ends}])(?:("[^"]*(?:""[^"]*)*" *(?![^${ends}]))|"[^"${ends}]*"[^${ends}]+)`,
    'g',
  );
  return text.replace(cell, (all, quoted) => (quoted ? all : `"${all.replaceAll('"', '""')}"`));
}

const isNumeric = (cell: string): boolean => /^[-+\d\s.,%/]*\d[\s%]*$/.test(cell.slice(0, 40));

/** The row that names most fields. If none names any, it is the first that stands over numbers, and it can be mapped. */
function headerIn(text: string): { delimiter: string; at: number } | undefined {
  let best: { delimiter: string; at: number; score: number } | undefined;
  for (const delimiter of DELIMITERS) {
    const { data } = parse(text.slice(0, 200_000), delimiter, HEADER_ROWS);
    data.some((cells, at) => {
      const headings = cells.slice(0, 100);
      const known = Math.max(...SHEET_KINDS.map((kind) => knownColumns(kind, headings)));
      const words = headings.filter((cell) => !isBlank(cell)).length;
      const hasNumbers = headings.some(isNumeric);
      const headsRows = words > 1 && !hasNumbers && data[at + 1]?.length === cells.length;
      // The fields of a project's own kinds are not known here, and may all be text.
      const guess = headsRows && data[at + 1]!.some(isNumeric) ? 0.5 : headsRows && at === 0 ? 0.25 : 0;
      // "Health, 5%" is a row, though "Health" could be a heading.
      const score = known > Number(hasNumbers) ? known : guess;
      if (score > (best?.score ?? 0)) best = { delimiter, at, score };
      return known > 2;
    });
  }
  return best;
}

const isBlank = (cell: string): boolean => !cell.trim();

/** An empty row, or the line under the header of a Markdown table. */
const isRule = (cells: string[]): boolean =>
  cells.every((cell) => /^(:?-{3,}:?|:-+:?|-+:)?$/.test(cell.trim()));

export function refuseStrayQuote(fault: Papa.ParseError | undefined): void {
  if (fault)
    refuse(
      `row ${(fault.row ?? 0) + 1} has a quotation mark that is not closed, or text after a closing one`,
    );
}

function sheetIn(source: string): Pick<Sheet, 'delimiter' | 'header' | 'rows'> {
  // Excel hides its own hint, so the hint is no row.
  const text = source.replace(/\r+\n?/g, '\n').replace(/^"?sep=."?\n/i, '');
  const { delimiter, at } =
    headerIn(text) ??
    refuse(
      'is no SVG or map, and has no header row that names fields, such as "name, hit points" or "item, weight"',
    );
  const { data, errors } = parse(withStrayQuotesKept(text, delimiter), delimiter, MOST_ROWS + 1);
  if (data.length > MOST_ROWS) refuse('has more than the limit of 100,000 rows');
  refuseStrayQuote(errors.find(({ row = 0 }) => row >= at));
  const header = data[at]!;
  if (header.length > MOST_COLUMNS) refuse(`has more than the limit of ${MOST_COLUMNS} columns`);
  const rows = data
    .map((cells, index) => ({ number: index + 1, cells }))
    .slice(at + 1)
    .filter(({ cells }) => !isRule(cells) && cells.join() !== header.join() && !cells[0]!.startsWith('# '));
  for (const { number, cells } of rows)
    if (!cells.slice(header.length).every(isBlank))
      refuse(
        `row ${number} has ${cells.length} cells under ${header.length} headings; put quotes around any that holds "${delimiter}"`,
      );
  const [last, previous] = [rows.at(-1) ?? refuse('has a header and no rows'), rows.at(-2)?.cells ?? header];
  if (!text.endsWith('\n') && last.cells.length < header.length && previous.length === header.length)
    refuse(
      `row ${last.number} has ${last.cells.length} cells under ${header.length} headings; the file seems cut short`,
    );
  return { delimiter, header, rows };
}

export const sheetImporter: Importer = {
  recognises: ({ xml, json }) => !xml && !json,
  read: ({ path, text }) => [{ type: 'sheet', file: path, name: stemOf(path), ...sheetIn(text) }],
};
