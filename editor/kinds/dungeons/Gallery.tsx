import { Check, TriangleAlert } from 'lucide-react';
import { memo, useDeferredValue } from 'react';
import type { Content } from '../../../content/kinds/kinds.ts';
import { nameAt } from '../../../content/pack/items.ts';
import { usePlayTest } from '../../playtest/playtest.ts';
import { useContent, useEditor } from '../../ui/editor-context.ts';
import { Picture } from '../../ui/Picture.tsx';
import { RollAgain, SeedCard, useStripSeeds } from '../../ui/seed-strip.tsx';
import { counted } from '../../ui/words.ts';
import type { ItemProps } from '../kind-editor.ts';
import { drawRooms, mapOf } from './dungeon-map.ts';
import { shareOf, useDungeonOdds } from './use-odds.ts';

/** Of a picture's longer side, in pixels. */
const SIDE = 280;

const SeedMap = memo(function SeedMap({
  content,
  id,
  seed,
  isCurrent,
}: {
  content: Content;
  id: string;
  seed: number;
  isCurrent: boolean;
}) {
  const { zones } = content.dungeons[id]!;
  const map = mapOf(content, zones, seed);
  const cell = SIDE / Math.max(map.width, map.height);
  function draw(context: CanvasRenderingContext2D): void {
    context.scale(cell, cell);
    drawRooms(context, map, content.tiles, zones);
  }
  return (
    <SeedCard
      caption={`seed ${seed} · ${map.failure ? 'fails' : counted(map.rooms.length, 'room')}`}
      title="Show this one"
      isCurrent={isCurrent}
      onClick={() => usePlayTest.setState({ seed })}
    >
      <Picture width={Math.ceil(map.width * cell)} height={Math.ceil(map.height * cell)} draw={draw} />
    </SeedCard>
  );
});

export function Gallery({ id }: ItemProps) {
  const content = useDeferredValue(useContent());
  const current = usePlayTest((state) => state.seed);
  return (
    <div className="seed-strip">
      {useStripSeeds().map((seed) => (
        <SeedMap key={seed} content={content} id={id} seed={seed} isCurrent={seed === current} />
      ))}
    </div>
  );
}

export function SuccessRate({ id }: ItemProps) {
  const { document } = useEditor();
  const content = useContent();
  const { result, isStale } = useDungeonOdds(content.dungeons[id]!.zones);
  const blocked = result?.firstBlocked;
  const failure = result?.firstFailure;
  return (
    <>
      {result && (
        <p role="status" className="verdict success-rate" aria-busy={isStale}>
          {failure || blocked ? (
            <TriangleAlert className="worked-out" color="var(--warning)" />
          ) : (
            <Check className="worked-out" color="var(--fine)" />
          )}
          <span className="worked-out">
            {shareOf(result.seeds - result.failures - result.blocked, result.seeds)} of{' '}
            {result.seeds.toLocaleString('en')} seeds give a dungeon
          </span>
          {blocked && !failure && (
            <button
              type="button"
              className="button small"
              title={`In seed ${blocked.seed}, the way leads through a door of this room that the ball may not reach. Click to open it.`}
              onClick={() => document.open(`rooms/${blocked.template}`)}
            >
              {shareOf(result.blocked, result.seeds)} blocked in{' '}
              {nameAt(content, `rooms/${blocked.template}`)}
            </button>
          )}
          {failure && (
            <button
              type="button"
              className="button small"
              onClick={() => usePlayTest.setState({ seed: failure.seed })}
            >
              Show seed {failure.seed}
            </button>
          )}
        </p>
      )}
      <RollAgain />
    </>
  );
}
