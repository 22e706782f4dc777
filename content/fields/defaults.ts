// Filling in the defaults of declared fields. A schema does this for the built-in ones.

import { own } from '../data/address.ts';
import { memoByItem } from '../data/memo.ts';
import { isRecord } from '../math/hash.ts';
import type { Field } from './fields.ts';

/** One object, which all who leave the field out share. */
export const defaultOf = memoByItem((field: Field): unknown =>
  field.default === undefined ? undefined : withDefaults(field, field.default),
);

/** The same value if nothing was left out. What does not fit its field stays as it is. */
export function withDefaults(field: Field, value: unknown): unknown {
  if (value === undefined) return defaultOf(field);
  if (field.type === 'list' && field.of.type !== 'reference' && Array.isArray(value)) {
    const entries = value.map((entry) => withDefaults(field.of, entry));
    return entries.every((entry, at) => entry === value[at]) ? value : entries;
  }
  if (field.type !== 'group' || !isRecord(value)) return value;
  let filled = value;
  for (const key in field.fields) {
    const written = own(value, key);
    const inner = withDefaults(field.fields[key]!, written);
    if (inner === written) continue;
    if (filled === value) filled = { ...value };
    filled[key] = inner;
  }
  return filled;
}
