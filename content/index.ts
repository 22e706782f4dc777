// The package's main entry. All of it is a promise to users, so add to it on purpose.

import './kinds/formats.ts';

export { createRng, nextRandom, type Rng } from './math/rng.ts';
export { curveAt } from './math/vector.ts';
export type { Point, Size } from './math/vector.ts';
export { loadPack, mergePacks } from './kinds/load.ts';
export { type Pack } from './pack/load.ts';
export { PackError, type Problem } from './data/problem.ts';
export { createFlights, type Flight, type Pose } from './kinds/patterns/flights.ts';
export { createSchedule, type Schedule, type ScheduledWave } from './kinds/rounds/schedule.ts';
export { type RoundScore, scoreRound } from './kinds/rounds/score.ts';
export { createStageShips, type StageFlight, type StageShip } from './kinds/stages/plan.ts';
export type { StagePose } from './kinds/stages/slots.ts';
export { chooseDive, createDive, type Dive, type DiveMemory } from './kinds/stages/dives.ts';
export { pickWeighted } from './math/rng.ts';
export { type AttackMemory, chooseAttack } from './kinds/enemies/choose-attack.ts';
export { createShots, type Situation } from './kinds/attacks/shots.ts';
export type { Shot } from './kinds/attacks/volleys.ts';
export type { Fired } from './kinds/attacks/bullet-tick.ts';
export {
  type Attacker,
  bulletLook,
  type Bullets,
  createBullets,
  fireAttack,
  followAttackers,
  hitWall,
  removeBullet,
  stepBullets,
} from './kinds/attacks/bullets.ts';
export { type Drop, type PityMemory, rollTable, type TableContext } from './kinds/tables/tables.ts';
export { type DungeonRoom, type GeneratedDungeon, generateDungeon } from './kinds/dungeons/dungeon.ts';
export type { RoomTile } from './kinds/tilesets/layers.ts';
export { type RoomLayer, roomLayers } from './kinds/tilesets/room-layers.ts';
export { upgradedStat } from './kinds/upgrades/upgrades.ts';
export { pickupsDue, type Spawn, type SpawnMemory, type SpawnSituation } from './kinds/boards/spawns.ts';
export { localize } from './kinds/languages/localize.ts';
