import { type Address, splitAddress } from '../../content/data/address.ts';
import { formatPath, type Path } from '../../content/data/path.ts';
import { singularOf } from '../../content/data/words.ts';
import { itemAt, type Items, nameAt } from '../../content/pack/content.ts';
import { fieldAt } from '../../content/pack/format.ts';
import { fieldHelpAt, kindAt, type Kinds } from '../../content/project/kind.ts';
import type { Project } from '../../content/project/project.ts';

const folded = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** A test that every word of the search is somewhere in a text, whatever the case and accents. */
export function searchFor(search: string): (text: string) => boolean {
  const words = folded(search).split(/\s+/);
  return (text) => {
    const plain = folded(text);
    return words.every((word) => plain.includes(word));
  };
}

export const matchesSearch = (text: string, search: string): boolean => searchFor(search)(text);

/** One item's name, or such as "3 enemies". */
export function itemsName({ kinds, items }: Project, addresses: readonly Address[]): string {
  if (addresses.length === 1) return nameAt(items, addresses[0]!);
  const [kind, other] = new Set(addresses.map((address) => splitAddress(address).kind));
  return `${addresses.length} ${other ? 'items' : kindAt(kinds, kind!).plural.toLowerCase()}`;
}

export const dateAndTime = (ms: number): string =>
  new Date(ms).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** The number by which people know the list entry at the end of a path. */
export function entryNumber(kinds: Kinds, address: Address, path: Path): number {
  const list = fieldAt(kinds, address, path.slice(0, -1));
  return Number(path.at(-1)) + ((list?.type === 'list' ? list.firstNumber : undefined) ?? 1);
}

/** A field as the inspector names it, such as "Zone 2 › Chest table". One with no label goes by its path. */
export function fieldName(kinds: Kinds, address: Address, path: Path): string {
  const isDeclared = path.includes('custom') || fieldAt(kinds, address, path)?.isDeclared;
  if (!isDeclared && !fieldHelpAt(kinds, address, path)) return formatPath(path);
  return path
    .flatMap((key, at) => {
      const [label = String(typeof key === 'number' ? path[at - 1] : key)] =
        fieldHelpAt(kinds, address, path.slice(0, at + 1)) ?? [];
      if (typeof key === 'number')
        return `${singularOf(label)} ${entryNumber(kinds, address, path.slice(0, at + 1))}`;
      return typeof path[at + 1] === 'number' ? [] : label;
    })
    .join(' › ');
}

/** A check's message as the editor says it, with names in place of the addresses that the project has. */
export const withNames = (items: Items, message: string): string =>
  message.replace(/\b[a-z][a-z0-9-]*\/[a-z0-9]+(-[a-z0-9]+)*/g, (address) =>
    itemAt(items, address) ? nameAt(items, address) : address,
  );
