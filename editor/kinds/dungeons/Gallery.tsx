import { Check, TriangleAlert } from 'lucide-react';
import { memo, useDeferredValue } from 'react';
import { counted } from '../../../content/data/words.ts';
import type { Dungeon } from '../../../content/kinds/dungeons/schema.ts';
import type { DungeonMap } from '../../../content/kinds/dungeons/seed-maps.ts';
import type { Content } from '../../../content/pack/content.ts';
import { withCommas } from '../../../runtime/core/text.ts';
import { Pen } from '../../canvas/pen.ts';
import { playTestState } from '../../playtest/playtest.ts';
import { useContent, useEditor, useView } from '../../ui/editor-context.ts';
import type { ItemProps } from '../../ui/kind-editor.ts';
import { Picture } from '../../ui/Picture.tsx';
import { RollAgain, SeedCard, useStripSeeds } from '../../ui/seed-strip.tsx';
import { shareText } from '../rooms/Appearances.tsx';
import { drawDoorsAndKeys } from './draw-doors.ts';
import { drawRooms } from './dungeon-map.ts';
import { keyColorsIn } from './key-colors.ts';
import { useMaps } from './use-maps.ts';
import { useDungeonOdds } from './ZoneRooms.tsx';

/** Of a picture's longer side, in pixels. */
const SIDE = 280;
/** A dungeon that takes more steps to furnish is pictured by its rooms' outlines. */
const PICTURE_STEPS = 2_000_000;

const SeedMap = memo(function SeedMap({
  map,
  content,
  isCurrent,
}: {
  map: DungeonMap;
  content: Content;
  isCurrent: boolean;
}) {
  const { document } = useEditor();
  const { seed, rooms, fault } = map;
  const cell = SIDE / Math.max(map.width, map.height);
  function draw(context: CanvasRenderingContext2D): void {
    context.scale(cell, cell);
    drawRooms(context, map, content);
    drawDoorsAndKeys(new Pen(context, 1 / cell), rooms, keyColorsIn(content));
  }
  const size = counted(rooms.filter(({ isCorridor }) => !isCorridor).length, 'room');
  return (
    <SeedCard
      caption={`seed ${seed} · ${fault ? (fault.isBlocked ? 'blocked' : 'fails') : size}`}
      title="Show this one"
      isCurrent={isCurrent}
      onClick={() => document.view(playTestState).setState({ seed })}
    >
      <Picture
        width={Math.ceil(map.width * cell)}
        height={Math.ceil(map.height * cell)}
        draw={draw}
        showsSprites
      />
    </SeedCard>
  );
});

export function Gallery({ id }: ItemProps) {
  const content = useDeferredValue(useContent());
  const current = useView(playTestState, (state) => state.seed);
  const seeds = useStripSeeds();
  const { maps = [], isStale } = useMaps(
    content,
    content.dungeons[id]!,
    seeds[0]!,
    seeds.length,
    PICTURE_STEPS,
  );
  if (maps.length === 0 && isStale) return <p className="empty">Laying out the first seeds…</p>;
  return (
    <div className="seed-strip" aria-busy={isStale}>
      {maps.map((map) => (
        <SeedMap key={map.seed} map={map} content={content} isCurrent={map.seed === current} />
      ))}
    </div>
  );
}

export function LayoutRate({ dungeon }: { dungeon: Dungeon }) {
  const { document } = useEditor();
  const { result, isStale } = useDungeonOdds(dungeon);
  const example = result?.firstFailure ?? result?.firstBlocked;
  return (
    result && (
      <p role="status" className="verdict success-rate" aria-busy={isStale}>
        {example ? (
          <TriangleAlert className="worked-out" color="var(--warning)" />
        ) : (
          <Check className="worked-out" color="var(--fine)" />
        )}
        <span
          className="worked-out"
          title="Each is walked to its last room with this dungeon's ball, before any upgrade."
        >
          {shareText(result.seeds - result.failures - result.blocked, result.seeds)} of{' '}
          {withCommas(result.seeds)} seeds give a dungeon
          {result.blocked > 0 && ' that can be finished'}
        </span>
        {example && (
          <button
            type="button"
            className="button small"
            onClick={() => document.view(playTestState).setState({ seed: example.seed })}
          >
            Show seed {example.seed}
          </button>
        )}
      </p>
    )
  );
}

export const SuccessRate = ({ id }: ItemProps) => (
  <>
    <LayoutRate key={id} dungeon={useContent().dungeons[id]!} />
    <RollAgain />
  </>
);
