// A twelve-bit check of the state after each tick, which finds the first tick at which two runs part.
// It misses one difference in 4,096, and then names the next tick. The full hash is too slow to take every tick.

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const bits = new DataView(new ArrayBuffer(8));

function mixed(sum: number, word: number): number {
  const product = Math.imul(sum ^ word, 0x9e3779b1);
  return product ^ (product >>> 15);
}

function sumOfText(text: string): number {
  let sum = 1;
  for (let at = 0; at < text.length; at++) sum = mixed(sum, text.charCodeAt(at));
  return sum;
}

/** A state with many bullets has the same few keys and ids over and over. */
const textSums = new Map<string, number>();
const MOST_TEXTS = 2000;

function knownSumOf(text: string): number {
  let sum = textSums.get(text);
  if (sum !== undefined) return sum;
  if (textSums.size > MOST_TEXTS) textSums.clear();
  textSums.set(text, (sum = sumOfText(text)));
  return sum;
}

function sumOfNumber(value: number): number {
  bits.setFloat64(0, value || 0);
  return mixed(mixed(2, bits.getInt32(0)), bits.getInt32(4));
}

/** As in the full hash, the order of keys, a key with no value, and the sign of zero do not count. */
function sumOf(value: unknown): number {
  if (typeof value === 'number') return sumOfNumber(value);
  if (typeof value === 'string') return knownSumOf(value);
  if (typeof value !== 'object' || value === null) return value ? 3 : 4;
  let sum = 5;
  if (Array.isArray(value)) {
    for (let at = 0; at < value.length; at++) {
      const entry: unknown = value.at(at);
      sum = mixed(sum, typeof entry === 'number' ? sumOfNumber(entry) : sumOf(entry));
    }
    return sum;
  }
  for (const key in value) {
    const entry = (value as Record<string, unknown>)[key];
    if (entry !== undefined) sum = (sum + mixed(knownSumOf(key), sumOf(entry))) | 0;
  }
  return sum;
}

export const checkOf = (state: object): number => mixed(sumOf(state), 6) >>> 20;

export const checksText = (checks: readonly number[]): string =>
  checks.map((check) => DIGITS[check >> 6]! + DIGITS[check & 63]!).join('');

/** What cannot be read becomes a check that no state has. */
export const readChecks = (text: string): number[] =>
  (text.match(/../gs) ?? []).map((pair) => (DIGITS.indexOf(pair[0]!) << 6) | DIGITS.indexOf(pair[1]!));

/** Counted from 1. A run that stops before the other differs from it at the next tick. */
export function firstDifference(one: readonly number[], other: readonly number[]): number | undefined {
  const [longer, shorter] = one.length > other.length ? [one, other] : [other, one];
  return longer.findIndex((check, index) => check !== shorter[index]) + 1 || undefined;
}
