// How an ordinary level's aliens move: arriving, swaying in their places, and swooping.

import { own } from '../../../content/data/address.ts';
import { rowTypes } from '../../../content/kinds/campaigns/levels.ts';
import type { Campaign } from '../../../content/kinds/campaigns/schema.ts';
import { flightsOf } from '../../../content/kinds/patterns/flights.ts';
import { spriteTurn } from '../../../content/kinds/rounds/schedule.ts';
import { nextRandom, pickOne, type Rng } from '../../../content/math/rng.ts';
import { secondsOf } from '../../../content/math/time.ts';
import { sin, TAU } from '../../../content/math/trig.ts';
import { add, clamp, lerp, type Point, scale, type Size, subtract } from '../../../content/math/vector.ts';
import type { Content } from '../../../content/pack/content.ts';
import type { Alien, Doing, LevelStage } from './state.ts';

/** Gives the place of each row and column, as the formation now stands. */
export function placesOf(
  { formation }: Campaign,
  field: Size,
  { columns, sway }: Pick<LevelStage, 'columns' | 'sway'>,
): (row: number, column: number) => Point {
  const room = Math.max(0, field.width - formation.alienBox.width * 1.5);
  const gap = Math.min(formation.spacing.width, room / Math.max(1, columns - 1));
  const swung = Math.min(formation.sway, (room - gap * (columns - 1)) / 2) * sin(sway * TAU);
  return (row, column) => ({
    x: field.width / 2 + (column - (columns - 1) / 2) * gap + swung,
    y: formation.top + row * formation.spacing.height,
  });
}

export function createAliens(campaign: Campaign, columns: number): Alien[] {
  const y = -campaign.formation.alienBox.height;
  return rowTypes(campaign).flatMap((kind, row) =>
    Array.from({ length: columns }, (_, column): Alien => {
      // From the middle outward, a few ticks apart.
      const doing: Doing = { type: 'arriving', ticks: -Math.round(6 * Math.abs(column - (columns - 1) / 2)) };
      return { x: 0, y, previous: { x: 0, y }, turn: 0, kind, row, column, damage: 0, doing };
    }),
  );
}

/** Sends one alien along each flight of a pattern, and tells whether any went. */
export function startSwoop(stage: LevelStage, campaign: Campaign, content: Content, rng: Rng): boolean {
  const pattern = pickOne(campaign.swoops.patterns, rng);
  if (pattern === undefined) return false;
  const mirrored = nextRandom(rng) < 0.5;
  const resting = stage.aliens.filter(({ doing }) => doing.type === 'resting');
  const flyers = flightsOf(content.patterns[pattern]!, content.field).slice(0, resting.length);
  flyers.forEach((_, flight) => {
    const alien = pickOne(resting, rng)!;
    resting.splice(resting.indexOf(alien), 1);
    alien.doing = { type: 'swooping', pattern, flight, mirrored, seconds: 0 };
  });
  return flyers.length > 0;
}

/** Where a swoop has brought an alien; nothing once it is over, or if its pattern is gone. */
function swoopPose(
  doing: Doing & { type: 'swooping' },
  place: Point,
  content: Content,
): (Point & { turn: number }) | undefined {
  const pattern = own(content.patterns, doing.pattern);
  const flight = pattern && flightsOf(pattern, content.field)[doing.flight];
  if (!pattern || !flight) return undefined;
  const progress = Math.max(0, (doing.seconds - flight.startSeconds) / flight.durationSeconds);
  if (progress >= 1) return undefined;
  const facing = ({ x, y }: Point): Point => ({ x: doing.mirrored ? content.field.width - x : x, y });
  const pose = flight.poseAt(doing.seconds);
  // It starts from its own place and merges into the drawn path, so it leaves the screen where that does.
  const aside = scale(
    subtract(place, facing(flight.pointAt(0))),
    1 - progress * progress * (3 - 2 * progress),
  );
  const { x, y } = add(facing(pose), aside);
  return { x, y, turn: progress > 0 ? spriteTurn(pattern.facing, pose) * (doing.mirrored ? -1 : 1) : 0 };
}

function moveTo(alien: Alien, x: number, y: number, turn = 0): void {
  alien.previous.x = alien.x;
  alien.previous.y = alien.y;
  alien.x = x;
  alien.y = y;
  alien.turn = turn;
}

export function moveAliens(stage: LevelStage, campaign: Campaign, content: Content, speed: number): void {
  const { formation } = campaign;
  stage.sway += secondsOf(speed) / formation.swaySeconds;
  const placeAt = placesOf(campaign, content.field, stage);
  for (const alien of stage.aliens) {
    const { x, y } = placeAt(alien.row, alien.column);
    if (alien.doing.type === 'resting') moveTo(alien, x, y);
    if (alien.doing.type === 'swooping') {
      alien.doing.seconds += secondsOf(speed);
      const pose = swoopPose(alien.doing, { x, y }, content);
      if (pose) moveTo(alien, pose.x, pose.y, pose.turn);
      else alien.doing = { type: 'arriving', ticks: -1 };
    }
    if (alien.doing.type === 'arriving') {
      const left = 1 - clamp(secondsOf(++alien.doing.ticks) / formation.arriveSeconds, 0, 1);
      moveTo(alien, x, lerp(y, -formation.alienBox.height, left * left));
      // Coming in at the top is a jump, and must not sweep through all that lies between.
      if (left === 1) alien.previous = { x: alien.x, y: alien.y };
      if (left === 0) alien.doing = { type: 'resting' };
    }
  }
}
