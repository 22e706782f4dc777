// Whether well-typed declarations make sense.

import { LIMITS } from '../data/limits.ts';
import { formatPath, type Path } from '../data/path.ts';
import {
  allDeclarations,
  declaredField,
  type FieldDeclaration,
  LARGEST_NUMBER,
} from '../fields/declaration.ts';
import type { Fault } from '../fields/fields.ts';
import { valuesIn } from './size.ts';

/** A fault for each key of a list that stands earlier in it, or among `taken`. */
export const takenFaults = (list: string, keys: string[], taken: readonly string[] = []): Fault[] =>
  keys.flatMap((key, index) =>
    taken.includes(key) || keys.indexOf(key) < index
      ? { path: `${list}[${index}].key`, message: 'is taken' }
      : [],
  );

const keysOf = (declarations: readonly FieldDeclaration[] = []) => declarations.map(({ key }) => key);

/** Each as the part of the declaration that is at fault, and what is wrong with it. */
function faultsOf(declaration: FieldDeclaration, depth: number): [string, string | false][] {
  const { type, min = 0, max = LARGEST_NUMBER, options = [] } = declaration;
  const isTooDeep = type === 'group' && depth >= LIMITS.groupDepth;
  const isLarge =
    declaration.default !== undefined &&
    valuesIn(declaredField(declaration, depth), declaration.default) > LIMITS.defaultValues;
  return [
    [
      'min',
      ['number', 'range', 'curve'].includes(type) && min > max && `is above the greatest number, ${max}`,
    ],
    ['options', type === 'choice' && options.length === 0 && 'needs at least one option'],
    ['type', isTooDeep && `nests groups deeper than the limit of ${LIMITS.groupDepth}`],
    ['default', isLarge && `has more than the limit of ${LIMITS.defaultValues} values in a default`],
  ];
}

/** Of the fields in a list and in its groups. The list's own keys are left to the caller, who knows what else has one. */
export const declarationFaults = (declarations: readonly FieldDeclaration[], listPath: Path): Fault[] =>
  allDeclarations(declarations, listPath).flatMap(({ declaration, path, depth }) => [
    ...faultsOf(declaration, depth).flatMap(([part, message]) =>
      message ? { path: formatPath([...path, part]), message } : [],
    ),
    ...(declaration.type === 'group' && depth < LIMITS.groupDepth
      ? takenFaults(formatPath([...path, 'fields']), keysOf(declaration.fields))
      : []),
  ]);
