// The player's ship: moving, firing, power-ups, and what its bullets meet.

import type { Pickup } from '../../../content/kinds/pickups/schema.ts';
import type { Ship } from '../../../content/kinds/ships/schema.ts';
import { muzzleY, shipY } from '../../../content/kinds/ships/ship.ts';
import { TICKS_PER_SECOND, ticksOf } from '../../../content/math/time.ts';
import { DEGREE, rotate } from '../../../content/math/trig.ts';
import { clamp, outsideBy, type Point, type Size } from '../../../content/math/vector.ts';
import type { Content } from '../../../content/pack/content.ts';
import type { TickInput } from '../../core/input.ts';
import type { Mover, ShooterState, Tick } from './state.ts';

export function shipSweep({ state: { player }, ship, content }: Tick): Sweep {
  const y = shipY(ship, content.field);
  return { from: { x: player.previousX, y }, to: { x: player.x, y }, box: ship.hitBox };
}

export function moveShip(
  { state: { player }, ship, content: { field } }: Tick,
  { moveX, pointerX }: TickInput,
): void {
  const stride = ship.speed / TICKS_PER_SECOND;
  const move =
    moveX === 0 && pointerX !== undefined ? clamp(pointerX - player.x, -stride, stride) : moveX * stride;
  const edge = Math.min(ship.hitBox.width, field.width) / 2;
  player.previousX = player.x;
  player.x = clamp(player.x + move, edge, field.width - edge);
}

export function powerUp(state: ShooterState, id: string, { effect }: Pickup): void {
  state.powerUps = state.powerUps.filter(({ pickup }) => pickup !== id);
  if (effect.seconds > 0) state.powerUps.push({ pickup: id, ticksLeft: ticksOf(effect.seconds) });
}

export function wearOffPowerUps(state: ShooterState): void {
  if (state.powerUps.length > 0) state.powerUps = state.powerUps.filter((active) => --active.ticksLeft > 0);
}

/** A gun with its power-ups. */
export interface PoweredGun {
  reloadTicks: number;
  mostBullets: number;
  /** Of the bullets of one shot, in pixels a tick. */
  speeds: Point[];
}

export function poweredGun(
  { gun }: Ship,
  { pickups }: Content,
  powerUps: ShooterState['powerUps'],
): PoweredGun {
  let [count, spread, rate] = [1, 0, 1];
  for (const { pickup } of powerUps) {
    const { effect } = pickups[pickup]!;
    count += effect.extraBullets;
    if (effect.extraBullets > 0) spread = Math.max(spread, effect.spreadDegrees);
    rate *= effect.fireRateFactor;
  }
  const upward = { x: 0, y: -gun.bulletSpeed / TICKS_PER_SECOND };
  const speeds = [];
  for (let index = 0; index < count; index++)
    speeds.push(rotate(upward, (index - (count - 1) / 2) * spread * DEGREE));
  return {
    reloadTicks: Math.max(1, TICKS_PER_SECOND / (gun.shotsPerSecond * rate)),
    mostBullets: gun.maxBullets * count * rate,
    speeds,
  };
}

export function fireGun({ state, ship, content, emit }: Tick, fire: boolean): void {
  const { player, bullets } = state;
  player.reloadTicks = player.reloadTicks > 0 ? player.reloadTicks - 1 : 0;
  if (!fire || player.reloadTicks > 0) return;
  const { reloadTicks, mostBullets, speeds } = poweredGun(ship, content, state.powerUps);
  if (bullets.length >= mostBullets) return;

  player.reloadTicks += reloadTicks;
  const y = muzzleY(ship, content.field);
  for (const speed of speeds) bullets.push({ x: player.x, y, speedX: speed.x, speedY: speed.y });
  emit({ type: 'shot' });
}

/** Moves the bullets. Each takes the first target in its way, and only one; a target off screen is safe. */
export function moveBullets<Target extends Sweep>(
  { state, ship, content: { field } }: Tick,
  targets: Target[],
  /** Tells whether the target is destroyed. */
  hit: (target: Target) => boolean,
  miss?: () => void,
): void {
  const standing = targets.filter((target) => outsideBy(target.to, field) <= 0);
  // The heights that each target sweeps, with a pixel to spare. In a crowd they spare most of the exact tests.
  const spare = ({ box }: Sweep) => (box.height + ship.gun.bulletBox.height) / 2 + 1;
  const tops = standing.map((each) => Math.min(each.from.y, each.to.y) - spare(each));
  const bottoms = standing.map((each) => Math.max(each.from.y, each.to.y) + spare(each));
  state.bullets = state.bullets.filter((bullet) => {
    const sweep = advance(bullet, ship.gun.bulletBox);
    const top = Math.min(sweep.from.y, sweep.to.y);
    const bottom = Math.max(sweep.from.y, sweep.to.y);
    let first = -1;
    let firstTime = Infinity;
    for (let index = 0; index < standing.length && firstTime > 0; index++) {
      if (bottoms[index]! < top || tops[index]! > bottom) continue;
      const time = contactTime(sweep, standing[index]!);
      if (time < firstTime) [first, firstTime] = [index, time];
    }
    if (first >= 0 && hit(standing[first]!)) bottoms[first] = -Infinity;
    const hasLeft = outsideBy(bullet, field) >= ship.gun.bulletBox.height / 2;
    if (first < 0 && hasLeft) miss?.();
    return first < 0 && !hasLeft;
  });
}

/** A box that moved in a straight line during this tick. */
export interface Sweep {
  from: Point;
  to: Point;
  box: Size;
}

/** The fraction of the tick at which two boxes first touch, or Infinity. However fast, neither can skip the other. */
export function contactTime(a: Sweep, b: Sweep): number {
  let enter = 0;
  let leave = 1;
  for (let axis = 0; axis < 2; axis++) {
    const gap = axis ? a.from.y - b.from.y : a.from.x - b.from.x;
    const closing = (axis ? a.to.y - b.to.y : a.to.x - b.to.x) - gap;
    const reach = (axis ? a.box.height + b.box.height : a.box.width + b.box.width) / 2;
    if (closing === 0) {
      if (Math.abs(gap) > reach) return Infinity;
      continue;
    }
    const near = (-reach - gap) / closing;
    const far = (reach - gap) / closing;
    enter = Math.max(enter, Math.min(near, far));
    leave = Math.min(leave, Math.max(near, far));
    if (enter > leave) break;
  }
  return enter <= leave ? enter : Infinity;
}

export const touches = (a: Sweep, b: Sweep): boolean => contactTime(a, b) <= 1;

/** Moves something on by one tick, and gives the way that it came. */
export function advance(mover: Mover, box: Size): Sweep {
  const from = { x: mover.x, y: mover.y };
  mover.x += mover.speedX;
  mover.y += mover.speedY;
  return { from, to: { x: mover.x, y: mover.y }, box };
}
