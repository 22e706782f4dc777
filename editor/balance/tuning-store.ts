// What is being tuned and ranked, and the long work of doing so. Like a study, it outlasts the lab's panel.

import { mapKeys, mapValues, throttle } from 'es-toolkit';
import type { Address } from '../../content/data/address.ts';
import { memoByItem } from '../../content/data/memo.ts';
import { describeProblem, problemsOf } from '../../content/data/problem.ts';
import { capitalised } from '../../content/data/words.ts';
import { ticksOf } from '../../content/math/time.ts';
import type { Content } from '../../content/pack/content.ts';
import { contentOf } from '../../content/project/project.ts';
import { type Renames, renamesBetween, withRenames } from '../../content/project/renames.ts';
import { gameFor } from '../../runtime/core/catalogue.ts';
import type { GameDefinition } from '../../runtime/core/game.ts';
import { contentToSend, obstacleIn } from '../../runtime/replay/reads.ts';
import type { Influence } from '../../runtime/tuning/influence.ts';
import type { Vary } from '../../runtime/tuning/knobs.ts';
import { createPool, type Pool, type Progress } from '../../runtime/tuning/pool.ts';
import type { Quantity, Target } from '../../runtime/tuning/targets.ts';
import { type Tuned, USUAL_TUNE_SEEDS } from '../../runtime/tuning/tune.ts';
import { type EditorDocument, viewState } from '../document/document.ts';
import { type Editor, useEditor, useView } from '../ui/editor-context.ts';
import { labOf } from './lab-store.ts';
import { startWorkers, usualWorkers } from './study.ts';

const REFRESH_MS = 250;

export interface TuneSetup {
  varies: Vary[];
  targets: Target[];
}

export interface Job<Result> {
  play: Address;
  game: GameDefinition;
  /** The project's when it began. */
  content: Content;
  progress: Progress;
  /** How many runs it will take, where that is known. */
  runs?: number | undefined;
  /** Set while it runs. */
  stop?: (() => void) | undefined;
  result?: Result;
  fault?: string;
}

interface Results {
  tuning: Tuned;
  ranking: Influence & { quantity: Quantity };
}

interface TuningState {
  /** By what is played. */
  setups: Record<Address, TuneSetup>;
  quantities: Record<Address, Quantity>;
  seeds: number;
  tuning?: Job<Results['tuning']> | undefined;
  ranking?: Job<Results['ranking']> | undefined;
}

const tuningState = viewState<TuningState>(() => ({ setups: {}, quantities: {}, seeds: USUAL_TUNE_SEEDS }));

function renamed(
  state: TuningState,
  renames: Renames,
  rewrite: (content: Content) => Content,
): Partial<TuningState> {
  const now = (address: Address) => renames.get(address) ?? address;
  const moved = <Thing extends { address: Address }>(thing: Thing) => ({
    ...thing,
    address: now(thing.address),
  });
  const aimed = <Wish extends Quantity>(wish: Wish) => ({ ...wish, at: wish.at && now(wish.at) });
  const byPlay = <Value>(record: Record<Address, Value>, change: (value: Value) => Value) =>
    mapKeys(mapValues(record, change), (_, play) => now(play));
  const job = <Result>(old: Job<Result> | undefined, change: (result: Result) => Result) =>
    old?.result
      ? { ...old, play: now(old.play), content: rewrite(old.content), result: change(old.result) }
      : old;
  return {
    setups: byPlay(state.setups, ({ varies, targets }) => ({
      varies: varies.map((vary) => ({ ...vary, pattern: vary.pattern.replace(/^[^.[]+/, now) })),
      targets: targets.map(aimed),
    })),
    quantities: byPlay(state.quantities, aimed),
    tuning: job(state.tuning, (tuned) => ({ ...tuned, changes: tuned.changes.map(moved) })),
    ranking: job(state.ranking, (ranked) => ({
      ...ranked,
      effects: ranked.effects.map((each) => ({ ...each, numbers: each.numbers.map(moved) })),
    })),
  };
}

/** From its first use on, all that it holds follows an item to its new id. */
export const tuningOf = memoByItem((document: EditorDocument) => {
  const store = document.view(tuningState);
  document.store.subscribe(({ project }, previous) => {
    if (project === previous.project) return;
    const renames = renamesBetween(project.kinds, contentOf(previous.project), contentOf(project));
    if (renames.size === 0) return;
    store.setState((state) =>
      renamed(state, renames, (content) => withRenames(project.kinds, content, renames)),
    );
    labOf(document).setState(({ play, sought }) => ({
      play: renames.get(play ?? '') ?? play,
      sought: renames.get(sought ?? '') ?? sought,
    }));
  });
  return store;
});

export const useTuning = (): [TuningState, (change: Partial<TuningState>) => void] => [
  useView(tuningState),
  tuningOf(useEditor().document).setState,
];

/** A refusal comes back as a sentence. */
export function planOrFault<Plan>(makePlan: () => Plan): { plan?: Plan; fault?: string } {
  try {
    return { plan: makePlan() };
  } catch (thrown) {
    return { fault: `${capitalised(describeProblem(problemsOf(thrown)[0]!))}.` };
  }
}

export function startJob<Slot extends keyof Results>(
  { catalogue, document, workspace }: Editor,
  slot: Slot,
  { play, bots, runs }: { play: Address; bots: string[]; runs?: number },
  work: (pool: Pool) => Promise<Results[Slot]>,
): void {
  const store = tuningOf(document);
  store.getState()[slot]?.stop?.();
  const { project } = document.state;
  const { firstSeed, maxSeconds } = labOf(document).getState();
  const content = contentOf(project);
  let job: Job<Results[Slot]> = {
    play,
    game: gameFor(catalogue.games, play)!,
    content,
    runs,
    progress: { doing: 'Starting', runs: 0 },
  };
  const update = (change: Partial<typeof job>) => store.setState({ [slot]: (job = { ...job, ...change }) });
  const obstacle = obstacleIn(catalogue, project, play, firstSeed);
  if (obstacle) return update({ fault: `This cannot be played: ${obstacle}` });

  const workers = startWorkers(catalogue.workers, usualWorkers());
  const show = throttle((progress: Progress) => update({ progress }), REFRESH_MS);
  const trial = { content: contentToSend(catalogue, content), play, maxTicks: ticksOf(maxSeconds) };
  function finish(change: Partial<typeof job> = {}): void {
    if (!job.stop) return;
    unsubscribe();
    workers.stop();
    show.flush();
    update({ stop: undefined, ...change });
  }
  const unsubscribe = workspace.current.subscribe(() => finish());
  update({ stop: () => finish() });
  work(createPool(trial, bots, workers.runners, show)).then(
    (result) => finish({ result }),
    (error: Error) => finish({ fault: `${capitalised(error.message)}.` }),
  );
}
