// One decision: the plan so far, and as many changes to it as there is time to try. Each change is to the best one yet.

import { nextRandom, pickOne, pickWeighted, type Rng, rollWhole } from '../../content/math/rng.ts';
import { lengthOf, type Size } from '../../content/math/vector.ts';
import type { Input } from '../core/input.ts';
import { type Curiosity, RESTLESS_TICKS } from './curiosity.ts';
import type { Guess, Mind, Outlook } from './future.ts';
import { AHEAD, type Control, type Gesture, randomGesture, REST, type View } from './gestures.ts';
import { type Choices, gestureAt, inputAt, mutated, NO_PLAN, type Plan, withGesture } from './plan.ts';
import type { Skill } from './skills.ts';
import { type Sort, tagsOf, type Target, type Thing, thingsIn, wayBetween } from './things.ts';

export interface Tried extends Outlook {
  plan: Plan;
  appeal: number;
}

export interface Situation {
  guess: Guess;
  controls: readonly Control[];
  plan: Plan;
  now: number;
  /** What the hands are doing just before then. */
  last: Input;
  /** Since its progress last rose. */
  idleTicks: number;
}

/** What each part of an outlook is worth, where the most that any plan gains over another is 1. */
const WORTH = { harm: 4, feats: 0.5, wounds: 0.5 };
/** Curiosity counts for little, until it has long got nowhere. It can then outweigh a progress that leads into a corner. */
const appealWorth = (idleTicks: number): number =>
  Math.min(3, 0.3 + Math.max(0, idleTicks - RESTLESS_TICKS) / 60);
/** A plan is dropped as soon as it has met this much more harm than the best. */
const HOPELESS_HARM = 0.4;
/** Copying a state is counted as so many ticks. */
const COPY_TICKS = 8;
const MOST_HABITS = 12;

/** No game's scale of points is known, so gains count against the best and the worst of those on offer. */
function bestOf(tried: readonly Tried[], idleTicks: number): Tried {
  const spreadOf = (values: number[]) => Math.max(...values) - Math.min(...values) || 1;
  const gains = spreadOf(tried.map(({ gain }) => gain));
  const wounds = spreadOf(tried.map((each) => each.wounds));
  const worthOf = (each: Tried) =>
    each.gain / gains +
    (WORTH.wounds * each.wounds) / wounds +
    WORTH.feats * each.feats +
    appealWorth(idleTicks) * each.appeal -
    WORTH.harm * each.harm;
  return tried.reduce((best, each) => (worthOf(each) > worthOf(best) + 1e-9 ? each : best));
}

export function createSearch(
  mind: Mind,
  curiosity: Curiosity | undefined,
  skill: Skill,
  field: Size,
  rng: Rng,
) {
  const sorts = new Map<string, Sort>();
  /** Gestures that have paid, by their control's id. They are tried again more often than others. */
  const habits = new Map<string, Gesture[]>();

  /** How often changing each control has lately made a plan better. */
  const uses = new Map<string, number>();

  /** Each sort is as likely as any other, and near things are likelier than far ones. */
  function anyTarget(state: object, things: readonly Thing[]): Target | undefined {
    const sort = pickOne([...new Set(things.map((thing) => thing.sort))], rng);
    if (!sort) return undefined;
    const me = mind.meIn(state);
    const ofSort = things.filter((thing) => thing.sort === sort);
    const [one, other] = [pickOne(ofSort, rng)!, pickOne(ofSort, rng)!];
    const thing = lengthOf(wayBetween(me, one)) < lengthOf(wayBetween(me, other)) ? one : other;
    const how = nextRandom(rng);
    if (how < 0.4) return { sort };
    return how < 0.65 ? { sort, tag: pickOne(tagsOf(state, thing), rng) } : { sort, near: thing };
  }

  function learn(best: Plan, { plan, controls, now }: Situation): void {
    for (const control of controls) {
      const gesture = gestureAt(best, control, now + skill.decisionTicks);
      if (gesture !== REST && gesture !== gestureAt(plan, control, now + skill.decisionTicks))
        habits.set(control.id, [gesture, ...(habits.get(control.id) ?? [])].slice(0, MOST_HABITS));
    }
  }

  /** `futures` is about how many it may try. */
  return function search(situation: Situation, futures: number): Tried {
    const { guess, controls, plan, now, idleTicks, last } = situation;
    const { state } = guess;
    const me = mind.meIn(state);
    const things = thingsIn(state, sorts).filter(
      (thing) => !curiosity || lengthOf(wayBetween(me, thing)) > 0,
    );
    const goal = curiosity?.look(state, me, things, now, idleTicks);
    const stick = controls.find(({ id }) => id === 'move');
    const tried: Tried[] = [];
    let spentTicks = 0;
    let isDangerous = false;
    let best: Tried;

    function foresee(candidate: Plan, mostHarm: number, lateTicks = 0): Outlook {
      const inputFor = (ahead: number, view: View) =>
        ahead < lateTicks ? last : inputAt(candidate, controls, now + ahead - lateTicks, view);
      const outlook = mind.foresee(guess, skill.horizonTicks, inputFor, mostHarm);
      spentTicks += outlook.inputs.length + COPY_TICKS;
      return outlook;
    }

    function attempt(candidate: Plan, mostHarm = best.harm + HOPELESS_HARM): Tried {
      const outlook = foresee(candidate, mostHarm);
      const each = { ...outlook, plan: candidate, appeal: curiosity?.appeal(outlook.trail) ?? 0 };
      if (outlook.hasThrown) return (best = each);
      // One that was dropped has gains that say nothing of the scale.
      if (outlook.harm <= mostHarm) tried.push(each);
      best = bestOf(tried, idleTicks);
      // It knows that its hands may be late, and so leaves a margin where it has seen that there is danger.
      if (best === each && tried.length > 1 && isDangerous) {
        each.harm += Math.max(0, foresee(candidate, Infinity, 2 * skill.lateTicks).harm - each.harm) / 3;
        best = bestOf(tried, idleTicks);
      }
      isDangerous ||= outlook.harm > 0;
      return each;
    }

    const kept = (best = attempt(plan, Infinity));
    if (kept.hasThrown) return kept;
    if (kept.harm > 0 || kept.gain < 0) attempt(NO_PLAN);
    else if (goal && stick && (kept.gain === 0 || idleTicks > 0 || nextRandom(rng) < 0.3)) {
      const going = attempt(withGesture(plan, stick, { type: 'lean', turn: AHEAD, target: goal }, now));
      if (going.harm > 0) curiosity?.beWary();
    }
    const weighted = controls.map((control) => ({ control, weight: 1 + (uses.get(control.id) ?? 0) }));
    const changed: Control[] = [];
    const choices: Choices = {
      now,
      horizon: skill.horizonTicks,
      anyControl() {
        const mustMove = (best.harm > 0 || idleTicks > RESTLESS_TICKS) && nextRandom(rng) < 0.4;
        changed.push(stick && mustMove ? stick : pickWeighted(weighted, rng)!.control);
        return changed.at(-1)!;
      },
      anyGesture: (control) =>
        (nextRandom(rng) < 0.3 && pickOne(habits.get(control.id) ?? [], rng)) ||
        randomGesture(control, field, () => anyTarget(state, things), rng),
    };
    // It thinks twice as hard while it has found no way to be safe.
    while (!best.hasThrown && spentTicks < futures * skill.horizonTicks * (best.harm > 0 ? 2 : 1)) {
      const before = best;
      // Where every small change fails in the same way, only a bold one can show the way out.
      const isBold = nextRandom(rng) < (before.harm > 0 ? 0.4 : 0.15);
      let candidate = isBold && nextRandom(rng) < 0.6 ? NO_PLAN : before.plan;
      for (let left = isBold ? rollWhole({ min: 1, max: 3 }, rng) : 1; left > 0; left--)
        candidate = mutated(candidate, choices, rng);
      const isBetter = attempt(candidate) === best && (best.gain > before.gain || best.harm < before.harm);
      for (const { id } of changed.splice(0)) uses.set(id, (uses.get(id) ?? 0) * 0.97 + (isBetter ? 1 : 0));
    }
    if (best.gain > kept.gain || best.wounds > kept.wounds) learn(best.plan, situation);
    return best;
  };
}
