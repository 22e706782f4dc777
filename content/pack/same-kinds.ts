// Whether packs that are merged agree on their own kinds. Labels, help and the order of fields may differ.

import { own } from '../data/address.ts';
import { formatPath, isSame, type Path } from '../data/path.ts';
import { errorAt, type Problem } from '../data/problem.ts';
import { declaredField, type FieldDeclaration } from '../fields/declaration.ts';
import { defaultOf } from '../fields/defaults.ts';
import type { Pack } from './load.ts';

const MEANING = ['type', 'isList', 'kind', 'min', 'max', 'whole', 'unit', 'options', 'default'] as const;

interface Disagreement {
  /** In the later declaration. */
  path: Path;
  /** Such as `stock.price`. */
  name: string;
  /** What the earlier pack says of it, and the later one. */
  sides: [string, string];
}

function disagreements(
  earlier: readonly FieldDeclaration[] = [],
  later: readonly FieldDeclaration[] = [],
  list: Path = ['fields'],
  keys: string[] = [],
): Disagreement[] {
  return [...new Set([...earlier, ...later].map(({ key }) => key))].flatMap((key): Disagreement[] => {
    const [one, other] = [earlier, later].map((fields) => fields.find((each) => each.key === key));
    const [name, path] = [[...keys, key].join('.'), other ? [...list, later.indexOf(other)] : list];
    if (!one || !other)
      return [{ path, name, sides: one ? ['declared', 'missing'] : ['missing', 'declared'] }];
    // A part counts only if it changes the field: `"min": 0` says what leaving it out does.
    const meaningOf = (each: FieldDeclaration) => {
      const field = declaredField({ ...each, fields: [] }, 0);
      return { ...field, default: defaultOf(field) };
    };
    const part = MEANING.find((each) => !isSame(meaningOf(one), meaningOf({ ...one, [each]: other[each] })));
    const says = (each: FieldDeclaration) =>
      each[part!] === undefined ? `no ${part}` : `${part} ${JSON.stringify(each[part!]).slice(0, 80)}`;
    if (part)
      return [{ path: [...path, part], name, sides: [`declared with ${says(one)}`, `with ${says(other)}`] }];
    return one.type === 'group'
      ? disagreements(one.fields, other.fields, [...path, 'fields'], [...keys, key])
      : [];
  });
}

export const kindClashes = (packs: readonly Pick<Pack, 'id' | 'kinds'>[]): Problem[] =>
  packs.flatMap((pack) =>
    Object.entries(pack.kinds ?? {}).flatMap(([kind, { fields }]) => {
      const first = packs.find((each) => own(each.kinds, kind))!;
      return disagreements(first.kinds[kind]!.fields, fields).map(({ path, name, sides }) =>
        errorAt(
          `kinds/${kind}`,
          formatPath(path),
          `two packs declare ${kind} differently: the field "${name}" is ${sides[0]} in ${first.id}, and ${sides[1]} in ${pack.id}`,
        ),
      );
    }),
  );
