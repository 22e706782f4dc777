import type { RoomHeat } from '../../runtime/balance/report.ts';
import type { Ground } from '../../runtime/core/game.ts';
import { Picture } from './Picture.tsx';

const SIDE = 420;
const BARE_GROUND = '#252b3a';

/** From dull red to bright yellow. */
const heatColor = (share: number): string => `hsl(${share * 52} 100% ${50 + share * 16}%)`;

/** It draws in cells, of which one is `cellPixels` wide on the screen. */
export function drawHeat(
  context: CanvasRenderingContext2D,
  cells: RoomHeat['cells'],
  cellPixels: number,
): void {
  for (const { x, y, damage } of cells.toReversed()) {
    const share = damage / cells[0]!.damage;
    context.fillStyle = heatColor(share);
    context.beginPath();
    context.arc(x + 0.5, y + 0.5, Math.max(0.5, 3 / cellPixels) * Math.sqrt(share), 0, 2 * Math.PI);
    context.fill();
  }
}

export function HeatPicture({ ground, heat }: { ground: Ground; heat: Pick<RoomHeat, 'cells' | 'damage'> }) {
  const { width, height } = ground;
  const cell = Math.ceil(SIDE / Math.max(width, height));
  const worst = heat.cells[0]!;

  function draw(context: CanvasRenderingContext2D): void {
    context.scale(cell, cell);
    context.fillStyle = BARE_GROUND;
    if (ground.draw) ground.draw(context);
    else context.fillRect(0, 0, width, height);
    // The room is dimmed, and what lies outside it stays clear.
    context.globalCompositeOperation = 'source-atop';
    context.fillStyle = '#0005';
    context.fillRect(0, 0, width, height);
    context.globalCompositeOperation = 'source-over';
    drawHeat(context, heat.cells, cell);
  }

  const where = height === 1 ? `strip ${worst.x + 1} of ${width}` : `column ${worst.x}, row ${worst.y}`;
  const worstPlace = `The worst place is ${where}, with ${Math.round((100 * worst.damage) / heat.damage)}% of the damage.`;
  return (
    <div role="img" aria-label={worstPlace} title={worstPlace}>
      <Picture width={width * cell} height={height * cell} draw={draw} />
    </div>
  );
}
