// From a run to its recording, and back.

import { type Address, MANIFEST } from '../../content/data/address.ts';
import { formatPath } from '../../content/data/path.ts';
import { problemsOf, refuse } from '../../content/data/problem.ts';
import { ticksOf } from '../../content/math/time.ts';
import { type Content, itemAt } from '../../content/pack/content.ts';
import { type Renames, reversed, withRenames } from '../../content/project/renames.ts';
import { affectsPlay, type FieldChange, wholeItem, withChanges } from '../../content/recording/changes.ts';
import { faultAfter, withLaterFields } from '../../content/recording/checked-changes.ts';
import type { Recording } from '../../content/recording/recording.ts';
import { optionsSchema } from '../../content/recording/start-options.ts';
import {
  type Catalogue,
  gameFor,
  isPlayable,
  obstacleFor,
  ownGameOf,
  withoutOwnGame,
} from '../core/catalogue.ts';
import type { GameDefinition } from '../core/game.ts';
import type { GameOptions } from '../core/rules.ts';
import { checksText } from './checksums.ts';
import { itemsBehind } from './reads.ts';
import { renamedOptions, renamedTimeline, renamesSince, shortHash } from './renamed.ts';
import { Tape } from './tape.ts';
import { Timeline } from './timeline.ts';

/** How long a round that an edit has lengthened may go on after its inputs have ended. */
const COASTING_TICKS = ticksOf(120);

/** Whether two versions of content differ in anything that playing an address reads. */
export function differsFor(catalogue: Catalogue, play: Address, one: Content, other: Content): boolean {
  if (!itemAt(one, play) || !itemAt(other, play)) return true;
  const valueIn = (content: Content, address: Address) =>
    address === MANIFEST ? content.field : itemAt(content, address);
  return [...itemsBehind(catalogue, one, play), ...itemsBehind(catalogue, other, play)].some(
    (address) => valueIn(one, address) !== valueIn(other, address),
  );
}

export const hashAt = (content: Content, address: Address): string =>
  shortHash(wholeItem(content, address).value);

const BUILT_IN = 'setpiece/';

/** As a recording names it. */
export const recordedName = ({ code, id }: GameDefinition): string => (code ? id : BUILT_IN + id);

/** The catalogue whose games play a recording. Throws a PackError if its game is not at hand. */
export function catalogueFor(catalogue: Catalogue, { game = BUILT_IN, play }: Recording): Catalogue {
  if (game.startsWith(BUILT_IN)) return withoutOwnGame(catalogue);
  const named = ownGameOf(catalogue);
  if (named?.id !== game)
    refuse(
      `is a recording of the game "${game}"${named ? `, not of "${named.id}"` : ''}; name its file with --game`,
    );
  if (!gameFor(catalogue.games, play)) refuse(`plays ${play}, which "${game}" no longer starts from`);
  return catalogue;
}

/** `standIns` are items that the run had in place of the project's own. */
export function recordingOf(timeline: Timeline, standIns: readonly Address[] = []): Recording {
  const { catalogue, game, options, startContent, head, tape, fault } = timeline.playOut();
  const ticks = fault?.tick ?? head.tick;
  const swaps = timeline.swapsBefore(ticks);
  const brought = new Set([
    ...standIns,
    ...swaps.flatMap(({ changes }) => changes.map(({ address }) => address)),
  ]);
  const taken = [...itemsBehind(catalogue, startContent, options.play)].filter(
    (each) => affectsPlay(catalogue.kinds, each) && !brought.has(each),
  );
  return {
    game: recordedName(game),
    play: options.play,
    seed: options.seed,
    from: options.from,
    rulesVersion: game.rulesVersion,
    result: timeline.result(),
    fault: fault?.message,
    content: Object.fromEntries(taken.sort().map((address) => [address, hashAt(startContent, address)])),
    startsWith: [...brought]
      .filter((each) => affectsPlay(catalogue.kinds, each))
      .sort()
      .map((address): FieldChange => wholeItem(startContent, address)),
    swaps,
    inputs: tape.copy(ticks).toText(),
    checks: checksText(timeline.checks),
  };
}

/** The same inputs on other content, from the start and with no swaps. None of it has been played yet. */
export function rerun(
  { catalogue, game, options, tape, head }: Timeline,
  content: Content,
  hadEnded = !!head.outcome,
): Timeline {
  const inputs = tape.copy();
  if (hadEnded && game.endsByItself?.(head.state))
    for (let left = COASTING_TICKS; left > 0; left--) inputs.push({});
  return new Timeline(catalogue, content, options, inputs);
}

function checkedOptions({ games }: Catalogue, { play, from }: Recording): GameOptions {
  const fields = gameFor(games, play)?.startOptions;
  if (!from || !fields) return { play, from };
  const { data, error } = optionsSchema(fields).safeParse(from);
  if (error)
    refuse(`is a damaged recording: "${formatPath(['from', ...error.issues[0]!.path])}" is not valid`);
  return { play, from: data };
}

/** On the content with the renames taken back, since a state holds ids, and so its checks do. */
function recordedTimeline(
  catalogue: Catalogue,
  recording: Recording,
  project: Content,
  renames: Renames,
): Timeline {
  const { seed, startsWith, swaps, inputs, result, fault: recordedFault } = recording;
  // A pin's address has followed the rename already.
  const { play, from } = renamedOptions(catalogue, checkedOptions(catalogue, recording), reversed(renames));
  const tape = Tape.read(inputs, result.ticks + (recordedFault ? 1 : 0));
  const changed = (before: Content, changes: readonly FieldChange[], tick: number): Content => {
    const content = withChanges(before, changes);
    const fault =
      faultAfter(catalogue.kinds, content, changes, () =>
        itemAt(content, play) ? itemsBehind(catalogue, content, play) : new Set([play]),
      ) ??
      (isPlayable(catalogue.games, content, play)
        ? obstacleFor(catalogue.games, content, play, seed)
        : `${play} cannot be played alone`);
    return fault ? refuse(`cannot be played from tick ${tick + 1}: ${fault}`) : content;
  };
  const asNamed = withRenames(catalogue.kinds, project, reversed(renames));
  const start = changed(asNamed, withLaterFields(catalogue.kinds, asNamed, startsWith), 0);
  swaps.reduce((content, { tick, changes }, index) => {
    if (tick <= (swaps[index - 1]?.tick ?? -1))
      refuse(`is a damaged recording: its swaps are out of order at tick ${tick + 1}`);
    return changed(content, changes, tick);
  }, start);
  return new Timeline(catalogue, start, { play, seed, from }, tape, swaps);
}

function renamesFor(catalogue: Catalogue, recording: Recording, project: Content): Renames {
  return renamesSince(catalogue, recording, project, (renames) => {
    try {
      return recordedTimeline(catalogue, recording, project, renames);
    } catch (thrown) {
      problemsOf(thrown);
      return undefined;
    }
  });
}

/** The address, by now, of the item that a recording plays. */
export const playedBy = (catalogue: Catalogue, recording: Recording, project: Content): Address =>
  itemAt(project, recording.play)
    ? recording.play
    : (renamesFor(catalogueFor(catalogue, recording), recording, project).get(recording.play) ??
      recording.play);

/**
 * Under the ids that the content has now. None of it has been played yet. Throws a PackError if it is damaged, or if
 * the content cannot play it at all.
 */
export function timelineOf(known: Catalogue, recording: Recording, project: Content): Timeline {
  const catalogue = catalogueFor(known, recording);
  const renames = renamesFor(catalogue, recording, project);
  const timeline = recordedTimeline(catalogue, recording, project, renames);
  return renames.size > 0 ? renamedTimeline(timeline, renames) : timeline;
}

/** Whether it holds the whole of the item that it plays, as the proof of a dodge holds the stage that was made for it. */
export const bringsItsPlay = ({ play, startsWith }: Recording): boolean =>
  startsWith.some(({ address }) => address === play);

/** The items that a recording brings itself, by their addresses now. */
export const broughtBy = ({ startsWith }: Recording, { asRecorded }: Timeline): Address[] =>
  startsWith.map(({ address }) => asRecorded?.renames.get(address) ?? address);
