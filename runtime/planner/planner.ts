// A bot for any game: a rolling-horizon planner with a person's limits. A few times a second it looks at the state, guesses
// how things will stand when its hands can answer, tries changes to its plan from there, and begins on the best one.

import type { Address } from '../../content/data/address.ts';
import { nextRandom, pickOne, type Rng } from '../../content/math/rng.ts';
import { ticksOf } from '../../content/math/time.ts';
import { clamp, lengthOf } from '../../content/math/vector.ts';
import type { Content } from '../../content/pack/content.ts';
import { REACTION_SECONDS, type SkillName, type Steer } from '../core/bot.ts';
import type { GameDefinition } from '../core/game.ts';
import type { Input } from '../core/input.ts';
import type { GameState } from '../core/rules.ts';
import { createCuriosity } from './curiosity.ts';
import { createMind, type Guess, type Outlook } from './future.ts';
import { AHEAD, type Control, controlsOf, type Gesture, randomGesture, REST } from './gestures.ts';
import {
  type Choices,
  gestureAt,
  inputAt,
  mutated,
  NO_PLAN,
  type Plan,
  withGesture,
  withoutPast,
} from './plan.ts';
import { SKILLS, withErrors } from './skills.ts';
import { surveyOf } from './survey.ts';
import { type Sort, tagsOf, type Target, type Thing, thingsIn, wayBetween } from './things.ts';

interface Tried extends Outlook {
  plan: Plan;
  appeal: number;
}

/** What each part of an outlook is worth, where the most that any plan gains over another is 1. */
const WORTH = { harm: 4, feats: 0.5, wounds: 0.5, appeal: 0.3 };
const MOST_HABITS = 12;
const SECOND_THOUGHTS = 5;

/** No game's scale of points is known, so gains count against the best and the worst of those on offer. */
function bestOf(tried: readonly Tried[]): Tried {
  const spreadOf = (values: number[]) => Math.max(...values) - Math.min(...values) || 1;
  const gains = spreadOf(tried.map(({ gain }) => gain));
  const wounds = spreadOf(tried.map((each) => each.wounds));
  const worthOf = (each: Tried) =>
    each.gain / gains +
    (WORTH.wounds * each.wounds) / wounds +
    WORTH.feats * each.feats +
    WORTH.appeal * each.appeal -
    WORTH.harm * each.harm;
  return tried.reduce((best, each) => (worthOf(each) > worthOf(best) + 1e-9 ? each : best));
}

export function createPlanner(
  game: GameDefinition,
  content: Content,
  play: Address,
  seed: number,
  skillName: SkillName,
  rng: Rng,
): Steer<GameState> {
  const skill = SKILLS[skillName];
  const { decisionTicks, horizonTicks } = skill;
  const survey = surveyOf(content, game, play);
  const mind = createMind(game, content, play, seed, survey, skill.reachTicks);
  const curiosity = survey.avatar && createCuriosity(survey.avatar.stride);
  const budget = skill.futures * horizonTicks * clamp(60 / survey.size, 1, 3);
  const sorts = new Map<string, Sort>();
  /** Gestures that have paid, by their control's id. */
  const habits = new Map<string, Gesture[]>();
  const reactionTicks = ticksOf(REACTION_SECONDS[skillName]);
  /** What the hands will do, from this tick on. */
  const pending: Input[] = Array.from({ length: reactionTicks }, () => ({}));
  let plan = NO_PLAN;
  /** The tick of the plan that follows the pending inputs. */
  let now = 0;
  let progress = NaN;

  function anyTarget(state: object, things: readonly Thing[]): Target | undefined {
    const me = mind.meIn(state);
    const sort = pickOne([...new Set(things.map((thing) => thing.sort))], rng);
    const ofSort = things.filter((thing) => thing.sort === sort);
    const [one, other] = [pickOne(ofSort, rng), pickOne(ofSort, rng)];
    if (!sort || !one || !other) return undefined;
    const thing = lengthOf(wayBetween(me, one)) < lengthOf(wayBetween(me, other)) ? one : other;
    const how = nextRandom(rng);
    if (how < 0.4) return { sort };
    return how < 0.65 ? { sort, tag: pickOne(tagsOf(state, thing), rng) } : { sort, near: thing };
  }

  function search(from: Guess, controls: Control[], hasGained: boolean): Tried {
    const { state } = from;
    const me = mind.meIn(state);
    const things = thingsIn(state, sorts).filter(
      (thing) => !survey.avatar || lengthOf(wayBetween(me, thing)) > 0,
    );
    const errand = curiosity?.look(state, me, things, now, hasGained);
    const tried: Tried[] = [];
    let ticksLeft = budget;
    let best: Tried | undefined;
    function attempt(candidate: Plan): Tried {
      const mostHarm = best ? best.harm + 0.4 : Infinity;
      const outlook = mind.foresee(
        from,
        horizonTicks,
        (ahead, view) => inputAt(candidate, controls, now + ahead, view),
        mostHarm,
      );
      const each = { ...outlook, plan: candidate, appeal: curiosity?.appeal(outlook.trail) ?? 0 };
      ticksLeft -= outlook.inputs.length + 10;
      // One that was cut short has gains that say nothing of the scale.
      if (outlook.harm <= mostHarm) tried.push(each);
      best = outlook.hasThrown ? each : bestOf(tried);
      if (outlook.hasThrown) ticksLeft = 0;
      return each;
    }

    const kept = attempt(plan);
    const stick = controls.find(({ id }) => id === 'move');
    if (kept.hasThrown) return kept;
    if (kept.harm > 0 || kept.gain < 0) attempt(NO_PLAN);
    else if (errand && stick) {
      const going = attempt(withGesture(plan, stick, { type: 'lean', turn: AHEAD, target: errand }, now));
      if (going.harm > 0) curiosity?.beWary();
    }
    const choices: Choices = {
      now,
      horizon: horizonTicks,
      anyControl: () =>
        stick && nextRandom(rng) < (best!.harm > 0 ? 0.5 : 0.15) ? stick : pickOne(controls, rng)!,
      anyGesture: (control) =>
        (nextRandom(rng) < 0.3 && pickOne(habits.get(control.id) ?? [], rng)) ||
        randomGesture(control, content.field, () => anyTarget(state, things), rng),
    };
    while (ticksLeft > 0) attempt(mutated(nextRandom(rng) < 0.1 ? NO_PLAN : best!.plan, choices, rng));

    if (best!.gain > kept.gain || best!.wounds > kept.wounds)
      for (const control of controls) {
        const gesture = gestureAt(best!.plan, control, now + decisionTicks);
        if (gesture !== gestureAt(plan, control, now + decisionTicks) && gesture !== REST)
          habits.set(control.id, [gesture, ...(habits.get(control.id) ?? [])].slice(0, MOST_HABITS));
      }
    return best!;
  }

  /** Whether the inputs are better left undone, as they are when they answer something that the guess only made up. */
  function isRash(seen: GameState, inputs: Input[]): boolean {
    const guesses = Array.from({ length: SECOND_THOUGHTS }, () => mind.guess(seen, pending, rng));
    const totalOf = (made: Input[]) =>
      guesses
        .map((guess) => mind.foresee(guess, decisionTicks + 9, (ahead) => made[ahead] ?? {}))
        .reduce(
          (sum, { gain, harm }) => ({
            gain: sum.gain + gain,
            harm: sum.harm + harm,
            least: Math.min(sum.least, gain),
          }),
          { gain: 0, harm: 0, least: 0 },
        );
    const acting = totalOf(inputs);
    if (acting.harm === 0 && acting.least === 0) return false;
    const waiting = totalOf([]);
    return waiting.harm < acting.harm || (waiting.harm === acting.harm && waiting.gain > acting.gain);
  }

  function decide(seen: GameState): Input[] {
    const controls = controlsOf(mind.heeded, game.buttons ?? []);
    const from = mind.guess(seen, pending, rng);
    from.foes = mind.foesIn(from.state);
    const hasGained = progress < (progress = game.progress(from.state, content));
    const best = controls.length > 0 && !from.state.outcome ? search(from, controls, hasGained) : undefined;
    // It walks into a bug that it finds, and not round it, so that the run can show it.
    if (best?.hasThrown) return [...best.inputs, ...pending.map(() => ({}))];
    let inputs = Array.from({ length: decisionTicks }, (_, ahead) => best?.inputs[ahead] ?? {});
    plan = best?.plan ?? plan;
    mind.carryOut(from.state, inputs);
    if (from.hasDrawn() && isRash(seen, inputs)) [inputs, plan] = [inputs.map(() => ({})), NO_PLAN];
    now += decisionTicks;
    plan = withoutPast(plan, now);
    return inputs;
  }

  return (state) => {
    if (pending.length <= reactionTicks)
      pending.push(...withErrors(decide(state), pending.at(-1)!, skill, rng));
    return pending.shift()!;
  };
}
