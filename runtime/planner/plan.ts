// A plan is a track of gestures for each control. It is kept from one decision to the next, and bettered by small changes.

import { nextRandom, pickOne, type Rng, rollWhole } from '../../content/math/rng.ts';
import type { Input } from '../core/input.ts';
import { type Control, type Gesture, perform, REST, type View } from './gestures.ts';

/** It lasts until the next one's tick. `since` is when its rhythm began. */
interface Span {
  tick: number;
  since: number;
  gesture: Gesture;
}

/** By the control's id. A control with no track is at rest. */
export type Plan = ReadonlyMap<string, readonly Span[]>;

export const NO_PLAN: Plan = new Map();

function spanAt(plan: Plan, control: Control, tick: number): Span | undefined {
  const track = plan.get(control.id);
  for (let index = (track?.length ?? 0) - 1; index >= 0; index--)
    if (track![index]!.tick <= tick) return track![index];
  return undefined;
}

export const gestureAt = (plan: Plan, control: Control, tick: number): Gesture =>
  spanAt(plan, control, tick)?.gesture ?? REST;

export function inputAt(plan: Plan, controls: readonly Control[], tick: number, view: View): Input {
  const input: Input = {};
  for (const control of controls) {
    const span = spanAt(plan, control, tick);
    if (span) perform(input, control, span.gesture, tick - span.since, view);
  }
  return input;
}

/** The same plan, but with this gesture from one tick up to another. */
export function withGesture(
  plan: Plan,
  control: Control,
  gesture: Gesture,
  from: number,
  to = Infinity,
): Plan {
  const track = plan.get(control.id) ?? [];
  const resumed =
    to < Infinity ? [{ ...(spanAt(plan, control, to) ?? { since: to, gesture: REST }), tick: to }] : [];
  return new Map(plan).set(control.id, [
    ...track.filter(({ tick }) => tick < from),
    { tick: from, since: from, gesture },
    ...resumed,
    ...track.filter(({ tick }) => tick > to),
  ]);
}

export const withoutPast = (plan: Plan, now: number): Plan =>
  new Map(
    [...plan].map(([id, track]) => [
      id,
      track.filter((_, index) => (track[index + 1]?.tick ?? Infinity) > now),
    ]),
  );

/** All that is still to come on one track, a little sooner or later. */
function shifted(plan: Plan, control: Control, now: number, ticks: number): Plan {
  const track = (plan.get(control.id) ?? []).map((span) =>
    span.tick > now
      ? { ...span, tick: Math.max(now, span.tick + ticks), since: Math.max(now, span.tick + ticks) }
      : span,
  );
  return new Map(plan).set(control.id, track);
}

export interface Choices {
  now: number;
  horizon: number;
  anyControl(): Control;
  anyGesture(control: Control): Gesture;
}

export function mutated(plan: Plan, choices: Choices, rng: Rng): Plan {
  const { now, horizon } = choices;
  const roll = (min: number, max: number) => rollWhole({ min, max }, rng);
  const control = choices.anyControl();
  const how = nextRandom(rng);
  if (how < 0.1 && plan.get(control.id)?.some(({ tick }) => tick > now))
    return shifted(plan, control, now, pickOne([-8, -4, -2, 2, 4, 8], rng)!);
  const isSoon = nextRandom(rng) < (control.type === 'button' ? 0.3 : 0.7);
  const from = now + (isSoon ? 0 : roll(1, Math.floor(horizon * (nextRandom(rng) < 0.5 ? 0.25 : 0.6))));
  const until = from + roll(6, 36);
  const changed = withGesture(plan, control, choices.anyGesture(control), from, how < 0.4 ? until : Infinity);
  if (how < 0.65) return changed;
  if (how < 0.8) return withGesture(changed, control, choices.anyGesture(control), until);
  // Some things take two hands, such as aiming and firing.
  const second = choices.anyControl();
  return withGesture(changed, second, choices.anyGesture(second), from);
}
