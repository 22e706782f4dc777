// The sky behind the menus, and the intro that plays on it.

import { own } from '../../../content/data/address.ts';
import type { Menu } from '../../../content/kinds/menus/schema.ts';
import { spriteSize } from '../../../content/kinds/sprites/frames.ts';
import { createRng, nextRandom } from '../../../content/math/rng.ts';
import { polar } from '../../../content/math/trig.ts';
import { lerp, mix } from '../../../content/math/vector.ts';
import type { Content } from '../../../content/pack/content.ts';
import { colorsOf, drawBurst } from '../../core/bursts.ts';
import type { Screen } from '../../core/screen.ts';
import { fadeAt, textStyle } from '../../core/text.ts';

const STARS = 90;
/** A burst goes on for this many of the look's explosion times after its beat. */
const AFTERGLOW = 2;

const endOf = ({ look }: Menu, { startSeconds, seconds, effect }: Menu['intro'][number]): number =>
  startSeconds + seconds + (effect === 'burst' ? AFTERGLOW * look.explosionSeconds : 0);

export const introSeconds = (menu: Menu): number =>
  Math.max(0, ...menu.intro.map((beat) => endOf(menu, beat)));

export function drawSky(screen: Screen, { field }: Content, { look }: Menu, seconds: number): void {
  const rng = createRng(1, 'sky');
  screen.fill(look.background);
  for (let star = 0; star < STARS; star++) {
    const [x, y, near] = [nextRandom(rng), nextRandom(rng), nextRandom(rng)];
    screen.box(
      x * field.width,
      (y * field.height + seconds * near * 12) % field.height,
      1 + 2 * near,
      1 + 2 * near,
      look.starColor,
      0.15 + 0.5 * near,
    );
  }
}

/** It depends on the time alone, so the editor can scrub it. */
export function drawIntro(screen: Screen, content: Content, menu: Menu, seconds: number): void {
  const { field } = content;
  const { look } = menu;
  for (const beat of menu.intro) {
    const time = seconds - beat.startSeconds;
    if (time < 0 || seconds >= endOf(menu, beat)) continue;
    const share = Math.min(1, time / beat.seconds || 0);
    const sprite = own(content.sprites, beat.sprite);
    const place = mix(beat.from, beat.to, share);
    const [x, y, scale] = [
      place.x * field.width,
      place.y * field.height,
      lerp(beat.fromScale, beat.toScale, share),
    ];
    if (sprite && time >= beat.seconds) {
      const radius = (spriteSize(sprite).width * scale) / 2;
      const burst = {
        x,
        y,
        startSeconds: beat.seconds,
        size: (3 * radius) / (look.explosionRadius || 1),
        flash: 2 * radius,
        colors: colorsOf(sprite),
        points: 0,
      };
      drawBurst(screen, burst, look, field, time);
    } else if (sprite) {
      const trembles = ['shake', 'burst'].includes(beat.effect) && !screen.noShake;
      const jolt = polar(trembles ? 1 + 5 * share : 0, time * 140);
      screen.sprite(sprite, x + jolt.x, y + jolt.y, time, beat.effect === 'spin' ? time * 2 : 0, { scale });
    }
    const style = textStyle(look, 1.15, { alpha: fadeAt(time, beat.seconds) });
    if (beat.text) screen.text(beat.text, field.width / 2, field.height * 0.8, style);
  }
}
