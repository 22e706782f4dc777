// Giving an item an image or a sound file, and taking it away, with the file beside it.

import { type Address, slugOf, splitAddress } from '../../content/data/address.ts';
import type { ItemsWithMedia, WithMedia } from '../../content/fields/fields.ts';
import { itemAt, type KindName } from '../../content/pack/content.ts';
import { keptFile } from '../../content/project/kept-files.ts';
import { kindAt, type Kinds } from '../../content/project/kind.ts';
import type { Project } from '../../content/project/project.ts';
import { type Edits, keptAddress } from './change.ts';

/** The address of an item's image or sound, if it has one. */
export function filesNeededBy(kinds: Kinds, address: Address, item: object): Address[] {
  const { kind } = splitAddress(address);
  const file = (item as WithMedia)[kindAt(kinds, kind).media!]?.file;
  return file ? [keptAddress(`${kind}/${file}`)] : [];
}

/** Deletes an item's file, unless another item uses it too. */
export function withoutOwnFile({ kinds, items }: Project, address: Address): Edits {
  const { kind, id } = splitAddress(address);
  const key = kindAt(kinds, kind).media!;
  const file = (itemAt(items, address) as WithMedia | undefined)?.[key]?.file;
  if (
    !file ||
    Object.entries<WithMedia>(items[kind as KindName] as ItemsWithMedia).some(
      ([other, item]) => other !== id && item[key]?.file === file,
    )
  )
    return {};
  return { [keptAddress(`${kind}/${file}`)]: undefined };
}

/** Puts bytes in the item's folder, in place of the file that it had, under a name that overwrites no other. */
export function withFile(
  project: Project,
  address: Address,
  extension: string,
  bytes: Uint8Array,
): { file: string; edits: Edits } {
  const { kind, id } = splitAddress(address);
  const removal = withoutOwnFile(project, address);
  const taken = Object.keys(project.kept)
    .filter((path) => !(keptAddress(path) in removal))
    .map((path) => path.toLowerCase());
  let file = `${slugOf(id, kind)}.${extension}`;
  for (let number = 2; taken.includes(`${kind}/${file}`); number++)
    file = `${slugOf(id, kind)}-${number}.${extension}`;
  return {
    file,
    edits: {
      ...removal,
      [keptAddress(`${kind}/${file}`)]: keptFile(project.kinds, `${kind}/${file}`, bytes),
    },
  };
}
