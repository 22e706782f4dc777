// The player's ship: moving, firing, and what its bullets meet.
import type { Ship } from '../../../content/kinds/ship.ts';
import { clamp, outsideBy, type Size } from '../../../content/math/vector.ts';
import type { TickInput } from '../../core/input.ts';
import { TICKS_PER_SECOND } from '../../core/time.ts';
import { contactTime, type Sweep } from './collide.ts';
import type { Player, ShooterEvent, ShooterState } from './state.ts';

export const shipY = (ship: Ship, field: Size): number => field.height - ship.altitude;

export function moveShip(player: Player, ship: Ship, field: Size, { moveX, pointerX }: TickInput): void {
  const stride = ship.speed / TICKS_PER_SECOND;
  const move =
    moveX === 0 && pointerX !== undefined ? clamp(pointerX - player.x, -stride, stride) : moveX * stride;
  const edge = Math.min(ship.hitBox.width, field.width) / 2;
  player.previousX = player.x;
  player.x = clamp(player.x + move, edge, field.width - edge);
}

export function fireGun(
  { player, bullets }: ShooterState,
  ship: Ship,
  field: Size,
  fire: boolean,
  events: ShooterEvent[],
): void {
  const { gun } = ship;
  player.reloadTicks = player.reloadTicks > 0 ? player.reloadTicks - 1 : 0;
  if (!fire || player.reloadTicks > 0 || bullets.length >= gun.maxBullets) return;
  player.reloadTicks += TICKS_PER_SECOND / gun.shotsPerSecond;
  const y = shipY(ship, field) - ship.hitBox.height / 2;
  bullets.push({ x: player.x, y, speedX: 0, speedY: -gun.bulletSpeed / TICKS_PER_SECOND });
  events.push({ type: 'shot' });
}

/** Moves the bullets. Each takes the first target in its way, and only one; a target off screen is safe. */
export function moveBullets<Target extends Sweep>(
  state: ShooterState,
  ship: Ship,
  field: Size,
  targets: Target[],
  hit: (target: Target) => void,
): void {
  const standing = targets.filter((target) => outsideBy(target.to, field) <= 0);
  state.bullets = state.bullets.filter((bullet) => {
    const sweep = { from: { x: bullet.x, y: bullet.y }, to: bullet, box: ship.gun.bulletBox };
    bullet.x += bullet.speedX;
    bullet.y += bullet.speedY;
    let first = -1;
    let firstTime = Infinity;
    standing.forEach((target, index) => {
      const time = contactTime(sweep, target);
      if (time < firstTime) [first, firstTime] = [index, time];
    });
    if (first >= 0) hit(standing.splice(first, 1)[0]!);
    return first < 0 && outsideBy(bullet, field) < ship.gun.bulletBox.height / 2;
  });
}
