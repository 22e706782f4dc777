// What the editors of lists have in common: lanes, zones, waves, rows, steps.

import { parsePath } from '../../content/data/path.ts';

/** With the entry at `from` taken out, and put back so that its index is `to`. */
export const reordered = <Entry>(entries: readonly Entry[], from: number, to: number): Entry[] =>
  entries.toSpliced(from, 1).toSpliced(to, 0, entries[from]!);

/** The index of the entry that the selection is in, of the item's list under `key`. */
export function selectedIndex(
  key: string,
  entries: readonly unknown[],
  selection: readonly string[],
): number | undefined {
  const [list, index] = parsePath(selection[0] ?? '');
  return list === key && typeof index === 'number' && index < entries.length ? index : undefined;
}

/** The stem with the first number, counting up from `first`, that gives a name which is not taken. */
export function firstFree(stem: string, taken: readonly (string | undefined)[], first = 1): string {
  let number = first;
  while (taken.includes(stem + number)) number++;
  return stem + number;
}
