// Stars and shimmer. They have random streams of their own, and never touch the state.
import type { Look } from '../../../content/fields/look.ts';
import type { Flight } from '../../../content/kinds/patterns/flights.ts';
import type { Round } from '../../../content/kinds/rounds/schema.ts';
import { createRng, nextRandom, randomBetween } from '../../../content/math/rng.ts';
import { polar, sin } from '../../../content/math/trig.ts';
import type { Size } from '../../../content/math/vector.ts';
import type { Screen } from '../../core/screen.ts';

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
