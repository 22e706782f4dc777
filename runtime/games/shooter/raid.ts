// The rules of a stage: its ships come in, dive, are hit, and drop what they carry.

import { own } from '../../../content/data/address.ts';
import { matchEntries } from '../../../content/diff/match.ts';
import { createBullets, isQuiet } from '../../../content/kinds/attacks/bullets.ts';
import type { Campaign } from '../../../content/kinds/campaigns/schema.ts';
import { phaseIndexAt } from '../../../content/kinds/enemies/choose-attack.ts';
import { chooseDive, diveIn } from '../../../content/kinds/stages/dives.ts';
import { shipsOf, type StageFlight, type StageShip } from '../../../content/kinds/stages/plan.ts';
import { secondsOf, ticksOf } from '../../../content/math/time.ts';
import { outsideBy } from '../../../content/math/vector.ts';
import type { Content } from '../../../content/pack/content.ts';
import { collectDrops, dropFrom, isShipExposed, loseShip } from './drops-and-deaths.ts';
import { moveBullets, shipSweep, type Sweep, touches } from './gun.ts';
import { attackWith, bulletOnShip, healthOf, moveEnemyFire } from './raid-fire.ts';
import type { Raid, Raider, RaidTick, Tick } from './state.ts';

const noBullets = ({ field }: Content) => createBullets({ x: 0, y: 0, ...field });

/** `health` is that with which its bosses come in. */
export const startRaid = (content: Content, id: string, phase: Raid['phase'], health = 1): Raid => ({
  type: 'raid',
  id,
  phase,
  phaseTicks: 0,
  clock: 0,
  health,
  entered: content.stages[id]!.waves.map(() => 0),
  raiders: [],
  owners: [],
  fire: noBullets(content),
  diving: {},
  drops: [],
});

const plannedShip = (content: Content, { id }: Raid, { wave, index }: Raider): StageShip =>
  shipsOf(content, content.stages[id]!)[wave]![index]!;

export function flightNow(content: Content, stage: Raid, raider: Raider): StageFlight {
  const ship = plannedShip(content, stage, raider);
  return raider.dive ? diveIn(content, content.stages[stage.id]!, ship, raider.dive) : ship;
}

/** A ship stays with its wave as waves come, go and move. */
export function adoptRaid(stage: Raid, content: Content, before: Content): void {
  const [older, newer] = [before.stages[stage.id]!, content.stages[stage.id]!];
  const origins = matchEntries(older.waves, newer.waves, ({ enemy, pattern }) => `${enemy} ${pattern}`);
  const dives = matchEntries(older.dives, newer.dives, ({ pattern }) => pattern);
  const ships = shipsOf(content, newer);
  stage.entered = origins.map((from, wave) => Math.min(stage.entered[from ?? -1] ?? 0, ships[wave]!.length));
  stage.raiders = stage.raiders.filter((raider) => {
    raider.wave = origins.indexOf(raider.wave);
    const ship = ships[raider.wave]?.[raider.index];
    const row = raider.dive && ship?.slot ? dives.indexOf(raider.dive.row) : -1;
    raider.dive = row < 0 ? undefined : { ...raider.dive!, row };
    raider.windUps = raider.windUps.filter(({ attack }) => own(content.attacks, attack));
    if (ship) stage.owners[raider.owner] = ship.enemy;
    return ship && own(content.enemies, ship.enemy);
  });
  stage.drops = stage.drops.filter(({ pickup }) => own(content.pickups, pickup));
  stage.fire.walls = noBullets(content).walls;
}

/** Tells whether any ship is still to come. */
function letIn({ stage, content }: RaidTick, seconds: number): boolean {
  let isAnyToCome = false;
  shipsOf(content, content.stages[stage.id]!).forEach((ships, wave) => {
    for (
      let ship;
      (ship = ships[stage.entered[wave]!]) && ship.startSeconds <= seconds + 1e-9;
      stage.entered[wave]!++
    ) {
      const { hitPoints, phases } = content.enemies[ship.enemy]!;
      const { x, y, turn } = ship.poseAt(seconds);
      const [owner, damage] = [
        stage.owners.push(ship.enemy) - 1,
        phases[0] ? (1 - stage.health) * hitPoints : 0,
      ];
      const raider = {
        wave,
        index: ship.index,
        owner,
        x,
        y,
        turn,
        previous: { x, y },
        radius: ship.radius,
        damage,
      };
      stage.raiders.push({
        ...raider,
        hitTick: -1,
        isResting: false,
        dive: undefined,
        memory: {},
        windUps: [],
      });
    }
    isAnyToCome ||= stage.entered[wave]! < ships.length;
  });
  return isAnyToCome;
}

/** Tells whether it is still there. */
function fly(tick: RaidTick, raider: Raider, seconds: number, mayAttack: boolean): boolean {
  const { content, stage } = tick;
  const [ship, flight] = [plannedShip(content, stage, raider), flightNow(content, stage, raider)];
  const pose = flight.poseAt(seconds);
  // From below the field to above it is a jump, and must not sweep through all that lies between.
  const from = outsideBy(raider, content.field) > 0 && outsideBy(pose, content.field) > 0 ? pose : raider;
  raider.previous.x = from.x;
  raider.previous.y = from.y;
  Object.assign(raider, pose);
  raider.radius = ship.radius;
  raider.isResting = !!ship.slot && seconds >= flight.endSeconds;
  if (mayAttack) attackWith(tick, raider, flight);
  if (raider.isResting) raider.dive = undefined;
  return !!ship.slot || seconds <= flight.endSeconds + 1e-9;
}

function startDive({ stage, state, content, emit }: RaidTick, seconds: number): void {
  if (seconds + 1e-9 < (stage.diving.nextSeconds ?? 0) || content.stages[stage.id]!.dives.length === 0)
    return;
  const resting = stage.raiders.filter(({ isResting }) => isResting);
  const ships = resting.map((raider) => plannedShip(content, stage, raider));
  const chosen = chooseDive(content, stage.id, seconds, ships, state.combat, stage.diving);
  if (!chosen) return;
  for (const ship of chosen.ships) resting[ships.indexOf(ship)]!.dive = { ...chosen.dive };
  emit({ type: 'swoop' });
}

export const raiderSweep = (raider: Raider): Sweep & { raider: Raider } => ({
  from: raider.previous,
  to: raider,
  box: { width: 2 * raider.radius, height: 2 * raider.radius },
  raider,
});

/** It takes one hit point. Tells whether that destroys it. */
function strike(tick: RaidTick, raider: Raider): boolean {
  const { stage, state, content, emit } = tick;
  const id = stage.owners[raider.owner]!;
  const enemy = content.enemies[id]!;
  const { sprite, points, drops, phases } = enemy;
  const phase = phaseIndexAt(enemy, healthOf(enemy, raider));
  const { x, y } = raider;
  raider.hitTick = state.tick;
  if (++raider.damage < enemy.hitPoints - 1e-9) {
    emit({ type: 'graze', x, y, sprite, points: 0 });
    if (phaseIndexAt(enemy, healthOf(enemy, raider)) === phase) return false;
    // Under a new number, the last phase's scripts find no attacker, and stop.
    Object.assign(raider, { owner: stage.owners.push(id) - 1, windUps: [] });
    delete raider.memory.nextSeconds;
    emit({ type: 'phase', x, y, enemy: id });
    return false;
  }
  stage.raiders.splice(stage.raiders.indexOf(raider), 1);
  state.score += points;
  emit({ type: 'hit', x, y, sprite, points, ...(phases[0] && { size: 4 }) });
  dropFrom(tick, drops, raider);
  if (phases[0]) stage.fire = noBullets(content);
  return true;
}

function harmShip(tick: RaidTick): void {
  const { stage, state, content } = tick;
  if (!isShipExposed(state)) return;
  const ship = shipSweep(tick);
  const crashed = stage.raiders.find((raider) => touches(raiderSweep(raider), ship));
  const bullet = crashed ? -1 : bulletOnShip(content, stage.fire, ship);
  if (!crashed && bullet < 0) return;
  const owner = crashed?.owner ?? stage.fire.owner[bullet]!;
  const foe = {
    enemy: stage.owners[owner < 0 ? ~owner : owner]!,
    attack: crashed ? undefined : stage.fire.attack[bullet],
  };
  if (crashed) strike(tick, crashed);
  stage.fire = noBullets(content);
  for (const raider of stage.raiders) Object.assign(raider, { memory: {}, windUps: [] });
  loseShip(tick, { crash: undefined, foe });
}

/** Plays one tick, and tells whether the stage is over. */
export function stepRaid({ state, content, ship, emit }: Tick, stage: Raid, campaign: Campaign): boolean {
  const tick = { state, content, ship, emit, stage, campaign };
  if (stage.phaseTicks++ === 0 && stage.phase === 'opening') emit({ type: 'opening' });
  const seconds = secondsOf(stage.clock);
  const mayAttack = state.player.downTicks === 0 && !state.ending;
  const isAnyToCome = stage.phase === 'fight' && letIn(tick, seconds);
  stage.raiders = stage.raiders.filter((raider) => fly(tick, raider, seconds, mayAttack));
  if (stage.phase === 'fight' && mayAttack) startDive(tick, seconds);
  moveEnemyFire(tick);
  moveBullets(tick, state.bullets.length > 0 ? stage.raiders.map(raiderSweep) : [], ({ raider }) =>
    strike(tick, raider),
  );
  harmShip(tick);
  collectDrops(tick);

  if (stage.phase === 'fight') stage.clock++;
  if (stage.phase === 'opening' && stage.phaseTicks >= ticksOf(campaign.timing.openingSeconds))
    Object.assign(stage, { phase: 'fight', phaseTicks: 0 });
  else if (stage.phase === 'fight' && !isAnyToCome && stage.raiders.length === 0 && isQuiet(stage.fire))
    Object.assign(stage, { phase: 'cleared', phaseTicks: 0 });
  const isCalm = stage.drops.length === 0 && state.player.downTicks === 0;
  return stage.phase === 'cleared' && isCalm && stage.phaseTicks >= ticksOf(campaign.timing.clearedSeconds);
}
