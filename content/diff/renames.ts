// Renames as a diff tells them. A recording needs an item to be the same; a reader also wants those that were edited.

import { type Address, splitAddress } from '../data/address.ts';
import { cached } from '../data/memo.ts';
import { formatPath } from '../data/path.ts';
import { allItems, type Content, itemAt } from '../pack/content.ts';
import { withOwnKinds } from '../pack/own-kinds.ts';
import { allReferences } from '../pack/references.ts';
import type { Kinds } from '../project/kind.ts';
import { findRenames, type Renames, withRenames } from '../project/renames.ts';

/** Each plain value in an item, with its path. */
const valuesIn = (value: unknown, path = ''): string[] =>
  typeof value === 'object' && value
    ? Object.entries(value).flatMap(([key, inner]) => valuesIn(inner, `${path}.${key}`))
    : [`${path} ${String(value)}`];

/** Whether, their names apart, each has at least half of the other's values. */
function areAlike(one: object, other: object): boolean {
  const [older, newer] = [
    valuesIn({ ...one, name: undefined }),
    new Set(valuesIn({ ...other, name: undefined })),
  ];
  return 2 * older.filter((value) => newer.has(value)).length >= Math.max(older.length, newer.size);
}

/** The items that only this side has, by what may tell them on the other: their names, and the places that refer to them. */
function cluesIn(known: Kinds, content: Content, other: Content): Map<string, Address[]> {
  const kinds = withOwnKinds(known, content);
  const lone = new Map(
    allItems(kinds, content).filter(([address]) => !itemAt(other, address) && !address.startsWith('kinds/')),
  );
  const clues = new Map<string, Address[]>();
  const note = (address: Address, clue: string) =>
    cached(clues, `${splitAddress(address).kind} ${clue}`, () => []).push(address);
  for (const [address, { name }] of lone) if (name) note(address, `named ${name}`);
  for (const { from, path, to } of lone.size > 0 ? allReferences(kinds, content, content) : [])
    if (lone.has(to)) note(to, `at ${from} ${formatPath(path)}`);
  return clues;
}

/** Two items are taken for one if they are alike, and the clues of each lead only to the other. */
function editedRenames(kinds: Kinds, before: Content, after: Content): [Address, Address][] {
  const [gone, come] = [cluesIn(kinds, before, after), cluesIn(kinds, after, before)];
  const partners = new Map<Address, Set<Address>>();
  const pairs = [...gone].flatMap(([clue, olds]): [Address, Address][] => {
    const news = come.get(clue) ?? [];
    return olds.length === 1 && news.length === 1 ? [[olds[0]!, news[0]!]] : [];
  });
  for (const [from, to] of pairs) {
    cached(partners, from, () => new Set()).add(to);
    cached(partners, to, () => new Set()).add(from);
  }
  return [...new Map(pairs)].filter(
    ([from, to]) =>
      partners.get(from)!.size + partners.get(to)!.size === 2 &&
      areAlike(itemAt(before, from)!, itemAt(after, to)!),
  );
}

export function likelyRenames(kinds: Kinds, before: Content, after: Content): Renames {
  const renames = new Map(findRenames(kinds, before, after));
  // An item that refers to an edited one shows itself to be the same only once that is known.
  for (const find of [editedRenames, findRenames])
    for (const [from, to] of find(kinds, withRenames(kinds, before, renames), after)) renames.set(from, to);
  return renames;
}
