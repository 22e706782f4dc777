// A recording's file. runtime/replay makes one from play, and plays one again.

import * as z from 'zod/mini';
import { ID_PATTERN, MANIFEST, splitAddress } from '../data/address.ts';
import { decodeText } from '../data/decode.ts';
import { memoByItem } from '../data/memo.ts';
import { parseJson } from '../data/parse-json.ts';
import { formatPath, valueAt } from '../data/path.ts';
import { refuse } from '../data/problem.ts';
import { isRecord } from '../math/hash.ts';
import { TICKS_PER_SECOND } from '../math/time.ts';
import { isKindName, kindNames } from '../pack/content.ts';
import { fileOf, kindsByFileNames } from '../project/folder.ts';
import { type Kinds } from '../project/kind.ts';
import type { Project } from '../project/project.ts';

const RECORDING_FORMAT = 'setpiece-recording';
const RECORDING_VERSION = 2;
export const RECORDING_SIGNATURE = /"format"\s*:\s*"setpiece-recording"/;
export const RUNS_SIGNATURE = /"format"\s*:\s*"setpiece-runs"/;

/** @limit Ticks in a recording, which is two hours. A play-test then starts again. */
export const MOST_TICKS = 2 * 3600 * TICKS_PER_SECOND;

export const whole = (least: number, most = Number.MAX_SAFE_INTEGER) =>
  z.int().check(z.gte(least), z.lte(most));

export const isItemAddress = (kinds: Kinds, address: string): boolean =>
  isKindName(kinds, splitAddress(address).kind) && ID_PATTERN.test(splitAddress(address).id);

export const changesSchema = (kinds: Kinds) =>
  z.array(
    z
      .object({
        address: z.string(),
        path: z.readonly(
          z.array(z.union([whole(0), z.string().check(z.refine((key) => key !== '__proto__'))])),
        ),
        value: z.optional(z.unknown()),
      })
      .check(
        z.refine(({ address, path }) =>
          address === MANIFEST ? path[0] === 'field' : isItemAddress(kinds, address),
        ),
      ),
  );

const recordingSchema = memoByItem((kinds: Kinds) =>
  z.object({
    /** A user's game by its id, or a built-in one as `setpiece/ID`. Format 1 has none, and means a built-in one. */
    game: z.optional(z.string()),
    play: z.string().check(z.refine((address) => isItemAddress(kinds, address))),
    seed: z.number(),
    /** The game checks these. */
    from: z.optional(z.custom<object>(isRecord)),
    rulesVersion: whole(1),
    result: z.object({
      ticks: whole(0),
      outcome: z.optional(z.enum(['won', 'lost'])),
      score: z.number(),
      /** How it went, in the game's own terms, such as "32 / 40". */
      tally: z.string(),
      hash: z.string(),
    }),
    /** The exception that stopped the tick after the last. The inputs then hold that tick too. */
    fault: z.optional(z.string()),
    /** A short hash of each item that it took from the project. */
    content: z.record(z.string(), z.string()),
    /** The items that it brings itself: those that were edited during play, as they were at its start. */
    startsWith: z._default(changesSchema(kinds), []),
    /** Each takes effect once `tick` ticks have been played. */
    swaps: z._default(z.array(z.object({ tick: whole(0), changes: changesSchema(kinds) })), []),
    inputs: z.string(),
    /** Two characters for the state after each tick. */
    checks: z.string(),
  }),
);

export type Recording = z.output<ReturnType<typeof recordingSchema>>;

/** It may bring the declaration of a kind that the project no longer has. */
export function kindsOfRecording(kinds: Kinds, { startsWith }: Record<string, unknown>): Kinds {
  const declared = kindNames(kinds).flatMap((kind) => (kinds[kind].isOwn ? `kinds/${kind}` : []));
  const brought = [startsWith].flat().map((change) => String(valueAt(change, ['address'])));
  return kindsByFileNames(kinds, [...declared, ...brought].map(fileOf));
}

/** Throws a PackError for anything but a well-formed recording. */
export function readRecording(kinds: Kinds, source: string | Uint8Array): Recording {
  const { value } = parseJson(decodeText(source));
  if (!isRecord(value) || value.format !== RECORDING_FORMAT)
    refuse(`is not a recording: its "format" is not "${RECORDING_FORMAT}"`);
  if (typeof value.formatVersion === 'number' && value.formatVersion > RECORDING_VERSION)
    refuse(`is in format ${value.formatVersion}, which is newer than this Setpiece; update Setpiece`);
  const parsed = recordingSchema(kindsOfRecording(kinds, value)).safeParse(value);
  const isKnown = value.formatVersion === 1 || value.formatVersion === RECORDING_VERSION;
  const path = isKnown ? parsed.error?.issues[0]!.path : ['formatVersion'];
  if (path)
    refuse(
      `is a damaged recording: "${formatPath(path)}" is ${valueAt(value, path) === undefined ? 'missing' : 'not valid'}`,
    );
  if (parsed.data!.result.ticks > MOST_TICKS) refuse('is longer than the limit of two hours a recording');
  return parsed.data!;
}

/** One line for each field, so that a change of result is a small diff. */
export function recordingBytes(recording: Recording): Uint8Array {
  const lines = Object.entries({ format: RECORDING_FORMAT, formatVersion: RECORDING_VERSION, ...recording })
    .filter(([, value]) => value !== undefined && !(Array.isArray(value) && value.length === 0))
    .map(([key, value]) => `  "${key}": ${JSON.stringify(value)}`);
  return new TextEncoder().encode(`{\n${lines.join(',\n')}\n}\n`);
}

const isPinPath = (path: string): boolean => /^recordings\/[^./\\:\0][^/\\:\0]*\.json$/.test(path);

/** The recordings that are kept in a project, so that a change in their outcome is noticed. */
export const pinPaths = ({ kept }: Pick<Project, 'kept'>): string[] =>
  Object.keys(kept).filter(isPinPath).sort();
