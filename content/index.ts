// The package's main entry. All of it is a promise to users, so add to it on purpose.
export { createRng, nextRandom, type Rng } from './math/rng.ts';
export type { Point, Size } from './math/vector.ts';
export { loadPack, type Pack } from './pack/load.ts';
export { PackError, type Problem } from './pack/problem.ts';
export { createFlights, type Flight, type Pose } from './sample/flights.ts';
export { createSchedule, type Schedule, type ScheduledWave } from './sample/schedule.ts';
export { type RoundScore, scoreRound } from './sample/score.ts';
export { pickWeighted } from './sample/weighted.ts';
export { type AttackMemory, chooseAttack, createShots, type Shot, type Situation } from './sample/attacks.ts';
export { type Drop, type PityMemory, rollTable, type TableContext } from './sample/tables.ts';
export { type DungeonRoom, type GeneratedDungeon, generateDungeon } from './sample/dungeon.ts';
export { upgradedStat } from './sample/upgrades.ts';
export { pickupsDue, type Spawn, type SpawnMemory, type SpawnSituation } from './sample/spawns.ts';
export { mergePacks } from './pack/merge.ts';
