// How balance figures are written, in the lab and on the command line.
import type { Content } from '../../content/kinds/kinds.ts';
import { itemAt, nameAt } from '../../content/pack/items.ts';
import type { CauseReport } from '../../runtime/balance/report.ts';
import type { Estimate } from '../../runtime/balance/statistics.ts';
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
  `${blameName(content, by)}: ${blameName(content, how)}`;
