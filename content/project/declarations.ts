// Whether what a manifest declares makes sense. These faults block a build; a game has no need to check them.

import type { Fault } from '../fields/fields.ts';
import { isKindName } from '../pack/content.ts';
import type { Manifest } from '../pack/manifest.ts';
import type { Kinds } from './kind.ts';

/** A fault for each key of a manifest's list that stands earlier in it, or among `taken`. */
export const takenFaults = (list: string, keys: string[], taken: readonly string[] = []): Fault[] =>
  keys.flatMap((key, index) =>
    taken.includes(key) || keys.indexOf(key) < index
      ? { path: `${list}[${index}].key`, message: 'is taken' }
      : [],
  );

export function declarationFaults(kinds: Kinds, manifest: Manifest): Fault[] {
  const { customFields } = manifest;
  const parts = Object.values(kinds).flatMap(({ customParts }) => customParts ?? []);
  const noKind = (name: string, others: string[], path: string) =>
    others.includes(name) || isKindName(kinds, name)
      ? []
      : [{ path, message: `must be a kind, or "${others.join('" or "')}"` }];
  return [
    ...takenFaults(
      'customFields',
      customFields.map(({ on, marker, key }) => `${on} ${marker} ${key}`),
    ),
    ...customFields.flatMap(({ on, kind }, index) => [
      ...noKind(on, parts, `customFields[${index}].on`),
      ...noKind(kind, [''], `customFields[${index}].kind`),
    ]),
    ...Object.values(kinds).flatMap((kind) => kind.manifestFaults?.(manifest) ?? []),
  ];
}
