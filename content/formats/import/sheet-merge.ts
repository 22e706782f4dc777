// Laying a sheet's values over an item. A field with no column stays as it is.

import { cached } from '../../data/memo.ts';
import type { Path } from '../../data/path.ts';
import type { Field } from '../../fields/fields.ts';
import { childField } from '../../fields/walk.ts';
import { listOf, recordOf } from './loose-json.ts';

/** One cell. A blank one has no value: it empties text, unsets what is optional and leaves anything else. */
export interface Setting {
  path: Path;
  field: Field;
  value: unknown;
}

function byFirstKey(settings: readonly Setting[]): Map<string | number, Setting[]> {
  const groups = new Map<string | number, Setting[]>();
  for (const { path, ...rest } of settings) {
    const [key, ...inner] = path;
    if (key !== undefined) cached(groups, key, () => []).push({ ...rest, path: inner });
  }
  return groups;
}

/** The field that tells a list's entries apart: the item, the attack or the stat. */
export const leadingKey = (entry: Field): string | undefined =>
  entry.type === 'group' ? Object.keys(entry.fields)[0] : undefined;

/** Columns that name the entries give the whole list. Others, such as a weight alone, change the entries in place. */
function mergedList(entry: Field, old: unknown[], settings: readonly Setting[]): unknown[] {
  const slots = byFirstKey(settings);
  const key = leadingKey(entry);
  const nameIn = (slot: Setting[] | undefined) => slot?.find(({ path }) => path[0] === key);
  // Nothing tells declared entries apart but their places, so it takes columns for all of an entry.
  const isFilled = (slot: Setting[] = []) =>
    slot.some(({ path }) => path.length === 0) ||
    (entry.type === 'group' &&
      Object.keys(entry.fields).every((each) => slot.some(({ path }) => path[0] === each)));
  const isWhole = entry.isDeclared ? isFilled(slots.get(0)) : !!nameIn(slots.get(0));
  const length = Math.max(isWhole ? 0 : old.length, ...[...slots.keys()].map((at) => Number(at) + 1));
  const unused = new Set(old.keys());
  return Array.from({ length }, (_, at) => at).flatMap((at) => {
    const slot = slots.get(at);
    const kept = at < old.length ? [old[at]] : [];
    if (!slot) return kept;
    if (slot.every(({ value }) => value === undefined)) return isWhole ? [] : kept;
    const name = nameIn(slot);
    if (entry.isDeclared || !name || !key || name.field.type === 'number')
      return [merged(entry, old[at], slot)];
    const match = [...unused].find((index) => recordOf(old[index])[key] === name.value) ?? -1;
    unused.delete(match);
    return [merged(entry, old[match], slot)];
  });
}

export function merged(field: Field | undefined, old: unknown, settings: readonly Setting[]): unknown {
  let result = old;
  const whole = settings.find(({ path }) => path.length === 0);
  if (whole) {
    const blank = whole.field.optional
      ? undefined
      : whole.field.type === 'text' && !whole.field.pattern
        ? ''
        : old;
    result = whole.value ?? blank;
  }
  const inner = settings.filter(({ path }) => path.length > 0);
  if (inner.length === 0) return result;
  if (field?.type === 'list') {
    const list = mergedList(field.of, listOf(result), inner);
    return field.optional && list.length === 0 ? undefined : list;
  }
  const record = { ...recordOf(result) };
  for (const [key, group] of byFirstKey(inner)) {
    record[key] = merged(childField(field, key), record[key], group);
    if (record[key] === undefined) delete record[key];
  }
  return field?.optional && Object.keys(record).length === 0 && !old ? undefined : record;
}
