// From a run to its recording, and back.
import type { Content } from '../../content/kinds/kinds.ts';
import { hashData } from '../../content/math/hash.ts';
import { secondsOf, ticksOf } from '../../content/math/time.ts';
import { type Address, itemIn, MANIFEST } from '../../content/pack/address.ts';
import { refuse } from '../../content/pack/problem.ts';
import { affectsPlay, type FieldChange, wholeItem, withChanges } from '../../content/recording/changes.ts';
import { faultAfter } from '../../content/recording/checked-changes.ts';
import type { Recording } from '../../content/recording/recording.ts';
import { withCommas } from '../core/text.ts';
import { isPlayable, obstacleFor } from '../modes/modes.ts';
import { checksText, firstDifference, readChecks } from './checks.ts';
import { probeFor } from './probes.ts';
import { addressesReadBy } from './reads.ts';
import { Tape } from './tape.ts';
import { type Result, Timeline } from './timeline.ts';

/** How long a round that an edit has lengthened may go on after its inputs have ended. */
const COASTING_TICKS = ticksOf(120);
const MOST_NAMED = 3;

/** Every item that bears on a run: those that it reads, the manifest, and those that lend it their settings. */
export const itemsBehind = (content: Content, play: Address): Set<Address> =>
  new Set([MANIFEST, ...addressesReadBy(content, play), ...(probeFor(play)?.hosts?.(content, play) ?? [])]);

/** Whether two versions of content differ in anything that playing an address reads. */
export function differsFor(play: Address, one: Content, other: Content): boolean {
  if (!itemIn(one, play) || !itemIn(other, play)) return true;
  const valueIn = (content: Content, address: Address) =>
    address === MANIFEST ? content.field : itemIn(content, address);
  return [...itemsBehind(one, play), ...itemsBehind(other, play)].some(
    (address) => valueIn(one, address) !== valueIn(other, address),
  );
}

const shortHash = (content: Content, address: Address): string =>
  hashData(wholeItem(content, address).value ?? null).slice(0, 8);

/** `standIns` are items that the run had in place of the project's own. */
export function recordingOf(timeline: Timeline, standIns: readonly Address[] = []): Recording {
  const { options, startContent, head, tape } = timeline.playOut();
  const swaps = [...timeline.swaps]
    .filter(([tick]) => tick < head.tick)
    .map(([tick, changes]) => ({ tick, changes }));
  const brought = new Set([
    ...standIns,
    ...swaps.flatMap(({ changes }) => changes.map(({ address }) => address)),
  ]);
  const taken = [...itemsBehind(startContent, options.play)].filter(
    (each) => affectsPlay(each) && !brought.has(each),
  );
  return {
    play: options.play,
    seed: options.seed,
    from: options.from,
    rulesVersion: head.mode.rulesVersion,
    result: timeline.result(),
    content: Object.fromEntries(taken.sort().map((address) => [address, shortHash(startContent, address)])),
    startsWith: [...brought]
      .filter(affectsPlay)
      .sort()
      .map((address): FieldChange => wholeItem(startContent, address)),
    swaps,
    inputs: tape.copy(head.tick).toText(),
    checks: checksText(timeline.checks),
  };
}

/** The same inputs on other content, from the start and with no swaps. None of it has been played yet. */
export function rerun(
  { options, tape, head, probe }: Timeline,
  content: Content,
  hadEnded = !!head.outcome,
): Timeline {
  const inputs = tape.copy();
  if (hadEnded && probe.endsByItself?.(head.state))
    for (let left = COASTING_TICKS; left > 0; left--) inputs.push({});
  return new Timeline(content, options, inputs);
}

/** None of it has been played yet. Throws a PackError if it is damaged, or if the content cannot play it at all. */
export function timelineOf(recording: Recording, project: Content): Timeline {
  const { play, seed, from, startsWith, swaps, inputs, result } = recording;
  const tape = Tape.read(inputs, result.ticks);
  const changed = (before: Content, changes: readonly FieldChange[], tick: number): Content => {
    const content = withChanges(before, changes);
    const fault =
      faultAfter(content, changes, () =>
        itemIn(content, play) ? itemsBehind(content, play) : new Set([play]),
      ) ?? (isPlayable(content, play) ? obstacleFor(content, play, seed) : `${play} cannot be played alone`);
    return fault ? refuse(`cannot be played from tick ${tick + 1}: ${fault}`) : content;
  };
  const start = changed(project, startsWith, 0);
  swaps.reduce((content, { tick, changes }, index) => {
    if (tick <= (swaps[index - 1]?.tick ?? -1))
      refuse(`is a damaged recording: its swaps are out of order at tick ${tick + 1}`);
    return changed(content, changes, tick);
  }, start);
  return new Timeline(start, { play, seed, from }, tape, swaps);
}

const tickText = (tick: number): string => `tick ${tick} (${secondsOf(tick).toFixed(2)} s)`;

export const resultText = ({ outcome, tally, score }: Omit<Result, 'hash' | 'ticks'>): string =>
  `${outcome === 'lost' ? 'lost, ' : ''}${tally}, ${withCommas(score)} points`;

export const isSameOutcome = (one: Result, other: Result): boolean =>
  one.outcome === other.outcome && one.score === other.score && one.tally === other.tally;

interface Verdict {
  /** Whether every tick came out as it was recorded. */
  matches: boolean;
  firstDifferentTick: number | undefined;
  /** Items that are not as they were when it was made. */
  changedItems: Address[];
  /** What there is to say of it, to follow the recording's name. */
  message: string | undefined;
}

/** Compares a recording with its timeline, which has been played out. */
export function verdictOn(recording: Recording, timeline: Timeline): Verdict {
  const { head, startContent } = timeline;
  const result = timeline.result();
  const isSameEnd = result.hash === recording.result.hash && result.score === recording.result.score;
  const firstDifferentTick =
    firstDifference(timeline.checks, readChecks(recording.checks)) ?? (isSameEnd ? undefined : result.ticks);
  const changedItems = Object.keys(recording.content).filter(
    (address) => recording.content[address] !== shortHash(startContent, address),
  );
  const more = changedItems.length - MOST_NAMED;
  const causes = [
    recording.rulesVersion !== head.mode.rulesVersion &&
      `under other rules (version ${recording.rulesVersion}; these are version ${head.mode.rulesVersion})`,
    changedItems.length > 0 &&
      `with other content (${changedItems.slice(0, MOST_NAMED).join(', ')}${more > 0 ? ` and ${more} more` : ''})`,
  ].filter(Boolean);
  const origin = causes.length > 0 ? `was made ${causes.join(' and ')}` : undefined;
  const message =
    firstDifferentTick === undefined
      ? origin && `${origin}, and plays the same`
      : `${origin ?? 'is damaged, since its content and rules are these'}; it first differs at ${tickText(firstDifferentTick)}`;
  return { matches: firstDifferentTick === undefined, firstDifferentTick, changedItems, message };
}
