// Whether a game keeps the promises that rewind, recordings and the planning bots rest on. It is found out by playing.
//
// On the first item, random input plays two minutes in all, on three to eight seeds, and then the novice planner
// up to 40 seconds. The other items get about 20 seconds of random input. Each run is played three times, and the
// whole state is compared after every tick. On the second pass Math.random often gives its least or its most, and
// the clock is in another century, so a rare chance or a long wait shows too. The third plays on from every 23rd
// tick.

import type { Address } from '../../content/data/address.ts';
import { isError, type Problem } from '../../content/data/problem.ts';
import { ticksOf } from '../../content/math/time.ts';
import type { Content } from '../../content/pack/content.ts';
import { GameFault } from '../core/fault.ts';
import type { GameDefinition } from '../core/game.ts';
import { type Audit, createAudit, start } from './audit.ts';
import { playAgain, playFromSnapshots, record, type Take } from './fitness-passes.ts';
import { withOutside } from './outside.ts';

/** How long random input plays in all, and then a planner, to get where random input does not. */
const DEPTHS = {
  full: { randomTicks: ticksOf(120), skilledTicks: ticksOf(40) },
  brief: { randomTicks: ticksOf(15), skilledTicks: 0 },
};
/** Runs that end soon leave time for more seeds. */
const SEEDS = { least: 3, most: 8, leastTicks: ticksOf(3) };

export type Depth = keyof typeof DEPTHS;

function playAll(audit: Audit, depth: Depth): void {
  const { randomTicks, skilledTicks } = DEPTHS[depth];
  const { game, content, play, problems } = audit;
  const seeds = Array.from({ length: SEEDS.most }, (_, index) => index + 1).filter(
    (seed) => !game.obstacle?.(content, play, seed),
  );
  const takes: Take[] = [];
  const isFit = () => !problems.some(isError);

  function playTwice(seed: number, bot: string, mostTicks: number): number {
    const take = withOutside('calm', (outside) => record(audit, outside, seed, bot, mostTicks));
    if (!take) return 0;
    withOutside('wild', (outside) => playAgain(audit, outside, take));
    takes.push(take);
    return take.inputs.length;
  }

  /** All in the session of the first seed, as they might be in a page that has played several. */
  function restore(): void {
    withOutside('wild', (outside) => {
      const session = start(audit, outside, seeds[0]!);
      for (const take of takes.splice(0)) if (isFit()) playFromSnapshots(audit, outside, session, take);
    });
  }

  let ticksLeft = randomTicks;
  for (const seed of seeds)
    if (isFit() && (ticksLeft > 0 || takes.length < SEEDS.least))
      ticksLeft -= playTwice(seed, 'random', Math.max(ticksLeft, SEEDS.leastTicks));
  if (seeds.length === 0 || !isFit()) return;
  restore();
  // A planner steps copies of the state, so it comes only once that is known to be harmless.
  if (isFit() && skilledTicks > 0) playTwice(seeds[0]!, 'novice', skilledTicks);
  if (isFit()) restore();
}

/** Errors for what would break rewind, recordings or bots, and warnings for what is only likely to be a mistake. */
export function fitnessProblems(
  game: GameDefinition,
  content: Content,
  play: Address,
  depth: Depth = 'full',
): Problem[] {
  const audit = createAudit(game, content, play);
  try {
    playAll(audit, depth);
  } catch (thrown) {
    const { seed, tick, from } = audit.now;
    const what = thrown instanceof GameFault ? thrown.message : `the game throws ${String(thrown)}`;
    const after = from === undefined ? '' : `, but only when the run goes on from a snapshot of tick ${from}`;
    audit.report(seed, tick, '', what + after);
  }
  return audit.problems;
}
