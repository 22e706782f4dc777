// Bundled for the benchmarks that run in Node.
export * from '../content/index.ts';
export { gridOf } from '../runtime/games/bounce/grid.ts';
export { addBody, noBodies } from '../runtime/games/bounce/bodies.ts';
export { stepBodies } from '../runtime/games/bounce/physics.ts';
export { createGame } from '../runtime/index.ts';
export { playRun } from '../runtime/balance/play-run.ts';
export { packWith, packWithLane, pathOf, starterPack, walledRoom } from '../tests/packs.ts';
export { kindNames } from '../content/kinds/kinds.ts';
export { withValueAt } from '../content/data/path.ts';
export { rootField, walk } from '../content/fields/walk.ts';
