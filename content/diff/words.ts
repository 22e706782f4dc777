// Numbers, texts and lists as they stand in a sentence.

import { percentText } from '../data/words.ts';
import { roundTo } from '../math/vector.ts';

const MOST_CHARACTERS = 60;
const MOST_LISTED = 6;

export const figure = (value: number, decimals = 3): string => String(Number(value.toFixed(decimals)));

/** Both numbers with these decimals, or with as many more as it takes to tell them apart. */
export function figures(before: number, after: number, decimals = 3): [string, string] {
  for (let shown = decimals; shown < 16; shown++) {
    const [a, b] = [figure(before, shown), figure(after, shown)];
    const hidesOne = (a === '0' && before !== 0) || (b === '0' && after !== 0);
    if (before === after || (a !== b && !hidesOne)) return [a, b];
  }
  return [String(before), String(after)];
}

const isAttached = (unit: string) => unit === '%' || unit === '°' || unit === '×';

export const withUnit = (amount: string, unit: string): string =>
  unit && !isAttached(unit) ? `${amount} ${unit}` : amount + unit;

/** "400 → 450 px/s", or "30% → 42%". */
export const arrow = (before: string, after: string, unit = ''): string =>
  `${before}${isAttached(unit) ? unit : ''} → ${withUnit(after, unit)}`;

export const fromTo = (before: number, after: number, unit = '', decimals = 3): string =>
  arrow(...figures(before, after, decimals), unit);

/** Two chances from 0 to 1. One just short of certain gets the decimals that show it. */
export function shares(before: number, after: number, decimals = 1): string {
  const needed = (chance: number) => percentText(chance, decimals).split(/[.%]/)[1]!.length;
  return fromTo(before * 100, after * 100, '%', Math.max(needed(before), needed(after)));
}

/** A sentence for something measured, or none if it moved by no more than rounding. */
export const measured = (label: string, before: number, after: number, unit = '', decimals = 2): string[] =>
  roundTo(after - before, 1e6) === 0 ? [] : [`${label} ${fromTo(before, after, unit, decimals)}`];

export const listed = (words: readonly string[]): string =>
  words.slice(0, MOST_LISTED).join(', ') +
  (words.length > MOST_LISTED ? ` and ${words.length - MOST_LISTED} more` : '');

/** "gained a, b; lost c", without a half that is empty. */
export const gainedAndLost = (gained: readonly string[], lost: readonly string[]): string =>
  Object.entries({ gained, lost })
    .flatMap(([verb, words]) => (words.length > 0 ? `${verb} ${listed(words)}` : []))
    .join('; ');

export const kilobytes = (dataUrl: string): string =>
  figure(Math.max(0.1, ((dataUrl.length - dataUrl.indexOf(',') - 1) * 0.75) / 1000), 1);

/** Embedded files are left out, and a long text is cut to the part where it first differs from `other`. */
export function excerpt(text: string, other = ''): string {
  const plain = (each: string) =>
    each.replace(/data:[\w/+.;=-]{0,100},[^"\s]*/g, (url) => `(${kilobytes(url)} kB of data)`);
  const [whole, rival] = [plain(text), plain(other)];
  let first = 0;
  while (first < whole.length && whole[first] === rival[first]) first++;
  const start = first < MOST_CHARACTERS - 10 ? 0 : first - 20;
  const end = start + MOST_CHARACTERS;
  // A cut may fall within a character of two code units.
  const part = whole.slice(start, end).replace(/\p{Cs}/gu, '');
  return `${start > 0 ? '…' : ''}${part}${end < whole.length ? '…' : ''}`;
}
