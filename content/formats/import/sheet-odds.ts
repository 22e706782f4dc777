// Chances as weights. A weight means nothing without the others in its list, so "5%" is settled once the list is whole.
//
// Rows with no chance, blank or not in the paste, share what is left. If one is a row of nothing and can make up
// the difference, the others keep their odds. A sum that is off only by the rounding of its decimals, as three
// times 33.3% is, counts as 100%. Rows with conditions keep their percentages as weights, with a warning, and may
// come to more.

import { refuse } from '../../data/problem.ts';
import { asPercent } from '../../data/words.ts';
import { isRecord } from '../../math/hash.ts';
import { roundTo, sumOf } from '../../math/vector.ts';
import { type Json, recordOf, recordsOf, shown } from './loose-json.ts';
import { isChance } from './sheet-numbers.ts';

/** The key under which a list's entry carries its `TypedWeight`, from the cell to `withOddsSettled`. */
export const TYPED = 'weight as typed';

export interface TypedWeight {
  cell: string;
  /** Its row and column, for messages. */
  place: string;
  /** Its heading says "chance" or the like, and not "weight". */
  isCalledChance: boolean;
}

export const callsItChance = (heading: string): boolean =>
  /chance|probab|odds|rate|likel/i.test(heading) && !/weight/i.test(heading);

/** Sums of decimal fractions are off by far less than this. */
const TINY = 1e-7;

const tidy = (percent: number): number => roundTo(percent, 1e10);
const said = (percent: number): string => `${roundTo(percent, 1e6)}%`;
const typedIn = (entry: Json) => entry[TYPED] as TypedWeight | undefined;
const weightOf = ({ weight }: Json): number => (typeof weight === 'number' ? weight : 1);
const totalOf = (entries: Json[]): number => sumOf(entries.map(weightOf));

const hasCondition = ({ when }: Json): boolean =>
  ['zone', 'holding', 'lacking', 'variable'].some((key) => recordOf(when)[key]);

const isNothing = (entry: Json): boolean => !entry.item && !entry.attack && !hasCondition(entry);

/** How much of a sum may be rounding: three times 33.3% is meant to be all. A whole percentage is taken as exact. */
const roundingIn = (entries: Json[]): number =>
  entries.reduce((sum, entry) => {
    const [, decimals] = /^\d*[.,](\d+)\s*%$/.exec(typedIn(entry)!.cell) ?? [];
    return sum + (decimals ? Number(`0.5e-${decimals.length}`) : 0);
  }, 0);

interface OddsList {
  /** As it stands in a sentence. */
  title: string;
  /** A table can give nothing, and can give a row every time. An enemy always picks one attack. */
  isTable: boolean;
  before: Json[];
  note: (message: string) => void;
}

/** Whether the typed rows are chances, in which case their weights are now percentages. */
function asPercentages(typed: Json[], { title, note }: OddsList): boolean {
  const plain = typed.filter((entry) => !isChance(typedIn(entry)!.cell));
  const total = totalOf(typed);
  const isAll = (whole: number) => Math.abs(total - whole) < TINY;
  const stray = plain.find((entry) => weightOf(entry) > 0 && (weightOf(entry) < 1 || !isAll(100)));
  if (plain.length < typed.length) {
    const { place, cell } = typedIn(stray ?? {}) ?? {};
    return !stray || refuse(`${place}: ${shown(cell)} stands among percentages; write it with % too`);
  }
  if (!stray || !typedIn(stray)!.isCalledChance || isAll(100)) return false;
  const { place, cell } = typedIn(stray)!;
  if (typed.some((entry) => weightOf(entry) > 1) || typed.every((entry) => weightOf(entry) % 1 === 0)) {
    note(
      `the chances of ${title} have no %, and do not come to 100, so they are read as weights: ${shown(cell)} in ${place} is ${asPercent(weightOf(stray) / total)} of them. Write ${cell}% if that is meant`,
    );
    return false;
  }
  for (const entry of typed) entry.weight = tidy(weightOf(entry) * 100);
  if (!isAll(1))
    note(
      `the chances of ${title} are read as parts of 1: ${shown(cell)} in ${place} is ${said(weightOf(stray))}`,
    );
  return true;
}

/** Rows that were given no chance take what is left. If a row of nothing can make up the difference, the rest keep their odds. */
function shareOut(rest: number, others: Json[], { title, before, note }: OddsList): void {
  const nothing = others.find(isNothing);
  const items = others.filter((entry) => entry !== nothing);
  const toPercent = 100 / (totalOf(before.filter(({ guaranteed }) => !guaranteed)) || Infinity);
  const kept = totalOf(items) * toPercent;
  if (nothing && kept <= rest + TINY && items.every(({ weight }) => weight !== undefined)) {
    for (const entry of items) entry.weight = tidy(weightOf(entry) * toPercent);
    nothing.weight = Math.max(0, tidy(rest - kept));
    return;
  }
  const total = totalOf(others);
  for (const entry of others) entry.weight = tidy((weightOf(entry) * rest) / total);
  note(`the rows of ${title} that were given no chance share the ${said(rest)} that is left`);
}

function settle(entries: Json[], list: OddsList): void {
  const { title, isTable, note } = list;
  const pool = entries.filter(({ guaranteed }) => !guaranteed);
  let typed = pool.filter(typedIn);
  if (typed.length === 0 || !asPercentages(typed, list)) return;
  const over = typed.find((entry) => weightOf(entry) > 100);
  if (over) refuse(`${typedIn(over)!.place}: ${shown(typedIn(over)!.cell)} is more than 100%`);

  const hasConditions = pool.some(hasCondition);
  if (hasConditions)
    note(
      `${title} has rows with conditions; while such a row is ruled out, the others are likelier than typed`,
    );
  if (isTable && !hasConditions && totalOf(typed) > 100 + TINY) {
    const certain = typed.filter((entry) => weightOf(entry) === 100 && entry.item);
    for (const entry of certain) entry.guaranteed = true;
    if (certain[0]) note(`the rows of ${title} that have 100% are given every time, beside the others`);
    typed = typed.filter(({ guaranteed }) => !guaranteed);
    if (typed.length === 0) return;
  }

  const total = totalOf(typed);
  const rest = Math.abs(100 - total) < Math.max(TINY, roundingIn(typed) - TINY) ? 0 : 100 - total;
  const others = pool.filter((entry) => !typedIn(entry) && weightOf(entry) > 0);
  const sum = `the chances of ${title} come to ${said(total)}`;
  if (rest < 0 && hasConditions) return;
  if (rest < 0)
    refuse(
      `${sum}, and one row is picked at a time; ${isTable ? 'give each separate drop a table of its own, or ' : ''}write plain weights`,
    );
  if (others[0]) return shareOut(rest, others, list);
  if (rest === 0) return;
  if (!isTable) refuse(`${sum}, and one is always picked; make them come to 100%, or write plain weights`);
  const nothing = pool.find(isNothing);
  if (nothing) nothing.weight = tidy(weightOf(nothing) + rest);
  else entries.push({ weight: tidy(rest) });
  note(`${sum}, so the other ${said(rest)} gives nothing`);
}

/** An item, or a part of one, in whose lists every typed chance is really the chance. Throws a PackError. */
export function withOddsSettled(item: Json, old: Json, title: string, note: OddsList['note']): Json {
  const settled = { ...item };
  for (const [key, value] of Object.entries(item)) {
    if (!Array.isArray(value) || !value.every(isRecord)) continue;
    const before = recordsOf(old[key]);
    const entries = value.map((entry, at) => withOddsSettled(entry, recordOf(before[at]), title, note));
    settle(entries, { title, isTable: key === 'entries', before, note });
    settled[key] = entries.map(({ [TYPED]: _typed, ...entry }) => entry);
  }
  return settled;
}
