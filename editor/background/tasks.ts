import { diffFiles } from '../../content/diff/diff.ts';
import { tryExport } from '../../content/formats/formats.ts';
import { dungeonOdds, roomAppearances } from '../../content/kinds/dungeons/odds.ts';
import { attackOdds } from '../../content/kinds/enemies/attack-odds.ts';
import { fitWeights } from '../../content/kinds/enemies/fit-weights.ts';
import { builtInKinds } from '../../content/kinds/kinds.ts';
import { tableOdds } from '../../content/kinds/tables/table-odds.ts';
import { createServer, trySolve, checkPin } from '../../runtime/games/modes.ts';

/** Work that can take longer than a frame. Each takes and gives plain data. */
export const tasks = {
  attackOdds,
  checkPin,
  diffFiles: (older: Uint8Array, built: Uint8Array) => diffFiles(builtInKinds, older, built),
  dungeonOdds,
  fitWeights,
  roomAppearances,
  playOrder: createServer(),
  // The importers are large, and most workers never need them.
  readDropped: async (files: File[]) => (await import('./read-dropped.ts')).readDropped(files),
  tableOdds,
  tryExport: tryExport.bind(undefined, builtInKinds),
  trySolve,
};

export type Tasks = typeof tasks;
