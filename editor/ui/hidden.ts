// The kinds and fields that a project hides. They keep their values, and show again where something is wrong.

import type { ReactNode } from 'react';
import { useShallow } from 'zustand/shallow';
import { type Address, MANIFEST, splitAddress } from '../../content/data/address.ts';
import { cached, memoByItem } from '../../content/data/memo.ts';
import { parsePath, type Path } from '../../content/data/path.ts';
import { idsOf, itemsOf, kindNames } from '../../content/pack/content.ts';
import { checkItem, withFormatProblems } from '../../content/project/checks.ts';
import type { Project } from '../../content/project/project.ts';
import type { Edits } from '../document/change.ts';
import { useDocument } from './editor-context.ts';

/** As the manifest lists it: "ships", or "dungeons.feel.shake". A list's entries are all hidden alike. */
export const hidingKey = (kind: string, path: Path = []): string =>
  [kind, ...path.filter((key) => typeof key === 'string')].join('.');

export const isHiddenKind = ({ manifest }: Project, kind: string): boolean =>
  !!manifest.hidden?.includes(kind);

export const shownKinds = (project: Project) =>
  kindNames(project.kinds).filter((kind) => !isHiddenKind(project, kind));

const knownTroubles = memoByItem((_project: Project) => new Map<Address, string[]>());

/** The hiding keys of the fields that have problems, in an item or in any of a kind. */
const troubledIn = (project: Project, address: Address): string[] =>
  cached(knownTroubles(project), address, () => {
    const { kind, id } = splitAddress(address);
    const asked = new Set(
      id ? [address] : idsOf(itemsOf(project.items, kind)).map((each) => `${kind}/${each}`),
    );
    const design = [...asked].flatMap((each) => checkItem(project, each));
    return withFormatProblems(project, design).flatMap(({ item, path }) =>
      asked.has(item) ? hidingKey(kind, parsePath(path)) : [],
    );
  });

const covers = (outer: string, inner: string): boolean => `${inner}.`.startsWith(`${outer}.`);

/** `address` is an item's, or a kind's name for all of its items. */
export function isHiddenField(project: Project, address: Address, path: Path): boolean {
  const { hidden = [] } = project.manifest;
  const { kind } = splitAddress(address);
  const key = hidingKey(kind, path);
  if (!hidden.some((each) => each !== kind && covers(each, key))) return false;
  return !troubledIn(project, address).some(
    (each) => each !== kind && (covers(key, each) || covers(each, key)),
  );
}

export const useIsHidden = (address: Address, path: Path): boolean =>
  useDocument(({ project }) => isHiddenField(project, address, path));

/** For a part of an inspector that edits a field with controls of its own. */
export function UnlessHidden(props: { address: Address; field: string; children: ReactNode }): ReactNode {
  return useIsHidden(props.address, [props.field]) ? null : props.children;
}

/** The list is sorted, so that two people's choices merge. */
export function withHidden({ manifest }: Project, keys: readonly string[]): Edits {
  return { [MANIFEST]: { ...manifest, hidden: keys.length > 0 ? [...new Set(keys)].sort() : undefined } };
}

export const useShownKinds = () => useDocument(useShallow(({ project }) => shownKinds(project)));
