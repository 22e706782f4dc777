// Whether a game keeps the promises that rewind, recordings and the planning bots rest on. It is found out by playing:
// each run is recorded, played again, and then played on from its snapshots.

import type { Address } from '../../content/data/address.ts';
import { formatPath, type Path, valueAt } from '../../content/data/path.ts';
import { isError, type Problem } from '../../content/data/problem.ts';
import { isRecord } from '../../content/math/hash.ts';
import { createRng } from '../../content/math/rng.ts';
import { ticksOf } from '../../content/math/time.ts';
import type { Content } from '../../content/pack/content.ts';
import { GameFault } from '../core/fault.ts';
import type { GameDefinition } from '../core/game.ts';
import type { Input } from '../core/input.ts';
import { type Checkpoint, Session } from '../core/session.ts';
import { createRandomBot } from '../planner/random-bot.ts';
import { onlookersOf } from './onlookers.ts';
import { createOutside, type Outside } from './outside.ts';
import {
  createStateReader,
  type Difference,
  differenceBetween,
  type Flaw,
  statePath,
  valueText,
} from './plain-state.ts';

/** Each seed is played for this long, unless its run ends. */
const RUN_TICKS = ticksOf(60);
/** Runs that end soon leave time for more seeds. */
const SEEDS = { least: 3, most: 12 };
/** A very large state is played for fewer ticks. */
const MOST_VALUES_IN_A_RUN = 10_000_000;
const SNAPSHOT_TICKS = 23;
const PACK_TICKS = 601;
const MOST_PROBLEMS = 8;

/** A run as it first went. `states` begins with that of the start, and `inputs[n]` follows `states[n]`. */
interface Take {
  seed: number;
  inputs: Input[];
  states: unknown[];
  snapshots: Checkpoint[];
  met: WeakSet<object>;
}

interface Trial {
  game: GameDefinition;
  play: Address;
  /** The game plays with a copy, so that what it does to it shows, and harms nothing. */
  content: Content;
  pack: Content;
  items: Map<unknown, string>;
  problems: Problem[];
  /** What is being played, for an exception. `from` is the tick of the snapshot that it went on from. */
  now: { seed: number; tick: number; from?: number };
  report: (seed: number, tick: number, path: string, message: string, severity?: Problem['severity']) => void;
}

const when = (seed: number, tick: number): string =>
  `tick ${tick}${tick ? '' : ' (the start)'} of seed ${seed}`;

function start(trial: Trial, outside: Outside, seed: number): Session {
  trial.now = { seed, tick: 0 };
  return outside.during(() => new Session(trial.game, trial.pack, { play: trial.play, seed }));
}

function step(trial: Trial, outside: Outside, session: Session, inputs: Input[]): void {
  trial.now.tick = session.tick + 1;
  outside.during(() => session.step(inputs[session.tick]));
}

function itemsOf(pack: Content): Map<unknown, string> {
  const kinds = Object.entries<unknown>({ ...pack, ...(valueAt(pack, ['own']) as object) });
  const items = kinds.flatMap(([kind, byId]) =>
    Object.entries(isRecord(byId) && kind !== 'own' ? byId : {})
      .filter(([, item]) => isRecord(item))
      .map(([id, item]): [unknown, string] => [item, `the item ${kind}/${id}`]),
  );
  return new Map([[pack, 'the pack'], ...items]);
}

/** What the tools read of every state. */
function flawsOfResult({ game, pack }: Trial, { state, tick }: Session): Flaw[] {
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

/** Whether the pack is as it was. If not, the inputs are played on a new copy, to find the first tick that changes it. */
function checkPack(
  { game, play, content, pack, report }: Trial,
  seed: number,
  inputs: Input[],
  who: string,
): boolean {
  let change = differenceBetween(content, pack);
  if (!change) return true;
  const session = new Session(game, structuredClone(content), { play, seed });
  let first: Difference | undefined;
  while (
    !(first = differenceBetween(content, session.content)) &&
    session.tick < inputs.length &&
    !session.outcome
  )
    session.step(inputs[session.tick]);
  change = first ?? change;
  report(
    seed,
    session.tick,
    formatPath(['pack', ...change.path]),
    `is changed from ${valueText(change.was)} to ${valueText(change.is)} by ${first ? (session.tick ? 'step' : 'start') : who}. A rewind cannot undo that, and the next run starts with it. Copy what must change into the state.`,
  );
  return false;
}

function record(trial: Trial, seed: number): Take | undefined {
  const { game, pack, report } = trial;
  const steer = createRandomBot(game.buttons ?? [], createRng(seed, 'player'));
  const outside = createOutside('calm');
  const reader = createStateReader(trial.items);
  const take: Take = { seed, inputs: [], states: [], snapshots: [], met: reader.met };
  const session = start(trial, outside, seed);
  for (let values = 0; ;) {
    const { tick } = session;
    const { copy, flaws, size } = reader.read(session.state);
    if (!flaws.some(({ severity }) => severity === 'error')) flaws.push(...flawsOfResult(trial, session));
    for (const { path, message, severity } of flaws) report(seed, tick, statePath(path), message, severity);
    if (flaws.some(({ severity }) => severity === 'error')) break;
    take.states.push(copy);
    if (tick % SNAPSHOT_TICKS === 0) take.snapshots.push(session.snapshot());
    if (session.outcome || tick === RUN_TICKS || (values += size) > MOST_VALUES_IN_A_RUN) break;
    if (tick % PACK_TICKS === 1 && !checkPack(trial, seed, take.inputs, 'step')) return undefined;
    take.inputs.push(steer(session.state, pack));
    step(trial, outside, session, take.inputs);
  }
  return checkPack(trial, seed, take.inputs, 'step') ? take : undefined;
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

/** This time it is drawn and watched, as in a play-test. */
function playAgain(trial: Trial, { seed, inputs, states, met }: Take): void {
  const { game, report } = trial;
  const outside = createOutside('wild');
  const session = start(trial, outside, seed);
  const onlookers = onlookersOf(game, session);
  for (const [tick, state] of states.entries()) {
    if (tick > 0) step(trial, outside, session, inputs);
    const parting = differenceBetween(state, session.state);
    if (parting) {
      const { path, was, is } = parting;
      const cause = causeOfParting(outside, met.has(valueAt(session.state, path.slice(0, -1)) as object));
      const message = `is ${valueText(was)} in one run and ${valueText(is)} in another with the same seed and input. ${cause}`;
      return report(seed, tick, statePath(path), message);
    }
    for (const onlooker of onlookers) {
      onlooker.look();
      const change = differenceBetween(state, session.state);
      if (!change) continue;
      const message = `is changed from ${valueText(change.was)} to ${valueText(change.is)} by ${onlooker.name}, which a replay does not call. Only step may change the state, or draw from its random streams.`;
      return report(seed, tick, statePath(change.path), message);
    }
  }
  checkPack(trial, seed, inputs.slice(0, states.length - 1), 'draw or a bot');
}

/** The latest first, as in a rewind, so that nothing outside the state is by luck as the snapshot left it. */
function playFromSnapshots(trial: Trial, session: Session, { seed, inputs, states, snapshots }: Take): void {
  const outside = createOutside('wild');
  let first: (Difference & { tick: number; from: number }) | undefined;
  for (const snapshot of snapshots.toReversed()) {
    session.restore(snapshot);
    trial.now = { seed, tick: snapshot.tick, from: snapshot.tick };
    for (
      let tick = snapshot.tick + 1;
      tick < states.length && tick <= snapshot.tick + 2 * SNAPSHOT_TICKS;
      tick++
    ) {
      step(trial, outside, session, inputs);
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
  trial.report(seed, first.tick, statePath(first.path), message);
}

function playAll(trial: Trial): void {
  const { game, content, play, problems } = trial;
  const seeds = Array.from({ length: SEEDS.most }, (_, index) => index + 1).filter(
    (seed) => !game.obstacle?.(content, play, seed),
  );
  const takes: Take[] = [];
  let ticks = 0;
  for (const seed of seeds) {
    if (takes.length >= SEEDS.least && ticks >= SEEDS.least * RUN_TICKS) break;
    const take = record(trial, seed);
    if (take) playAgain(trial, take);
    if (!take || problems.some(isError)) return;
    takes.push(take);
    ticks += take.inputs.length;
  }
  // They all go on in the session of the first seed, as they might in a page that has played several.
  const session = takes[0] && start(trial, createOutside('calm'), takes[0].seed);
  for (const take of takes) if (!problems.some(isError)) playFromSnapshots(trial, session!, take);
}

/** Errors for what would break rewind, recordings or bots, and warnings for what is only likely to be a mistake. */
export function fitnessProblems(game: GameDefinition, content: Content, play: Address): Problem[] {
  const pack = structuredClone(content);
  const problems: Problem[] = [];
  const told = new Set<string>();
  const trial: Trial = {
    game,
    play,
    content,
    pack,
    items: itemsOf(pack),
    problems,
    now: { seed: 1, tick: 0 },
    report(seed, tick, path, message, severity = 'error') {
      // A list of a hundred enemies, on every tick, is one mistake.
      const mistake = `${severity} ${path.replaceAll(/\d+/g, '')}`;
      if (told.has(mistake) || problems.filter((each) => each.severity === severity).length === MOST_PROBLEMS)
        return;
      told.add(mistake);
      problems.push({ severity, item: play, path, message: `at ${when(seed, tick)}, ${message}` });
    },
  };
  try {
    playAll(trial);
  } catch (thrown) {
    const { seed, tick, from } = trial.now;
    const after = from === undefined ? '' : `, but only when the run goes on from a snapshot of tick ${from}`;
    trial.report(
      seed,
      tick,
      '',
      (thrown instanceof GameFault ? thrown.message : `the game throws ${String(thrown)}`) + after,
    );
  }
  return problems;
}
