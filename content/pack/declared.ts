import { type Address, own, splitAddress } from '../data/address.ts';
import type { Path } from '../data/path.ts';
// The parts of an item that its project describes, and not its schema: custom fields, and the names of stats.
import type { CustomField } from '../fields/custom-field.ts';
import type { Field } from '../fields/fields.ts';
import type { Room } from '../kinds/rooms/schema.ts';
import { STATS, type Upgrade } from '../kinds/upgrades/schema.ts';
import type { Manifest } from './manifest.ts';

export type Declarations = Pick<Manifest, 'customFields' | 'customStats' | 'requires'>;

interface DeclaredValue {
  path: Path;
  field: Field;
  /** Undefined where it is not set. */
  value: unknown;
  declaration?: CustomField;
}

export function fieldFor({ type, isList, min, max, whole, unit, options, kind }: CustomField): Field {
  const single = { type, min, max, whole, unit, options, kind: kind || undefined, maxLength: 2000 } as Field;
  return { ...(isList ? { type: 'list', of: single, min: 0, max: 1000 } : single), optional: true };
}

/** `isSetOnly` leaves out the custom fields that are not set, of which a room can have a quarter of a million. */
export function declaredIn(
  { customFields, customStats, requires }: Declarations,
  address: Address,
  item: object,
  { isSetOnly = false } = {},
): DeclaredValue[] {
  const { kind } = splitAddress(address);
  const { markers, changes } = item as Room & Upgrade;
  const of = (
    holder: { custom?: Record<string, unknown> | undefined },
    path: Path,
    isFor: (field: CustomField) => boolean,
  ) =>
    (isSetOnly && !holder.custom ? [] : customFields)
      .filter((field) => isFor(field) && !(isSetOnly && own(holder.custom, field.key) === undefined))
      .map((declaration) => ({
        path: [...path, 'custom', declaration.key],
        field: fieldFor(declaration),
        value: own(holder.custom, declaration.key),
        declaration,
      }));
  return [
    ...of(item, [], ({ on }) => on === kind),
    ...(kind === 'rooms' ? markers : []).flatMap((each, index) =>
      of(each, ['markers', index], ({ on, marker }) => on === 'markers' && marker === each.type),
    ),
    ...(kind === 'upgrades' ? changes : []).map(({ stat }, index): DeclaredValue => {
      // An add-on may use a stat of the pack that it requires.
      const options = [
        ...new Set([...STATS, ...customStats.map(({ key }) => key), ...(requires[0] ? [stat] : [])]),
      ];
      return { path: ['changes', index, 'stat'], field: { type: 'choice', options }, value: stat };
    }),
  ];
}
