import { type Address, own, splitAddress } from '../../data/address.ts';
import { cached, memoByItem } from '../../data/memo.ts';
import type { Content, ItemOf } from '../../pack/content.ts';
import { DEFAULT_ROUND } from './built-in.ts';
import type { Round } from './schema.ts';

/** For each pattern that a round plays, the first such round in the order of ids. */
const homeRounds = memoByItem((rounds: Content['rounds']) => {
  const homes = new Map<string, string>();
  for (const id of Object.keys(rounds).sort().reverse()) {
    for (const wave of rounds[id]!.waves) homes.set(wave.pattern, id);
  }
  return homes;
});

export const homeRoundId = (content: Pick<Content, 'rounds'>, patternId: string): string | undefined =>
  homeRounds(content.rounds).get(patternId);

/** The round in which a pattern is judged, and the sprite that it flies with there. */
export function homeOfPattern(
  content: Pick<Content, 'rounds'>,
  patternId: string,
): { home: Round; sprite: string | undefined } {
  const home = own(content.rounds, homeRoundId(content, patternId)) ?? DEFAULT_ROUND;
  return { home, sprite: home.waves.find((wave) => wave.pattern === patternId)?.sprite };
}

/** A pattern alone, as a round of one wave: its home round's ship and look, with no opening and short results. */
export function soloRound(content: Content, patternId: string): Round {
  const { home, sprite } = homeOfPattern(content, patternId);
  return {
    ...home,
    waves: [{ pattern: patternId, startSeconds: 0, sprite }],
    timing: { openingSeconds: 0, countUpSeconds: 0, resultsSeconds: home.timing.countUpSeconds },
  };
}

/** Those of its bonus rounds that come up before its last level is over. */
export const roundsReached = ({ order, levels, bonus }: ItemOf<'campaigns'>): string[] => {
  if (order?.length) return order.map(splitAddress).flatMap(({ kind, id }) => (kind === 'rounds' ? id : []));
  return levels > 0 ? bonus.rounds.slice(0, Math.floor(levels / bonus.every)) : bonus.rounds;
};

const campaignsByRound = /* @__PURE__ */ memoByItem((campaigns: Content['campaigns']) => {
  const byRound = new Map<string, string[]>();
  for (const id of Object.keys(campaigns).sort())
    for (const round of new Set(roundsReached(campaigns[id]!))) cached(byRound, round, () => []).push(id);
  return byRound;
});

/** The ids of the campaigns in which a round comes up, in order. */
export const campaignsPlaying = ({ campaigns }: Pick<Content, 'campaigns'>, roundId: string): string[] =>
  campaignsByRound(campaigns).get(roundId) ?? [];

/** Whether a campaign plays a round in more than one cycle. */
export const comesBack = ({ campaigns }: Pick<Content, 'campaigns'>, roundId: string): boolean =>
  Object.values(campaigns).some(({ order, levels, bonus: { every, rounds } }) => {
    if (order?.length) return order.filter((each) => each === `rounds/${roundId}`).length > 1;
    const at = rounds.indexOf(roundId);
    return at >= 0 && (levels === 0 || (rounds.length + at + 1) * every <= levels);
  });

const playedByMenus = /* @__PURE__ */ memoByItem(
  (menus: Content['menus']) => new Set(Object.values(menus).map(({ plays }) => plays)),
);

/**
 * The ids of the ships that players fly a round with, undefined being the built-in one. A campaign flies its own ship,
 * so the round's counts only where no campaign plays it, or a menu makes a game of it alone.
 */
export function shipsFlying(
  content: Pick<Content, 'campaigns' | 'rounds' | 'menus'>,
  roundId: string | undefined,
): (string | undefined)[] {
  if (roundId === undefined) return [undefined];
  const ships = campaignsPlaying(content, roundId).map((id) => content.campaigns[id]!.ship);
  if (ships.length === 0 || playedByMenus(content.menus).has(`rounds/${roundId}`))
    ships.push(own(content.rounds, roundId)?.ship);
  return [...new Set(ships)];
}

/** The ids of the patterns that a pattern, a round, a stage or a campaign flies. */
export function patternsFlownBy(
  content: Pick<Content, 'rounds' | 'stages' | 'campaigns'>,
  address: Address,
): string[] {
  const { kind, id } = splitAddress(address);
  const ofRound = (round: string) => own(content.rounds, round)?.waves.map(({ pattern }) => pattern) ?? [];
  const campaign = kind === 'campaigns' && own(content.campaigns, id);
  const stage = kind === 'stages' && own(content.stages, id);
  if (kind === 'stages')
    return stage ? [...stage.waves, ...stage.dives].flatMap(({ pattern }) => pattern ?? []) : [];
  if (campaign && campaign.order?.length)
    return [...new Set(campaign.order)].flatMap((level) =>
      level.startsWith('campaigns/') ? [] : patternsFlownBy(content, level),
    );
  if (campaign) return [...campaign.swoops.patterns, ...roundsReached(campaign).flatMap(ofRound)];
  return kind === 'rounds' ? ofRound(id) : [id];
}
