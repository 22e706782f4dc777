// Tables, enemies, attacks, upgrades and own kinds as a spreadsheet, which imports again with the same values.

import Papa from 'papaparse';
import { splitAddress } from '../data/address.ts';
import { type Path, valueAt } from '../data/path.ts';
import type { Field } from '../fields/fields.ts';
import { isRecord } from '../math/hash.ts';
import { type Content, itemsOf } from '../pack/content.ts';
import { fieldAt, rootField } from '../pack/format.ts';
import { type Kinds } from '../project/kind.ts';
import type { Exporter } from './exporter.ts';
import { guarded, headingOf, SHEET_KINDS, type SheetKind, sheetKindsOf } from './sheet-layout.ts';
import { translatorsSheet } from './translations.ts';

/** A declared list that would take more columns than this goes into one cell, as JSON. */
const MOST_LIST_COLUMNS = 100;

/** Every plain field that any of the values has. A list keeps columns for one entry, so that an empty one shows as empty. */
function pathsIn(field: Field, values: unknown[], path: Path): Path[] {
  const inside = (inner: Field, key: string | number) =>
    pathsIn(
      inner,
      values.map((value) => valueAt(value, [key])),
      [...path, key],
    );
  if (field.type === 'group')
    return Object.entries(field.fields).flatMap(([key, inner]) => inside(inner, key));
  const isUnused = values.every((value) => value === undefined);
  if (field.type !== 'list') return field.type === 'custom' && isUnused ? [] : [path];
  const longest = values.reduce<number>(
    (most, value) => Math.max(most, Array.isArray(value) ? value.length : 0),
    0,
  );
  if (field.isDeclared && (field.isCurve || longest > MOST_LIST_COLUMNS)) return [path];
  const paths = Array.from({ length: longest || Number(!field.optional) }, (_, at) =>
    inside(field.of, at),
  ).flat();
  // Blank cells mean that there is no entry.
  const isLost = field.isDeclared && values.flat().some((entry) => entry !== undefined && isBlank(entry));
  return isLost || (field.isDeclared && paths.length > MOST_LIST_COLUMNS) ? [path] : paths;
}

const isBlank = (value: unknown): boolean =>
  value === '' || (typeof value === 'object' && Object.values(value ?? {}).every(isBlank));

function cellOf(value: unknown): string {
  if (typeof value === 'string') return guarded(value);
  // A fourth decimal keeps 1.125 from being read as 1125 where points group thousands.
  if (typeof value === 'number') return String(value).replace(/^-?[1-9]\d{0,2}\.\d{3}$/, '$&0');
  return value === undefined ? '' : JSON.stringify(value);
}

/** A declared custom field has a column of its own, and the rest share one as JSON. */
function customColumns({ customFields }: Content, on: string) {
  const keys = customFields.filter((field) => field.on === on && !field.isList).map(({ key }) => key);
  return {
    paths: keys.map((key): Path => ['custom', key]),
    without<Holder extends { custom?: object | undefined }>(holder: Holder): Holder {
      const rest = Object.entries(isRecord(holder.custom) ? holder.custom : {}).filter(
        ([key]) => !keys.includes(key),
      );
      return { ...holder, custom: rest[0] && Object.fromEntries(rest) };
    },
  };
}

/** Each row as its cells by heading. A table has one for each of its entries. */
function rowsOf(kinds: Kinds, content: Content, kind: SheetKind, ids: string[]): Map<string, string>[] {
  const isTable = kind === 'tables';
  const [ofItem, ofEntry] = [customColumns(content, kind), customColumns(content, isTable ? 'entries' : '')];
  const items = ids.map((id) => {
    const item = itemsOf(content, kind)[id]!;
    return { id, item, plain: ofItem.without(item), entries: isTable ? content.tables[id]!.entries : [] };
  });
  const own = pathsIn(
    rootField(kinds, kind),
    items.map(({ plain }) => (isTable ? { ...plain, entries: [] } : plain)),
    [],
  ).filter(([key]) => !isTable || key !== 'entries');
  const rows = items.flatMap(({ entries }) => entries.map((entry) => ofEntry.without(entry)));
  const ofEntries = isTable ? pathsIn(fieldAt(kinds, kind, ['entries', 0])!, rows, []) : [];
  const cells = (holder: unknown, paths: Path[]) =>
    paths.map((path) => [headingOf(path, kind), cellOf(valueAt(holder, path))] as const);
  // A table and each of its rows may both have `custom`.
  const entryCells = (entry: unknown, paths: Path[]) =>
    cells(entry, paths).map(([heading, cell]) => [heading.replace(/^custom/, 'entries.$&'), cell] as const);
  return items.flatMap(({ id, item, plain, entries }) =>
    (entries[0] ? entries : [undefined]).map(
      (entry, at) =>
        new Map([
          ['kind', kind],
          ['id', guarded(id)],
          ...cells(at === 0 ? plain : undefined, own),
          ...entryCells(entry && ofEntry.without(entry), ofEntries),
          ...entryCells(entry, ofEntry.paths),
          ...cells(at === 0 ? item : undefined, ofItem.paths),
        ]),
    ),
  );
}

function itemsSheet(kinds: Kinds, content: Content, wanted: { kind: string; id: string }): string[][] {
  const rows = sheetKindsOf(kinds)
    .filter((kind) => !wanted.kind || kind === wanted.kind)
    .flatMap((kind) =>
      rowsOf(kinds, content, kind, wanted.id ? [wanted.id] : Object.keys(itemsOf(content, kind)).sort()),
    );
  const headings = new Set(['kind', 'id', 'name']);
  for (const row of rows) for (const heading of row.keys()) headings.add(heading);
  return [[...headings], ...rows.map((row) => [...headings].map((heading) => row.get(heading) ?? ''))];
}

const sheetFormat = (extension: string, delimiter: string, summary: string): Exporter => ({
  label: `${extension.toUpperCase()} sheet`,
  summary,
  extension,
  // A translator's sheet that is filled in may be the only copy of their work, so it is never replaced.
  signature: RegExp(`^(\uFEFF|\xEF\xBB\xBF)?kind${delimiter}id${delimiter}name`),
  takes: [...SHEET_KINDS, 'languages'],
  takesOwnKinds: true,
  takesWholeKind: true,
  options: [],
  write(content, { address }, kinds) {
    const wanted = splitAddress(address ?? '');
    const lines =
      wanted.kind === 'languages' && !kinds.languages.isOwn
        ? translatorsSheet(kinds, content, wanted.id)
        : itemsSheet(kinds, content, wanted);
    // Whichever delimiter a spreadsheet expects, no part of a text may start a cell of its own.
    const quotes = (cell: unknown) => /[,;\t|]/.test(String(cell));
    // Without the byte-order mark, Excel reads it in the computer's own code page.
    return `\uFEFF${Papa.unparse(lines, { delimiter, quotes })}\r\n`;
  },
});

export const csvFormat = sheetFormat(
  'csv',
  ',',
  'Tables, enemies, attacks, upgrades and your own kinds, to tune in a spreadsheet and import again. Or a language’s texts.',
);
export const tsvFormat = sheetFormat('tsv', '\t', 'The same sheet, with tabs between its cells.');
