// What to say of a recording that has been played again.

import type { Address } from '../../content/data/address.ts';
import { isSame } from '../../content/data/path.ts';
import { secondsOf } from '../../content/math/time.ts';
import { type Content, itemAt } from '../../content/pack/content.ts';
import { wholeItem } from '../../content/recording/changes.ts';
import type { Recording } from '../../content/recording/recording.ts';
import { withCommas } from '../core/text.ts';
import { firstDifference, readChecks } from './checksums.ts';
import { itemsBehind } from './reads.ts';
import { bringsItsPlay, broughtBy, hashAt } from './replay.ts';
import { type Result, Timeline } from './timeline.ts';

const MOST_NAMED = 3;

function listed(texts: readonly string[]): string {
  const more = texts.length - MOST_NAMED;
  return `${texts.slice(0, MOST_NAMED).join(', ')}${more > 0 ? ` and ${more} more` : ''}`;
}

/**
 * What to say, after its name, of a recording that plays its own copies of items where the project's differ. They are
 * outdated if the project has an item neither as the run began nor as it ended. The timeline has been played out.
 */
export function ownCopies(
  recording: Recording,
  timeline: Timeline,
  project: Content,
): { message: string; areOutdated: boolean } | undefined {
  const valueIn = (content: Content, address: Address) => ({
    ...(wholeItem(content, address).value as object),
    name: '',
  });
  const ends = [timeline.startContent, timeline.head.content];
  const used = new Set(
    ends.flatMap((content) => [...itemsBehind(timeline.catalogue, content, timeline.options.play)]),
  );
  const differs = (address: Address) => (content: Content) =>
    !isSame(valueIn(content, address), valueIn(project, address));
  // What was made for the run alone is no copy of anything.
  const isMade = (address: Address) =>
    !itemAt(project, recording.play) && bringsItsPlay(recording) && !itemAt(project, address);
  const copies = broughtBy(recording, timeline).filter(
    (each) => used.has(each) && !isMade(each) && ends.some(differs(each)),
  );
  if (copies.length === 0) return undefined;
  return {
    message: `plays its own ${copies[1] ? 'copies' : 'copy'} of ${listed(copies)}, and not the project's`,
    areOutdated: copies.some((each) => ends.every(differs(each))),
  };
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

/** A recording does not say which release made it, so one that a corrected rule could explain is not called damaged outright. */
function blameFor(timeline: Timeline, differentTick: number): string {
  const { game } = timeline;
  const edited = timeline
    .swapsBefore(differentTick)
    .flatMap(({ changes }) => changes.map(({ address }) => address));
  if (game.code)
    return 'was made by other code under the same rulesVersion, or by a game that is not deterministic';
  const correction = game.corrected?.(edited);
  return correction
    ? `was made by an earlier Setpiece, which ${correction}, or else is damaged`
    : 'is damaged, since its content and rules are these';
}

/** Compares a recording with its timeline, which has been played out. */
export function verdictOn(recording: Recording, played: Timeline): Verdict {
  const renames = played.asRecorded?.renames ?? new Map<Address, Address>();
  const underOldIds = played.asRecorded?.timeline.playOut();
  // Should an id ever bear on play, what counts is how it goes under the new one.
  const timeline = underOldIds && isSameOutcome(underOldIds.result(), played.result()) ? underOldIds : played;
  const { game, startContent } = timeline;
  const result = timeline.result();
  const { ticks } = recording.result;
  // It has then played one tick more than the recording could.
  const isMended = !!recording.fault && result.ticks > ticks;
  const end = isMended ? timeline.sessionAt(ticks) : timeline.head;
  const isSameEnd = end.hash() === recording.result.hash && end.score === recording.result.score;
  const checks = isMended ? timeline.checks.slice(0, ticks) : timeline.checks;
  const firstDifferentTick =
    firstDifference(checks, readChecks(recording.checks)) ?? (isSameEnd ? undefined : result.ticks);
  const changedItems = Object.keys(recording.content).filter(
    (address) => recording.content[address] !== hashAt(startContent, address),
  );
  const changes = [
    ...[...renames].map(([from, to]) => `${from} is now ${to}`),
    ...changedItems.filter((address) => !renames.has(address)),
  ];
  const causes = [
    recording.rulesVersion !== game.rulesVersion &&
      `under other rules (version ${recording.rulesVersion}; these are version ${game.rulesVersion})`,
    changes.length > 0 && `with other content (${listed(changes)})`,
  ].filter(Boolean);
  const origin = causes.length > 0 ? `was made ${causes.join(' and ')}` : undefined;
  const message =
    firstDifferentTick === undefined
      ? origin && `${origin}, and plays the same`
      : `${origin ?? blameFor(timeline, firstDifferentTick)}; it first differs at ${tickText(firstDifferentTick)}`;
  const mended = isMended && `ended in an exception in ${tickText(ticks + 1)}, which no longer happens`;
  return {
    matches: firstDifferentTick === undefined,
    firstDifferentTick,
    changedItems,
    message: [message, mended].filter(Boolean).join('. It ') || undefined,
  };
}
