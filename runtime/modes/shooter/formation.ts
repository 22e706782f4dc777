// How an ordinary level's aliens move: arriving, swaying in their places, and swooping.
import type { Campaign } from '../../../content/kinds/campaign.ts';
import type { Content } from '../../../content/kinds/kinds.ts';
import { nextRandom, pickOne, type Rng } from '../../../content/math/rng.ts';
import { secondsOf } from '../../../content/math/time.ts';
import { sin, TAU } from '../../../content/math/trig.ts';
import { add, clamp, lerp, type Point, scale, type Size, subtract } from '../../../content/math/vector.ts';
import { own } from '../../../content/pack/address.ts';
import { flightsOf } from '../../../content/sample/flights.ts';
import { rowTypes } from '../../../content/sample/levels.ts';
import { spriteTurn } from '../../../content/sample/schedule.ts';
import type { Alien, Doing, LevelStage } from './state.ts';

export function placeOf(
  { formation }: Campaign,
  field: Size,
  { columns, sway }: Pick<LevelStage, 'columns' | 'sway'>,
  row: number,
  column: number,
): Point {
  const room = Math.max(0, field.width - formation.alienBox.width * 1.5);
  const gap = Math.min(formation.spacing.width, room / Math.max(1, columns - 1));
  const swing = Math.min(formation.sway, (room - gap * (columns - 1)) / 2);
  return {
    x: field.width / 2 + (column - (columns - 1) / 2) * gap + swing * sin(sway * TAU),
    y: formation.top + row * formation.spacing.height,
  };
}

export function createAliens(campaign: Campaign, columns: number): Alien[] {
  const waiting = { x: 0, y: -campaign.formation.alienBox.height };
  return rowTypes(campaign).flatMap((kind, row) =>
    Array.from({ length: columns }, (_, column): Alien => {
      // From the middle outward, a few ticks apart.
      const doing: Doing = { type: 'arriving', ticks: -Math.round(6 * Math.abs(column - (columns - 1) / 2)) };
      return { ...waiting, previous: { ...waiting }, turn: 0, kind, row, column, damage: 0, doing };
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
  return {
    ...add(facing(pose), aside),
    turn: progress > 0 ? spriteTurn(pattern.facing, pose) * (doing.mirrored ? -1 : 1) : 0,
  };
}

export function moveAliens(stage: LevelStage, campaign: Campaign, content: Content, speed: number): void {
  const { formation } = campaign;
  stage.sway += secondsOf(speed) / formation.swaySeconds;
  for (const alien of stage.aliens) {
    const place = placeOf(campaign, content.field, stage, alien.row, alien.column);
    let pose: (Point & { turn: number }) | undefined = { ...place, turn: 0 };
    alien.previous = { x: alien.x, y: alien.y };

    if (alien.doing.type === 'swooping') {
      alien.doing.seconds += secondsOf(speed);
      pose = swoopPose(alien.doing, place, content);
      if (!pose) alien.doing = { type: 'arriving', ticks: -1 };
    }
    if (alien.doing.type === 'arriving') {
      const left = 1 - clamp(secondsOf(++alien.doing.ticks) / formation.arriveSeconds, 0, 1);
      pose = { x: place.x, y: lerp(place.y, -formation.alienBox.height, left * left), turn: 0 };
      // Coming in at the top is a jump, and must not sweep through all that lies between.
      if (left === 1) alien.previous = { x: pose.x, y: pose.y };
      if (left === 0) alien.doing = { type: 'resting' };
    }
    Object.assign(alien, pose);
  }
}
