/** Two 32-bit words that depend on every character. Tells content apart; it is no defence against forgery. */
export function hashWords(text: string): [number, number] {
  let high = 0x811c9dc5;
  let low = 0x9e3779b9;
  // Three rounds past the end spread the last characters over both words.
  for (let index = 0; index < text.length + 3; index++) {
    const code = index < text.length ? text.charCodeAt(index) : text.length;
    high = Math.imul(high ^ code, 0x85ebca6b);
    high ^= high >>> 15;
    low = Math.imul(low + high, 0xc2b2ae35);
    low ^= low >>> 13;
    high = (high + low) | 0;
  }
  return [high >>> 0, low >>> 0];
}

export const byKey = ([a]: [string, unknown], [b]: [string, unknown]): number => (a < b ? -1 : 1);

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function withSortedKeys(record: Record<string, unknown>, inner: (value: unknown) => unknown) {
  const copy: Record<string, unknown> = {};
  for (const key of Object.keys(record).sort()) copy[key] = inner(record[key]);
  return copy;
}

const sorted = (value: unknown): unknown =>
  Array.isArray(value) ? value.map(sorted) : isRecord(value) ? withSortedKeys(value, sorted) : value;

/** JSON with sorted keys. The outer levels are written piece by piece, so that a whole pack is never copied at once. */
function sortedJson(value: unknown, levels: number): string | undefined {
  if (levels === 0 || !isRecord(value)) return JSON.stringify(sorted(value));
  const pieces = Object.entries(withSortedKeys(value, (inner) => sortedJson(inner, levels - 1)));
  return `{${pieces.flatMap(([key, text]) => (text ? `${JSON.stringify(key)}:${text as string}` : [])).join()}}`;
}

/** Sixteen hex digits for plain data, whatever the order of its keys. */
export function hashData(data: unknown): string {
  const text = sortedJson(data, 2)!;
  return hashWords(text)
    .map((word) => word.toString(16).padStart(8, '0'))
    .join('');
}
