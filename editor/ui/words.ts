import type { Address } from '../../content/data/address.ts';
import { formatPath, type Path } from '../../content/data/path.ts';
import { fieldAt } from '../../content/pack/format.ts';
import { fieldHelpAt, type Kinds } from '../../content/project/kind.ts';

const folded = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** Every word of the search is somewhere in the text, whatever the case and accents. */
export const matchesSearch = (text: string, search: string): boolean =>
  folded(search)
    .split(/\s+/)
    .every((word) => folded(text).includes(word));

export const dateAndTime = (ms: number): string =>
  new Date(ms).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

const singular = (label: string): string => label.replace(/ies$/, 'y').replace(/(?<!s)s$/, '');

/** The number by which people know the list entry at the end of a path. */
export function entryNumber(kinds: Kinds, address: Address, path: Path): number {
  const list = fieldAt(kinds, address, path.slice(0, -1));
  return Number(path.at(-1)) + ((list?.type === 'list' ? list.firstNumber : undefined) ?? 1);
}

/** A field as the inspector names it, such as "Zone 2 › Chest table". One with no label goes by its path. */
export function fieldName(kinds: Kinds, address: Address, path: Path): string {
  if (!fieldHelpAt(kinds, address, path)) return formatPath(path);
  return path
    .flatMap((key, at) => {
      const [label = ''] = fieldHelpAt(kinds, address, path.slice(0, at + 1)) ?? [];
      if (typeof key === 'number')
        return `${singular(label)} ${entryNumber(kinds, address, path.slice(0, at + 1))}`;
      return typeof path[at + 1] === 'number' ? [] : label;
    })
    .join(' › ');
}
