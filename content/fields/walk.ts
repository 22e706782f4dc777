import { own } from '../data/address.ts';
import { memoByItemAlone } from '../data/memo.ts';
import type { Path } from '../data/path.ts';
import { isRecord } from '../math/hash.ts';
import type { Field } from './fields.ts';

export function childField(field: Field | undefined, key: PropertyKey): Field | undefined {
  if (field?.type === 'list') return field.of;
  return field?.type === 'group' ? own(field.fields, String(key)) : undefined;
}

const typesIn = memoByItemAlone((field: Field): ReadonlySet<Field['type']> => {
  const inside =
    field.type === 'list' ? [field.of] : field.type === 'group' ? Object.values(field.fields) : [];
  return new Set([field.type, ...inside.flatMap((each) => [...typesIn(each)])]);
});

/** Whether a field is of a type or has one inside it. A search for that type can skip the others. */
export const holds = (field: Field, type: Field['type']): boolean =>
  field.type === type || ((field.type === 'list' || field.type === 'group') && typesIn(field).has(type));

const fieldsByKey = memoByItemAlone((fields: Record<string, Field>) => new Map(Object.entries(fields)));

type Visit = (field: Field | undefined, value: unknown, path: Path) => boolean | void;

/** As `walk`, for going through whole packs. There is one path, which changes as it goes on, so copy it to keep it. */
export function walkInPlace(root: Field | undefined, whole: unknown, visit: Visit, start: Path = []): void {
  const path = [...start];
  function enter(field: Field | undefined, value: unknown): void {
    if (visit(field, value, path) === false) return;
    const depth = path.length;
    if (field?.type === 'list' && Array.isArray(value)) {
      for (let index = 0; index < value.length; index++) {
        path[depth] = index;
        enter(field.of, value[index]);
      }
    } else if (field?.type === 'group' && isRecord(value)) {
      const fields = fieldsByKey(field.fields);
      for (const key in value) {
        path[depth] = key;
        enter(fields.get(key), value[key]);
      }
    }
    if (path.length > depth) path.pop();
  }
  enter(root, whole);
}

/** Visits a value and all inside it, each with its description; an unknown field has none. `false` skips the inside. */
export const walk = (root: Field | undefined, whole: unknown, visit: Visit, start: Path = []): void =>
  walkInPlace(root, whole, (field, value, path) => visit(field, value, [...path]), start);
