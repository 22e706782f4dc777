// The parts of an item that its project describes, and not its schema.

import { type Address, own, splitAddress } from '../data/address.ts';
import { type Path, valueAt } from '../data/path.ts';
import type { Field } from '../fields/fields.ts';
import { formatAt, type Formats } from './format.ts';
import type { CustomField, Manifest } from './manifest.ts';

interface DeclaredValue {
  path: Path;
  field: Field;
  /** Undefined where it is not set. */
  value: unknown;
  declaration?: CustomField;
}

interface Holder {
  type?: string;
  custom?: Record<string, unknown> | undefined;
}

export function fieldFor({ type, isList, min, max, whole, unit, options, kind }: CustomField): Field {
  const single = { type, min, max, whole, unit, options, kind: kind || undefined, maxLength: 2000 } as Field;
  return { ...(isList ? { type: 'list', of: single, min: 0, max: 1000 } : single), optional: true };
}

/** `isSetOnly` leaves out the custom fields that are not set, of which one item can have a quarter of a million. */
export function customValuesIn(
  kinds: Formats,
  customFields: CustomField[],
  address: Address,
  item: object,
  { isSetOnly = false } = {},
): DeclaredValue[] {
  const { kind } = splitAddress(address);
  const list = formatAt(kinds, address).customParts ?? '';
  const of = ({ custom }: Holder, path: Path, isFor: (field: CustomField) => boolean) =>
    (isSetOnly && !custom ? [] : customFields)
      .filter((field) => isFor(field) && !(isSetOnly && own(custom, field.key) === undefined))
      .map((declaration) => ({
        path: [...path, 'custom', declaration.key],
        field: fieldFor(declaration),
        value: own(custom, declaration.key),
        declaration,
      }));
  return [
    ...of(item, [], ({ on }) => on === kind),
    ...(list ? (valueAt(item, [list]) as Holder[]) : []).flatMap((part, index) =>
      of(part, [list, index], ({ on, marker }) => on === list && marker === part.type),
    ),
  ];
}

/** Custom fields, and the values whose choices the kind takes from the manifest. */
export const declaredIn = (
  kinds: Formats,
  manifest: Manifest,
  address: Address,
  item: object,
  options?: { isSetOnly: boolean },
): DeclaredValue[] => [
  ...customValuesIn(kinds, manifest.customFields, address, item, options),
  ...(formatAt(kinds, address).declared?.(item, manifest) ?? []),
];
