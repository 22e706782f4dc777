// Stands between the tools and a user's code. Whatever goes wrong there comes out as a GameFault with its line.

import { originalPositionFor, sourceContentFor, TraceMap } from '@jridgewell/trace-mapping';
import { isRecord } from '../../content/math/hash.ts';
import { GameFault, type SourceLine } from '../core/fault.ts';
import type { GameCode } from '../core/game.ts';

/** The bundler puts a call of this name at the top of every loop that the user wrote. */
export const LOOP_GUARD = '__setpieceLoop';
/** How the script is called in stack traces. */
export const SCRIPT_NAME = 'setpiece-game.js';
/** In the source map, the files of Setpiece itself begin so. */
export const OUR_SOURCES = 'setpiece:';

const LONGEST_CALL_MS = 3000;
/** The clock is read once in so many turns of any loop. */
const TURNS_BETWEEN_LOOKS = 256;
/** A longer gap is a breakpoint or a sleeping computer, and counts only as this. */
const LONGEST_GAP_MS = 250;
const LONGEST_QUOTE = 120;

/** Bound now, since the fitness check watches who asks for the time. */
const clockMs = performance.now.bind(performance);

/** A mistake that the guard has found, in its own words. */
export class Misuse extends Error {}

function sourceLineOf({ sourceMap }: GameCode, thrown: unknown): SourceLine | undefined {
  const map = new TraceMap(sourceMap);
  const frames = String((thrown as Error | undefined)?.stack).matchAll(
    new RegExp(`${SCRIPT_NAME}:(\\d+):(\\d+)`, 'g'),
  );
  for (const [, row, column] of frames) {
    const { source, line } = originalPositionFor(map, { line: Number(row), column: Number(column) - 1 });
    if (!source || source.startsWith(OUR_SOURCES)) continue;
    const text = sourceContentFor(map, source)?.split('\n')[line - 1] ?? '';
    return { file: source, line, text: text.trim().slice(0, LONGEST_QUOTE) };
  }
  return undefined;
}

type Call = (...args: unknown[]) => unknown;

export function createGuard(code: GameCode) {
  let turns = 0;
  let spentMs = 0;
  let lastLookMs = 0;

  function onLoop(): void {
    if (++turns % TURNS_BETWEEN_LOOKS > 0) return;
    const nowMs = clockMs();
    spentMs = turns === TURNS_BETWEEN_LOOKS ? 0 : spentMs + Math.min(nowMs - lastLookMs, LONGEST_GAP_MS);
    lastLookMs = nowMs;
    if (spentMs < LONGEST_CALL_MS) return;
    // The next turn throws too, in case the loop catches this.
    turns--;
    throw new Misuse(`seems to be in an endless loop, and was stopped after ${LONGEST_CALL_MS / 1000} s`);
  }

  const call =
    (name: string, work: Call, owner?: object): Call =>
    (...args) => {
      turns = 0;
      try {
        return work.apply(owner, args);
      } catch (thrown) {
        const what = thrown instanceof Misuse ? thrown.message : `threw ${String(thrown)}`;
        throw new GameFault(`${name} ${what}`, sourceLineOf(code, thrown));
      }
    };

  /** The same object, with each of its functions guarded. */
  const methods = <Owner extends object>(owner: Owner, nameOf = (key: string) => key): Owner =>
    Object.fromEntries(
      Object.entries(owner).map(([key, value]) => [
        key,
        typeof value === 'function' ? call(nameOf(key), value as Call, owner) : value,
      ]),
    ) as Owner;

  return { onLoop, call, methods };
}

const EVENT_FIELDS = Object.entries({
  amount: 'number',
  x: 'number',
  y: 'number',
  by: 'string',
  how: 'string',
  in: 'string',
  item: 'string',
});
const CHARTED = ['damage', 'stage', 'loot'];

/** An event of any other word may have what fields it likes. */
export function checkEvent(event: unknown): void {
  if (!isRecord(event) || typeof event.type !== 'string')
    throw new Misuse("emitted something with no type; an event is like { type: 'damage' }");
  if (!CHARTED.includes(event.type)) return;
  for (const [key, type] of EVENT_FIELDS)
    if (event[key] !== undefined && typeof event[key] !== type)
      throw new Misuse(`emitted ${event.type} whose "${key}" is not a ${type}`);
}

export function checkState(state: unknown): void {
  if (state instanceof Promise) throw new Misuse('is async, but must give the state itself');
  if (!isRecord(state)) throw new Misuse('must give the state: an object with a score');
  if (!Number.isFinite(state.score))
    throw new Misuse(`left state.score as ${String(state.score)}; it must be a number`);
  if (state.outcome && state.outcome !== 'won' && state.outcome !== 'lost')
    throw new Misuse(`set state.outcome to ${JSON.stringify(state.outcome)}; it must be 'won' or 'lost'`);
}
