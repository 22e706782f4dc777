import { own } from '../../../content/data/address.ts';
import { rowTypes } from '../../../content/kinds/campaigns/levels.ts';
import type { Campaign } from '../../../content/kinds/campaigns/schema.ts';
import { flightsOf } from '../../../content/kinds/patterns/flights.ts';
import { spriteOf } from '../../../content/kinds/sprites/frames.ts';
import { shipsOf } from '../../../content/kinds/stages/plan.ts';
import { slotPlace } from '../../../content/kinds/stages/slots.ts';
import type { Content } from '../../../content/pack/content.ts';
import { screenOn } from '../../../runtime/browser/canvas-screen.ts';
import { drawSprite } from '../../../runtime/browser/sprite-images.ts';
import { placesOf } from '../../../runtime/games/shooter/formation.ts';
import { svgPathOf } from '../../canvas/pen.ts';
import { Picture } from '../../ui/Picture.tsx';
import { leaders } from '../rounds/draw-waves.ts';
import { drawShip } from '../stages/draw-stage.ts';

const WIDTH = 400;

/** The upper part of the field, with the formation where the game puts it. */
export function FormationPicture({
  content,
  campaign,
  columns,
}: {
  content: Content;
  campaign: Campaign;
  columns: number;
}) {
  function draw(context: CanvasRenderingContext2D): void {
    const rows = rowTypes(campaign);
    const place = (row: number, column: number) =>
      placesOf(campaign, content.field, { columns, sway: 0 })(row, column);
    context.translate(0, WIDTH / 4);
    context.scale(WIDTH / content.field.width, WIDTH / content.field.width);
    context.translate(0, -place((rows.length - 1) / 2, 0).y);
    rows.forEach((kind, row) => {
      for (let column = 0; column < columns; column++) {
        const { x, y } = place(row, column);
        drawSprite(context, spriteOf(content, campaign.aliens[kind]!.sprite), x, y, 0);
      }
    });
  }
  return <Picture width={WIDTH} height={WIDTH / 2} draw={draw} showsSprites />;
}

/** Its formation, with any ships that only pass through as they are half way along. */
export function StagePicture({ content, stageId }: { content: Content; stageId: string }) {
  function draw(context: CanvasRenderingContext2D): void {
    const [stage, { field }] = [own(content.stages, stageId), content];
    if (!stage) return;
    context.scale(WIDTH / field.width, WIDTH / field.width);
    context.translate(0, field.width / 8 - stage.formation.top);
    const screen = screenOn(context, field, WIDTH / field.width);
    const waves = shipsOf(content, stage);
    const passing = waves.some(([first]) => first?.slot) ? [] : waves.slice(0, 3);
    for (const ship of waves.flat().filter(({ slot }) => slot))
      drawShip(screen, content, ship.enemy, ship.radius, { ...slotPlace(stage, field, ship.slot!), turn: 0 });
    for (const ships of passing)
      for (const ship of ships)
        drawShip(
          screen,
          content,
          ship.enemy,
          ship.radius,
          ship.poseAt((ships[0]!.startSeconds + ships[0]!.endSeconds) / 2),
        );
  }
  return <Picture width={WIDTH} height={WIDTH / 2} draw={draw} showsSprites />;
}

/** A round's first patterns, side by side. */
export function RoundPicture({ content, roundId }: { content: Content; roundId: string }) {
  const { width, height } = content.field;
  const patterns = (own(content.rounds, roundId)?.waves ?? [])
    .slice(0, 5)
    .flatMap((wave) => own(content.patterns, wave.pattern) ?? []);
  return (
    <span className="picture waves" aria-hidden>
      {patterns.map((pattern, index) => (
        <svg key={index} viewBox={`0 0 ${width} ${height}`} fill="none" stroke={pattern.color}>
          <path
            d={leaders(flightsOf(pattern, content.field))
              .map(({ path }) => svgPathOf(path))
              .join('')}
            vectorEffect="non-scaling-stroke"
          />
        </svg>
      ))}
    </span>
  );
}
