// Stars, shimmer and explosions. They have random streams of their own, and never touch the state.
import type { Look } from '../../../content/kinds/look.ts';
import type { Round } from '../../../content/kinds/round.ts';
import { createRng, nextRandom, randomBetween } from '../../../content/math/rng.ts';
import { polar, sin, TAU } from '../../../content/math/trig.ts';
import { distance, type Point, type Size } from '../../../content/math/vector.ts';
import type { Flight } from '../../../content/sample/flights.ts';
import type { Screen } from '../../core/screen.ts';
import { withCommas } from '../../core/text.ts';

export function drawStars(screen: Screen, look: Look, field: Size, seed: number, seconds: number): void {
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

export interface Explosion extends Point {
  startSeconds: number;
  colors: string[];
  /** Floats up from it, unless it is 0. */
  points: number;
  seed: number;
}

/** The label outlasts the sparks by this factor. */
const LINGER = 1.5;

export const isOver = (explosion: Explosion, look: Look, seconds: number): boolean =>
  seconds - explosion.startSeconds >= look.explosionSeconds * LINGER;

/** Points that would be drawn over each other become one number, which grows as a line of aliens is hit. */
export function addExplosion(explosions: Explosion[], fresh: Explosion, look: Look): void {
  for (const older of explosions) {
    if (distance(older, fresh) > look.explosionRadius) continue;
    fresh.points += older.points;
    older.points = 0;
  }
  explosions.push(fresh);
}

export function drawExplosion(screen: Screen, explosion: Explosion, look: Look, seconds: number): void {
  const { x, y, colors, points } = explosion;
  const age = Math.max(0, seconds - explosion.startSeconds) / look.explosionSeconds;
  const life = 1 - age;
  if (life > 0) {
    const radius = look.explosionRadius * (1 - life * life * life);
    const rng = createRng(explosion.seed, 'sparks');
    screen.ring(x, y, radius * 0.7, 1 + 14 * life * life * life, look.textColor, life * life * life);
    for (let spark = 0; spark < look.explosionSparks; spark++) {
      const offset = polar(radius * randomBetween(rng, 0.3, 1), nextRandom(rng) * TAU);
      const size = randomBetween(rng, 4, 9) * life;
      screen.box(x + offset.x, y + offset.y, size, size, colors[spark % colors.length] ?? look.textColor);
    }
  }
  const style = {
    font: look.font,
    size: look.textSize * 0.75,
    color: look.accentColor,
    alpha: 2 * (LINGER - age),
  };
  if (points > 0) screen.text(withCommas(points), x, y - age * look.textSize, style);
}
