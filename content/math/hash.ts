// Hashes that tell content apart. They are no defence against forgery.

/** The two words so far, and how many characters have gone into them. */
type Digest = Int32Array;

const newDigest = (): Digest => Int32Array.of(0x811c9dc5, 0x9e3779b9, 0);

/** Takes in a text and then, so many times, the length of all that was taken. */
function feed(digest: Digest, text: string, lengths = 0): void {
  let high = digest[0]!;
  let low = digest[1]!;
  const length = (digest[2]! += text.length);
  for (let index = 0; index < text.length + lengths; index++) {
    high = Math.imul(high ^ (index < text.length ? text.charCodeAt(index) : length), 0x85ebca6b);
    high ^= high >>> 15;
    low = Math.imul(low + high, 0xc2b2ae35);
    low ^= low >>> 13;
    high = (high + low) | 0;
  }
  digest[0] = high;
  digest[1] = low;
}

/** Two 32-bit words that depend on every character. */
export function hashWords(text: string, digest = newDigest()): [number, number] {
  // Three rounds past the end spread the last characters over both words.
  feed(digest, text, 3);
  return [digest[0]! >>> 0, digest[1]! >>> 0];
}

export const byKey = ([a]: [string, unknown], [b]: [string, unknown]): number => (a < b ? -1 : 1);

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** An object's keys as it has them, and in the order of the hash, each with its JSON. */
interface Shape {
  keys: string[];
  sorted: { key: string; label: string }[];
}

/** `known` has the latest shape that ends in each key. Most objects are like one that came before. */
function shapeOf(record: object, known: Map<unknown, Shape>): Shape {
  const keys = Object.keys(record);
  const last = known.get(keys.at(-1));
  if (last?.keys.length === keys.length && last.keys.every((key, index) => key === keys[index])) return last;
  // As in any object, keys that are whole numbers come first.
  const inOrder = Object.keys(Object.fromEntries([...keys].sort().map((key) => [key, 0])));
  const shape = { keys, sorted: inOrder.map((key) => ({ key, label: `${JSON.stringify(key)}:` })) };
  known.set(keys.at(-1), shape);
  return shape;
}

/** A text without these is its own JSON, which spares a slow call. */
const MAY_BE_ESCAPED = /[^ !#-[\]-\ud7ff]/;

const hasJson = (value: unknown): boolean => value !== undefined && typeof value !== 'function';

/** Takes in JSON with sorted keys, which is never put together. */
function feedJson(digest: Digest, value: unknown, shapes: Map<unknown, Shape>): void {
  if (typeof value === 'string' && !MAY_BE_ESCAPED.test(value)) {
    feed(digest, '"');
    feed(digest, value);
    return feed(digest, '"');
  }
  if (typeof value === 'boolean' || Number.isFinite(value)) return feed(digest, `${value as number}`);
  if (typeof value !== 'object' || !value) return feed(digest, JSON.stringify(value) ?? 'null');
  const isList = Array.isArray(value);
  let count = 0;
  feed(digest, isList ? '[' : '{');
  if (isList)
    for (const entry of value) {
      if (count++) feed(digest, ',');
      feedJson(digest, entry, shapes);
    }
  else
    for (const { key, label } of shapeOf(value, shapes).sorted) {
      const entry = value[key as keyof object];
      if (!hasJson(entry)) continue;
      if (count++) feed(digest, ',');
      feed(digest, label);
      feedJson(digest, entry, shapes);
    }
  feed(digest, isList ? ']' : '}');
}

/** Sixteen hex digits for plain data, whatever the order of its keys. */
export function hashData(data: unknown): string {
  const digest = newDigest();
  feedJson(digest, data, new Map());
  return hashWords('', digest)
    .map((word) => word.toString(16).padStart(8, '0'))
    .join('');
}
