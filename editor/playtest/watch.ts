// Opening the play-test on a file, a bot's run, one that was played earlier, or a link.

import { type Address, own } from '../../content/data/address.ts';
import { type Item, itemAt } from '../../content/pack/content.ts';
import { contentOf } from '../../content/project/project.ts';
import { withChanges } from '../../content/recording/changes.ts';
import { readRecording, type Recording } from '../../content/recording/recording.ts';
import { optionsSchema } from '../../content/recording/start-options.ts';
import { gameFor, isPlayable } from '../../runtime/core/catalogue.ts';
import type { Input } from '../../runtime/core/input.ts';
import type { RunOptions } from '../../runtime/core/rules.ts';
import { bringsItsPlay, broughtBy, playedBy, timelineOf } from '../../runtime/replay/replay.ts';
import { Tape } from '../../runtime/replay/tape.ts';
import { Timeline } from '../../runtime/replay/timeline.ts';
import type { EditorDocument } from '../document/document.ts';
import type { Editor } from '../ui/editor-context.ts';
import { bytesOf } from '../ui/files.ts';
import { notify } from '../ui/notices.tsx';
import { reading } from '../ui/RefusalDialog.tsx';
import type { Opened } from './playback.ts';
import { hasLinkedGame, MOST_SEED, obstacleTo, playFrom, playTestOf } from './playtest.ts';

export function review(document: EditorDocument, { play, seed }: RunOptions, open: () => Opened): void {
  const obstacle = obstacleTo(document, play, seed);
  if (obstacle) return notify(`This cannot be played. ${obstacle}`);
  const opened = open();
  const options = { play, from: opened.timeline.options.from };
  playTestOf(document).setState({ options, seed, opened: { ...opened, options } });
}

const BEFORE_DEATH_TICKS = 180;

export interface WatchedRun {
  title: string;
  options: RunOptions;
  /** One for each tick. */
  inputs: readonly Input[];
  /** It then plays from just before this. */
  deathTick?: number | undefined;
  /** Items that stand in for the project's own. */
  changed: Record<Address, Item | undefined>;
}

export function watchRun(
  document: EditorDocument,
  { title, options, inputs, deathTick, changed }: WatchedRun,
): void {
  review(document, options, () => {
    const changes = Object.entries(changed).map(([address, value]) => ({ address, path: [], value }));
    const own = contentOf(document.state.project);
    return {
      title,
      content: own,
      standIns: Object.keys(changed),
      ...(deathTick && { tick: Math.max(0, deathTick - BEFORE_DEATH_TICKS), isPlaying: true }),
      timeline: new Timeline(document.catalogue, withChanges(own, changes), options, Tape.of(inputs)),
    };
  });
}

/** With a tick, it opens paused there. Throws a PackError if it is damaged. */
export function watchRecording(
  document: EditorDocument,
  title: string,
  recording: Recording,
  tick?: number,
): void {
  const { catalogue } = document;
  const content = contentOf(document.state.project);
  const played = playedBy(catalogue, recording, content);
  const isMade = !itemAt(content, played) && bringsItsPlay(recording);
  const made = isMade ? recording.startsWith.filter(({ address }) => !itemAt(content, address)) : undefined;
  // The play-test follows an item of the project, so it takes one that the made ones use.
  const subject =
    isMade && Object.keys(recording.content).find((address) => isPlayable(catalogue.games, content, address));
  review(document, { ...recording, play: subject || played }, () => {
    const timeline = timelineOf(catalogue, recording, content);
    const standIns = broughtBy(recording, timeline).filter((address) => !isMade || itemAt(content, address));
    return {
      title,
      recording,
      content: made ? withChanges(content, made) : content,
      standIns,
      made,
      timeline,
      tick,
    };
  });
}

export const receiveRecording = ({ document }: Editor, file: File): Promise<void> =>
  reading(file, async () =>
    watchRecording(document, file.name, readRecording(document.catalogue.kinds, await bytesOf(file))),
  );

/** A play-test in the page's address: `?play=dungeons/descent&seed=7&room=3`. */
export const playQuery = ({ play, seed, from = {} }: RunOptions): string =>
  Object.entries({ play, seed, ...from })
    .filter(([, value]) => value !== undefined && String(value) !== '')
    .map(([key, value]) => `${key}=${String(value)}`)
    .join('&');

const valueOf = (text: string): unknown =>
  text === 'true' ? true : text === 'false' ? false : Number(text || NaN);

/** With a seed and no item, it plays the open one. */
export function playLinked(document: EditorDocument, query: URLSearchParams): void {
  const { catalogue } = document;
  const { project, place } = document.state;
  const play = query.get('play') || place.address;
  if (!itemAt(project.items, play)) return notify(`This project has no ${play} to play.`);
  if (!hasLinkedGame(document) && !isPlayable(catalogue.games, contentOf(project), play))
    return notify(`${play} cannot be played alone.`);
  const seed = query.get('seed') ?? '1';
  if (!/^\d+$/.test(seed) || Number(seed) > MOST_SEED)
    return notify(`The link's seed must be a whole number from 0 to ${MOST_SEED}.`);
  const fields = gameFor(catalogue.games, play)?.startOptions ?? {};
  const from = optionsSchema(fields).safeParse(
    Object.fromEntries(
      [...query].map(([key, text]) => [
        key,
        own(fields, key)?.type === 'ids' ? text.split(',') : valueOf(text),
      ]),
    ),
  );
  if (!from.success) return notify(`The link's "${String(from.error.issues[0]!.path[0])}" is not valid.`);
  playFrom(document, play, from.data, Number(seed));
}
