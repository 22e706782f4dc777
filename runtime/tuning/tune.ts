// Tuning from end to end: checking what is asked, searching, and confirming on seeds that the search never saw.

import type { Address } from '../../content/data/address.ts';
import { type Path, valueAt } from '../../content/data/path.ts';
import { refuse } from '../../content/data/problem.ts';
import type { Seeds } from '../../content/formats/exporter.ts';
import { type Content, itemAt } from '../../content/pack/content.ts';
import { withChanges } from '../../content/recording/changes.ts';
import { faultAfter } from '../../content/recording/checked-changes.ts';
import { countOf, type Run } from '../balance/trial.ts';
import { botNames } from '../core/bot.ts';
import { type Catalogue, gameFor } from '../core/catalogue.ts';
import { itemsBehind } from '../replay/reads.ts';
import { type Candidate, Candidates } from './candidates.ts';
import { allNumbers, type Knob, knobsFor, type Vary } from './knobs.ts';
import type { NumberChange } from './numbers.ts';
import type { Pool } from './pool.ts';
import { search } from './search.ts';
import {
  checkTarget,
  formatOf,
  isMet,
  measureOf,
  type Quantity,
  quantityName,
  type Reading,
  readingOf,
  type Target,
  wantedText,
} from './targets.ts';

export const TUNE_LIMITS = { knobs: 256, targets: 32, seeds: 2500 } as const;
export const USUAL_TUNE_SEEDS = 400;
/** Seeds that disagree join those of the search, and it goes on; but only so often. */
const MOST_TRIES = 3;

export interface TuneRequest {
  play: Address;
  varies: readonly Vary[];
  targets: readonly Target[];
  /** Those of the search. The ones that confirm come after them. */
  seeds: Seeds;
}

export interface TunePlan {
  knobs: Knob[];
  targets: readonly Target[];
  bots: string[];
  firstSeed: number;
  seeds: number;
  content: Content;
  isOwnGame: boolean;
  /** What would be wrong with the content after these changes. */
  faultOf: (changes: NumberChange[]) => string | undefined;
}

export interface TargetResult {
  target: Target;
  before: Reading | undefined;
  after: Reading | undefined;
  isMet: boolean;
}

export interface Tuned {
  changes: { address: Address; path: Path; before: number; after: number }[];
  targets: TargetResult[];
  reached: boolean;
  /** Those behind `before` and `after`. */
  confirmedOn: Seeds;
  /** How many sets of unseen seeds it took. */
  tries: number;
  /** Whether the search met the targets on its own seeds. */
  wasFound: boolean;
  runs: number;
}

/** Throws a PackError if it is plain, with no run, that a game has no such bot or never reports this. */
export function checkQuantity(
  { games }: Catalogue,
  content: Content,
  play: Address,
  quantity: Quantity,
): void {
  const game = gameFor(games, play)!;
  const { bot, measure, at = '' } = quantity;
  const never = (why: string) => refuse(`${play} never reports ${quantityName(quantity)}: ${why}`);
  if (!botNames(game).includes(bot))
    refuse(`${play} has no ${bot} bot; its game has ${botNames(game).join(', ')}`);
  const { neverLost, stage } = game.terms(play);
  if (neverLost && ['win-rate', 'health', 'damage', 'death-share'].includes(measure)) never(neverLost);
  if (measure === 'events' && !game.code) never('only a game of your own has events to count');
  if (measure === 'death-share' && at.includes('/') && !itemAt(content, at)) never(`there is no ${at}`);
  const zones = game.zones?.(content, play) ?? (game.code ? undefined : []);
  if (measure === 'health' && zones && !zones.includes(at) && !/^[1-9]\d*$/.test(at))
    never(
      zones[0] ? `its zones are ${zones.join(', ')}` : `it has no zones, so give the number of a ${stage}`,
    );
}

/** Throws a PackError for whatever is wrong with a request. Nothing has been played by then. */
export function planTuning(catalogue: Catalogue, content: Content, request: TuneRequest): TunePlan {
  const { play, varies, targets, seeds } = request;
  if (!varies[0]) refuse('choose a number that may change');
  if (!targets[0]) refuse('choose a target');
  if (targets.length > TUNE_LIMITS.targets) refuse(`the limit is ${TUNE_LIMITS.targets} targets`);
  const names = targets.map((target) => `${target.bot}:${quantityName(checkTarget(target))}`);
  const twice = names.find((name, index) => names.indexOf(name) < index);
  if (twice) refuse(`${twice} has two targets; give it one, which may be a range`);
  for (const target of targets) checkQuantity(catalogue, content, play, target);
  const knobs = knobsFor(content, allNumbers(catalogue, content, play), varies);
  if (knobs.length > TUNE_LIMITS.knobs)
    refuse(
      `that is ${knobs.length} numbers, and the limit is ${TUNE_LIMITS.knobs}; choose fewer, or move some together`,
    );
  const read = itemsBehind(catalogue, content, play);
  return {
    knobs,
    targets,
    bots: [...new Set(targets.map(({ bot }) => bot))],
    firstSeed: seeds.first,
    seeds: countOf(seeds),
    content,
    isOwnGame: !!gameFor(catalogue.games, play)!.code,
    faultOf: (changes) => faultAfter(catalogue.kinds, withChanges(content, changes), changes, () => read),
  };
}

export const isReportedIn = (quantity: Quantity, runs: readonly Run[]): boolean =>
  runs.some((run) => measureOf(quantity).isReported(run, quantity.at ?? ''));

export function refuseUnreported(quantity: Quantity, runs: number, isOwnGame: boolean): never {
  const remedy = isOwnGame ? `; the game must ${measureOf(quantity).remedy}` : '';
  return refuse(
    `the game reported no ${quantityName(quantity)} in ${runs} runs of the ${quantity.bot} bot${remedy}`,
  );
}

/** Only its runs can tell what a user's game reports. A few at each end of the ranges get their chance too. */
async function checkReported(all: Candidates, start: Candidate, { isOwnGame }: TunePlan): Promise<void> {
  const ends = (['low', 'high'] as const).map((end) => all.at(all.knobs.map((knob) => knob[end])));
  const runsOf = ({ bot }: Target) => [...new Set([start, ...ends])].flatMap(({ runs }) => runs.get(bot)!);
  const unreported = () =>
    all.targets.find(
      (target) =>
        // A built-in game reports all that `checkQuantity` lets through, but may have no such stage.
        (isOwnGame || /^\d+$/.test(target.at ?? '')) && !isReportedIn(target, runsOf(target)),
    );
  for (const end of ends) if (unreported()) await all.play(end, all.heats[0]!);
  const target = unreported();
  if (target) refuseUnreported(target, runsOf(target).length, isOwnGame);
}

const gapOf = ({ low, high }: Target, reading: Reading | undefined): number =>
  reading ? Math.max(0, low - reading.value, reading.value - high) : Infinity;

/** The same plan always gives the same answer. Throws a PackError if the game cannot be played as it is. */
export async function tune(plan: TunePlan, pool: Pool): Promise<Tuned> {
  const { targets, bots, firstSeed, seeds, content } = plan;
  const all = new Candidates(plan, pool);
  const playable = (candidate: Candidate) =>
    candidate.obstacle ? refuse(`this cannot be played: ${candidate.obstacle}`) : candidate;
  pool.begin('Playing it as it is');
  let best = playable(await all.play(all.at([]), all.heats[0]!));
  await checkReported(all, best, plan);
  // No change is the smallest of all, even if it is not in the middle of a range.
  playable(await all.race(best, Math.sqrt(targets.length)));

  for (let tries = 1; ; tries++) {
    if (tries > 1 || !all.meets(best)) best = await search(all, best);
    const wasFound = all.meets(best);
    const seen = all.seeds;
    pool.begin('Confirming on seeds that the search never saw');
    playable(await all.play(best, seen + seeds));
    const after = targets.map((target) => readingOf(target, best.runs.get(target.bot)!.slice(seen)));
    const reached = targets.every((target, index) => isMet(target, after[index]?.value));
    if (!reached && wasFound && tries < MOST_TRIES) {
      all.seeds += seeds;
      continue;
    }

    const confirmedOn = { first: firstSeed + seen, last: firstSeed + seen + seeds - 1 };
    const unchanged = new Candidates({ ...plan, knobs: [], bots, firstSeed: confirmedOn.first }, pool);
    const before = best.changes[0] && playable(await unchanged.play(unchanged.at([]), seeds));
    const was = before ? targets.map((target) => readingOf(target, before.runs.get(target.bot)!)) : after;
    // A change that only looked nearer, on the search's own seeds, is not worth offering.
    const helps = reached || targets.some((target, at) => gapOf(target, after[at]) < gapOf(target, was[at]));
    const results = targets.map((target, at) => {
      const reading = (helps ? after : was)[at];
      return { target, before: was[at], after: reading, isMet: isMet(target, reading?.value) };
    });
    return {
      changes: (helps ? best.changes : []).map(({ address, path, value }) => ({
        address,
        path,
        before: valueAt(itemAt(content, address), path) as number,
        after: value,
      })),
      targets: results,
      reached: results.every((result) => result.isMet),
      confirmedOn,
      tries,
      wasFound,
      runs: pool.runs,
    };
  }
}

/** How near a target came that was not met. */
export function missText({ target, after }: TargetResult): string {
  const came = after ? `the nearest was ${formatOf(target)(after.value)}` : 'no run came so far';
  return `${wantedText(target)} was wanted, and ${came}`;
}
