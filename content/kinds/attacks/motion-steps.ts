// The steps that change how a bullet moves, and those changes from tick to tick.

import { own } from '../../data/address.ts';
import { secondsOf, TICKS_PER_SECOND, ticksOf } from '../../math/time.ts';
import { angleOf, DEGREE } from '../../math/trig.ts';
import { lengthOf, type Size, subtract } from '../../math/vector.ts';
import { flightsOf } from '../patterns/flights.ts';
import type { Pattern } from '../patterns/schema.ts';
import { type Actor, DRIFT_X, DRIFT_Y, HEADING, SPEED, type Thread } from './bullet-state.ts';
import type { BulletTick } from './bullet-tick.ts';
import { aimFrom, compass, wrapHeading } from './compass.ts';
import { evaluate } from './formula.ts';
import type { Operation } from './program.ts';

/** Begins a change toward `actor.to[what]`. */
function begin(actor: Actor, what: number, tick: number, ticks: number): void {
  actor.rate[what] = (actor.to[what]! - actor.now[what]!) / Math.max(1, ticks);
  actor.endTick[what] = tick + ticks;
  actor.changing |= 1 << what;
}

const ticksFor = ({ ticks }: Operation, thread: Thread, { rng }: BulletTick): number =>
  ticks ? Math.trunc(evaluate(ticks, thread, rng)) | 0 : 1;

export function turn(tick: BulletTick, actor: Actor, thread: Thread, step: Operation): void {
  const { target, rng, bullets } = tick;
  const ticks = ticksFor(step, thread, tick);
  const angle = step.degrees ? evaluate(step.degrees, thread, rng) * DEGREE : 0;
  compass.heading = actor.now[HEADING]!;
  wrapHeading();
  const heading = (actor.now[HEADING] = compass.heading);
  if (step.aim === 'target') aimFrom(actor, target);
  compass.heading = (step.aim === 'target' || step.aim === 'own' ? compass.heading : 0) + angle - heading;
  wrapHeading();
  let way = step.aim === 'last' ? angle * ticks : compass.heading;
  // Straight back is as short either way, and rounding must not choose: it turns by way of up.
  if (step.aim !== 'last' && Math.PI - Math.abs(way) < 1e-9)
    way = Math.abs(heading) < Math.PI / 2 + 1e-9 ? -Math.PI : Math.PI;
  actor.to[HEADING] = heading + way;
  begin(actor, HEADING, bullets.tick, ticks);
}

/** Changes the speed by the step's `speed`, or the drift by its `x` or its `y`. */
function change(
  tick: BulletTick,
  actor: Actor,
  thread: Thread,
  step: Operation,
  what: number,
  ticks: number,
): void {
  const formula = what === SPEED ? step.speed : what === DRIFT_X ? step.x : step.y;
  if (!formula) return;
  const amount = evaluate(formula, thread, tick.rng);
  actor.to[what] =
    step.pace === 'absolute' ? amount : actor.now[what]! + amount * (step.pace === 'last' ? ticks : 1);
  begin(actor, what, tick.bullets.tick, ticks);
}

export function changeSpeed(tick: BulletTick, actor: Actor, thread: Thread, step: Operation): void {
  change(tick, actor, thread, step, SPEED, ticksFor(step, thread, tick));
  if (step.pace === 'last' || !step.speed) return;
  // As in libbulletml, the next shot may go on from this speed.
  thread.lastSpeed = actor.to[SPEED]!;
  thread.hasSpeed = true;
}

export function accelerate(tick: BulletTick, actor: Actor, thread: Thread, step: Operation): void {
  const ticks = ticksFor(step, thread, tick);
  change(tick, actor, thread, step, DRIFT_X, ticks);
  change(tick, actor, thread, step, DRIFT_Y, ticks);
}

const courses = new WeakMap<Pattern, { field: Size; course: Float64Array }>();
const NO_COURSE = new Float64Array();

function measureCourse(pattern: Pattern, field: Size): Float64Array {
  const flight = flightsOf(pattern, field)[0];
  if (!flight) return NO_COURSE;
  const poseAt = (tick: number) => flight.poseAt(flight.startSeconds + secondsOf(tick));
  const course = new Float64Array(2 * ticksOf(flight.durationSeconds));
  for (let tick = 0; 2 * tick < course.length; tick++) {
    const move = subtract(poseAt(tick + 1), poseAt(tick));
    course[2 * tick] = lengthOf(move) > 0 ? angleOf(move) : poseAt(tick).heading;
    course[2 * tick + 1] = lengthOf(move) * TICKS_PER_SECOND;
  }
  return course;
}

/** The heading and the speed on each tick of a pattern's first flight. */
function courseOf({ content: { patterns, field } }: BulletTick, id: string | undefined): Float64Array {
  const pattern = own(patterns, id);
  if (!pattern) return NO_COURSE;
  if (courses.get(pattern)?.field !== field)
    courses.set(pattern, { field, course: measureCourse(pattern, field) });
  return courses.get(pattern)!.course;
}

function keepCourse(tick: BulletTick, actor: Actor): void {
  const course = courseOf(tick, actor.pattern);
  const at = 2 * (tick.bullets.tick - actor.patternTick);
  if (at >= course.length) return void (actor.pattern = '');
  actor.now[HEADING] = course[at]! + actor.patternTurn;
  actor.now[SPEED] = course[at + 1]!;
}

/** The drawn shape is turned so that it begins along the bullet's heading. Gives the ticks that it takes. */
export function follow(tick: BulletTick, actor: Actor, step: Operation): number {
  const course = actor.bullet < 0 ? NO_COURSE : courseOf(tick, step.item);
  if (course.length === 0) return 0;
  actor.pattern = step.item!;
  actor.patternTick = tick.bullets.tick;
  actor.patternTurn = actor.now[HEADING]! - course[0]!;
  keepCourse(tick, actor);
  return course.length / 2;
}

/** Before its steps, on every tick on which anything is changing. */
export function goOnChanging(tick: BulletTick, actor: Actor): void {
  const { now, to, rate, endTick, changing } = actor;
  for (let what = 0; changing >> what > 0; what++) {
    if (!(changing & (1 << what))) continue;
    const left = Math.max(0, endTick[what]! - tick.bullets.tick);
    now[what] = to[what]! - rate[what]! * left;
    if (left === 0) actor.changing &= ~(1 << what);
  }
  if (actor.pattern !== '') keepCourse(tick, actor);
  if (actor.homing === 0) return;
  aimFrom(actor, tick.target);
  compass.heading -= now[HEADING]!;
  wrapHeading();
  now[HEADING]! += Math.max(-actor.homing, Math.min(actor.homing, compass.heading));
}
