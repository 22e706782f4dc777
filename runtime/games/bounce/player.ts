// The ball: its stats, aiming and flinging, and being hurt.

import type { Tile } from '../../../content/kinds/tiles/schema.ts';
import type { Stat } from '../../../content/kinds/upgrades/schema.ts';
import { upgradedStat } from '../../../content/kinds/upgrades/upgrades.ts';
import { secondsOf, ticksOf } from '../../../content/math/time.ts';
import { angleOf, DEGREE, polar, turnToward } from '../../../content/math/trig.ts';
import { clamp, lengthOf, subtract } from '../../../content/math/vector.ts';
import type { TickInput } from '../../core/input.ts';
import type { Setting } from './room.ts';
import type { Tick } from './setting.ts';
import { type BounceState, type Cause, placeOf, PLAYER } from './state.ts';

/** However upgrades stack, the game stays playable. */
const STAT_LIMITS: Record<Stat, [least: number, most: number]> = {
  damage: [0, 1e6],
  launchSpeed: [10, 6000],
  reloadSeconds: [0, 10],
  mass: [0.01, 10_000],
  radius: [2, 200],
  friction: [0, 30],
  bounce: [0, 1],
  hearts: [1, 40],
  safeSeconds: [0, 10],
  damageTaken: [0, 100],
};

/** A shorter drag is a change of mind. */
const LEAST_POWER = 0.1;
/** The aim turns slowly at first, so that a tap adjusts it finely. */
const TURN_RAMP_TICKS = 12;

export const statOf = (
  { content, dungeon }: Pick<Setting, 'content' | 'dungeon'>,
  upgrades: Record<string, number>,
  stat: Stat,
): number => clamp(upgradedStat(content, stat, dungeon.player[stat], upgrades) || 0, ...STAT_LIMITS[stat]);

export const heartsOf = (setting: Setting, { player }: BounceState): number =>
  Math.max(0, statOf(setting, player.upgrades, 'hearts') - player.heartsLost);

function aimByPointer(
  { state: { player, held }, dungeon }: Tick,
  { pointerX, pointerY, pointerDown }: TickInput,
): void {
  const { aim } = player;
  const pointer =
    pointerX === undefined || pointerY === undefined ? aim.anchor : { x: pointerX, y: pointerY };
  if (pointerDown && !held.pointer) Object.assign(aim, { anchor: pointer, by: 'pointer', isQueued: false });
  if (!aim.anchor || !pointer) return;
  // Like a sling: the ball goes the way opposite to the drag, wherever the drag began.
  const pull = subtract(aim.anchor, pointer);
  const power = Math.min(1, lengthOf(pull) / dungeon.feel.dragLength);
  aim.power = power >= LEAST_POWER ? power : 0;
  if (aim.power > 0) aim.angle = angleOf(pull);
  if (!pointerDown) Object.assign(aim, { anchor: undefined, isQueued: aim.power > 0 });
}

function aimByKeys(
  { state: { player, held }, dungeon: { feel } }: Tick,
  { moveX, moveY, fire }: TickInput,
): void {
  const { aim } = player;
  aim.turningTicks = moveX || moveY ? aim.turningTicks + 1 : 0;
  if (aim.turningTicks > 0) {
    const most = secondsOf(feel.turnRate * DEGREE) * Math.min(1, aim.turningTicks / TURN_RAMP_TICKS);
    Object.assign(aim, { by: 'keys', angle: turnToward(aim.angle, angleOf({ x: moveX, y: moveY }), most) });
  }
  if (fire && !held.fire) Object.assign(aim, { by: 'keys', power: feel.tapPercent / 100, isQueued: false });
  else if (fire && aim.power > 0)
    aim.power = Math.min(1, aim.power + secondsOf(1 - feel.tapPercent / 100) / feel.chargeSeconds);
  else if (held.fire && aim.power > 0) aim.isQueued = true;
}

export function aimBall(tick: Tick, input: TickInput): void {
  aimByPointer(tick, input);
  if (!tick.state.player.aim.anchor) aimByKeys(tick, input);
}

export function flingBall(tick: Tick): void {
  const { player, bodies } = tick.state;
  const { aim } = player;
  if (player.reloadTicks > 0) player.reloadTicks--;
  if (!aim.isQueued || player.reloadTicks > 0) return;
  const { x, y } = polar(aim.power * statOf(tick, player.upgrades, 'launchSpeed'), aim.angle);
  [bodies.speedX[PLAYER], bodies.speedY[PLAYER]] = [x, y];
  Object.assign(aim, { power: 0, isQueued: false });
  player.reloadTicks = ticksOf(statOf(tick, player.upgrades, 'reloadSeconds'));
  player.flings++;
  tick.emit({ type: 'fling' });
}

export function freeze({ state, dungeon }: Tick, weight: number): void {
  state.frozenTicks = Math.max(state.frozenTicks, ticksOf(weight * dungeon.feel.hitStopSeconds));
}

export function hurtPlayer(tick: Tick, hearts: number, cause: Cause): void {
  const { state, emit } = tick;
  const { player } = state;
  const lost = hearts && hearts * statOf(tick, player.upgrades, 'damageTaken');
  if (lost === 0 || player.safeTicks > 0 || state.ending) return;
  player.heartsLost += lost;
  player.safeTicks = ticksOf(statOf(tick, player.upgrades, 'safeSeconds'));
  freeze(tick, 2);
  emit({ type: 'hurt', hearts: lost, cause, ...placeOf(state, PLAYER) });
}

export function touchTile(tick: Tick, tile: Tile | undefined): void {
  if (!tile?.damage) return;
  const { tiles } = tick.content;
  hurtPlayer(tick, tile.damage, { tile: Object.keys(tiles).find((id) => tiles[id] === tile)! });
}
