// Explosions and floating texts. They have random streams of their own, and never touch a game's state.

import { memoByItem } from '../../content/data/memo.ts';
import type { TextLook } from '../../content/fields/look.ts';
import type { Sprite } from '../../content/kinds/sprites/schema.ts';
import { createRng, nextRandom, randomBetween } from '../../content/math/rng.ts';
import { polar, TAU } from '../../content/math/trig.ts';
import { clamp, distance, type Point, type Size } from '../../content/math/vector.ts';
import type { Screen } from './screen.ts';
import { textStyle, withCommas } from './text.ts';

export const colorsOf = ({ palette }: Sprite): string[] => palette.map((entry) => entry.color);

/** An explosion, a floating text, or both. */
export interface Burst extends Point {
  startSeconds: number;
  /** Times the look's explosion. 0 is the text alone. */
  size: number;
  colors: string[];
  /** The radius of a disc that is lit at once and fades, to show how far a blast reached. */
  flash?: number;
  /** These float up from it, unless they are 0 and empty. */
  points: number;
  message?: string | undefined;
}

/** The text outlasts the sparks by this factor. */
const LINGER = 1.5;

/** From 0 to 1 for the sparks. A larger burst takes longer, and so does a message, which must be read. */
const ageOf = (burst: Burst, look: TextLook, seconds: number): number =>
  Math.max(0, seconds - burst.startSeconds) /
  (look.explosionSeconds * (burst.message ? 2 : clamp(burst.size, 0.3, 2)));

/** Where each spark goes, in the explosion's radii. */
const sparksOf = memoByItem(({ x, size, startSeconds }: Burst, count: number) => {
  const rng = createRng(startSeconds + x, 'sparks');
  return Array.from({ length: Math.ceil(count * Math.min(size, 4)) }, () => ({
    ...polar(randomBetween(rng, 0.3, 1), nextRandom(rng) * TAU),
    width: randomBetween(rng, 4, 9),
  }));
});

export function drawBurst(screen: Screen, burst: Burst, look: TextLook, field: Size, seconds: number): void {
  const { x, y, size, colors, points, message } = burst;
  const age = ageOf(burst, look, seconds);
  const life = 1 - age;
  if (life > 0 && size > 0) {
    const radius = look.explosionRadius * size * (1 - life * life * life);
    if (burst.flash && !screen.noFlashes)
      screen.disc(x, y, burst.flash, colors[0] ?? look.textColor, 0.7 * life * life * life * life);
    screen.ring(
      x,
      y,
      radius * 0.7,
      1 + 14 * Math.min(size, 3) * life * life * life,
      look.textColor,
      life * life * life,
    );
    const sparks = sparksOf(burst, look.explosionSparks);
    for (let at = 0; at < sparks.length; at++) {
      const spark = sparks[at]!;
      const width = spark.width * life;
      screen.box(
        x + spark.x * radius,
        y + spark.y * radius,
        width,
        width,
        colors[at % colors.length] ?? look.textColor,
      );
    }
  }
  const text = message || (points > 0 && withCommas(points));
  if (!text) return;
  const style = textStyle(look, 0.75, { color: look.accentColor, alpha: 2 * (LINGER - age) });
  const margin = Math.min(field.width / 2, text.length * style.size * 0.35);
  screen.text(text, clamp(x, margin, field.width - margin), y - age * look.textSize, style);
}

export function createBursts() {
  let bursts: Burst[] = [];
  return {
    /** Points that would be drawn over each other become one number, which grows as a line of aliens is hit. */
    add(fresh: Burst, look: TextLook): void {
      for (const older of fresh.points > 0 ? bursts : []) {
        if (distance(older, fresh) > look.explosionRadius) continue;
        fresh.points += older.points;
        older.points = 0;
      }
      bursts.push(fresh);
    },
    draw(screen: Screen, look: TextLook, field: Size, seconds: number): void {
      bursts = bursts.filter((burst) => ageOf(burst, look, seconds) < LINGER);
      for (const burst of bursts) drawBurst(screen, burst, look, field, seconds);
    },
  };
}
