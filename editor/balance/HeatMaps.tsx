import { capitalised, counted } from '../../content/data/words.ts';
import { itemAt, nameAt } from '../../content/pack/content.ts';
import type { RoomHeat } from '../../runtime/balance/report.ts';
import { asShare } from '../../runtime/balance/wording.ts';
import { useEditor } from '../ui/editor-context.ts';
import { Picture } from '../ui/Picture.tsx';
import type { Study } from './lab-store.ts';
import { closeLab } from './open-lab.ts';
import { Card, useFew } from './parts.tsx';

const SIDE = 420;
const BARE_GROUND = '#252b3a';

/** From dull red to bright yellow. */
const heatColor = (share: number): string => `hsl(${share * 52} 100% ${50 + share * 16}%)`;

function HeatMap({ study: { content, game, play, terms }, heat }: { study: Study; heat: RoomHeat }) {
  const { document } = useEditor();
  const { room: id, cells, damage, visits } = heat;
  const ground = game.ground(content, play, id);
  const { name, width, height } = ground;
  const isStrip = height === 1;
  const cell = Math.ceil(SIDE / Math.max(width, height));
  const worst = cells[0]!;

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
    for (const { x, y, damage: here } of cells.toReversed()) {
      const share = here / worst.damage;
      context.fillStyle = heatColor(share);
      context.beginPath();
      context.arc(x + 0.5, y + 0.5, Math.max(0.5, 3 / cell) * Math.sqrt(share), 0, 2 * Math.PI);
      context.fill();
    }
  }

  function open(): void {
    closeLab(document);
    document.open(name);
  }

  const where = isStrip ? `strip ${worst.x + 1} of ${width}` : `column ${worst.x}, row ${worst.y}`;
  const worstPlace = `The worst place is ${where}, with ${asShare(worst.damage / damage)} of the damage.`;
  return (
    <figure data-strip={isStrip || undefined}>
      <div role="img" aria-label={worstPlace} title={worstPlace}>
        <Picture width={width * cell} height={height * cell} draw={draw} />
      </div>
      <figcaption>
        {itemAt(content, name) ? (
          <button type="button" className="lab-link" onClick={open}>
            {nameAt(content, name)}
          </button>
        ) : (
          <span>{name}</span>
        )}
        <span className="note">
          {(damage / visits).toFixed(2)} {terms.unit} · {counted(visits, 'run')}
        </span>
      </figcaption>
    </figure>
  );
}

export function HeatMaps({ study, heats }: { study: Study; heats: RoomHeat[] }) {
  const [shown, more] = useFew(heats, 4);
  return (
    <Card
      title="Where it hurts"
      isWide={heats.length > 1}
      note={`A larger, brighter spot is more damage, against that map’s worst.${heats.length > 1 ? ` ${capitalised(study.terms.stage)}s are in order of the ${study.terms.unit} that a visit costs.` : ''}`}
    >
      <div className="lab-heats" data-single={heats.length === 1 || undefined}>
        {shown.map((heat) => (
          <HeatMap key={heat.room} study={study} heat={heat} />
        ))}
      </div>
      {more}
    </Card>
  );
}
