// A project's own kinds. Each is declared by an item of `kinds`, and is then a kind like any other.

import { own } from '../data/address.ts';
import { memoByItem } from '../data/memo.ts';
import { isRecord } from '../math/hash.ts';
import { type Content, idsOf, isOwnKind, type Items, itemsOf, kindNames, NO_ITEMS } from './content.ts';
import { withCustomDefaults } from './declared.ts';
import type { Formats } from './format.ts';
import type { Manifest } from './manifest.ts';

const builtIn = new WeakMap<Formats, Formats>();

/** Those that a program brings, whatever a project has declared since. */
export const withoutOwnKinds = <Known extends Formats>(kinds: Known): Known =>
  (builtIn.get(kinds) as Known | undefined) ?? kinds;

const joined = memoByItem((declarations: Items['kinds'], base: Formats): Formats => {
  const declared = Object.keys(declarations)
    .sort()
    .map((name) => [name, base.kinds.declares!(declarations[name]!, name)] as const);
  // On a clash of names, the project's own takes the place. The declarations stay last.
  const { kinds: last, ...first } = base;
  const kinds = { ...first, ...Object.fromEntries(declared), kinds: last };
  builtIn.set(kinds, base);
  return kinds;
});

/** The built-in kinds and those that some content declares. It is the same value while the declarations are. */
export function withOwnKinds<Known extends Formats>(kinds: Known, content: Partial<Items>): Known {
  const [base, declarations = NO_ITEMS] = [withoutOwnKinds(kinds), content.kinds];
  return idsOf(declarations).length > 0 ? (joined(declarations, base) as Known) : base;
}

/** Items by kind, own kinds among the rest, as a project holds them. `kinds` has the content's own. */
export const itemsIn = (kinds: Formats, content: Items): Items =>
  Object.fromEntries(kindNames(kinds).map((kind) => [kind, itemsOf(content, kind)])) as Items;

/** As a game reads it: own kinds lie under `own`, and custom fields have their defaults. */
export function contentFrom(kinds: Formats, manifest: Manifest, items: Items): Content {
  const filled = (kind: string) =>
    withCustomDefaults(itemsOf(items, kind), kinds, kind, manifest.customFields);
  const declared = Object.fromEntries(idsOf(items.kinds).map((kind) => [kind, filled(kind)]));
  const known = kindNames(withoutOwnKinds(kinds)).map((kind) => [
    kind,
    isOwnKind(items, kind) ? NO_ITEMS : filled(kind),
  ]);
  // An add-on may hold items of a kind that only its base declares. They wait, unread, among the manifest's fields.
  const unread = own<unknown>(manifest, 'own') ?? {};
  const isKeptWhole = !isRecord(unread) && idsOf(items.kinds).length === 0;
  return {
    ...manifest,
    ...Object.fromEntries(known),
    own: isKeptWhole ? unread : { ...(isRecord(unread) && unread), ...declared },
  } as Content;
}
