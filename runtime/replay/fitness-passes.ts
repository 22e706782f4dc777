// The three ways in which a fitness check plays a run: to record it, again from its start, and on from its snapshots.

import { type Path, valueAt } from '../../content/data/path.ts';
import { isRecord } from '../../content/math/hash.ts';
import { type Checkpoint, restore, snapshotOf } from '../core/copy-state.ts';
import type { Input } from '../core/input.ts';
import type { Session } from '../core/session.ts';
import { botFor } from '../planner/bots.ts';
import { type Audit, checkPack, start, step } from './audit.ts';
import { onlookersOf } from './onlookers.ts';
import type { Outside } from './outside.ts';
import {
  createStateReader,
  type Difference,
  differenceBetween,
  type Flaw,
  statePath,
  valueText,
} from './plain-state.ts';

/** @limit Values that `check --game` reads in one run. A very large state is played for fewer ticks. */
const MOST_VALUES_IN_A_RUN = 10_000_000;
const SNAPSHOT_TICKS = 23;
const PACK_TICKS = 1201;
/** Drawing is slow, so only one tick in so many is drawn until something is amiss. */
const LOOK_TICKS = 3;

/** A run as it first went. `states` begins with that of the start, and `inputs[n]` follows `states[n]`. */
export interface Take {
  seed: number;
  inputs: Input[];
  states: unknown[];
  snapshots: Checkpoint[];
  met: WeakSet<object>;
}

/** What the tools read of every state. */
function flawsOfResult({ game, pack }: Audit, { state, tick }: Session): Flaw[] {
  const flaw = (path: Path, value: unknown, rule: string): Flaw[] => [
    { severity: 'error', path, message: `is ${valueText(value)}, but ${rule}.` },
  ];
  if (!isRecord(state)) return flaw([], state, 'start must return an object with a score');
  if (!Number.isFinite(state.score)) return flaw(['score'], state.score, 'must be a finite number');
  if (state.outcome && !['won', 'lost'].includes(state.outcome))
    return flaw(['outcome'], state.outcome, "must be 'won' or 'lost', or unset while the game runs");
  if (tick % SNAPSHOT_TICKS > 0) return [];
  const progress = game.progress(structuredClone(state), pack);
  return Number.isFinite(progress)
    ? []
    : [
        {
          severity: 'error',
          path: [],
          message: `has a progress of ${valueText(progress)}, which must be a finite number.`,
        },
      ];
}

export function record(
  audit: Audit,
  outside: Outside,
  seed: number,
  bot: string,
  mostTicks: number,
): Take | undefined {
  const { game, pack, report } = audit;
  const steer = botFor({ ...game, bots: {} }, bot, pack, audit.play, seed);
  const reader = createStateReader(audit.items);
  const take: Take = { seed, inputs: [], states: [], snapshots: [], met: reader.met };
  const session = start(audit, outside, seed);
  for (let values = 0; ;) {
    const { tick } = session;
    const { copy, flaws, size } = reader.read(session.state);
    if (!flaws.some(({ severity }) => severity === 'error')) flaws.push(...flawsOfResult(audit, session));
    for (const { path, message, severity } of flaws) report(seed, tick, statePath(path), message, severity);
    if (flaws.some(({ severity }) => severity === 'error')) break;
    take.states.push(copy);
    if (tick % SNAPSHOT_TICKS === 0) take.snapshots.push(snapshotOf(session));
    if (session.outcome || tick === mostTicks || (values += size) > MOST_VALUES_IN_A_RUN) break;
    if (tick % PACK_TICKS === 1 && !checkPack(audit, seed, take.inputs, 'step')) return undefined;
    take.inputs.push(steer(session.state, pack));
    step(audit, outside, session, take.inputs);
  }
  return checkPack(audit, seed, take.inputs, 'step') ? take : undefined;
}

function causeOfParting({ asked }: Outside, isShared: boolean): string {
  if (isShared)
    return 'It lies in an object that both runs share, such as a constant at module level. Make it anew, or copy it.';
  if (asked === 'Math.random')
    return 'The rules call Math.random. Keep createRng(seed) in the state, and draw from it with nextRandom.';
  if (asked)
    return `The rules ask ${asked} for the time. Count ticks in the state instead: there are 60 in a second.`;
  return 'The likely cause is a variable at module level, or randomness that the seed does not decide. Keep all that changes in the state.';
}

/** This time it is drawn and watched, as in a play-test. If that changes the state, it begins again to see who does. */
export function playAgain(audit: Audit, outside: Outside, take: Take, isWary = false): void {
  const { seed, inputs, states, met } = take;
  const { game, report } = audit;
  const session = start(audit, outside, seed);
  const onlookers = onlookersOf(game, session);
  for (const [tick, state] of states.entries()) {
    if (tick > 0) step(audit, outside, session, inputs);
    const parting = differenceBetween(state, session.state);
    if (parting) {
      const { path, was, is } = parting;
      const cause = causeOfParting(outside, met.has(valueAt(session.state, path.slice(0, -1)) as object));
      const message = `is ${valueText(was)} in one run and ${valueText(is)} in another with the same seed and input. ${cause}`;
      return report(seed, tick, statePath(path), message);
    }
    for (const onlooker of isWary || tick % LOOK_TICKS === 0 ? onlookers : []) {
      onlooker.look();
      const change = (isWary || onlooker === onlookers.at(-1)) && differenceBetween(state, session.state);
      if (!change) continue;
      if (!isWary) return playAgain(audit, outside, take, true);
      const message = `is changed from ${valueText(change.was)} to ${valueText(change.is)} by ${onlooker.name}, which a replay does not call. Only step may change the state, or draw from its random streams.`;
      return report(seed, tick, statePath(change.path), message);
    }
  }
  checkPack(audit, seed, inputs.slice(0, states.length - 1), 'draw or a bot');
}

/** The latest first, as in a rewind, so that nothing outside the state is by luck as the snapshot left it. */
export function playFromSnapshots(
  audit: Audit,
  outside: Outside,
  session: Session,
  { seed, inputs, states, snapshots }: Take,
): void {
  let first: (Difference & { tick: number; from: number }) | undefined;
  for (const snapshot of snapshots.toReversed()) {
    restore(session, snapshot);
    audit.now = { seed, tick: snapshot.tick, from: snapshot.tick };
    for (
      let tick = snapshot.tick + 1;
      tick < states.length && tick <= snapshot.tick + 2 * SNAPSHOT_TICKS;
      tick++
    ) {
      step(audit, outside, session, inputs);
      const parting = differenceBetween(states[tick], session.state);
      if (!parting) continue;
      if (tick <= (first?.tick ?? Infinity)) first = { ...parting, tick, from: snapshot.tick };
      break;
    }
  }
  if (!first) return;
  const cause = outside.asked
    ? causeOfParting(outside, false)
    : 'The likely cause is a variable at module level, or comparing an object of the state by === with a constant or an item. Keep all that changes in the state, and compare ids.';
  const message = `is ${valueText(first.was)}, but ${valueText(first.is)} when the run goes on from a snapshot of tick ${first.from}. ${cause}`;
  audit.report(seed, first.tick, statePath(first.path), message);
}
