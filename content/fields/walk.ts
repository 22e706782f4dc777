import { type Address, own, splitAddress } from '../data/address.ts';
import type { Path } from '../data/path.ts';
import { isKindName, type Kind, kinds } from '../kinds/kinds.ts';
import { isRecord } from '../math/hash.ts';
import { manifestSchema } from '../pack/manifest.ts';
import { type Field, fieldOf } from './fields.ts';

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

type Visit = (field: Field | undefined, value: unknown, path: Path) => boolean | void;

/** As `walk`, for going through whole packs. There is one path, which changes as it goes on, so copy it to keep it. */
export function walkInPlace(root: Field | undefined, whole: unknown, visit: Visit, start: Path = []): void {
  const path = [...start];
  function enter(field: Field | undefined, value: unknown): void {
    if (visit(field, value, path) === false) return;
    if (field?.type === 'list' && Array.isArray(value)) {
      for (let index = 0; index < value.length; index++) {
        path.push(index);
        enter(field.of, value[index]);
        path.pop();
      }
    } else if (field?.type === 'group' && isRecord(value)) {
      for (const key of Object.keys(value)) {
        path.push(key);
        enter(own(field.fields, key), value[key]);
        path.pop();
      }
    }
  }
  enter(root, whole);
}

/** Visits a value and all inside it, each with its description; an unknown field has none. `false` skips the inside. */
export const walk = (root: Field | undefined, whole: unknown, visit: Visit, start: Path = []): void =>
  walkInPlace(root, whole, (field, value, path) => visit(field, value, [...path]), start);
