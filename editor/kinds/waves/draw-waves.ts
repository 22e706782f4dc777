import { SHIP_SPRITE } from '../../../content/builtin/items.ts';
import { shipOf, spriteOf } from '../../../content/builtin/resolve.ts';
import type { Anchor } from '../../../content/math/bezier.ts';
import { ORIGIN, outsideBy } from '../../../content/math/vector.ts';
import type { LaneFlight } from '../../../content/sample/flights.ts';
import { isFlying, spriteTurn } from '../../../content/sample/schedule.ts';
import { screenOn } from '../../../runtime/browser/canvas-screen.ts';
import { drawSprite } from '../../../runtime/browser/sprite-images.ts';
import { drawBackdrop } from '../../../runtime/modes/shooter/effects.ts';
import { shipY } from '../../../runtime/modes/shooter/gun.ts';
import type { Pen } from '../../canvas/pen.ts';
import { COLORS } from '../../ui/colors.ts';
import type { Preview } from './preview.ts';

/** The field as the game shows it, with the player's ship on its line. */
export function drawField(
  pen: Pen,
  { content, field, round }: Pick<Preview, 'content' | 'field' | 'round'>,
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

/** Ships in single file share a path; this gives the first on each. */
export const leaders = (flights: readonly LaneFlight[]): LaneFlight[] =>
  [
    ...new Map<readonly Anchor[], LaneFlight>(
      flights.toReversed().map((flight) => [flight.path, flight]),
    ).values(),
  ].reverse();

export function drawShips(
  pen: Pen,
  { content, field, schedule }: Preview,
  seconds: number,
  alphaOf: (wave: number) => number,
): void {
  schedule.waves.forEach((wave, index) => {
    const time = seconds - wave.startSeconds;
    for (const flight of wave.flights) {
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
