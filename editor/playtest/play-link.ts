// A play-test in the page's address: `?play=dungeons/descent&seed=7&room=3`.

import { own } from '../../content/data/address.ts';
import { itemAt } from '../../content/pack/content.ts';
import { contentOf } from '../../content/project/project.ts';
import { optionsSchema } from '../../content/recording/start-options.ts';
import { gameFor, isPlayable } from '../../runtime/core/catalogue.ts';
import type { RunOptions } from '../../runtime/core/rules.ts';
import type { EditorDocument } from '../document/document.ts';
import { notify } from '../ui/notices.tsx';
import { MOST_SEED, playFrom } from './playtest.ts';

export const playQuery = ({ play, seed, from = {} }: RunOptions): string =>
  Object.entries({ play, seed, ...from })
    .filter(([, value]) => value !== undefined && String(value) !== '')
    .map(([key, value]) => `${key}=${String(value)}`)
    .join('&');

const valueOf = (text: string): unknown =>
  text === 'true' ? true : text === 'false' ? false : Number(text || NaN);

/** With a seed and no item, it plays the open one. */
export function playLinked(document: EditorDocument, query: URLSearchParams): void {
  if (!query.has('play') && !query.has('seed')) return;
  const catalogue = document.catalogue;
  const { project, place } = document.state;
  const play = query.get('play') || place.address;
  if (!itemAt(project.items, play)) return notify(`This project has no ${play} to play.`);
  if (!isPlayable(catalogue.games, contentOf(project), play))
    return notify(`${play} cannot be played alone.`);
  const seed = query.get('seed') ?? '1';
  if (!/^\d+$/.test(seed) || Number(seed) > MOST_SEED)
    return notify(`The link's seed must be a whole number from 0 to ${MOST_SEED}.`);
  const fields = gameFor(catalogue.games, play)!.startOptions ?? {};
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
