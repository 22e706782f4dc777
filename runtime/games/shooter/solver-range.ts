// Every shot that can touch a ship of a bonus round. The ships ignore the player, so this can be listed beforehand.

import { refuse } from '../../../content/data/problem.ts';
import { isFlying } from '../../../content/kinds/rounds/schedule.ts';
import type { Ship } from '../../../content/kinds/ships/schema.ts';
import { muzzleY } from '../../../content/kinds/ships/ship.ts';
import { secondsOf, TICKS_PER_SECOND, ticksOf } from '../../../content/math/time.ts';
import { clamp, outsideBy, type Point } from '../../../content/math/vector.ts';
import type { Content } from '../../../content/pack/content.ts';
import type { BonusPlan } from './bonus.ts';
import { contactTime, poweredGun, type PoweredGun } from './gun.ts';
import type { ShooterState } from './state.ts';

/** @limit Ships in a round that is solved. */
const MOST_SHIPS = 2000;
/** @limit Seconds of flight, over all the ships of a round that is solved. */
const MOST_SHIP_SECONDS = 10_000;
/** @limit Possible hits in a round that is solved. */
const MOST_CONTACTS = 2_000_000;
/** Shots are tried from this many places for each width of a ship and a bullet together. */
const PLACES_PER_WIDTH = 6;

export interface Target {
  wave: number;
  ship: number;
  /** The ticks of the waves' own time at which a bullet can touch it. */
  ticksInReach: number[];
  /** The ticks of the game at which a shot can be fired that touches it, in order. */
  chances: number[];
}

export interface Contact {
  target: number;
  /** The tick of the game, with the fraction of it. */
  time: number;
}

/** One pull of the trigger. */
export interface Volley {
  x: number;
  /** For each bullet, all that lies in its way, the nearest first. */
  bullets: Contact[][];
}

export interface FiringRange {
  targets: Target[];
  /** By the tick at which they are fired, from left to right. */
  shots: Map<number, Volley[]>;
  startX: number;
  /** How far the player's ship moves in a tick. */
  stride: number;
  gunAt(tick: number): PoweredGun;
  /** For how many ticks a bullet flies if it hits nothing. */
  flightTicks(x: number, speed: Point): number;
}

const tooLarge = (what: string): never => refuse(`is too large to search: ${what}`);

/** The gun as it changes while the power-ups wear off, each with the ticks for which it applies. */
function gunsOf(content: Content, ship: Ship, powerUps: ShooterState['powerUps']) {
  const ends = [...new Set([...powerUps.map(({ ticksLeft }) => ticksLeft), Infinity])].sort((a, b) => a - b);
  return ends.map((last, index) => ({
    first: (ends[index - 1] ?? 0) + 1,
    last,
    ...poweredGun(
      ship,
      content,
      powerUps.filter(({ ticksLeft }) => ticksLeft >= last),
    ),
  }));
}

/** Throws a PackError for a round past the limits. */
export function rangeOf(
  content: Content,
  { round, schedule }: BonusPlan,
  ship: Ship,
  start: ShooterState,
): FiringRange {
  const { field } = content;
  const { bulletBox } = ship.gun;
  const flights = schedule.waves.flatMap(({ flights: own, startSeconds }, wave) =>
    own.map((flight, index) => ({ flight, startSeconds, wave, ship: index })),
  );
  if (flights.length > MOST_SHIPS) tooLarge(`it has more than the limit of 2,000 ships`);
  if (flights.reduce((sum, { flight }) => sum + flight.durationSeconds, 0) > MOST_SHIP_SECONDS)
    tooLarge('its ships fly for more than the limit of 10,000 s in all');

  const opening = start.stage.phase === 'opening' ? Math.max(1, ticksOf(round.timing.openingSeconds)) : 0;
  const [startX, stride, muzzle] = [start.player.x, ship.speed / TICKS_PER_SECOND, muzzleY(ship, field)];
  const guns = gunsOf(content, ship, start.powerUps);
  const reach = {
    x: (round.alienBox.width + bulletBox.width) / 2,
    y: (round.alienBox.height + bulletBox.height) / 2,
  };
  // Whole pixels, which a pointer can name exactly, with the start and both ends among them.
  const gap = Math.max(1, Math.floor(Math.min(2 * reach.x, field.width / 8) / PLACES_PER_WIDTH));
  const edge = Math.min(Math.ceil(ship.hitBox.width / 2), Math.floor(field.width / 2));
  const placeOf = (step: number) =>
    clamp(Math.round(startX) + step * gap, edge, Math.floor(field.width - edge));
  const mostSteps = Math.ceil((field.width / 2 - edge) / gap);
  const stepOf = (x: number) => clamp((x - startX) / gap, -mostSteps, mostSteps);

  function flightTicks(x: number, speed: Point): number {
    const margin = bulletBox.height / 2;
    const until = (at: number, rate: number, size: number) =>
      rate === 0 ? Infinity : (rate < 0 ? at + margin : size + margin - at) / Math.abs(rate);
    return Math.max(
      1,
      Math.ceil(Math.min(until(x, speed.x, field.width), until(muzzle, speed.y, field.height))),
    );
  }

  const places = new Map<number, Map<number, Volley>>();
  let contacts = 0;
  function note(fired: number, x: number, bullet: number, bullets: number, contact: Contact): void {
    if (++contacts > MOST_CONTACTS)
      tooLarge('there are more than the limit of 2,000,000 ways to hit its ships');
    const row = places.get(fired) ?? places.set(fired, new Map()).get(fired)!;
    if (!row.has(x)) row.set(x, { x, bullets: Array.from({ length: bullets }, () => []) });
    row.get(x)!.bullets[bullet]!.push(contact);
  }

  /** Notes each shot that touches a ship during one tick, and gives the ticks at which those are fired. */
  function noteShots(target: number, tick: number, from: Point, to: Point): number[] {
    const found: number[] = [];
    const alien = { from, to, box: round.alienBox };
    for (const { first, last, speeds } of guns) {
      speeds.forEach((speed, bullet) => {
        if (speed.y >= 0) return;
        const youngest = Math.max(
          1,
          tick - last + 1,
          Math.floor((muzzle - Math.max(from.y, to.y) - reach.y) / -speed.y),
        );
        const oldest = Math.min(
          tick - first + 1,
          Math.ceil((muzzle - Math.min(from.y, to.y) + reach.y) / -speed.y) + 1,
        );
        for (let age = youngest; age <= oldest; age++) {
          const [fired, drift, slack] = [tick - age + 1, speed.x * age, reach.x + Math.abs(speed.x)];
          const right = Math.ceil(stepOf(Math.max(from.x, to.x) - drift + slack));
          for (let step = Math.floor(stepOf(Math.min(from.x, to.x) - drift - slack)); step <= right; step++) {
            const x = placeOf(step);
            if (Math.abs(x - startX) > stride * fired || age > flightTicks(x, speed)) continue;
            const end = { x: x + drift, y: muzzle + speed.y * age };
            const time = contactTime(
              { from: { x: end.x - speed.x, y: end.y - speed.y }, to: end, box: bulletBox },
              alien,
            );
            if (time > 1) continue;
            note(fired, x, bullet, speeds.length, { target, time: tick + time * 0.999 });
            found.push(fired);
          }
        }
      });
    }
    return found;
  }

  const targets = flights.map(({ flight, startSeconds, wave, ship: index }, target): Target => {
    const [ticksInReach, chances] = [[] as number[], new Set<number>()];
    const enters = ticksOf(startSeconds + flight.startSeconds);
    for (let tick = Math.max(1, enters); tick <= enters + ticksOf(flight.durationSeconds); tick++) {
      const [from, to] = [
        flight.poseAt(secondsOf(tick - 1) - startSeconds),
        flight.poseAt(secondsOf(tick) - startSeconds),
      ];
      if (!isFlying(flight, secondsOf(tick) - startSeconds) || outsideBy(to, field) > 0) continue;
      const fired = noteShots(target, opening + tick, from, to);
      if (fired.length > 0) ticksInReach.push(tick);
      for (const each of fired) chances.add(each);
    }
    return { wave, ship: index, ticksInReach, chances: [...chances].sort((a, b) => a - b) };
  });

  const shots = new Map(
    [...places].map(([fired, row]) => [fired, [...row.values()].sort((a, b) => a.x - b.x)]),
  );
  for (const row of shots.values())
    for (const { bullets } of row) for (const way of bullets) way.sort((a, b) => a.time - b.time);
  return {
    targets,
    shots,
    startX,
    stride,
    flightTicks,
    gunAt: (tick) => guns.find(({ last }) => tick <= last)!,
  };
}
