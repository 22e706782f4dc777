// Bundled for the benchmarks that run in Node.
export * from '../content/index.ts';
export { gridOf } from '../runtime/rooms/grid.ts';
export { addBody, noBodies } from '../runtime/games/bounce/bodies.ts';
export { stepBodies } from '../runtime/games/bounce/physics.ts';
export { createGame } from '../runtime/index.ts';
export { playRun } from '../runtime/balance/trial.ts';
export { builtInGames } from '../runtime/games/games.ts';
export { packWith, packWithLane, pathOf, starterPack, walledRoom } from '../tests/packs.ts';
export { builtInKinds } from '../content/kinds/kinds.ts';
export { withValueAt } from '../content/data/path.ts';
export { rootField } from '../content/pack/format.ts';
export { walk } from '../content/fields/walk.ts';
export { gameFor } from '../runtime/core/catalogue.ts';
export { meanOf } from '../runtime/balance/statistics.ts';
export { TINY_GAMES } from '../tests/tiny-games.ts';
