import type { Fault } from '../fields/fields.ts';
import { isKindName } from '../kinds/kinds.ts';
import { STATS } from '../kinds/upgrades/schema.ts';
import type { Manifest } from './manifest.ts';

/** A field or a stat must be new, and a field's kinds must exist. These block a build; a game has no need to check them. */
export function declarationFaults({ customFields, customStats }: Manifest): Fault[] {
  const names: string[] = [...STATS];
  const twice = (name: string, path: string) =>
    names.push(name) - 1 > names.indexOf(name) ? [{ path: `${path}.key`, message: 'is taken' }] : [];
  const noKind = (name: string, other: string, path: string) =>
    name === other || isKindName(name) ? [] : [{ path, message: `must be a kind, or "${other}"` }];
  return [
    ...customFields.flatMap(({ on, marker, key, kind }, index) => {
      const path = `customFields[${index}]`;
      return [
        ...twice(`${on} ${marker} ${key}`, path),
        ...noKind(on, 'markers', `${path}.on`),
        ...noKind(kind, '', `${path}.kind`),
      ];
    }),
    ...customStats.flatMap(({ key }, index) => twice(key, `customStats[${index}]`)),
  ];
}
