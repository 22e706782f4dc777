// Headings that the designer has mapped to fields.

import { refuse } from '../../data/problem.ts';
import type { Sheet } from './importer.ts';
import { shown } from './loose-json.ts';
import { columnLetters } from './sheet-cells.ts';
import { plainText } from './sheet-columns.ts';

/** For a heading as the sheet has it, or a column's letters, the heading to read in its place. An empty one leaves it out. */
export type Headings = Record<string, string>;

export function withHeadings(sheets: Sheet[], headings: Headings = {}): Sheet[] {
  const unused = new Set(Object.keys(headings));
  if (unused.size === 0) return sheets;
  const mapped = sheets.map((sheet) => {
    const header = [...sheet.header];
    const typed = header.map(plainText);
    const mappedColumns = new Set<number>();
    for (const [from, to] of Object.entries(headings)) {
      const byLetters = () => typed.findIndex((_, at) => columnLetters(at) === from);
      const at = typed.includes(plainText(from)) ? typed.indexOf(plainText(from)) : byLetters();
      if (at < 0) continue;
      header[at] = to.trim();
      mappedColumns.add(at);
      unused.delete(from);
    }
    return { ...sheet, header, typedHeader: sheet.header, mappedColumns };
  });
  for (const heading of unused) {
    const others = sheets.flatMap(({ header }) => header).slice(0, 20);
    refuse(
      `no sheet has the heading ${shown(heading)}${others[0] ? `; there are ${others.map(shown).join(', ')}` : ''}`,
    );
  }
  return mapped;
}

export const isMapped = ({ mappedColumns }: Sheet, column: number): boolean => !!mappedColumns?.has(column);

/** Such as `B (Drop rate)`. */
export const titleOf = ({ header, typedHeader = header }: Sheet, column: number): string =>
  `${columnLetters(column)} (${typedHeader[column]?.trim() || 'no heading'})`;
