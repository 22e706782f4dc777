// Two versions of one item, field by field. Whatever differs gets a sentence.

import { type Address, own } from '../data/address.ts';
import { memoByItem } from '../data/memo.ts';
import { formatPath, isSame, type Path, valueAt, withValueAt } from '../data/path.ts';
import { helpOf } from '../fields/declaration-help.ts';
import type { AnyHelp } from '../fields/help.ts';
import { childField } from '../fields/walk.ts';
import { isRecord } from '../math/hash.ts';
import { declaredIn } from '../pack/declared.ts';
import { rootField } from '../pack/format.ts';
import type { Bump, Comparison, Describer, ListWords, Said } from '../project/describer.ts';
import { fieldHelpAt, type Kinds } from '../project/kind.ts';
import type { Difference } from './change.ts';
import { matchEntries } from './match.ts';
import { type Known, valueChange } from './values.ts';
import { arrow, excerpt } from './words.ts';

/** A field on the way down. */
interface DiffedField extends Known {
  /** In the newer item, and in the older. They part where a list's entry has moved. */
  path: Path;
  formerPath: Path;
  /** The sections and entries that it lies in. */
  scope: string[];
}

interface Line {
  path: Path;
  text: string;
  bump: Bump;
}

interface Sides extends Comparison {
  describer: Describer<never>;
  /** A custom field, as the newer project declares it or else as the older one did. */
  declared(place: Pick<DiffedField, 'path' | 'formerPath'>): Known | undefined;
}

const shapeOf = (path: Path): string => formatPath(path).replace(/\[\d+\]/g, '[]');

/** A sentence in lower case goes on from its scope, as in "Wave 3 starts later". */
function line({ path, scope }: Pick<DiffedField, 'path' | 'scope'>, said: Said, joint = ': '): Line {
  const { text, bump } = typeof said === 'string' ? { text: said, bump: 'patch' as const } : said;
  return { path, bump, text: scope.length > 0 ? scope.join(', ') + joint + text : text };
}

function listLines(before: unknown[], after: unknown[], place: DiffedField, sides: Sides): Line[] {
  const { help, path, formerPath, scope } = place;
  const words: ListWords<unknown> = own(sides.describer.lists, shapeOf(path)) ?? {};
  const origins = matchEntries(before, after, words.key?.bind(words), !!words.bumps);
  const titleOf = (entry: unknown, index: number, side: 'before' | 'after') =>
    words.title?.(entry, index, sides[side]) ?? `${help[0].replace(/s$/, '')} ${index + 1}`;

  function whole(verb: 'added' | 'removed', entry: unknown, index: number): Line {
    const side = verb === 'added' ? 'after' : 'before';
    const summary = words.summary?.(entry, sides[side]);
    const text = `${titleOf(entry, index, side)} ${verb}${summary ? `: ${summary}` : ''}`;
    return line(
      { path: verb === 'added' ? [...path, index] : path, scope },
      { text, bump: words.bumps?.[verb] ?? 'patch' },
    );
  }

  function edited(from: number, to: number): Line[] {
    const inner: DiffedField = {
      field: childField(place.field, to),
      help: [titleOf(after[to], to, 'after'), '', help[2]],
      path: [...path, to],
      formerPath: [...formerPath, from],
      scope,
    };
    const lines = linesFor(before[from], after[to], inner, sides);
    if (!words.readsWhole || lines.length === 0) return lines;
    const summary = (entry: unknown) => words.summary!(entry, sides.after);
    const [older, newer] = [words.summary!(before[from], sides.before), summary(after[to])];
    if (older === newer) return lines;
    // The summary leaves a field out if it reads the same with the field's old value.
    const untold = lines.filter((each) => {
      const within = each.path.slice(inner.path.length);
      return summary(withValueAt(after[to], within, valueAt(before[from], within))) === newer;
    });
    return [line(inner, `${inner.help[0]}: ${arrow(older, newer)}`), ...untold];
  }

  const kept = origins.filter((from) => from !== undefined);
  const isKept = new Set(kept);
  return [
    ...before.flatMap((entry, from) => (isKept.has(from) ? [] : whole('removed', entry, from))),
    ...origins.flatMap((from, to) => (from === undefined ? whole('added', after[to], to) : edited(from, to))),
    ...(kept.some((from, at) => from < (kept[at - 1] ?? 0)) ? [line(place, `${help[0]} reordered`)] : []),
  ];
}

function groupLines(
  before: Record<string, unknown>,
  after: Record<string, unknown>,
  place: DiffedField,
  sides: Sides,
): Line[] {
  const { field, help } = place;
  const known = field?.type === 'group' ? Object.keys(field.fields) : [];
  const others = [...new Set([...Object.keys(before), ...Object.keys(after)])]
    .filter((key) => !known.includes(key))
    .sort();
  const isPair = field?.type === 'group' && field.layout === 'pair';
  const pair =
    isPair && known.some((key) => before[key] !== after[key])
      ? [line(place, `${help[0]} ${valueChange(before, after, place, undefined, sides)}`)]
      : [];
  const inside = [...(isPair ? [] : known), ...others].flatMap((key) => {
    const [older, newer] = [own(before, key), own(after, key)];
    if (isSame(older, newer)) return [];
    const paths = { path: [...place.path, key], formerPath: [...place.formerPath, key] };
    const declared = field?.type === 'custom' ? sides.declared(paths) : undefined;
    const keyHelp = known.includes(key) ? own(help[2] as AnyHelp | undefined, key) : undefined;
    return linesFor(
      older,
      newer,
      {
        field: childField(field, key),
        help: keyHelp ?? [excerpt(key), ''],
        ...declared,
        ...paths,
        scope: declared || place.path.length === 0 ? place.scope : [...place.scope, help[0]],
      },
      sides,
    );
  });
  return [...pair, ...inside];
}

function linesFor(before: unknown, after: unknown, place: DiffedField, sides: Sides): Line[] {
  if (isSame(before, after)) return [];
  const { field, help, path } = place;
  const said = own(sides.describer.fields, shapeOf(path))?.(before as never, after as never, sides) ?? [];
  if (said.length > 0)
    return said.map((each) =>
      line(place, each, typeof each === 'string' && /^[a-z]/.test(each) ? ' ' : ': '),
    );

  if (field?.type === 'list' && field.isCurve && before && after) return [line(place, `${help[0]} redrawn`)];
  const lists = [before ?? [], after ?? []];
  if (field?.type === 'list' && field.of.type === 'group' && lists.every(Array.isArray) && lists.flat()[0])
    return listLines(lists[0]!, lists[1]!, place, sides);
  const [older, newer] = field?.type === 'custom' ? [before ?? {}, after ?? {}] : [before, after];
  const inside = isRecord(older) && isRecord(newer) ? groupLines(older, newer, place, sides) : [];
  if (inside.length > 0) return inside;
  if ((field?.type === 'group' || field?.type === 'custom') && !(before && after))
    return [line(place, `${help[0]} ${before === undefined ? 'added' : 'removed'}`)];
  return [line(place, `${help[0]} ${valueChange(before, after, place, path.at(-1), sides)}`)];
}

const declaredByPath = memoByItem(
  (item: object, kinds: Kinds, content: Comparison['after'], address: Address) =>
    new Map(declaredIn(kinds, content, address, item).map((each) => [formatPath(each.path), each])),
);

export function fieldChanges(
  address: Address,
  before: object,
  after: object,
  describer: Describer<never>,
  comparison: Comparison,
): Difference[] {
  const { kinds } = comparison;
  function declared({ path, formerPath }: Pick<DiffedField, 'path' | 'formerPath'>): Known | undefined {
    const { field, declaration } =
      declaredByPath(after, kinds, comparison.after, address).get(formatPath(path)) ??
      declaredByPath(before, kinds, comparison.before, address).get(formatPath(formerPath)) ??
      {};
    return declaration && { field, help: [declaration.label || declaration.key, '', helpOf(declaration)[2]] };
  }
  const help = fieldHelpAt(kinds, address, [])!;
  const root = { field: rootField(kinds, address), help, path: [], formerPath: [], scope: [] };
  return linesFor(before, after, root, { ...comparison, describer, declared }).map(
    ({ path, text, bump }) => ({
      item: address,
      type: 'changed',
      path: formatPath(path),
      text,
      bump,
    }),
  );
}
