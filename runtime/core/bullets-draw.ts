import { own } from '../../content/data/address.ts';
import { bulletLook, type Bullets } from '../../content/kinds/attacks/bullets.ts';
import { secondsOf } from '../../content/math/time.ts';
import type { Content } from '../../content/pack/content.ts';
import type { Screen } from './screen.ts';

/** Draws each bullet as its sprite, turned to its heading, or else as a glowing disc of its colour. */
export function drawBullets(
  screen: Screen,
  bullets: Bullets,
  content: Pick<Content, 'attacks' | 'sprites'>,
  blend = 1,
): void {
  const behind = secondsOf(1 - blend);
  const { x: left, y: top, width, height } = screen.sight;
  screen.crowd(bullets.count, (crowd) => {
    for (let index = 0; index < bullets.count; index++) {
      const x = bullets.x[index]! - bullets.speedX[index]! * behind;
      const y = bullets.y[index]! - bullets.speedY[index]! * behind;
      const radius = bullets.radius[index]!;
      const reach = 3 * radius;
      if (x < left - reach || y < top - reach || x > left + width + reach || y > top + height + reach)
        continue;
      const look = bulletLook(bullets, content, index);
      const sprite = own(content.sprites, look.sprite);
      const age = secondsOf(bullets.tick - bullets.born[index]!);
      if (sprite) crowd.sprite(sprite, x, y, age, bullets.heading[index]! - Math.PI / 2, 2 * radius);
      else crowd.glow(x, y, radius, look.color);
    }
  });
}
