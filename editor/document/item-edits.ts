// Creating, renaming and deleting items of any kind, with the references to them.

import { type Address, ID_PATTERN, ID_RULE, slugOf, splitAddress } from '../../content/data/address.ts';
import { parsePath, type Path, valueAt, withValueAt } from '../../content/data/path.ts';
import { type Item, itemAt, type Items, type KindName, nameAt } from '../../content/pack/content.ts';
import { fieldAt } from '../../content/pack/format.ts';
import type { Reference } from '../../content/pack/references.ts';
import { fileOf } from '../../content/project/folder.ts';
import { kindAt } from '../../content/project/kind.ts';
import { isLent, type Project } from '../../content/project/project.ts';
import { referencesTo } from '../../content/project/reference-index.ts';
import { type Edits, valueIn } from './change.ts';
import { withoutOwnFile } from './media-edits.ts';
import { repointedPins } from './pin-edits.ts';

const isTaken = (project: Project, address: Address): boolean =>
  !!itemAt(project.items, address) ||
  Object.keys(project.kept).some((path) => path.toLowerCase() === fileOf(address));

/** The first of "Name", "Name 2", "Name 3" … whose id is free. */
export function freeName(
  project: Project,
  kind: string,
  wanted: string,
  fallbackId = kind,
): { name: string; address: Address } {
  const stem = wanted.replace(/ \d+$/, '').slice(0, 190);
  for (let number = 1; ; number++) {
    const address = `${kind}/${slugOf(stem, fallbackId)}${number > 1 ? `-${number}` : ''}`;
    if (!isTaken(project, address)) return { name: number > 1 ? `${stem} ${number}` : stem, address };
  }
}

export const SPARE_SYMBOLS = Array.from('abcdefghijklmnopqrstuvwxyz0123456789');

/** Where two items of a kind may not share a value, such as a tile's symbol, the copy gets one that is free. */
function unlikeOthers(project: Project, address: Address, copy: object): object {
  const { kind, id } = splitAddress(address);
  const faultsWith = (item: object) =>
    kindAt(project.kinds, address).faultsAmong?.({ ...project.items[kind as KindName], [id]: item }) ?? [];
  const path = faultsWith(copy)[0]?.path ?? '';
  if (fieldAt(project.kinds, address, parsePath(path))?.type !== 'text') return copy;
  return (
    SPARE_SYMBOLS.map((symbol) => withValueAt(copy, parsePath(path), symbol)).find(
      (item) => faultsWith(item).length === 0,
    ) ?? copy
  );
}

export function duplicateItem(project: Project, original: Address): { edits: Edits; address: Address } {
  const { kind } = splitAddress(original);
  const { name, address } = freeName(
    project,
    kind,
    `${nameAt(project.items, original).replace(/ copy( \d+)?$/, '')} copy`,
  );
  return {
    edits: { [address]: unlikeOthers(project, address, { ...itemAt(project.items, original), name }) },
    address,
  };
}

/** Why an item cannot have an id, if it cannot. */
export function idFault(project: Project, address: Address, id: string): string | undefined {
  const wanted = `${splitAddress(address).kind}/${id}`;
  if (!ID_PATTERN.test(id)) return `This must be ${ID_RULE}.`;
  return wanted !== address && isTaken(project, wanted) ? `There is already a ${wanted}.` : undefined;
}

/** Edits the item that holds each reference, from its last reference to its first, so that removals shift no path still to come. */
export function editUsers(
  project: Project,
  references: readonly Reference[],
  edit: (user: object, reference: Reference) => object,
): Edits {
  const edits: Edits = {};
  for (const reference of references.toReversed()) {
    if (isLent(project, reference.from)) continue;
    edits[reference.from] = edit(edits[reference.from] ?? valueIn(project, reference.from)!, reference);
  }
  return edits;
}

export function renameItem(
  project: Project,
  from: Address,
  name: string,
  id: string,
): { edits: Edits; address: Address } {
  const address = `${splitAddress(from).kind}/${id}`;
  const users = editUsers(project, referencesTo(project, from), (user, { path, field }) =>
    withValueAt(user, path, field?.kind ? id : address),
  );
  const item = (users[from] ?? itemAt(project.items, from)) as Item;
  return {
    edits: {
      ...users,
      ...(from !== address && repointedPins(project, (play) => (play === from ? address : play))),
      [from]: undefined,
      [address]: item.name === name ? item : { ...item, name },
    },
    address,
  };
}

/** What goes when a reference goes: the field if it is optional, else the list entry that it is part of. */
function removablePath({ field, path }: Reference): Path | undefined {
  if (field?.optional && !field.isCondition) return path;
  const entry = path.findLastIndex((key) => typeof key === 'number');
  return entry < 0 ? undefined : path.slice(0, entry + 1);
}

/** A declared field that has a default takes it again. If that is what goes, the field is left unset. */
export function withoutUse(user: object, reference: Reference): object {
  const { field, path } = reference;
  if (field?.default !== undefined && !field.optional)
    return withValueAt(user, path, field.default === valueAt(user, path) ? undefined : field.default);
  const removed = removablePath(reference);
  return removed ? withValueAt(user, removed, undefined) : user;
}

export function deleteItem(project: Project, address: Address, uses: 'remove' | 'keep'): Edits {
  return {
    ...(uses === 'remove' && {
      ...editUsers(project, referencesTo(project, address), withoutUse),
      ...kindAt(project.kinds, address).otherUses?.remove(project.items, splitAddress(address).id),
    }),
    ...withoutOwnFile(project, address),
    [address]: undefined,
  };
}

export const otherUsesOf = ({ kinds, items }: Project, address: Address): Reference[] =>
  kindAt(kinds, address).otherUses?.find(items, splitAddress(address).id) ?? [];

/** The other items that refer to one, each once, with its first reference. */
export const usersOf = (project: Project, address: Address): Reference[] => [
  ...referencesTo(project, address).filter(
    ({ from }, index, all) => from !== address && from !== all[index - 1]?.from,
  ),
  ...otherUsesOf(project, address),
];

/** An item with these fields and its schema's defaults, under a free name. */
export function newItem<Kind extends KindName>(project: Project, kind: Kind, wanted: string, fields: object) {
  const { name, address } = freeName(project, kind, wanted);
  return { address, item: project.kinds[kind].schema.parse({ ...fields, name }) as Items[Kind][string] };
}
