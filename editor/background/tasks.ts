import { diffFiles } from '../../content/diff/diff-files.ts';
import { tryExport } from '../../content/formats/formats.ts';
import { attackOdds } from '../../content/odds/attack-odds.ts';
import { dungeonOdds, roomAppearances } from '../../content/odds/dungeon-odds.ts';
import { fitWeights } from '../../content/odds/fit-weights.ts';
import { tableOdds } from '../../content/odds/table-odds.ts';
import { createServer } from '../../runtime/balance/serve.ts';
import { checkPin } from '../../runtime/replay/pin-check.ts';
import { trySolve } from '../../runtime/solve/solve.ts';

/** Work that can take longer than a frame. Each takes and gives plain data. */
export const tasks = {
  attackOdds,
  checkPin,
  diffFiles,
  dungeonOdds,
  fitWeights,
  roomAppearances,
  playOrder: createServer(),
  // The importers are large, and most workers never need them.
  readDropped: async (files: File[]) => (await import('./read-dropped.ts')).readDropped(files),
  tableOdds,
  tryExport,
  trySolve,
};

export type Tasks = typeof tasks;
