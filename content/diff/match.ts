// Telling which entries of two lists are the same ones.
import { hashData } from '../math/hash.ts';

/**
 * For each entry of `after`, its index in `before`, or nothing if it is new. Equal entries are matched first, and then
 * those with equal keys. Last, unless `onlyByKey`, an entry that stands in another's place is taken for an edit of it.
 */
export function matchEntries<Entry>(
  before: readonly Entry[],
  after: readonly Entry[],
  keyOf?: (entry: Entry) => unknown,
  onlyByKey = false,
): (number | undefined)[] {
  const origins = after.map((): number | undefined => undefined);
  const taken = new Set<number>();
  const isFree = (from: number) => from >= 0 && from < before.length && !taken.has(from);
  const pair = (from: number, to: number) => void taken.add((origins[to] = from));

  for (const identify of keyOf ? [hashData, keyOf] : [hashData]) {
    const [older, newer] = [before.map((entry) => identify(entry)), after.map((entry) => identify(entry))];
    const tryPair = (from: number, to: number): boolean => {
      if (origins[to] === undefined && isFree(from) && older[from] === newer[to]) pair(from, to);
      return origins[to] === from;
    };
    // Among entries that are alike, those that kept their place go first, counted from either end.
    const shift = before.length - after.length;
    for (let to = 0; to < after.length; to++) if (!tryPair(to, to) && shift !== 0) break;
    for (let to = after.length - 1; to >= 0; to--) if (!tryPair(to + shift, to)) break;
    newer.forEach((_, to) => origins[to] === undefined && older.some((_key, from) => tryPair(from, to)));
  }

  let next = 0;
  after.forEach((_, to) => {
    if (origins[to] === undefined && !onlyByKey && isFree(next)) pair(next, to);
    next = (origins[to] ?? next - 1) + 1;
  });
  return origins;
}

/** The entries that are on both sides, each with its index in `after`. */
export const matchedEntries = <Entry>(
  before: readonly Entry[],
  after: readonly Entry[],
  keyOf?: (entry: Entry) => unknown,
): [before: Entry, after: Entry, index: number][] =>
  matchEntries(before, after, keyOf).flatMap((from, to) =>
    from === undefined ? [] : [[before[from]!, after[to]!, to]],
  );

/** Those of `values` that `others` lacks. One that stands twice in the first and once in the second is left once. */
export function without<Value>(values: readonly Value[], others: readonly Value[]): Value[] {
  const left = new Map<string, number>();
  for (const key of others.map((value) => hashData(value))) left.set(key, (left.get(key) ?? 0) + 1);
  return values.filter((value) => {
    const key = hashData(value);
    const count = left.get(key) ?? 0;
    left.set(key, count - 1);
    return count <= 0;
  });
}
