// What the bots of all games share. No game's rules import its bot, so shipped games carry none.

import { nextRandom, type Rng } from '../../content/math/rng.ts';
import { ticksOf } from '../../content/math/time.ts';
import type { Content } from '../../content/pack/content.ts';
import type { Input } from './input.ts';

/** Looks at the game before each tick and gives that tick's input. It never changes the state. */
export type Steer<State> = (state: State, content: Content) => Input;

/** One that remembers what it has seen is created anew for each run. `rng` is its own, so it takes nothing from the game's. */
export type Bot<State> =
  | ((state: State, content: Content, rng: Rng) => Input)
  | { create(rng: Rng): Steer<State> };

export const steerOf = <State>(bot: Bot<State>, rng: Rng): Steer<State> =>
  'create' in bot ? bot.create(rng) : (state, content) => bot(state, content, rng);

export type SkillName = 'novice' | 'expert';

type HasBots = { bots: object };

/** The game's own bots, and those that runtime/planner gives to any game that has none of their name. */
export const botNames = ({ bots }: HasBots): string[] => [
  ...new Set(['idle', 'random', 'novice', 'expert', ...Object.keys(bots)]),
];

export const isPlanning = ({ bots }: HasBots, name: string): name is SkillName =>
  (name === 'novice' || name === 'expert') && !Object.hasOwn(bots, name);

/** A novice and an expert that are one bot with different limits. */
export const skilledBots = <State>(
  create: (skill: SkillName, rng: Rng) => Steer<State>,
): Record<SkillName, Bot<State>> => ({
  novice: { create: (rng) => create('novice', rng) },
  expert: { create: (rng) => create('expert', rng) },
});

/** From seeing something to the hand's answer. */
export const BOT_DELAY_SECONDS: Record<SkillName, number> = { novice: 0.4, expert: 0.22 };

/** An error from a bell curve with this standard deviation, and never beyond three of them. */
export const scatter = (rng: Rng, deviation: number): number =>
  (nextRandom(rng) + nextRandom(rng) + nextRandom(rng) - 1.5) * 2 * deviation;

const GLANCE_TICKS = 3;

/** Eyes that run late. Called on every tick, they give the newest glance that is at least the reaction time old. */
export function createEyes<Seen>(skill: SkillName) {
  const delay = ticksOf(BOT_DELAY_SECONDS[skill]);
  const glances: { tick: number; seen: Seen }[] = [];
  return (tick: number, glance: () => Seen): { seen: Seen; ageTicks: number } | undefined => {
    if (tick >= (glances.at(-1)?.tick ?? -Infinity) + GLANCE_TICKS) glances.push({ tick, seen: glance() });
    while (glances[1] && tick - glances[1].tick >= delay) glances.shift();
    const ageTicks = tick - glances[0]!.tick;
    return ageTicks >= delay ? { seen: glances[0]!.seen, ageTicks } : undefined;
  };
}
