import { diffFiles } from '../../content/diff/diff-files.ts';
import { tryExport } from '../../content/formats/formats.ts';
import { attackOdds } from '../../content/odds/attack-odds.ts';
import { dungeonOdds, roomAppearances } from '../../content/odds/dungeon-odds.ts';
import { fitWeights } from '../../content/odds/fit-weights.ts';
import { tableOdds } from '../../content/odds/table-odds.ts';
import { checkPin } from '../../runtime/replay/pin-check.ts';
import { trySolve } from '../../runtime/solve/solve.ts';

/** Work that can take longer than a frame. Each is a pure function of plain data. */
export const tasks = {
  attackOdds,
  checkPin,
  diffFiles,
  dungeonOdds,
  fitWeights,
  roomAppearances,
  tableOdds,
  tryExport,
  trySolve,
};

export type Tasks = typeof tasks;
