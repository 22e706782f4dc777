// The rules of an ordinary level: enemy fire, swoops, the UFO, kills, drops and deaths.

import { ordinaryLevel } from '../../../content/kinds/campaigns/levels.ts';
import type { Campaign } from '../../../content/kinds/campaigns/schema.ts';
import { shipY } from '../../../content/kinds/ships/ship.ts';
import { nextRandom, pickOne, randomBetween } from '../../../content/math/rng.ts';
import { secondsOf, ticksOf } from '../../../content/math/time.ts';
import { atan2, DEGREE, rotate } from '../../../content/math/trig.ts';
import { clamp, outsideBy, type Point } from '../../../content/math/vector.ts';
import { collectDrops, dropFrom, isShipExposed, loseShip } from './drops-and-deaths.ts';
import { createAliens, moveAliens, startSwoop } from './formation.ts';
import { advance, moveBullets, shipSweep, type Sweep, touches } from './gun.ts';
import type { Alien, LevelStage, Tick } from './state.ts';

interface LevelTick extends Tick {
  stage: LevelStage;
  campaign: Campaign;
}

export const startLevel = (columns: number): LevelStage => ({
  type: 'ordinary',
  phase: 'opening',
  phaseTicks: 0,
  columns,
  sway: 0,
  aliens: [],
  shots: [],
  drops: [],
  ufo: undefined,
  waits: { shot: 1, swoop: 1, ufo: 1 },
});

/** Counts a wait down at so many events a second. Each wait is from half to one and a half times the average. */
function isDue({ stage, state }: LevelTick, wait: keyof LevelStage['waits'], perSecond: number): boolean {
  stage.waits[wait] -= secondsOf(perSecond);
  if (stage.waits[wait] > 0) return false;
  stage.waits[wait] += randomBetween(state.combat, 0.5, 1.5);
  return true;
}

function fire({ stage, state, campaign, content, ship, emit }: LevelTick, speed: number): void {
  const y = shipY(ship, content.field);
  const isLowest = (alien: Alien) =>
    !stage.aliens.some(
      ({ column, row, doing }) => column === alien.column && row > alien.row && doing.type === 'resting',
    );
  // A shot from close above the ship could not be dodged.
  const canFire = (alien: Alien) =>
    alien.doing.type === 'swooping'
      ? alien.y < y * 0.7 && outsideBy(alien, content.field) < 0
      : alien.doing.type === 'resting' && isLowest(alien);
  const alien = pickOne(stage.aliens.filter(canFire), state.combat);
  if (!alien) return;
  const most = campaign.fire.aimDegrees * DEGREE;
  const aim = clamp(atan2(alien.x - state.player.x, y - alien.y), -most, most);
  const velocity = rotate({ x: 0, y: secondsOf(campaign.fire.bulletSpeed * speed) }, aim);
  stage.shots.push({ x: alien.x, y: alien.y, speedX: velocity.x, speedY: velocity.y });
  emit({ type: 'enemy-shot' });
}

function attack(tick: LevelTick, rate: number, speed: number): void {
  const { stage, state, campaign, content, emit } = tick;
  const { ufo } = campaign;
  if (isDue(tick, 'shot', campaign.fire.shotsPerSecond * rate)) fire(tick, speed);
  if (
    isDue(tick, 'swoop', rate / campaign.swoops.everySeconds) &&
    startSwoop(stage, campaign, content, state.combat)
  )
    emit({ type: 'swoop' });
  if (!stage.ufo && ufo.everySeconds > 0 && isDue(tick, 'ufo', 1 / ufo.everySeconds)) {
    const direction = nextRandom(state.combat) < 0.5 ? 1 : -1;
    const x = direction > 0 ? -ufo.box.width : content.field.width + ufo.box.width;
    stage.ufo = { x, y: ufo.top, speedX: direction * secondsOf(ufo.speed * speed), speedY: 0 };
    emit({ type: 'ufo' });
  }
}

function reward(tick: LevelTick, { x, y }: Point, sprite: string | undefined, points: number): void {
  tick.state.score += points;
  tick.emit({ type: 'hit', x, y, sprite, points });
  dropFrom(tick, tick.campaign.drops.table, { x, y });
}

function destroy(tick: LevelTick, alien: Alien): void {
  const { sprite, points, swoopPoints } = tick.campaign.aliens[alien.kind]!;
  tick.stage.aliens.splice(tick.stage.aliens.indexOf(alien), 1);
  reward(tick, alien, sprite, alien.doing.type === 'swooping' ? swoopPoints : points);
}

const alienSweep = (alien: Alien, { formation }: Campaign): Sweep & { alien: Alien } => ({
  from: alien.previous,
  to: alien,
  box: formation.alienBox,
  alien,
});

function shoot(tick: LevelTick): void {
  const { stage, state, campaign, content, emit } = tick;
  const targets: (Sweep & { alien?: Alien })[] =
    state.bullets.length > 0 ? stage.aliens.map((alien) => alienSweep(alien, campaign)) : [];
  if (stage.ufo) {
    targets.push(advance(stage.ufo, campaign.ufo.box));
    const beyond = stage.ufo.speedX > 0 ? stage.ufo.x - content.field.width : -stage.ufo.x;
    if (beyond > campaign.ufo.box.width) stage.ufo = undefined;
  }
  moveBullets(tick, targets, ({ alien, to }) => {
    if (!alien) {
      stage.ufo = undefined;
      reward(tick, to, campaign.ufo.sprite, campaign.ufo.points);
      return true;
    }
    const { hitPoints, sprite } = campaign.aliens[alien.kind]!;
    const isDestroyed = ++alien.damage >= hitPoints;
    if (isDestroyed) destroy(tick, alien);
    else emit({ type: 'graze', x: alien.x, y: alien.y, sprite, points: 0 });
    return isDestroyed;
  });
}

function harmShip(tick: LevelTick): void {
  const { stage, state, campaign, content } = tick;
  const ship = shipSweep(tick);
  const shots = stage.shots.map((shot) => advance(shot, campaign.fire.bulletBox));
  stage.shots = stage.shots.filter((shot) => outsideBy(shot, content.field) < campaign.fire.bulletBox.height);
  if (!isShipExposed(state)) return;

  const crashed = stage.aliens.find(
    (alien) => alien.doing.type === 'swooping' && touches(alienSweep(alien, campaign), ship),
  );
  if (!crashed && !shots.some((shot) => touches(shot, ship))) return;
  if (crashed) destroy(tick, crashed);
  stage.shots = [];
  const crash =
    crashed?.doing.type === 'swooping' ? { kind: crashed.kind, pattern: crashed.doing.pattern } : undefined;
  loseShip(tick, { crash });
}

/** Plays one tick, and tells whether the level is over. */
export function stepLevel(
  { state, content, ship, emit }: Tick,
  stage: LevelStage,
  campaign: Campaign,
): boolean {
  const tick = { state, content, ship, emit, stage, campaign };
  const { rate, speed } = ordinaryLevel(campaign, state.level);
  if (stage.phaseTicks++ === 0 && stage.phase === 'opening') emit({ type: 'opening' });

  moveAliens(stage, campaign, content, speed);
  if (stage.phase === 'fight' && state.player.downTicks === 0 && !state.ending) attack(tick, rate, speed);
  shoot(tick);
  harmShip(tick);
  collectDrops(tick);

  if (stage.phase === 'opening' && stage.phaseTicks >= ticksOf(campaign.timing.openingSeconds)) {
    Object.assign(stage, { phase: 'fight', phaseTicks: 0, aliens: createAliens(campaign, stage.columns) });
  } else if (stage.phase === 'fight' && stage.aliens.length === 0) {
    Object.assign(stage, { phase: 'cleared', phaseTicks: 0, shots: [] });
  }
  const isQuiet = stage.drops.length === 0 && !stage.ufo && state.player.downTicks === 0;
  return stage.phase === 'cleared' && isQuiet && stage.phaseTicks >= ticksOf(campaign.timing.clearedSeconds);
}
