// A translator's PO file or sheet.

import Papa from 'papaparse';
import PO from 'pofile';
import { refuse } from '../../data/problem.ts';
import { capitalised } from '../../data/words.ts';
import { LOCALE } from '../../fields/fields.ts';
import { unguarded } from '../sheet-layout.ts';
import type { Importer, Translated } from './importer.ts';
import { refuseStrayQuote } from './sheet.ts';

/** `pt_br.UTF-8` as `pt-BR`. */
function localeIn(written: string): string | undefined {
  const [tongue = '', ...rest] = written
    .trim()
    .replace(/[.@].*/, '')
    .toLowerCase()
    .split(/[-_]/);
  const locale = [
    tongue,
    ...rest.map((part) => (part.length === 4 ? capitalised(part) : part.toUpperCase())),
  ].join('-');
  return LOCALE.test(locale) ? locale : undefined;
}

/** The library passes over what it cannot read, which would lose a text in silence. */
const PO_LINE = /^\s*(#.*|(msg(ctxt|id|id_plural|str(\[\d+\])?)\s*)?"([^"\\]|\\.)*")?\s*$/;

export const poImporter: Importer = {
  recognises: ({ text, xml, json }) => !xml && !json && /^\s*msgid\s+"/m.test(text),
  read({ path, text }) {
    const lines = text.split(/\r\n?|\n/);
    const broken = lines.findIndex((line) => line.length > 100_000 || !PO_LINE.test(line));
    if (broken >= 0)
      refuse(
        `line ${broken + 1} is not PO: it may be cut short, or lack a quotation mark or a \\ before one`,
      );
    const { headers, items } = PO.parse(lines.join('\n'));
    const written = headers.Language ?? '';
    const locale =
      localeIn(written) ??
      refuse(
        `${written ? `has the language "${written}"` : 'names no language'}; its header needs a line such as "Language: de\\n"`,
      );
    const texts = items
      .filter(({ obsolete }) => !obsolete)
      .map(({ msgctxt, msgid, msgstr, flags }) => ({
        key: msgctxt ?? '',
        source: msgid,
        text: msgstr[0] ?? '',
        isDoubtful: !!flags.fuzzy,
      }));
    return [{ type: 'language', file: path, name: locale, locale, texts }];
  },
};

/** A line with the headings "key" and "source", in any order, and the mark between its cells. */
const HEADER = /^(?=.*\bkey\b)(?=.*\bsource\b)[^,;\t\r\n]*([,;\t])/im;

export const translatorsSheetImporter: Importer = {
  recognises: ({ text, xml, json }) =>
    !xml &&
    !json &&
    HEADER.test(text.slice(0, 10_000)) &&
    /(^|[,;\t])"?(project|[\w-]+\/[\w-]+):[a-z]/m.test(text),
  read({ path, text }, reading) {
    const { index, 1: delimiter } = HEADER.exec(text)!;
    const { data, errors } = Papa.parse<string[]>(text.slice(index).replace(/\r+\n?/g, '\n'), {
      delimiter,
      newline: '\n',
      skipEmptyLines: 'greedy',
    });
    refuseStrayQuote(errors[0]);
    const [header = [], ...rows] = data;
    const headings = header.map((heading) => heading.trim().toLowerCase());
    const long = rows.findIndex((cells) => cells.slice(header.length).some((cell) => cell.trim()));
    if (long >= 0)
      refuse(
        `row ${long + 2} has more cells than there are headings; put quotes around any that holds "${delimiter}"`,
      );
    const cellOf = (cells: string[], column: number) => unguarded(cells[column] ?? '');
    const pieces = header.flatMap((heading, column): Translated[] => {
      if (
        ['key', 'context', 'source'].includes(headings[column]!) ||
        rows.every((cells) => !cellOf(cells, column).trim())
      )
        return [];
      const locale = localeIn(/\(([^()]+)\)\s*$/.exec(heading)?.[1] ?? heading);
      if (!locale)
        reading.note(path, `the column "${heading}" is left out, since its heading is no language's code`);
      const texts = rows.map((cells) => ({
        key: cellOf(cells, headings.indexOf('key')).trim(),
        source: cellOf(cells, headings.indexOf('source')),
        text: cellOf(cells, column),
        isDoubtful: false,
      }));
      return locale ? [{ type: 'language', file: path, name: locale, locale, texts }] : [];
    });
    return pieces[0]
      ? pieces
      : refuse("has no translations under a heading that is a language's code, such as de or pt-BR");
  },
};
