// Reads a well-typed value as its schema does, several times faster, since zod makes a payload and a list of issues for
// every number. It never says what is wrong: it gives up, and the schema is asked.

import type * as z from 'zod/mini';
import { memoByItem } from '../data/memo.ts';
import { isRecord } from '../math/hash.ts';
import { fieldOf, fits } from './fields.ts';

export const UNREAD = Symbol('unread');

type Read = (value: unknown) => unknown;

function listReader(schema: z.core.$ZodArray): Read {
  const [field, read] = [fieldOf(schema), quickReader(schema._zod.def.element)];
  return (value) => {
    if (!fits(field, value)) return UNREAD;
    const entries = [...(value as unknown[])];
    for (let at = 0; at < entries.length; at++)
      if ((entries[at] = read(entries[at])) === UNREAD) return UNREAD;
    return entries;
  };
}

function groupReader({ _zod: { def } }: z.core.$ZodObject): Read {
  const fields = Object.entries(def.shape).map(([key, schema]) => ({ key, read: quickReader(schema) }));
  return (value) => {
    if (!isRecord(value)) return UNREAD;
    const group: Record<string, unknown> = {};
    let unknownKeys = 0;
    for (const _ in value) unknownKeys++;
    for (const { key, read } of fields) {
      const written = value[key];
      const inner = read(written);
      if (inner === UNREAD) return UNREAD;
      if (inner !== undefined) group[key] = inner;
      if (written !== undefined) unknownKeys--;
    }
    return unknownKeys === 0 ? group : UNREAD;
  };
}

/** Gives `UNREAD` for what does not fit, and for what is rare: unknown keys, keys set to undefined, items of own kinds. */
export const quickReader: (schema: z.core.$ZodType) => Read = memoByItem((schema): Read => {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  const field = fieldOf(schema);
  if (def.type === 'custom') return (value) => (fits(field, value) ? value : UNREAD);
  if (def.type === 'array') return listReader(schema as z.core.$ZodArray);
  if (def.type === 'object' && field.type === 'group') return groupReader(schema as z.core.$ZodObject);
  if (def.type === 'prefault' || (def.type === 'optional' && !def.innerType._zod.optin)) {
    const read = quickReader(def.innerType);
    const unwritten = () => (def.type === 'prefault' ? read(def.defaultValue) : undefined);
    return (value) => (value === undefined ? unwritten() : read(value));
  }
  if (field.type === 'group' || field.type === 'list') return () => UNREAD;
  // Formulas and custom values.
  return (value) => {
    const { success, data } = (schema as z.ZodMiniType).safeParse(value);
    return success ? data : UNREAD;
  };
});
