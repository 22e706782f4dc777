// Bullets and their scripts as plain data. Nothing is thrown away when it ends, so that a tick makes no garbage.

import { LIMITS, type SCRIPT_LIMITS } from '../../data/limits.ts';
import type { Box } from '../../math/vector.ts';
import type { Scope } from './formula.ts';

/** One line of steps that is being run. Its stack holds parameters, and a frame for each repeat or run under way. */
export interface Thread extends Scope {
  /** The tick on which it goes on, or WALL. */
  wake: number;
  /** An index in `known`. */
  program: number;
  /** The next step, and the end of the steps that it is among. */
  at: number;
  end: number;
  top: number;
  depth: number;
  /** Of its last shot. */
  lastHeading: number;
  lastSpeed: number;
  hasHeading: boolean;
  hasSpeed: boolean;
}

export const WALL = -1;
/** Later than any tick, and still a small integer to the engine. */
export const NEVER = 0x3fff_ffff;

/** What is changing by degrees: the heading, the speed, and the drift across and down. */
export const HEADING = 0;
export const SPEED = 1;
export const DRIFT_X = 2;
export const DRIFT_Y = 3;

/** An attacker, or a bullet that has a script or homes. */
export interface Actor {
  /** The index of its bullet, ATTACKER or GONE. */
  bullet: number;
  /** The next tick on which it has anything to do, and that on which one of its threads has. */
  wake: number;
  nextStep: number;
  waitsForWall: boolean;
  /** The tick on which it is over at the latest. */
  until: number;
  owner: number;
  /** That of the bullets which it fires. */
  generation: number;
  x: number;
  y: number;
  /** An attacker that was given no heading takes the target's when its script begins. */
  isUnaimed: boolean;
  /** In radians a tick. */
  homing: number;
  /** By HEADING and its fellows: each value now, and its change: to what, how much a tick, and until when. */
  now: number[];
  to: number[];
  rate: number[];
  endTick: number[];
  /** A bit for each of those that is changing. */
  changing: number;
  /** The pattern that it follows, or '', since when, and how far that is turned. */
  pattern: string;
  patternTick: number;
  patternTurn: number;
  threads: Thread[];
  threadCount: number;
}

export const ATTACKER = -1;
export const GONE = -2;

export type Cap = Exclude<keyof typeof SCRIPT_LIMITS, 'steps' | 'seconds'> | 'bullets';

/**
 * Each array has a place for each of the `count` bullets, and holds nothing of use beyond them.
 * A blast is one bullet of its radius that lasts one tick.
 */
export interface Bullets {
  count: number;
  x: number[];
  y: number[];
  /** In radians: 0 is right, and it grows clockwise on screen. */
  heading: number[];
  /** In pixels a second, along its heading. */
  speed: number[];
  /** All of its motion, with any drift, in pixels a second. */
  speedX: number[];
  speedY: number[];
  radius: number[];
  /** The id of the attack that says what it does. */
  attack: string[];
  /** The number that was given to `fireAttack`. */
  owner: number[];
  /** Ticks so far. */
  tick: number;

  // The rest is Setpiece's own, and may change in any release.

  /** Its attack's index in `known`, the step that fired it, when it was born and dies, and its actor or −1. */
  program: number[];
  step: number[];
  born: number[];
  dies: number[];
  actor: number[];
  /** No bullet dies before this tick. */
  nextDeath: number;
  actors: Actor[];
  actorCount: number;
  /** The attacks that have been run, each with its outline as it then was. */
  known: { id: string; outline: number }[];
  walls: Box | null;
  most: number;
  /** Steps and shots of the last tick. */
  work: number;
  /** The first limit that was met, with the attack and the step that met it. */
  capped: { cap: Cap; attack: string; step: number } | null;
}

/** Empty, and already of the sort that holds fractions, so that the engine never has to change how it stores them. */
const noFractions = (): number[] => [0.5].slice(1);

/** `walls` is a box in which the bullets live, such as the field. */
export const createBullets = (walls?: Box): Bullets => ({
  count: 0,
  x: noFractions(),
  y: noFractions(),
  heading: noFractions(),
  speed: noFractions(),
  speedX: noFractions(),
  speedY: noFractions(),
  radius: noFractions(),
  attack: [],
  owner: noFractions(),
  tick: 0,
  program: [],
  step: [],
  born: [],
  dies: [],
  actor: [],
  nextDeath: NEVER,
  actors: [],
  actorCount: 0,
  known: [],
  walls: walls ? { x: walls.x, y: walls.y, width: walls.width, height: walls.height } : null,
  most: LIMITS.bullets,
  work: 0,
  capped: null,
});

/** The last bullet takes its place, so remove while counting down. */
export function removeBullet(bullets: Bullets, index: number): void {
  if (!(index >= 0 && index < bullets.count)) return;
  const last = --bullets.count;
  const { actor, actors } = bullets;
  if (actor[index]! >= 0) endActor(actors[actor[index]!]!);
  if (index === last) return;
  if (actor[last]! >= 0) actors[actor[last]!]!.bullet = index;
  actor[index] = actor[last]!;
  bullets.x[index] = bullets.x[last]!;
  bullets.y[index] = bullets.y[last]!;
  bullets.heading[index] = bullets.heading[last]!;
  bullets.speed[index] = bullets.speed[last]!;
  bullets.speedX[index] = bullets.speedX[last]!;
  bullets.speedY[index] = bullets.speedY[last]!;
  bullets.radius[index] = bullets.radius[last]!;
  bullets.attack[index] = bullets.attack[last]!;
  bullets.owner[index] = bullets.owner[last]!;
  bullets.program[index] = bullets.program[last]!;
  bullets.step[index] = bullets.step[last]!;
  bullets.born[index] = bullets.born[last]!;
  bullets.dies[index] = bullets.dies[last]!;
}

/** It leaves the list on the next tick. */
export function endActor(actor: Actor): void {
  actor.bullet = GONE;
  actor.wake = 0;
}

const fourNumbers = (): number[] => [0.5, 0.5, 0.5, 0.5];

// For the same reason, fields that will hold fractions start with one.
const newActor = (): Actor => ({
  bullet: GONE,
  wake: 0,
  nextStep: 0,
  waitsForWall: false,
  until: 0,
  owner: 0,
  generation: 0,
  x: 0.5,
  y: 0.5,
  isUnaimed: false,
  homing: 0.5,
  now: fourNumbers(),
  to: fourNumbers(),
  rate: fourNumbers(),
  endTick: [0, 0, 0, 0],
  changing: 0,
  pattern: '',
  patternTick: 0,
  patternTurn: 0.5,
  threads: [],
  threadCount: 0,
});

const newThread = (): Thread => ({
  wake: 0,
  program: 0,
  at: 0,
  end: 0,
  top: 0,
  depth: 0,
  lastHeading: 0.5,
  lastSpeed: 0.5,
  hasHeading: false,
  hasSpeed: false,
  rank: 0.5,
  i: 0,
  j: 0,
  stack: [0.5],
  values: 0,
  valueCount: 0,
});

export function addActor(
  bullets: Bullets,
  bullet: number,
  owner: number,
  generation: number,
  wake: number,
): Actor {
  const actor = (bullets.actors[bullets.actorCount++] ??= newActor());
  actor.bullet = bullet;
  actor.owner = owner;
  actor.generation = generation;
  actor.wake = actor.nextStep = wake;
  actor.until = NEVER;
  actor.isUnaimed = actor.waitsForWall = false;
  actor.pattern = '';
  actor.homing = actor.changing = actor.threadCount = 0;
  actor.now[HEADING] = actor.now[SPEED] = actor.now[DRIFT_X] = actor.now[DRIFT_Y] = 0;
  return actor;
}

/** It takes its rank, its counts and its parameters from the thread that starts it, if there is one. */
export function addThread(actor: Actor, program: number, at: number, end: number, parent?: Thread): Thread {
  const thread = (actor.threads[actor.threadCount++] ??= newThread());
  thread.wake = actor.wake;
  thread.program = program;
  thread.at = at;
  thread.end = end;
  thread.hasHeading = thread.hasSpeed = false;
  thread.depth = thread.values = thread.top = thread.valueCount = thread.i = thread.j = 0;
  if (!parent) return thread;
  thread.rank = parent.rank;
  thread.i = parent.i;
  thread.j = parent.j;
  thread.top = thread.valueCount = parent.valueCount;
  for (let value = 0; value < parent.valueCount; value++)
    thread.stack[value] = parent.stack[parent.values + value]!;
  return thread;
}
