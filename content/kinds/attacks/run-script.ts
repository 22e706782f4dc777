// Runs the steps of one attacker or bullet, until each of its threads waits or ends.

import { SCRIPT_LIMITS } from '../../data/limits.ts';
import {
  type Actor,
  addThread,
  type Cap,
  DRIFT_X,
  DRIFT_Y,
  endActor,
  HEADING,
  NEVER,
  removeBullet,
  SPEED,
  type Thread,
  WALL,
} from './bullet-state.ts';
import { type BulletTick, indexOfAttack, meetCap, programIn } from './bullet-tick.ts';
import { aimFrom, compass, pointAlong, wrapHeading } from './compass.ts';
import { fire } from './fire-step.ts';
import { evaluate, MOST_VALUES } from './formula.ts';
import { accelerate, changeSpeed, follow, goOnChanging, turn } from './motion-steps.ts';
import type { Operation } from './program.ts';
import { meetEdge } from './walls.ts';

/** A frame is what to go back to, and then a repeat's first step and its times. A run's times are 0. */
const FRAME = 10;

function enter(thread: Thread, at: number, end: number, times: number): void {
  const { stack, top } = thread;
  stack[top] = thread.program;
  stack[top + 1] = thread.at;
  stack[top + 2] = thread.end;
  stack[top + 3] = thread.values;
  stack[top + 4] = thread.valueCount;
  stack[top + 5] = thread.i;
  stack[top + 6] = thread.j;
  stack[top + 7] = 0;
  stack[top + 8] = at;
  stack[top + 9] = times;
  thread.top += FRAME;
  thread.depth++;
  thread.at = at;
  thread.end = end;
}

function leave(thread: Thread): void {
  const { stack } = thread;
  const top = thread.top - FRAME;
  thread.program = stack[top]! | 0;
  thread.at = stack[top + 1]! | 0;
  thread.end = stack[top + 2]! | 0;
  thread.values = stack[top + 3]! | 0;
  thread.valueCount = stack[top + 4]! | 0;
  thread.i = stack[top + 5]! | 0;
  thread.j = stack[top + 6]! | 0;
  // A run's parameters lie under its frame.
  thread.top = top - (stack[top + 7]! | 0);
  thread.depth--;
}

const passed = new Float64Array(MOST_VALUES);

/** Runs another attack, a routine, or the steps inside this one, with new parameters. */
function run(tick: BulletTick, thread: Thread, step: Operation, index: number): void {
  const { values, item, routine } = step;
  let { program } = thread;
  let at = (routine < 0 ? index : routine) + 1;
  let { end } = tick.programs[program]!.operations[at - 1]!;
  if (item !== undefined) {
    const other = programIn(tick.content, item);
    if (!other) return;
    program = indexOfAttack(tick.bullets, item, other);
    tick.programs[program] = other;
    at = 0;
    end = other.operations.length;
  }
  for (let value = 0; value < values.length; value++)
    passed[value] = evaluate(values[value]!, thread, tick.rng);
  // A run that has nothing left to do gives up its place, so a script may wait and run itself for ever.
  if (thread.at >= thread.end && thread.depth > 0 && thread.stack[thread.top - 1] === 0) leave(thread);
  const first = thread.top;
  for (let value = 0; value < values.length; value++) thread.stack[thread.top++] = passed[value]!;
  enter(thread, at, end, 0);
  thread.stack[thread.top - 3] = thread.valueCount = values.length;
  thread.values = first;
  thread.program = program;
}

/** Gives the limit that the step has met, if any. */
function take(tick: BulletTick, actor: Actor, thread: Thread, index: number): Cap | undefined {
  const { bullets, rng } = tick;
  const step = tick.programs[thread.program]!.operations[index]!;
  thread.at = step.end;
  switch (step.verb) {
    case 'fire':
      fire(tick, actor, thread, index);
      break;
    case 'wait':
      thread.wake += step.ticks ? Math.max(0, Math.trunc(evaluate(step.ticks, thread, rng))) | 0 : 1;
      break;
    case 'repeat': {
      const times = step.times ? Math.max(1, Math.trunc(evaluate(step.times, thread, rng))) | 0 : 1;
      enter(thread, index + 1, step.end, times);
      thread.j = thread.i;
      thread.i = 0;
      break;
    }
    case 'run':
      run(tick, thread, step, index);
      break;
    case 'turn':
      turn(tick, actor, thread, step);
      break;
    case 'speed':
      changeSpeed(tick, actor, thread, step);
      break;
    case 'accelerate':
      accelerate(tick, actor, thread, step);
      break;
    case 'follow':
      thread.wake += follow(tick, actor, step);
      break;
    case 'wall':
      if (actor.bullet >= 0) thread.wake = WALL;
      break;
    case 'vanish':
      actor.until = bullets.tick;
      break;
    case 'alongside':
      if (actor.threadCount >= SCRIPT_LIMITS.threads) return 'threads';
      addThread(actor, thread.program, index + 1, step.end, thread).wake = bullets.tick;
      break;
    case 'routine':
      break;
  }
  return thread.depth > SCRIPT_LIMITS.depth ? 'depth' : bullets.work > tick.mostWork ? 'work' : undefined;
}

/** Tells whether it has more to do on a later tick. */
function goOn(tick: BulletTick, actor: Actor, thread: Thread): boolean {
  const { bullets } = tick;
  const { stack } = thread;
  while (thread.wake === bullets.tick) {
    bullets.work++;
    let index = thread.at;
    let cap: Cap | undefined;
    if (index < thread.end) cap = take(tick, actor, thread, index);
    else if (thread.depth === 0) return false;
    else if (++thread.i < stack[thread.top - 1]!) {
      thread.at = stack[thread.top - 2]! | 0;
      index = thread.at - 1;
      if (bullets.work > tick.mostWork) cap = 'work';
    } else leave(thread);
    if (!cap) continue;
    meetCap(tick, thread, cap === 'depth' ? thread.at - 1 : index, cap);
    return false;
  }
  return true;
}

function runThreads(tick: BulletTick, actor: Actor): void {
  const { threads } = actor;
  let kept = 0;
  tick.mostWork = tick.bullets.work + SCRIPT_LIMITS.work;
  actor.nextStep = NEVER;
  for (let index = 0; index < actor.threadCount; index++) {
    const thread = threads[index]!;
    if (tick.bullets.work > SCRIPT_LIMITS.allWork) meetCap(tick, thread, thread.at - 1, 'allWork');
    if (tick.bullets.work > SCRIPT_LIMITS.allWork || !goOn(tick, actor, thread)) continue;
    if (thread.wake === WALL) actor.waitsForWall = true;
    else actor.nextStep = Math.min(actor.nextStep, thread.wake);
    threads[index] = threads[kept]!;
    threads[kept++] = thread;
  }
  actor.threadCount = kept;
}

const isChanging = (actor: Actor): boolean =>
  actor.changing !== 0 || actor.homing > 0 || actor.pattern !== '';

export function actAsAttacker(tick: BulletTick, actor: Actor): void {
  const now = tick.bullets.tick;
  if (actor.isUnaimed) {
    aimFrom(actor, tick.target);
    actor.now[HEADING] = compass.heading;
    actor.isUnaimed = false;
  }
  goOnChanging(tick, actor);
  if (actor.nextStep <= now) runThreads(tick, actor);
  actor.wake = isChanging(actor) ? now + 1 : actor.nextStep;
  if (actor.nextStep > actor.until) endActor(actor);
}

export function actAsBullet(tick: BulletTick, actor: Actor): void {
  const { bullets } = tick;
  const { now } = actor;
  if (actor.waitsForWall) meetEdge(bullets, actor.bullet);
  const hasSteps = actor.nextStep <= bullets.tick;
  const wasChanging = isChanging(actor);
  if (hasSteps || actor.homing > 0) {
    actor.x = bullets.x[actor.bullet]!;
    actor.y = bullets.y[actor.bullet]!;
  }
  now[HEADING] = bullets.heading[actor.bullet]!;
  now[SPEED] = bullets.speed[actor.bullet]!;
  if (wasChanging) goOnChanging(tick, actor);
  if (hasSteps) runThreads(tick, actor);

  // `onFire` may have removed bullets, this one among them.
  const { bullet } = actor;
  if (bullet < 0) return;
  if (actor.until <= bullets.tick) return removeBullet(bullets, bullet);
  if (wasChanging || actor.pattern !== '') {
    compass.heading = now[HEADING]!;
    wrapHeading();
    bullets.heading[bullet] = compass.heading;
    pointAlong();
    bullets.speed[bullet] = now[SPEED]!;
    bullets.speedX[bullet] = now[SPEED]! * compass.across + now[DRIFT_X]!;
    bullets.speedY[bullet] = now[SPEED]! * compass.down + now[DRIFT_Y]!;
  }
  actor.wake = isChanging(actor) || actor.waitsForWall ? bullets.tick + 1 : actor.nextStep;
  if (actor.wake !== NEVER) return;
  bullets.actor[bullet] = -1;
  endActor(actor);
}
