// A field's value as text that can be typed, copied and pasted, and the way back.

import { type Address, ID_PATTERN, splitAddress } from '../../content/data/address.ts';
import { memoByItem } from '../../content/data/memo.ts';
import { parseJson } from '../../content/data/parse-json.ts';
import { refuse } from '../../content/data/problem.ts';
import { type Field, fits } from '../../content/fields/fields.ts';
import { walk } from '../../content/fields/walk.ts';
import { Draft } from '../../content/formats/import/draft.ts';
import { valueFrom } from '../../content/formats/import/sheet-cells.ts';
import { folded } from '../../content/formats/import/sheet-columns.ts';
import { Names } from '../../content/formats/import/sheet-names.ts';
import type { DecimalMark } from '../../content/formats/import/sheet-numbers.ts';
import { nameAt } from '../../content/pack/content.ts';
import { mismatch } from '../../content/pack/validate.ts';
import { kindAt } from '../../content/project/kind.ts';
import type { Project } from '../../content/project/project.ts';
import { addressIn, valueText } from './cells.ts';
import type { FieldColumn } from './columns.ts';

export const namesIn = memoByItem((project: Project) => new Names(new Draft(project)));

/** Its name, unless that could be another item's too. */
export function nameFor(project: Project, address: Address, kind: string | undefined): string {
  const name = nameAt(project.items, address);
  try {
    return namesIn(project).find(name, kind, true) === address ? name : address;
  } catch {
    return address;
  }
}

/** A fourth decimal keeps 1.125 from being read as 1125 where points group thousands. */
export const numberText = (value: number, mark: DecimalMark): string =>
  String(value)
    .replace(/^-?[1-9]\d{0,2}\.\d{3}$/, '$&0')
    .replace('.', mark ?? '.');

export function textOf(
  project: Project,
  column: FieldColumn,
  value: unknown,
  mark?: DecimalMark,
  field = column.field,
): string {
  if (typeof value === 'number') return numberText(value, mark);
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  if (typeof value === 'string' && field.type === 'reference')
    return nameFor(project, addressIn(field, value), field.kind);
  if (!Array.isArray(value) || field.type !== 'list') return valueText(project, field, column.node, value);
  if (value.some((entry) => typeof entry === 'object')) return JSON.stringify(value);
  const texts = value.map((entry) => textOf(project, column, entry, mark, field.of));
  if (field.of.type === 'number') return texts.join('; ');
  return texts.some((text) => /^$|^[\s[]|\s$|[,;]/.test(text)) ? JSON.stringify(value) : texts.join(', ');
}

/** An input has one line, and would drop a text's line breaks. This sign stands for them. */
export const LINE_BREAK = '↵';

export const editableText = (project: Project, column: FieldColumn, value: unknown): string =>
  typeof value === 'number'
    ? valueText(project, column.field, column.node, value)
    : textOf(project, column, value).replaceAll('\n', LINE_BREAK);

function referenceFrom(project: Project, text: string, kind: string | undefined): string {
  const found = namesIn(project).find(text, kind, true);
  if (found) return kind ? splitAddress(found).id : found;
  // An add-on may name the items of the packs that it requires.
  const { id } = splitAddress(text);
  if (project.manifest.requires.length > 0 && ID_PATTERN.test(id) && text.startsWith(kind ?? ''))
    return kind ? id : text;
  return refuse(`no ${kind ? kindAt(project.kinds, kind).singular : 'item'} is called "${text}"`);
}

function listFrom(text: string, field: Field & { type: 'list' }, entryFrom: (text: string) => unknown) {
  if (field.of.type === 'group' && !text.startsWith('['))
    refuse('holds entries; press Enter on the cell to open them');
  const list = text.startsWith('[')
    ? (parseJson(text).value ?? text)
    : text
        .split(field.of.type === 'number' ? /;|,\s/ : /[,;]/)
        .flatMap((entry) => (entry.trim() ? [entryFrom(entry.trim())] : []));
  walk(field, list, (inner, value) => {
    if (inner && !fits(inner, value)) refuse(mismatch(inner, value));
  });
  return list;
}

/** Of text that is not blank. Throws a PackError. */
export function valueOf(
  project: Project,
  column: FieldColumn,
  cell: string,
  mark: DecimalMark,
  field = column.field,
): unknown {
  const text = field.type === 'text' ? cell : cell.trim();
  if (field.type === 'reference') return referenceFrom(project, text, field.kind);
  if (field.type === 'list')
    return listFrom(text, field, (entry) => valueOf(project, column, entry, mark, field.of));
  const { options } = column.node;
  const labelled = (isAlike: (label: string) => boolean) =>
    field.type === 'choice' ? field.options.find((each) => isAlike(options[each] ?? each)) : undefined;
  return (
    labelled((label) => label === text) ??
    labelled((label) => folded(label) === (folded(text) || text)) ??
    valueFrom(text, { path: column.path, field }, mark)
  );
}
