import type * as z from 'zod/mini';
import {
  anyShown,
  choice,
  color,
  group,
  item,
  list,
  number,
  optional,
  reference,
  seconds,
  section,
  shown,
  vector,
  withDefault,
} from '../../fields/fields.ts';
import { textLook } from '../../fields/look.ts';
import type { KindFormat } from '../../pack/format.ts';
import { sound } from '../sounds/schema.ts';
import { sprite } from '../sprites/schema.ts';

const place = withDefault(vector(), { x: 0.5, y: 0.4 });
const scale = number(1, 0, 100, '×');

const beat = group({
  startSeconds: seconds(0),
  seconds: seconds(2),
  text: shown(''),
  sprite: sprite(),
  from: place,
  to: place,
  fromScale: scale,
  toScale: scale,
  effect: choice('none', 'shake', 'spin', 'burst'),
  sound: sound(),
});

const step = group({ text: shown(''), until: choice('move', 'press', 'drag', 'score') }, 'line');

const menuSchema = item({
  plays: optional(reference()),
  title: shown(''),
  subtitle: shown(''),
  hint: optional(anyShown()),
  logo: sprite(),
  button: sprite(),
  intro: withDefault(list(beat, 100), []),
  tutorial: withDefault(list(step, 20), []),
  texts: section({
    play: shown('Play'),
    tutorial: shown('How to play'),
    scores: shown('High scores'),
    settings: shown('Settings'),
    resume: shown('Resume'),
    retry: shown('Play again'),
    quit: shown('Quit'),
    back: shown('Back'),
    skip: shown('Skip'),
    volume: shown('Volume'),
    shake: shown('Screen shake'),
    flashes: shown('Reduce flashing'),
    fps: shown('FPS counter'),
    fullScreen: shown('Full screen'),
    won: shown('YOU WIN'),
    lost: shown('GAME OVER'),
    best: shown('New best!'),
    saveRuns: optional(anyShown()),
  }),
  look: section({ ...textLook, starColor: color('#c4d2ff') }),
});

export type Menu = z.output<typeof menuSchema>;

export const format: KindFormat<Menu> = { schema: menuSchema };
