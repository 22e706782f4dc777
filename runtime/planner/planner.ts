// A bot for any game: a rolling-horizon planner with a person's limits. A few times a second it looks at the state, guesses
// how things will stand when its hands can answer, tries changes to its plan from there, and begins on the best one.

import type { Address } from '../../content/data/address.ts';
import { nextRandom, type Rng } from '../../content/math/rng.ts';
import { ticksOf } from '../../content/math/time.ts';
import { clamp, sumOf } from '../../content/math/vector.ts';
import type { Content } from '../../content/pack/content.ts';
import { BOT_DELAY_SECONDS, type SkillName, type Steer } from '../core/bot.ts';
import type { GameDefinition } from '../core/game.ts';
import type { Input } from '../core/input.ts';
import type { GameState } from '../core/rules.ts';
import { createCuriosity } from './curiosity.ts';
import { createMind } from './future.ts';
import { controlsOf } from './gestures.ts';
import { NO_PLAN, withoutPast } from './plan.ts';
import { createSearch } from './search.ts';
import { SKILLS, withErrors } from './skills.ts';
import { sizeOf, surveyOf } from './survey.ts';

/** A state of fewer objects than this is quick to play, so more futures are tried: up to so many times more. */
const SMALL = { size: 40, mostTimes: 4 };
/** How many other guesses a decision is held against, and for how many ticks past its end. */
const SECOND_THOUGHTS = { guesses: 6, ticks: 9 };
/** The mark that progress must pass sinks toward it by this share at each decision, so that a setback is got over. */
const SINKING = 0.02;

const atRest = (ticks: number): Input[] => Array.from({ length: ticks }, () => ({}));

export function createPlanner(
  game: GameDefinition,
  content: Content,
  play: Address,
  seed: number,
  skillName: SkillName,
  rng: Rng,
): Steer<GameState> {
  const skill = SKILLS[skillName];
  const { decisionTicks } = skill;
  const survey = surveyOf(content, game, play);
  const mind = createMind(game, content, play, seed, survey, skill.reachTicks);
  // A player who has only buttons goes where the game takes them.
  const canRoam = ['moveX', 'moveY', 'pointerX'].some((input) => survey.heeded.has(input));
  const curiosity = survey.avatar && canRoam ? createCuriosity(survey.avatar.stride) : undefined;
  const search = createSearch(mind, curiosity, skill, content.field, rng);
  // The survey may never have left a quiet first room.
  const futuresIn = (state: object) =>
    skill.futures * clamp(SMALL.size / Math.max(survey.size, sizeOf(state)), 1, SMALL.mostTimes);
  const reactionTicks = ticksOf(BOT_DELAY_SECONDS[skillName]);
  /** What the hands will do, from this tick on. */
  const pending = atRest(reactionTicks);
  let plan = NO_PLAN;
  /** The tick of the plan that follows the pending inputs. */
  let now = 0;
  let mark = { progress: -Infinity, tick: 0 };
  /** The chance that it has second thoughts, which falls in a game where they never change its mind. */
  let doubt = 2;

  /** Whether the inputs are better left undone, as they are when they answer something that the guess only made up. */
  function isRash(seen: GameState, inputs: readonly Input[]): boolean {
    const guesses = Array.from({ length: SECOND_THOUGHTS.guesses }, () => mind.guess(seen, pending, rng));
    const outlooksOf = (made: readonly Input[]) =>
      guesses.map((guess) =>
        mind.foresee(guess, decisionTicks + SECOND_THOUGHTS.ticks, (ahead) => made[ahead] ?? {}),
      );
    const acting = outlooksOf(inputs);
    if (acting.every(({ harm, gain }) => harm === 0 && gain >= 0)) return false;
    const waiting = outlooksOf([]);
    const more = (part: 'harm' | 'gain') =>
      sumOf(acting.map((each, index) => each[part] - waiting[index]![part]));
    // What costs the same in every guess, such as a step back, was meant.
    const isLuck = acting.some(({ gain }, index) => gain > waiting[index]!.gain);
    return more('harm') > 0 || (more('harm') === 0 && more('gain') < 0 && (isLuck || !survey.avatar));
  }

  function decide(seen: GameState): Input[] {
    const controls = controlsOf(mind.heeded, game.buttons ?? []);
    const guess = mind.guess(seen, pending, rng);
    const progress = mind.progressIn(guess.state);
    if (progress > mark.progress) mark = { progress, tick: now };
    else mark.progress += (progress - mark.progress) * SINKING;
    const best =
      controls.length > 0 && !guess.state.outcome
        ? search(
            {
              guess: mind.withFoes(guess),
              controls,
              plan,
              now,
              last: pending.at(-1)!,
              idleTicks: now - mark.tick,
            },
            futuresIn(guess.state),
          )
        : undefined;
    // It walks into a bug that it finds, and not round it, so that the run can show it.
    if (best?.hasThrown) return [...best.inputs, ...atRest(reactionTicks)];
    const inputs = atRest(decisionTicks).map((rest, ahead) => best?.inputs[ahead] ?? rest);
    plan = withoutPast(best?.plan ?? plan, (now += decisionTicks));
    mind.carryOut(guess.state, inputs);
    if (!guess.hasDrawn() || nextRandom(rng) > doubt) return inputs;
    const waits = isRash(seen, inputs);
    doubt = waits ? Math.min(doubt + 0.5, 2) : Math.max(doubt * 0.95, 0.1);
    return waits ? atRest(decisionTicks) : inputs;
  }

  return (state) => {
    if (pending.length <= reactionTicks)
      pending.push(...withErrors(decide(state), pending.at(-1)!, skill, rng));
    return pending.shift()!;
  };
}
