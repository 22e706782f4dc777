// A declaration is a promise to a game's code, so a change to one may call for a new version.

import { LIMITS } from '../data/limits.ts';
import type { FieldDeclaration } from '../fields/declaration.ts';
import type { Describer, ListWords, Said } from '../project/describer.ts';
import { without } from './match.ts';
import { arrow, excerpt, listed } from './words.ts';

export const breaking = (text: string): Said[] => [{ text, bump: 'major' }];

export const DECLARED = { added: 'minor', removed: 'major' } as const;

const PARTS: Describer<never>['fields'] = {
  type: (before: string, after: string) => breaking(`Type ${arrow(before, after)}`),
  isList: (wasList?: boolean, isList?: boolean) =>
    !wasList === !isList ? [] : breaking(isList ? 'Now a list' : 'No longer a list'),
  kind: (before?: string, after?: string) =>
    breaking(`Refers to ${arrow(excerpt(before || 'any item'), excerpt(after || 'any item'))}`),
  default(before: unknown, after: unknown) {
    const [older = '', newer = ''] = [before, after].map((each) => JSON.stringify(each) ?? 'none');
    return [`Default ${arrow(excerpt(older, newer), excerpt(newer, older))}`];
  },
  options(before: string[] = [], after: string[] = []) {
    const options = (verb: string, values: string[], bump: 'minor' | 'major') =>
      values.length > 0
        ? [{ text: `Options ${verb} ${listed(values.map((each) => `“${excerpt(each)}”`))}`, bump }]
        : [];
    return [
      ...options('gained', without(after, before), 'minor'),
      ...options('lost', without(before, after), 'major'),
    ];
  },
};

const keyOf = ({ key }: FieldDeclaration) => key;

/** The words for a list of declarations, and for the lists in its groups. */
export function declarationWords<Declaration extends FieldDeclaration>(
  list: string,
  title: (declaration: Declaration) => string,
  key: (declaration: Declaration) => string = keyOf,
): Required<Pick<Describer<never>, 'lists' | 'fields'>> {
  const shapes = Array.from({ length: LIMITS.groupDepth + 1 }, (_, at) => list + '[].fields'.repeat(at));
  const inGroup: ListWords<FieldDeclaration> = { key: keyOf, title: (each) => `Field ${each.key}` };
  return {
    lists: Object.fromEntries(
      shapes.map((shape, at) => [shape, { ...(at > 0 ? inGroup : { key, title }), bumps: DECLARED }]),
    ),
    fields: Object.fromEntries(
      shapes.flatMap((shape) => Object.entries(PARTS!).map(([part, say]) => [`${shape}[].${part}`, say])),
    ),
  };
}
