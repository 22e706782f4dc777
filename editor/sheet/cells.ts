// What a cell holds, and how it reads.

import { type Address, own } from '../../content/data/address.ts';
import { valueAt } from '../../content/data/path.ts';
import { counted } from '../../content/data/words.ts';
import type { Field } from '../../content/fields/fields.ts';
import { isRecord } from '../../content/math/hash.ts';
import { roundTo } from '../../content/math/vector.ts';
import { nameAt } from '../../content/pack/content.ts';
import type { Project } from '../../content/project/project.ts';
import { userCount } from '../../content/project/reference-index.ts';
import type { Figure } from '../ui/kind-editor.ts';
import { entryNumber } from '../ui/words.ts';
import type { Column, FieldColumn } from './columns.ts';
import type { FieldNode } from './field-tree.ts';
import { holderOf, itemOf, type Row } from './rows.ts';

/** All that cells are read from. */
export interface Source {
  project: Project;
  /** While it is being worked out, the value is the last one, if there was one. */
  figure: (figure: Figure, row: Row) => { value: number | undefined; isPending: boolean };
}

const LONGEST_SHOWN = 300;

export const appliesTo = ({ node, within }: FieldColumn, holder: unknown): boolean =>
  [node, ...within].every(({ onlyOn }) => !onlyOn || valueAt(holder, ['type']) === onlyOn);

/** With numbers as they are shown. */
export function fieldValue(column: FieldColumn, holder: unknown): unknown {
  const value = appliesTo(column, holder)
    ? column.path.reduce((inner, key) => (isRecord(inner) ? own(inner, key) : undefined), holder)
    : undefined;
  return typeof value === 'number' && column.factor !== 1 ? roundTo(value * column.factor, 100) : value;
}

export function cellValue({ project, figure }: Source, row: Row, column: Column): unknown {
  switch (column.type) {
    case 'field':
      return fieldValue(column, holderOf(project, row));
    case 'figure':
      return figure(column.figure, row).value;
    case 'id':
      return row.id;
    case 'owner':
      return itemOf(project, row)?.name || row.id;
    case 'number':
      return row.path
        .flatMap((key, at) =>
          typeof key === 'number' ? entryNumber(project.kinds, row.address, row.path.slice(0, at + 1)) : [],
        )
        .join(' › ');
    case 'uses':
      return userCount(project, row.address);
  }
}

export const addressIn = ({ kind }: Field & { type: 'reference' }, value: string): Address =>
  kind ? `${kind}/${value}` : value;

/** The fields that an entry goes by, as in "Pebble 70": a first one in words, and a second that is no coordinate. */
function namingFields({ inside: [first, second] }: FieldNode): FieldNode[] {
  if (!first || !['text', 'reference', 'choice'].includes(first.field.type)) return [];
  const isTelling =
    second && !['list', 'group', 'flag'].includes(second.field.type) && second.keys.at(-1) !== 'x';
  return isTelling ? [first, second] : [first];
}

function entriesText(project: Project, node: FieldNode, entries: unknown[]): string {
  const naming = namingFields(node);
  const texts = entries.map((entry) =>
    naming.map((each) => valueText(project, each.field, each, valueAt(entry, each.keys.slice(-1)))),
  );
  if (entries.length > 0 && texts.every(([name]) => !name))
    return counted(entries.length, 'entry', 'entries');
  return texts.map(([name, amount = '']) => `${name || 'None'} ${amount}`.trim()).join(', ');
}

export function valueText(
  project: Project,
  field: Field | undefined,
  node: FieldNode,
  value: unknown,
): string {
  if (value === undefined) return '';
  if (typeof value === 'number') return String(roundTo(value, 1e6));
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (typeof value === 'string') {
    if (field?.type === 'reference') return nameAt(project.items, addressIn(field, value));
    return (field?.type === 'choice' && own(node.options, value)) || value;
  }
  if (!Array.isArray(value) || field?.type !== 'list') return JSON.stringify(value);
  if (field.isCurve)
    return value.map((point) => valueText(project, undefined, node, valueAt(point, ['y']))).join(' → ');
  if (field.of.type === 'group') return entriesText(project, node, value);
  return value.map((entry) => valueText(project, field.of, node, entry)).join(', ');
}

export function cellText(source: Source, row: Row, column: Column): string {
  const value = cellValue(source, row, column);
  if (column.type === 'field') return valueText(source.project, column.field, column.node, value);
  if (column.type === 'figure') return (value as number | undefined)?.toFixed(column.figure.decimals) ?? '';
  return String(value as string | number);
}

export const shortened = (text: string): string =>
  text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;
