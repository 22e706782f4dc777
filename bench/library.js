// Bundled for the benchmarks that run in Node.
export * from '../content/index.ts';
export { gridOf } from '../runtime/modes/bounce/grid.ts';
export { addBody, noBodies } from '../runtime/modes/bounce/bodies.ts';
export { stepBodies } from '../runtime/modes/bounce/physics.ts';
export { startSession } from '../runtime/modes/modes.ts';
export { packWith, packWithLane, pathOf, starterPack, walledRoom } from '../tests/packs.ts';
export { sweep } from '../tests/play.ts';
export { runBot } from '../tests/run-bot.ts';
export { kindNames } from '../content/kinds/kinds.ts';
export { withValueAt } from '../content/pack/path.ts';
export { rootField, walk } from '../content/pack/walk.ts';
