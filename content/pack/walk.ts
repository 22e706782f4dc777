import { type Field, fieldOf } from '../kinds/fields.ts';
import { isKindName, type Kind, kinds } from '../kinds/kinds.ts';
import { manifestSchema } from '../kinds/manifest.ts';
import { isRecord } from '../math/hash.ts';
import { type Address, own, splitAddress } from './address.ts';
import type { Path } from './path.ts';

/** The kind of the item at an address. The manifest counts as a kind of its own here. */
export function kindAt(address: Address): Kind<object> {
  const { kind } = splitAddress(address);
  return isKindName(kind) ? kinds[kind] : { schema: manifestSchema };
}

export const rootField = (address: Address): Field => fieldOf(kindAt(address).schema);

export function childField(field: Field | undefined, key: PropertyKey): Field | undefined {
  if (field?.type === 'list') return field.of;
  return field?.type === 'group' ? own(field.fields, String(key)) : undefined;
}

export const fieldAt = (address: Address, path: readonly PropertyKey[]): Field | undefined =>
  path.reduce<Field | undefined>(childField, rootField(address));

/** Visits a value and all inside it, each with its description; an unknown field has none. `false` skips the inside. */
export function walk(
  field: Field | undefined,
  value: unknown,
  visit: (field: Field | undefined, value: unknown, path: Path) => boolean | void,
  path: Path = [],
): void {
  if (visit(field, value, path) === false) return;
  if (field?.type === 'list' && Array.isArray(value)) {
    value.forEach((entry, index) => walk(field.of, entry, visit, [...path, index]));
  } else if (field?.type === 'group' && isRecord(value)) {
    for (const key of Object.keys(value)) walk(childField(field, key), value[key], visit, [...path, key]);
  }
}
