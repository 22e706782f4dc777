import { own } from '../../data/address.ts';
import { memoByItem } from '../../data/memo.ts';
import type { Content } from '../../pack/content.ts';
import type { Campaign } from './schema.ts';

export interface BonusLevel {
  type: 'bonus';
  round: string;
  /** How many times the campaign has been through all of its rounds before. */
  cycle: number;
}

export interface OrdinaryLevel {
  type: 'ordinary';
  columns: number;
  /** Times level 1's rates of fire and of swoops. */
  rate: number;
  /** Times level 1's speeds. */
  speed: number;
}

export function ordinaryLevel({ formation, rise }: Campaign, level: number): OrdinaryLevel {
  const steps = Math.min(level, rise.untilLevel) - 1;
  const grown = Math.min(rise.maxColumns, formation.columns + Math.floor(steps / rise.levelsPerColumn));
  return {
    type: 'ordinary',
    columns: Math.max(formation.columns, grown),
    rate: 1 + (steps * rise.ratePercent) / 100,
    speed: 1 + (steps * rise.speedPercent) / 100,
  };
}

/** Levels count from 1. */
export function levelOf(campaign: Campaign, level: number): BonusLevel | OrdinaryLevel {
  const { every, rounds } = campaign.bonus;
  if (rounds.length === 0 || level % every !== 0) return ordinaryLevel(campaign, level);
  const earlier = level / every - 1;
  return {
    type: 'bonus',
    round: rounds[earlier % rounds.length]!,
    cycle: Math.floor(earlier / rounds.length),
  };
}

/** The index of the alien type in each row, from the top. */
export const rowTypes = ({ aliens }: Campaign): number[] =>
  aliens.flatMap(({ rows }, type) => Array<number>(rows).fill(type));

/** Those of its bonus rounds that come up before its last level is over. */
export const roundsReached = ({ levels, bonus }: Campaign): string[] =>
  levels > 0 ? bonus.rounds.slice(0, Math.floor(levels / bonus.every)) : bonus.rounds;

const campaignsByRound = /* @__PURE__ */ memoByItem((campaigns: Content['campaigns']) => {
  const byRound = new Map<string, string[]>();
  for (const id of Object.keys(campaigns).sort())
    for (const round of new Set(roundsReached(campaigns[id]!)))
      (byRound.get(round) ?? byRound.set(round, []).get(round)!).push(id);
  return byRound;
});

/** The ids of the campaigns in which a round comes up, in order. */
export const campaignsPlaying = ({ campaigns }: Content, roundId: string): string[] =>
  campaignsByRound(campaigns).get(roundId) ?? [];

const playedByMenus = /* @__PURE__ */ memoByItem(
  (menus: Content['menus']) => new Set(Object.values(menus).map(({ plays }) => plays)),
);

/**
 * The ids of the ships that players fly a round with, undefined being the built-in one. A campaign flies its own ship,
 * so the round's counts only where no campaign plays it, or a menu makes a game of it alone.
 */
export function shipsFlying(content: Content, roundId: string | undefined): (string | undefined)[] {
  if (roundId === undefined) return [undefined];
  const ships = campaignsPlaying(content, roundId).map((id) => content.campaigns[id]!.ship);
  if (ships.length === 0 || playedByMenus(content.menus).has(`rounds/${roundId}`))
    ships.push(own(content.rounds, roundId)?.ship);
  return [...new Set(ships)];
}
