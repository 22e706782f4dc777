// What can be asked of a game's runs, such as `expert:win-rate=90%`, and how it is measured.

import { own } from '../../content/data/address.ts';
import { parseNumber } from '../../content/data/parse-number.ts';
import { refuse } from '../../content/data/problem.ts';
import { percentText } from '../../content/data/words.ts';
import { secondsOf } from '../../content/math/time.ts';
import { sumOf } from '../../content/math/vector.ts';
import { isWon } from '../balance/report.ts';
import { type Estimate, meanOf, shareOf } from '../balance/statistics.ts';
import type { Run } from '../balance/trial.ts';
import { asDuration, asShort, asWhole, type Format } from '../balance/wording.ts';

interface Measure {
  label: string;
  unit: 'share' | 'seconds' | 'number';
  /** What must follow its `@`. */
  needs?: string;
  /** What one run adds to its mean: mostly one value, and none where the run never came so far. */
  valuesIn: (run: Run, at: string) => number[];
  /** Whether a run shows that the game reports it at all. */
  isReported: (run: Run, at: string) => boolean;
  /** What a game of the user's own must do to report it. */
  remedy: string;
}

const deathsIn = ({ hurts }: Run) => hurts.filter(({ isDeath }) => isDeath);

/** On leaving a zone, or a stage by its number. A run whose time ran out there never left it. */
function healthIn({ stages, sumsDamage, outcome }: Run, at: string): number[] {
  const stage =
    stages.findLast(({ zone }) => zone === at) ?? stages.find(({ index }) => String(index + 1) === at);
  const health = sumsDamage ? stage?.health : stage?.value;
  return health === undefined || (outcome === 'timeout' && stage === stages.at(-1)) ? [] : [health];
}

const ENDS = { isReported: ({ outcome }: Run) => outcome !== 'timeout', remedy: 'set its outcome' };
const HURTS = { isReported: ({ hurts }: Run) => hurts.length > 0, remedy: 'emit damage events' };

export const MEASURES = {
  'win-rate': { label: 'Win rate', unit: 'share', valuesIn: (run) => [Number(isWon(run))], ...ENDS },
  length: { label: 'Length of a run', unit: 'seconds', valuesIn: ({ ticks }) => [secondsOf(ticks)], ...ENDS },
  'clear-time': {
    label: 'Length of a win',
    unit: 'seconds',
    valuesIn: (run) => (isWon(run) ? [secondsOf(run.ticks)] : []),
    ...ENDS,
  },
  score: {
    label: 'Mean score',
    unit: 'number',
    valuesIn: ({ score }) => [score],
    isReported: ({ score }) => score !== 0,
    remedy: 'keep a score',
  },
  health: {
    label: 'Health on leaving',
    unit: 'number',
    needs: 'a zone or the number of a stage, as in health@earth=3',
    valuesIn: healthIn,
    isReported: (run, at) => healthIn(run, at).length > 0,
    remedy: 'emit stage events with a zone and a health',
  },
  damage: {
    label: 'Damage in a run',
    unit: 'number',
    valuesIn: ({ hurts }) => [sumOf(hurts.map(({ amount }) => amount))],
    ...HURTS,
  },
  'death-share': {
    label: 'Worst enemy’s share of deaths',
    unit: 'share',
    valuesIn: (run, by) => deathsIn(run).map((death) => Number(death.by === by)),
    isReported: ({ hurts }) => hurts.some(({ by }) => by !== 'Unknown'),
    remedy: 'emit damage events that say by whom',
  },
  events: {
    label: 'Events in a run',
    unit: 'number',
    needs: 'the type of an event, as in events@kill=40',
    valuesIn: ({ counts }, type) => [counts?.get(type) ?? 0],
    isReported: ({ counts }, type) => !!counts?.has(type),
    remedy: 'emit events of that type',
  },
} satisfies Record<string, Measure>;

export type MeasureName = keyof typeof MEASURES;

export const measureOf = ({ measure }: Pick<Quantity, 'measure'>): Measure => MEASURES[measure];

/** Something that one bot's runs come to. */
export interface Quantity {
  bot: string;
  measure: MeasureName;
  at?: string | undefined;
}

/** It is met from `low` to `high`, either of which may be infinite. With an `aim`, the search goes for that value. */
export interface Target extends Quantity {
  low: number;
  high: number;
  aim?: number | undefined;
}

/** Five points of a share, and a tenth of anything else. */
export const usualTolerance = (quantity: Pick<Quantity, 'measure'>, value: number): number =>
  measureOf(quantity).unit === 'share' ? 0.05 : Math.abs(value) / 10;

const exact = (value: number): number => Number(value.toPrecision(12));

export const aimedAt = (
  quantity: Quantity,
  aim: number,
  tolerance = usualTolerance(quantity, aim),
): Target => ({
  ...quantity,
  aim,
  low: exact(aim - tolerance),
  high: exact(aim + tolerance),
});

export const isMet = ({ low, high }: Target, value: number | undefined): boolean =>
  value !== undefined && exact(value) >= low && exact(value) <= high;

export const formatOf = (quantity: Pick<Quantity, 'measure'>): Format =>
  ({
    share: (share: number) => percentText(share, 1).replace('.0%', '%'),
    seconds: (seconds: number) => asDuration(Math.max(0, seconds)),
    number: (value: number) => (Math.abs(value) >= 100 ? asWhole(value) : asShort(value)),
  })[measureOf(quantity).unit];

export const quantityName = ({ measure, at }: Quantity): string => `${measure}${at ? `@${at}` : ''}`;

export function wantedText(target: Target): string {
  const format = formatOf(target);
  const [least, most] = measureOf(target).unit === 'share' ? [0, 1] : [-Infinity, Infinity];
  if (target.low === target.high) return format(target.low);
  if (target.low <= least) return `at most ${format(target.high)}`;
  return target.high >= most
    ? `at least ${format(target.low)}`
    : `${format(target.low)} to ${format(target.high)}`;
}

function valueFrom({ unit }: Measure, written: string, isInPoints = false): number {
  const text = written.trim();
  const [, minutes, seconds] = (unit === 'seconds' && /^(\d+):([0-5]\d)$/.exec(text)) || [];
  if (minutes) return 60 * Number(minutes) + Number(seconds);
  const parsed = parseNumber(
    text.replace({ share: /\s*%$/, seconds: /\s*(s|min|m)$/, number: /$/ }[unit], ''),
  );
  if (!('value' in parsed)) return refuse(`"${text}" is not a number`);
  if (unit !== 'share') return parsed.value * (/m(in)?$/.test(text) ? 60 : 1);
  const share = text.endsWith('%') || isInPoints ? exact(parsed.value / 100) : parsed.value;
  return share >= 0 && share <= 1 ? share : refuse(`"${text}" is no share; write it as 0.4 or as 40%`);
}

/** Whether it is about whichever enemy kills the most. */
export const isOfWorst = ({ measure, at }: Quantity): boolean => measure === 'death-share' && !at;

/** Throws a PackError for a target that no game could be asked for. */
export function checkTarget(target: Target): Target {
  const { needs } = measureOf(target);
  const name = quantityName(target);
  if (needs && !target.at) refuse(`${name} needs ${needs}`);
  if (target.at && !needs && target.measure !== 'death-share') refuse(`${target.measure} takes no @`);
  if (target.low > target.high)
    refuse(`the range of ${name} is the wrong way round; give the lower end first`);
  if (isOfWorst(target) && target.low > 0)
    refuse('death-share takes only a most, as in death-share=33%, unless it names an enemy after an @');
  return target;
}

/** `bot` plays unless the text names another. Throws a PackError that says how to write it. */
export function parseTarget(text: string, bot: string): Target {
  const [, player = bot, name = '', at, sign, wanted = ''] =
    /^(?:([^:=<>@]+):)?([^=<>@\s]+)(?:@([^=<>]+?))?\s*(=|<=?|>=?)(.+)$/.exec(text.trim()) ??
    refuse('give a measure and its value, such as win-rate=50%');
  const measure: Measure =
    own<Measure>(MEASURES, name) ??
    refuse(`no game reports "${name}"; a target is one of ${Object.keys(MEASURES).join(', ')}`);
  const quantity = { bot: player, measure: name as MeasureName, at };
  const read = (end: string | undefined, open: number) => (end?.trim() ? valueFrom(measure, end) : open);
  const ends = sign === '=' ? wanted.split('..') : sign![0] === '<' ? ['', wanted] : [wanted, ''];
  if (ends.length > 2 || !ends.join('').trim()) refuse(`"${wanted}" is not a value or a range`);
  if (ends.length === 2)
    return checkTarget({ ...quantity, low: read(ends[0], -Infinity), high: read(ends[1], Infinity) });
  const [aim = '', tolerance] = wanted.split(/±|\+\/?-/);
  if (isOfWorst(quantity)) return { ...quantity, low: -Infinity, high: valueFrom(measure, aim) };
  const within = tolerance === undefined ? undefined : valueFrom(measure, tolerance, aim.includes('%'));
  return checkTarget(aimedAt(quantity, valueFrom(measure, aim), within));
}

/** What it is measured of: each killer in turn for the worst enemy, and else just what follows its `@`. */
export function subjectsOf(quantity: Quantity, runs: readonly Run[]): string[] {
  const killers = isOfWorst(quantity) ? runs.flatMap((run) => deathsIn(run).map(({ by }) => by)) : [];
  return killers[0] === undefined ? [quantity.at ?? ''] : [...new Set(killers)].sort();
}

/** Nothing if no run came so far. Where nobody dies, nobody has a share of the deaths. */
export function estimateOf(quantity: Quantity, subject: string, runs: readonly Run[]): Estimate | undefined {
  const { valuesIn, unit } = measureOf(quantity);
  const values = runs.flatMap((run) => valuesIn(run, subject));
  if (values.length === 0) return unit === 'share' ? { value: 0, low: 0, high: 0 } : undefined;
  return unit === 'share' ? shareOf(sumOf(values), values.length) : meanOf(values);
}

export interface Reading extends Estimate {
  /** For the worst enemy: who that is. */
  by?: string;
}

export function readingOf(quantity: Quantity, runs: readonly Run[]): Reading | undefined {
  const [worst] = subjectsOf(quantity, runs)
    .flatMap((subject) => {
      const estimate = estimateOf(quantity, subject, runs);
      return estimate ? { ...estimate, ...(isOfWorst(quantity) && subject && { by: subject }) } : [];
    })
    .sort((a, b) => b.value - a.value);
  return worst;
}
