// A declared field while it is being edited. It remembers what it was, so that values follow it through a new key.

import { omitBy } from 'es-toolkit';
import { memoByItem } from '../../content/data/memo.ts';
import { isSame, parsePath } from '../../content/data/path.ts';
import { capitalised } from '../../content/data/words.ts';
import { keyFor, labelOf } from '../../content/fields/declaration-help.ts';
import { declaredField, type FieldDeclaration } from '../../content/fields/declaration.ts';
import type { Fault } from '../../content/fields/fields.ts';
import { misfitsIn } from '../../content/pack/validate.ts';
import { converted } from './converted.ts';

export interface FieldDraft extends FieldDeclaration {
  /** Tells it from the others, whatever its key and place. */
  id: number;
  /** None for a new field. */
  was?: FieldDeclaration | undefined;
  /** The key of a new field follows its label until it is typed in. */
  proposesKey?: boolean;
  fields: FieldDraft[];
}

let lastId = 0;

export const draftOf = (was: FieldDeclaration): FieldDraft => ({
  ...was,
  id: ++lastId,
  was,
  fields: (was.fields ?? []).map(draftOf),
});

export const blankDraft = (): FieldDraft => ({
  id: ++lastId,
  key: '',
  type: 'number',
  proposesKey: true,
  fields: [],
});

/** A row that was added and never filled in is left out. */
export const filledIn = memoByItem((drafts: readonly FieldDraft[]): FieldDraft[] =>
  drafts.filter((draft) => draft.was ?? (draft.key || draft.label || filledIn(draft.fields)[0])),
);

export const declarationOf = memoByItem((draft: FieldDraft): FieldDeclaration => {
  const { id: _id, was, proposesKey: _proposesKey, fields, ...parts } = draft;
  const inside = parts.type === 'group' && (fields[0] ?? was?.fields ?? !was);
  const declaration = omitBy(
    { ...parts, fields: inside ? filledIn(fields).map(declarationOf) : undefined },
    (part) => part === undefined,
  ) as FieldDeclaration;
  return was && isSame(declaration, was) ? was : declaration;
});

/** `others` are its fellows. A label in another script proposes "field", with a number if that is taken. */
export function relabelled(draft: FieldDraft, label: string, others: readonly FieldDraft[]): FieldDraft {
  if (!draft.proposesKey) return { ...draft, label: label || undefined };
  let key = keyFor(label);
  for (let number = 1; !key && label.trim(); number++)
    if (others.every((other) => other === draft || other.key !== `field${number}`)) key = `field${number}`;
  return { ...draft, label: label || undefined, key };
}

const NUMBER_PARTS = ['min', 'max', 'whole', 'unit'] as const;

/** The parts of a declaration that only some types have. */
export const PARTS_BY_TYPE: Partial<Record<FieldDeclaration['type'], readonly (keyof FieldDeclaration)[]>> = {
  number: NUMBER_PARTS,
  range: NUMBER_PARTS,
  curve: NUMBER_PARTS,
  point: ['whole', 'unit'],
  text: ['isCode'],
  choice: ['options'],
  reference: ['kind'],
};

/** The default in the new shape, if it fits there. */
function convertedDefault(from: FieldDraft, to: FieldDraft): unknown {
  if (from.default === undefined || from.type === 'group') return undefined;
  const entries = (from.isList ? [from.default].flat() : [from.default]).map((entry) =>
    converted(entry, from, to, {}),
  );
  const value = to.isList ? entries : entries.length === 1 ? entries[0] : undefined;
  // An object of another type would pass for one with its fields left out.
  const isAlien =
    from.type !== to.type &&
    (to.type === 'reference' ||
      entries.some((entry) => typeof entry === 'object' && from.type !== 'number' && from.type !== 'text'));
  return !isAlien && misfitsIn(declaredField(declarationOf(to), 0), value).length === 0 ? value : undefined;
}

/** It loses the parts that the new type has no use for. Back at its former type, it has them again. */
export function reshaped(draft: FieldDraft, shape: Pick<FieldDeclaration, 'type' | 'isList'>): FieldDraft {
  const { was } = draft;
  const isBack = was?.type === shape.type && !was.isList === !shape.isList;
  const source = was?.type === shape.type && draft.type !== shape.type ? was : draft;
  const parts = Object.values(PARTS_BY_TYPE).flat();
  const next: FieldDraft = {
    ...draft,
    ...Object.fromEntries(
      parts.map((part) => [part, PARTS_BY_TYPE[shape.type]?.includes(part) ? source[part] : undefined]),
    ),
    type: shape.type,
    isList: isBack ? was.isList : shape.isList || undefined,
    default: undefined,
    fields: shape.type === 'group' && !draft.fields[0] ? [blankDraft()] : draft.fields,
  };
  return { ...next, default: isBack ? was.default : convertedDefault(draft, next) };
}

const SUBJECTS: Record<string, string> = {
  min: 'the least number',
  max: 'the greatest number',
  options: 'a choice',
  type: 'this group',
  fields: 'the group',
  kind: 'what it refers to',
};

/** A fault in a list of declarations as a sentence that names the field, such as "Stock › Price: the key is taken." */
export function faultInWords(fields: readonly FieldDeclaration[], { path, message }: Fault): string {
  const keys = parsePath(path).slice(1);
  const labels: string[] = [];
  let list = fields;
  while (typeof keys[0] === 'number') {
    const index = keys.shift() as number;
    labels.push(labelOf(list[index]!) || `Field ${index + 1}`);
    list = list[index]!.fields ?? [];
    if (keys.at(0) === 'fields' && keys.length > 1) keys.shift();
  }
  const [part] = keys;
  const sentence = `${part === undefined ? 'it' : (SUBJECTS[part] ?? `the ${part}`)} ${message}.`;
  return labels[0] ? `${labels.join(' › ')}: ${sentence}` : capitalised(sentence);
}
