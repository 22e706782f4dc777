// The file in which a play-tester's runs come back from a shipped game. runtime/people makes sense of them.

import * as z from 'zod/mini';
import { decodeText } from '../data/decode.ts';
import { parseJson } from '../data/parse-json.ts';
import { formatPath, valueAt } from '../data/path.ts';
import { refuse } from '../data/problem.ts';
import { isRecord } from '../math/hash.ts';
import type { Kinds } from '../project/kind.ts';
import { changesSchema, isItemAddress, kindsOfRecording, MOST_TICKS, whole } from './recording.ts';

export const RUNS_FORMAT = { format: 'setpiece-runs', formatVersion: 1 } as const;
/** @limit Runs in a play-tester's file. */
const MOST_RUNS = 2000;
/** @limit Ticks in such a file: a hundred hours, which take a few minutes to play again. */
const MOST_TICKS_IN_ALL = 50 * MOST_TICKS;

const runsSchema = (kinds: Kinds) =>
  z.object({
    /** As a recording names it. */
    game: z.string(),
    play: z.string().check(z.refine((address) => isItemAddress(kinds, address))),
    /** Every item that the game read, so that the runs can be played whatever has become of the project. */
    startsWith: changesSchema(kinds),
    runs: z.array(
      z.object({
        seed: z.number(),
        ticks: whole(1, MOST_TICKS),
        /** None for a run that was left half way. */
        outcome: z.optional(z.enum(['won', 'lost'])),
        score: z.number(),
        inputs: z.string(),
      }),
    ),
  });

export type RunsFile = z.output<ReturnType<typeof runsSchema>>;

/** Throws a PackError for anything but a well-formed file of runs. */
export function readRunsFile(kinds: Kinds, source: string | Uint8Array): RunsFile {
  const { value } = parseJson(decodeText(source));
  if (!isRecord(value) || value.format !== RUNS_FORMAT.format)
    refuse(`is not a file of runs: its "format" is not "${RUNS_FORMAT.format}"`);
  if (typeof value.formatVersion === 'number' && value.formatVersion > RUNS_FORMAT.formatVersion)
    refuse(`is in format ${value.formatVersion}, which is newer than this Setpiece; update Setpiece`);
  const { data, error } = runsSchema(kindsOfRecording(kinds, value)).safeParse(value);
  const path = value.formatVersion === RUNS_FORMAT.formatVersion ? error?.issues[0]!.path : ['formatVersion'];
  if (path)
    refuse(
      `is damaged: "${formatPath(path)}" is ${valueAt(value, path) === undefined ? 'missing' : 'not valid'}`,
    );
  const { runs } = data!;
  if (runs.length > MOST_RUNS || runs.reduce((sum, { ticks }) => sum + ticks, 0) > MOST_TICKS_IN_ALL)
    refuse(`is past the limit of ${MOST_RUNS} runs and 100 hours a file`);
  return data!;
}
