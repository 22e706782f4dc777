// How balance figures are written, in the lab and on the command line.

import type { Address } from '../../content/data/address.ts';
import { percentText } from '../../content/data/words.ts';
import { type Content, itemAt, nameAt } from '../../content/pack/content.ts';
import type { CauseReport, Comparison } from '../../runtime/balance/report.ts';
import { type Estimate, isClear } from '../../runtime/balance/statistics.ts';
import { canBeLost } from '../../runtime/balance/trial.ts';
import { asClock, withCommas } from '../../runtime/core/text.ts';

export type Format = (value: number) => string;

export const asWhole: Format = (value) => withCommas(Math.round(value) + 0).replace('-', '−');

export const asDuration: Format = (seconds) =>
  seconds < 59.95 ? `${seconds.toFixed(1)} s` : asClock(Math.round(seconds));

export const asInterval = ({ low, high }: Estimate, format: Format): string =>
  `${format(low)} to ${format(high)}`;

/** A log gives an address where an item is to blame, and else words. */
export const blameName = (content: Content, blamed: string): string =>
  itemAt(content, blamed) ? nameAt(content, blamed) : blamed;

export const causeName = (content: Content, { by, how }: CauseReport): string =>
  [by, how].flatMap((each) => (each ? blameName(content, each) : [])).join(': ');

export const asShare: Format = (share) => percentText(share, 0);

export const asShort: Format = (value) => String(Number(value.toPrecision(3)));

const signed = (format: Format, value: number): string =>
  `${/[1-9]/.test(format(Math.abs(value))) ? (value < 0 ? '−' : '+') : ''}${format(Math.abs(value))}`;

/** A change in a share, in percentage points. */
export const asPoints: Format = (change) => signed(asWhole, change * 100);

export const asChange: Format = (change) => signed(asWhole, change);

export const OUTCOMES = { won: 'won', lost: 'lost', timeout: 'timed out' } as const;

/** What a game calls its stages and its health. */
export function termsOf(play: Address): { stage: string; health: string; unit: string } {
  if (!canBeLost(play)) return { stage: 'wave', health: 'Hits', unit: 'hits' };
  if (play.startsWith('campaigns/')) return { stage: 'level', health: 'Ships left', unit: 'ships' };
  return { stage: 'room', health: 'Health', unit: play.startsWith('boards/') ? 'lives' : 'hearts' };
}

export function verdictOn({ winRate, score, same }: Comparison, play: Address, pairs: number): string {
  if (same === pairs) return 'Every run ends exactly as before.';
  const scores = `mean score ${asChange(score.value)} (${asInterval(score, asChange)})`;
  const wins = `win rate ${asPoints(winRate.value)} points (${asInterval(winRate, asPoints)})`;
  const figures = canBeLost(play) ? `${wins}, ${scores}` : scores;
  if (canBeLost(play) && isClear(winRate)) return `${winRate.value > 0 ? 'Easier' : 'Harder'}: ${figures}.`;
  if (pairs > 1 && isClear(score)) return `Scores are ${score.value > 0 ? 'higher' : 'lower'}: ${figures}.`;
  return `No clear change, which more seeds might show: ${figures}.`;
}
