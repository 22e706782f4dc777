// Stars, shimmer and explosions. They have random streams of their own, and never touch the state.
import type { Look } from '../../../content/kinds/look.ts';
import type { Round } from '../../../content/kinds/round.ts';
import { createRng, nextRandom, randomBetween } from '../../../content/math/rng.ts';
import { polar, sin, TAU } from '../../../content/math/trig.ts';
import { clamp, distance, type Point, type Size } from '../../../content/math/vector.ts';
import type { Flight } from '../../../content/sample/flights.ts';
import type { Screen } from '../../core/screen.ts';
import { withCommas } from '../../core/text.ts';

export function drawBackdrop(
  screen: Screen,
  look: Look & Partial<Round['look']>,
  field: Size,
  seed: number,
  seconds: number,
): void {
  screen.fill(look.background);
  if (look.tint) screen.fill(look.tint, (look.tintPercent ?? 0) / 100);
  const rng = createRng(seed, 'stars');
  for (let star = 0; star < look.stars; star++) {
    const nearness = randomBetween(rng, 0.2, 1);
    const x = nextRandom(rng) * field.width;
    const y = (nextRandom(rng) * field.height + seconds * look.starSpeed * nearness) % field.height;
    screen.box(x, y, 1 + nearness * 1.5, 1 + nearness * 1.5, look.starColor, nearness * nearness * 0.8);
  }
}

const GLINTS = 12;

/** Glints lie where the alien was a moment ago, so the trail needs no memory and ends with its alien. */
export function drawShimmer(
  screen: Screen,
  { shimmerSeconds, shimmerColor }: Round['look'],
  flight: Flight,
  seconds: number,
): void {
  if (shimmerSeconds === 0) return;
  const gap = shimmerSeconds / GLINTS;
  const newest = Math.floor(seconds / gap);
  for (let glint = newest; glint > newest - GLINTS && glint * gap >= flight.startSeconds; glint--) {
    const life = 1 - (seconds - glint * gap) / shimmerSeconds;
    const { x, y } = flight.poseAt(glint * gap);
    // Multiples of the golden angle scatter evenly, with no need for a random stream.
    const drift = polar(4 + 10 * (1 - life), glint * 2.39996 + flight.startSeconds * 40);
    const size = 2 + life * (3 + 2 * sin(seconds * 40 + glint * 2));
    screen.box(x + drift.x, y + drift.y, size * 1.8, size / 2, shimmerColor, life);
    screen.box(x + drift.x, y + drift.y, size / 2, size * 1.8, shimmerColor, life);
  }
}

/** An explosion, a floating text, or both. */
export interface Burst extends Point {
  startSeconds: number;
  /** Times the look's explosion. 0 is the text alone. */
  size: number;
  colors: string[];
  /** These float up from it, unless they are 0 and empty. */
  points: number;
  message?: string | undefined;
}

/** The text outlasts the sparks by this factor. */
const LINGER = 1.5;

/** From 0 to 1 for the sparks. A larger burst takes longer, and so does a message, which must be read. */
const ageOf = (burst: Burst, look: Look, seconds: number): number =>
  Math.max(0, seconds - burst.startSeconds) / (look.explosionSeconds * (burst.message ? 2 : burst.size || 1));

export const isOver = (burst: Burst, look: Look, seconds: number): boolean =>
  ageOf(burst, look, seconds) >= LINGER;

/** Points that would be drawn over each other become one number, which grows as a line of aliens is hit. */
export function addBurst(bursts: Burst[], fresh: Burst, look: Look): void {
  for (const older of fresh.points > 0 ? bursts : []) {
    if (distance(older, fresh) > look.explosionRadius) continue;
    fresh.points += older.points;
    older.points = 0;
  }
  bursts.push(fresh);
}

export function drawBurst(screen: Screen, burst: Burst, look: Look, field: Size, seconds: number): void {
  const { x, y, size, colors, points, message } = burst;
  const age = ageOf(burst, look, seconds);
  const life = 1 - age;
  if (life > 0 && size > 0) {
    const radius = look.explosionRadius * size * (1 - life * life * life);
    const rng = createRng(burst.startSeconds + x, 'sparks');
    screen.ring(x, y, radius * 0.7, 1 + 14 * size * life * life * life, look.textColor, life * life * life);
    for (let spark = 0; spark < look.explosionSparks * size; spark++) {
      const offset = polar(radius * randomBetween(rng, 0.3, 1), nextRandom(rng) * TAU);
      const width = randomBetween(rng, 4, 9) * life;
      screen.box(x + offset.x, y + offset.y, width, width, colors[spark % colors.length] ?? look.textColor);
    }
  }
  const text = message || (points > 0 && withCommas(points));
  if (!text) return;
  const style = {
    font: look.font,
    size: look.textSize * 0.75,
    color: look.accentColor,
    alpha: 2 * (LINGER - age),
  };
  const margin = Math.min(field.width / 2, text.length * style.size * 0.35);
  screen.text(text, clamp(x, margin, field.width - margin), y - age * look.textSize, style);
}
