import type { Look } from '../../../content/fields/look.ts';
import { flightsWithin, type LaneFlight } from '../../../content/kinds/patterns/flights.ts';
import { isFlying, spriteTurn } from '../../../content/kinds/rounds/schedule.ts';
import { shipOf, shipY } from '../../../content/kinds/ships/ship.ts';
import { SHIP_SPRITE } from '../../../content/kinds/sprites/built-in.ts';
import { spriteOf } from '../../../content/kinds/sprites/frames.ts';
import { ORIGIN, outsideBy } from '../../../content/math/vector.ts';
import { screenOn } from '../../../runtime/browser/canvas-screen.ts';
import { drawSprite } from '../../../runtime/browser/sprite-images.ts';
import type { MissedShip } from '../../../runtime/games/shooter/solver.ts';
import { drawBackdrop } from '../../../runtime/games/shooter/stage-draw.ts';
import type { Pen } from '../../canvas/pen.ts';
import { COLORS } from '../../ui/colors.ts';
import type { Preview } from './preview.ts';

const REACH_DOT_SECONDS = 1 / 30;

/** The field as the game shows it, with the player's ship on its line. */
export function drawField(
  pen: Pen,
  {
    content,
    field,
    round,
  }: Pick<Preview, 'content' | 'field'> & { round: { ship?: string | undefined; look: Look } },
): void {
  const screen = screenOn(pen.context, field, 1 / pen.pixel);
  const ship = shipOf(content, round.ship);
  const y = shipY(ship, field);
  drawBackdrop(screen, round.look, field, 1, 0);
  pen.box(ORIGIN, { x: field.width, y: field.height }, { stroke: COLORS.line });
  pen.line({ x: 0, y }, { x: field.width, y }, { stroke: COLORS.line, dash: [3, 4] });
  pen.label(
    `${field === content.field ? 'Play field' : 'Preview'} ${field.width} × ${field.height}`,
    ORIGIN,
    { x: 0, y: -11 },
  );
  screen.sprite(spriteOf(content, ship.sprite, SHIP_SPRITE), field.width / 2, y, 0);
}

/** More of one pattern's paths than this would be a solid blot, and slow to draw. */
const MOST_PIECES_TRACED = 200_000;

/** Ships in single file share a path; this gives the first on each, or on some of them if they are very many. */
export function leaders(flights: readonly LaneFlight[]): readonly LaneFlight[] {
  const firsts = [
    ...new Map(flights.toReversed().map((flight) => [flight.route, flight])).values(),
  ].reverse();
  return flightsWithin(firsts, Math.max(MOST_PIECES_TRACED, ...firsts.map(({ route }) => route.pieces)));
}

export function drawShips(
  pen: Pen,
  { content, field, schedule, drawn }: Preview,
  seconds: number,
  alphaOf: (wave: number) => number,
): void {
  schedule.waves.forEach((wave, index) => {
    const time = seconds - wave.startSeconds;
    for (const flight of drawn[index]!) {
      if (!isFlying(flight, time)) continue;
      const pose = flight.poseAt(time);
      pen.context.globalAlpha = alphaOf(index) * (outsideBy(pose, field) > 0 ? 0.45 : 1);
      drawSprite(
        pen.context,
        spriteOf(content, wave.sprite),
        pose.x,
        pose.y,
        time - flight.startSeconds,
        spriteTurn(wave.facing, pose),
      );
    }
  });
  pen.context.globalAlpha = 1;
}

/** Rings and numbers each ship that the best play missed, and marks the stretch of its way on which it could be hit. */
export function drawMissed(
  pen: Pen,
  { round, schedule }: Preview,
  seconds: number,
  missed: readonly MissedShip[],
): void {
  for (const { wave, ship, spans } of missed) {
    const { flights, startSeconds = 0 } = schedule.waves[wave] ?? {};
    const flight = flights?.[ship];
    if (!flight || !isFlying(flight, seconds - startSeconds)) continue;
    for (const [from, to] of spans)
      for (let at = from; at <= to; at += REACH_DOT_SECONDS)
        pen.dots([flight.poseAt(at - startSeconds)], 1.5, { fill: COLORS.gold });
    const pose = flight.poseAt(seconds - startSeconds);
    const radius = (0.65 * Math.max(round.alienBox.width, round.alienBox.height)) / pen.pixel;
    pen.dots([pose], radius, { stroke: COLORS.gold, width: 1.5, dash: [4, 3] });
    pen.label(String(ship + 1), pose, { x: 0, y: -radius - 8 }, COLORS.gold, 'center');
  }
}
