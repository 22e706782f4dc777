import { own } from '../../content/data/address.ts';
import { homeDungeon, lookOfRoom } from '../../content/kinds/dungeons/home.ts';
import { DEFAULT_ARENA, DEFAULT_ROOM } from '../../content/kinds/rooms/built-in.ts';
import { sizeOf } from '../../content/math/grid.ts';
import { nameAt } from '../../content/pack/content.ts';
import { FIELD_STRIPS } from '../../runtime/balance/log.ts';
import type { RoomHeat } from '../../runtime/balance/report.ts';
import { drawFlat } from '../kinds/rooms/flat-picture.ts';
import { useEditor } from '../ui/editor-context.ts';
import { Picture } from '../ui/Picture.tsx';
import { counted } from '../ui/words.ts';
import type { Study } from './lab-store.ts';
import { closeLab } from './open-lab.ts';
import { Card, useFew } from './parts.tsx';
import { asShare, termsOf } from './wording.ts';

const SIDE = 420;

/** From dull red to bright yellow. */
const heatColor = (share: number): string => `hsl(${share * 52} 100% ${50 + share * 16}%)`;

function HeatMap({ study: { content, play }, heat }: { study: Study; heat: RoomHeat }) {
  const { document } = useEditor();
  const { room: id, cells, damage, visits } = heat;
  const room = own(content.rooms, id);
  const isField = play.startsWith('campaigns/');
  const builtIn = play.startsWith('boards/') ? DEFAULT_ARENA : DEFAULT_ROOM;
  const { rows, doors } = isField ? { rows: ['.'.repeat(FIELD_STRIPS)], doors: [] } : (room ?? builtIn);
  const { width, height } = sizeOf(rows);
  const cell = Math.ceil(SIDE / Math.max(width, height));
  const worst = cells[0]!;

  function draw(context: CanvasRenderingContext2D): void {
    context.scale(cell, cell);
    const look = room ? lookOfRoom(content, id) : homeDungeon(content).zones[0]!;
    drawFlat(context, { rows, doors, markers: [] }, content.tiles, look);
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
    document.open(`rooms/${id}`);
  }

  const where = isField ? `strip ${worst.x + 1} of ${FIELD_STRIPS}` : `column ${worst.x}, row ${worst.y}`;
  const worstPlace = `The worst place is ${where}, with ${asShare(worst.damage / damage)} of the damage.`;
  return (
    <figure data-field={isField || undefined}>
      <div role="img" aria-label={worstPlace} title={worstPlace}>
        <Picture width={width * cell} height={height * cell} draw={draw} />
      </div>
      <figcaption>
        {room ? (
          <button type="button" className="lab-link" onClick={open}>
            {nameAt(content, `rooms/${id}`)}
          </button>
        ) : (
          <span>{isField ? 'Across the field, from left to right' : 'The built-in room'}</span>
        )}
        <span className="note">
          {(damage / visits).toFixed(2)} {termsOf(play).unit} · {counted(visits, 'run')}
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
      note={`A larger, brighter spot is more damage, against that map’s worst.${heats.length > 1 ? ' Rooms are in order of the hearts that a visit costs.' : ''}`}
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
