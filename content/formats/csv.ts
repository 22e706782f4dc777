// Tables, enemies, attacks and upgrades as a spreadsheet, which imports again with the same values.

import Papa from 'papaparse';
import { splitAddress } from '../data/address.ts';
import { type Path, valueAt } from '../data/path.ts';
import type { Field } from '../fields/fields.ts';
import { isRecord } from '../math/hash.ts';
import type { Content } from '../pack/content.ts';
import { fieldFor } from '../pack/declared.ts';
import { fieldAt, rootField } from '../pack/format.ts';
import { type Kinds } from '../project/kind.ts';
import type { Exporter } from './exporter.ts';
import { guarded, SHEET_KINDS, type SheetKind } from './sheet-layout.ts';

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
  return Array.from({ length: longest || Number(!field.optional) }, (_, at) => inside(field.of, at)).flat();
}

const headingOf = (path: Path): string =>
  path.map((key) => (typeof key === 'number' ? key + 1 : key)).join('.');

function cellOf(value: unknown): string {
  if (typeof value === 'string') return guarded(value);
  // A fourth decimal keeps 1.125 from being read as 1125 where points group thousands.
  if (typeof value === 'number') return String(value).replace(/^-?[1-9]\d{0,2}\.\d{3}$/, '$&0');
  return value === undefined ? '' : JSON.stringify(value);
}

/** Each row as its cells by heading. A table has one for each of its entries. */
function rowsOf(kinds: Kinds, content: Content, kind: SheetKind, ids: string[]): Map<string, string>[] {
  const declared = content.customFields.filter(
    (field) => field.on === kind && fieldFor(field).type !== 'list',
  );
  const items = ids.map((id) => {
    const item = content[kind][id]!;
    // A declared field has a column of its own, and the rest share one as JSON.
    const rest = Object.entries(item.custom ?? {}).filter(
      ([key]) => !declared.some((field) => field.key === key),
    );
    return { id, item, plain: { ...item, custom: rest[0] && Object.fromEntries(rest) } };
  });
  const own = pathsIn(
    rootField(kinds, kind),
    items.map(({ plain }) => ({ ...plain, entries: [] })),
    [],
  ).filter(([key]) => key !== 'entries');
  const ofEntries = kind === 'tables' ? pathsIn(fieldAt(kinds, kind, ['entries', 0])!, [], []) : [];
  const cells = (holder: unknown, paths: Path[]) =>
    paths.map((path) => [headingOf(path), cellOf(valueAt(holder, path))] as const);
  return items.flatMap(({ id, item, plain }) => {
    const entries: unknown[] = kind === 'tables' ? content.tables[id]!.entries : [];
    return (entries.some(isRecord) ? entries : [undefined]).map(
      (entry, at) =>
        new Map([
          ['kind', kind],
          ['id', guarded(id)],
          ...cells(at === 0 ? plain : undefined, own),
          ...cells(entry, ofEntries),
          ...cells(
            at === 0 ? item : undefined,
            declared.map(({ key }) => ['custom', key]),
          ),
        ]),
    );
  });
}

const sheetFormat = (extension: string, delimiter: string, summary: string): Exporter => ({
  label: `${extension.toUpperCase()} sheet`,
  summary,
  extension,
  signature: RegExp(`^(\uFEFF|\xEF\xBB\xBF)?kind${delimiter}id${delimiter}name`),
  takes: SHEET_KINDS,
  takesWholeKind: true,
  options: [],
  write(content, { address }, kinds) {
    const wanted = splitAddress(address ?? '');
    const rows = SHEET_KINDS.filter((kind) => !address || kind === wanted.kind).flatMap((kind) =>
      rowsOf(kinds, content, kind, wanted.id ? [wanted.id] : Object.keys(content[kind]).sort()),
    );
    const headings = new Set(['kind', 'id', 'name']);
    for (const row of rows) for (const heading of row.keys()) headings.add(heading);
    const lines = [
      [...headings],
      ...rows.map((row) => [...headings].map((heading) => row.get(heading) ?? '')),
    ];
    // Whichever delimiter a spreadsheet expects, no part of a text may start a cell of its own.
    const quotes = (cell: unknown) => /[,;\t|]/.test(String(cell));
    // Without the byte-order mark, Excel reads it in the computer's own code page.
    return `\uFEFF${Papa.unparse(lines, { delimiter, quotes })}\r\n`;
  },
});

export const csvFormat = sheetFormat(
  'csv',
  ',',
  'Tables, enemies, attacks and upgrades, to tune in a spreadsheet and import again.',
);
export const tsvFormat = sheetFormat('tsv', '\t', 'The same sheet, with tabs between its cells.');
