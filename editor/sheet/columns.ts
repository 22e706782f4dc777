// The columns of a sheet: the name, the id, what is worked out, and then every field.

import { valueAt } from '../../content/data/path.ts';
import { capitalised } from '../../content/data/words.ts';
import type { Field } from '../../content/fields/fields.ts';
import type { KindName } from '../../content/pack/content.ts';
import { kindAt } from '../../content/project/kind.ts';
import type { Project } from '../../content/project/project.ts';
import { shownRange } from '../inspector/controls.tsx';
import type { Figure } from '../ui/kind-editor.ts';
import { allNodes, type FieldNode, fieldTree, hasEntries } from './field-tree.ts';

/** What a sheet has a row for: the items of a kind or, with `list`, the entries of one of their lists. */
export interface Subject {
  kind: KindName;
  /** The list's keys, such as "phases.attacks". Empty for the items. */
  list: string;
}

interface Heading {
  /** Such as "speed.min". */
  key: string;
  label: string;
  /** The label of the group that it is in. */
  group: string;
  unit: string;
  help: string;
}

export interface FieldColumn extends Heading {
  type: 'field';
  /** From the row to the value. */
  path: readonly string[];
  /** As it is shown. */
  field: Field;
  /** Leads from a stored number to the shown one. */
  factor: number;
  node: FieldNode;
  /** The groups that it is in, outermost first. One that is not set is made when a value is given. */
  within: readonly FieldNode[];
}

export type Column =
  | FieldColumn
  | (Heading & { type: 'figure'; figure: Figure })
  /** The item's id; the item that an entry belongs to; the entry's number; how many references lead to the item. */
  | (Heading & { type: 'id' | 'owner' | 'number' | 'uses' });

export const titleOf = ({ group, label }: Column): string => (group ? `${group} › ${label}` : label);

export const holdsNumbers = (column: Column): boolean =>
  column.type === 'field' ? column.field.type === 'number' : ['figure', 'uses'].includes(column.type);

/** The lists of a kind that have sheets of their own. */
export function listsOf(project: Project, kind: string): { list: string; label: string; node: FieldNode }[] {
  const lists = allNodes(fieldTree(project, kind)).filter(hasEntries);
  return lists.map((node) => ({
    list: node.keys.join('.'),
    label: lists
      .filter(({ keys }) => keys.every((key, at) => key === node.keys[at]))
      .map(({ label }) => label)
      .join(' › '),
    node,
  }));
}

/** A choice whose options come from the manifest, as the first item that has it tells. */
function declaredChoice(project: Project, kind: KindName, { keys }: FieldNode): Field | undefined {
  const format = kindAt(project.kinds, kind);
  if (!format.declared || project.manifest.requires.length > 0) return undefined;
  return Object.values<object>(project.items[kind])
    .flatMap((item) => format.declared!(item, project.manifest))
    .find(({ path }) => path.filter((key) => typeof key === 'string').join('.') === keys.join('.'))?.field;
}

export function fieldColumns(project: Project, { kind, list }: Subject): FieldColumn[] {
  const owner = listsOf(project, kind).find((each) => each.list === list)?.node;
  const depth = owner?.keys.length ?? 0;

  function columnsOf(node: FieldNode, within: FieldNode[]): FieldColumn[] {
    if (node.field.type === 'group') return node.inside.flatMap((each) => columnsOf(each, [...within, node]));
    const parent = within.at(-1);
    const pair = valueAt(parent?.field, ['layout']) === 'pair' ? parent : undefined;
    const path = node.keys.slice(depth);
    const shown =
      node.field.type === 'number' ? shownRange(node.field, path.at(-1), project.manifest.field) : undefined;
    const choice = node.field.type === 'text' ? declaredChoice(project, kind, node) : undefined;
    const options = choice && kindAt(project.kinds, kind).declaredLabels?.(project.manifest);
    return [
      {
        type: 'field',
        key: path.join('.') + (node.onlyOn ? ` ${node.onlyOn}` : ''),
        label: pair ? `${pair.label} ${path.at(-1)}` : node.label,
        group: node.onlyOn || within.flatMap((each) => (each === pair ? [] : each.label)).join(' › '),
        unit: shown?.range.unit ?? '',
        help: pair?.help ?? node.help,
        path,
        field: choice ?? { ...node.field, ...shown?.range },
        factor: shown?.factor ?? 1,
        node: options ? { ...node, options } : node,
        within,
      },
    ];
  }
  return (owner?.inside ?? fieldTree(project, kind)).flatMap((node) => columnsOf(node, []));
}

/** The first is the one that names the row. */
export function columnsOf(project: Project, subject: Subject, figures: readonly Figure[]): Column[] {
  const fixed = (type: 'id' | 'owner' | 'number' | 'uses', label: string, help: string): Column => ({
    type,
    key: `(${type})`,
    label,
    group: '',
    unit: '',
    help,
  });
  const worked = figures
    .filter(({ list = '' }) => list === subject.list)
    .map((figure, at): Column => {
      const { label, group = '', unit = '', help } = figure;
      return { type: 'figure', key: `(figure ${at})`, label, group, unit, help, figure };
    });
  const fields = fieldColumns(project, subject);
  const { singular } = kindAt(project.kinds, subject.kind);
  if (subject.list)
    return [
      fixed('owner', capitalised(singular), `The ${singular} that the row belongs to.`),
      fixed('number', 'No.', 'Its place in the list.'),
      ...fields.slice(0, 2),
      ...worked,
      ...fields.slice(2),
    ];
  return [
    ...fields.filter(({ key }) => key === 'name'),
    fixed('id', 'Id', 'What your game calls it. Rename… changes it, with all that refers to it.'),
    ...worked,
    ...fields.filter(({ key }) => key !== 'name'),
    fixed('uses', 'Used in', 'How many other items refer to it.'),
  ];
}
