// Carrying values from a declaration to its new form, with an account of what that does to them.

import { type Address, own } from '../../content/data/address.ts';
import { cached, memoByItem } from '../../content/data/memo.ts';
import { isSame } from '../../content/data/path.ts';
import { labelOf } from '../../content/fields/declaration-help.ts';
import { declaredField, type FieldDeclaration } from '../../content/fields/declaration.ts';
import { defaultOf, withDefaults } from '../../content/fields/defaults.ts';
import type { Field } from '../../content/fields/fields.ts';
import { walkInPlace } from '../../content/fields/walk.ts';
import { isRecord } from '../../content/math/hash.ts';
import { itemAt } from '../../content/pack/content.ts';
import { misfitsIn } from '../../content/pack/validate.ts';
import type { Project } from '../../content/project/project.ts';
import { converted } from './converted.ts';
import { declarationOf, type FieldDraft, filledIn } from './field-drafts.ts';

/** One thing that a change does to the values of one field. */
export interface Consequence {
  /**
   * `follows` are values that were left out, and so take a new default. `stays` are those that have the old one written.
   * `covers` are values that no field declared, which stand under a key that a field is being given.
   */
  what: 'deleted' | 'unfit' | 'converted' | 'moved' | 'follows' | 'stays' | 'covers';
  /** Such as "Stock › Price". */
  field: string;
  key: string;
  values: { address: Address; before: unknown; after?: unknown }[];
}

const isUnchanged = memoByItem(
  (draft: FieldDraft): boolean =>
    declarationOf(draft) === draft.was && filledIn(draft.fields).every(isUnchanged),
);

/** Worked out once, since it is the same for thousands of items while a key is typed. */
const differences = memoByItem((drafts: readonly FieldDraft[], before: readonly FieldDeclaration[]) => {
  const gone = before.filter((old) => !drafts.some(({ was }) => was === old));
  const changed = drafts.filter((draft) => !isUnchanged(draft));
  return {
    gone,
    changed,
    leaving: new Set([...gone, ...changed.flatMap(({ was }) => was ?? [])].map(({ key }) => key)),
  };
});

interface Place {
  address: Address;
  /** The labels of the groups around it. */
  groups: string[];
}

export class Carrier {
  private readonly found = new Map<FieldDeclaration, Map<string, Consequence>>();
  private readonly project: Project;
  private readonly resetsDefaults: boolean;

  /** With `resetsDefaults`, a value that equals its old default takes the new one. */
  constructor(project: Project, resetsDefaults = false) {
    this.project = project;
    this.resetsDefaults = resetsDefaults;
  }

  get consequences(): Consequence[] {
    return [...this.found.values()].flatMap((byWhat) => [...byWhat.values()]);
  }

  private note(
    what: Consequence['what'],
    of: FieldDeclaration,
    place: Place,
    before: unknown,
    after?: unknown,
  ) {
    const byWhat = cached(this.found, of, () => new Map());
    const field = [...place.groups, labelOf(of)].join(' › ');
    const { values } = cached(byWhat, what, () => ({ what, field, key: of.key, values: [] }));
    values.push({ address: place.address, before, after });
  }

  /** An item, a group or a `custom`, which had the fields `before` and now has those of `drafts`. */
  record(
    values: Record<string, unknown>,
    before: readonly FieldDeclaration[],
    drafts: readonly FieldDraft[],
    place: Place,
  ): Record<string, unknown> {
    const { gone, changed, leaving } = differences(drafts, before);
    if (gone.length + changed.length === 0) return values;
    const next = Object.fromEntries(Object.entries(values).filter(([key]) => !leaving.has(key)));
    for (const old of gone)
      if (own(values, old.key) !== undefined) this.note('deleted', old, place, values[old.key]);
    for (const draft of changed) {
      const { was, key } = draft;
      const stray = own(next, key);
      const value = was ? this.value(draft, own(values, was.key), place) : stray;
      if (
        !was &&
        stray !== undefined &&
        this.isUnfit(declaredField(declarationOf(draft), place.groups.length), stray)
      )
        this.note('unfit', draft, place, stray);
      if (value === undefined) continue;
      if (was && stray !== undefined) this.note('covers', draft, place, stray);
      if (was && was.key !== key) this.note('moved', draft, place, value);
      next[key] = value;
    }
    return next;
  }

  private isUnfit(field: Field, value: unknown): boolean {
    const { items, manifest } = this.project;
    const of = field.type === 'list' ? field.of : field;
    const leadsNowhere = (id: unknown) =>
      of.type === 'reference' && !itemAt(items, `${of.kind ? `${of.kind}/` : ''}${String(id)}`);
    let hasStrays = false;
    walkInPlace(field, value, (inner) => void (hasStrays ||= !inner));
    return (
      hasStrays ||
      misfitsIn(field, value).length > 0 ||
      (!manifest.requires[0] && [value].flat().some(leadsNowhere))
    );
  }

  /** Undefined, coming or going, is a value that is left to its default. */
  value(draft: FieldDraft, value: unknown, place: Place): unknown {
    if (isUnchanged(draft)) return value;
    const [was, now] = [draft.was!, declarationOf(draft)];
    const [before, after] = [was, now].map((each) => declaredField(each, place.groups.length)) as [
      Field,
      Field,
    ];
    const isGroup = was.type === 'group' && now.type === 'group';
    const hasNewDefault = !isGroup && !isSame(defaultOf(before), defaultOf(after));
    if (value === undefined) {
      // A custom field has a default only if it names one.
      const [older, newer] = 'on' in was ? [was.default, now.default] : [defaultOf(before), defaultOf(after)];
      if (!isGroup && !isSame(older, newer)) this.note('follows', draft, place, older, newer);
      return undefined;
    }
    const inner = { ...place, groups: [...place.groups, labelOf(now)] };
    const one = (entry: unknown) =>
      isGroup && isRecord(entry)
        ? this.record(entry, was.fields ?? [], filledIn(draft.fields), inner)
        : converted(entry, was, now, this.project.items);
    const isMany = Array.isArray(value) && (was.isList || was.type !== 'curve');
    const entries = (isMany ? (value as unknown[]) : [value]).map(one);
    const isList = !was.isList === !now.isList ? isMany : now.isList || entries.length > 1;
    const next = isList ? entries : entries[0];
    if (next === undefined) return undefined;

    const isUnfit = isGroup ? Array.isArray(next) !== !!now.isList : this.isUnfit(after, next);
    const wasDefault = !('on' in was) && isSame(withDefaults(before, value), defaultOf(before));
    const isReshaped = was.type !== now.type || !was.isList !== !now.isList;
    if (wasDefault && isReshaped && (isUnfit || now.isList)) {
      this.note('follows', draft, place, value, defaultOf(after));
      return undefined;
    }
    if (wasDefault && hasNewDefault && !isSame(next, defaultOf(after))) {
      this.note('stays', draft, place, value, defaultOf(after));
      if (this.resetsDefaults) return undefined;
    }
    if (isUnfit) this.note('unfit', draft, place, next);
    else if (!isGroup && !isSame(next, value)) this.note('converted', draft, place, value, next);
    return next;
  }
}

/** The declaration as it is saved. A group's default is not edited, so its keys follow those of the group's fields. */
export function settledDeclaration(project: Project, draft: FieldDraft, depth = 0): FieldDeclaration {
  const declaration = declarationOf(draft);
  if (draft.type !== 'group' || isUnchanged(draft)) return declaration;
  const place = { address: '', groups: Array.from({ length: depth }, () => '') };
  const carried =
    draft.was && draft.default !== undefined && new Carrier(project).value(draft, draft.default, place);
  return {
    ...declaration,
    ...(carried ? { default: carried } : {}),
    fields: filledIn(draft.fields).map((each) => settledDeclaration(project, each, depth + 1)),
  };
}
