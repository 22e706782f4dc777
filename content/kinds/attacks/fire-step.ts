// The step that fires.

import { SCRIPT_LIMITS } from '../../data/limits.ts';
import { TICKS_PER_SECOND } from '../../math/time.ts';
import { DEGREE, TAU } from '../../math/trig.ts';
import { type Actor, addActor, addThread, HEADING, SPEED, type Thread } from './bullet-state.ts';
import { type BulletTick, meetCap } from './bullet-tick.ts';
import { aimFrom, compass, pointAlong, wrapHeading } from './compass.ts';
import { evaluate } from './formula.ts';
import type { Operation, Program } from './program.ts';

/** Sets the thread's last heading and speed to those that a step asks for. */
function takeAim(
  { target, rng }: BulletTick,
  actor: Actor,
  thread: Thread,
  step: Operation,
  program: Program,
): void {
  const { aim, pace } = step;
  const turn = step.degrees ? evaluate(step.degrees, thread, rng) * DEGREE : 0;
  if (aim === 'absolute') thread.lastHeading = turn;
  else if (aim === 'own') thread.lastHeading = actor.now[HEADING]! + turn;
  else if (aim === 'last' && thread.hasHeading) thread.lastHeading += turn;
  else {
    aimFrom(actor, target);
    thread.lastHeading = compass.heading + (aim === 'last' ? 0 : turn);
  }
  compass.heading = thread.lastHeading;
  wrapHeading();
  thread.lastHeading = compass.heading;

  const speed = step.speed ? evaluate(step.speed, thread, rng) : 0;
  if (pace === 'own') thread.lastSpeed = actor.now[SPEED]! + speed;
  else if (pace === 'last' && thread.hasSpeed) thread.lastSpeed += speed;
  else thread.lastSpeed = pace === 'absolute' && step.speed ? speed : program.attack.speed;
  thread.hasHeading = thread.hasSpeed = true;
}

export function fire(tick: BulletTick, actor: Actor, thread: Thread, index: number): void {
  const { bullets, rng, onFire } = tick;
  const program = tick.programs[thread.program]!;
  const step = program.operations[index]!;
  takeAim(tick, actor, thread, step, program);
  const count = step.count ? Math.trunc(evaluate(step.count, thread, rng)) | 0 : 1;
  const spread = step.spread ? evaluate(step.spread, thread, rng) * DEGREE : 0;
  const x = actor.x + (step.x ? evaluate(step.x, thread, rng) : 0);
  const y = actor.y + (step.y ? evaluate(step.y, thread, rng) : 0);
  if (actor.generation > SCRIPT_LIMITS.generations) return meetCap(tick, thread, index, 'generations');

  // A fan lies evenly about its aim, and a ring begins at it.
  const gap = step.spread ? spread / Math.max(1, count - 1) : TAU / count;
  const middle = step.spread ? (count - 1) / 2 : 0;
  const { id } = bullets.known[thread.program]!;
  const { generation, owner } = actor;
  const isBlast = program.attack.shape === 'area';
  const homing = isBlast ? 0 : (program.attack.homing * DEGREE) / TICKS_PER_SECOND;
  const speed = thread.lastSpeed;
  bullets.nextDeath = Math.min(bullets.nextDeath, bullets.tick + program.lifeTicks);
  for (let shot = 0; shot < count && ++bullets.work <= tick.mostWork; shot++) {
    if (bullets.count >= bullets.most) return meetCap(tick, thread, index, 'bullets');
    compass.heading = thread.lastHeading + (shot - middle) * gap;
    wrapHeading();
    const { heading } = compass;
    pointAlong();
    const at = bullets.count++;
    bullets.x[at] = x;
    bullets.y[at] = y;
    bullets.heading[at] = heading;
    bullets.speed[at] = speed;
    bullets.speedX[at] = speed * compass.across + 0;
    bullets.speedY[at] = speed * compass.down + 0;
    bullets.radius[at] = step.radius;
    bullets.attack[at] = id;
    bullets.owner[at] = owner;
    bullets.program[at] = thread.program;
    bullets.step[at] = index;
    bullets.born[at] = bullets.tick;
    bullets.dies[at] = bullets.tick + program.lifeTicks;
    bullets.actor[at] = -1;
    if (step.end > index + 1 || homing > 0) {
      bullets.actor[at] = bullets.actorCount;
      const child = addActor(bullets, at, owner, generation + 1, bullets.tick + 1);
      child.homing = homing;
      if (step.end > index + 1) addThread(child, thread.program, index + 1, step.end, thread);
    }
    if (onFire && !isBlast) onFire({ generation, heading, speed, x, y, attack: id, owner });
  }
}
