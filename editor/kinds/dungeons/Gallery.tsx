import { Check, TriangleAlert } from 'lucide-react';
import { memo, useDeferredValue } from 'react';
import { counted } from '../../../content/data/words.ts';
import type { Content } from '../../../content/pack/content.ts';
import { playTestState } from '../../playtest/playtest.ts';
import { useContent, useEditor, useView } from '../../ui/editor-context.ts';
import type { ItemProps } from '../../ui/kind-editor.ts';
import { Picture } from '../../ui/Picture.tsx';
import { RollAgain, SeedCard, useStripSeeds } from '../../ui/seed-strip.tsx';
import { shareText } from '../rooms/Appearances.tsx';
import { drawRooms, mapOf } from './dungeon-map.ts';
import { useDungeonOdds } from './ZoneRooms.tsx';

/** Of a picture's longer side, in pixels. */
const SIDE = 280;
/** A dungeon that takes more steps to furnish is pictured by its rooms' outlines. */
const PICTURE_STEPS = 2_000_000;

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
  const { document } = useEditor();
  const dungeon = content.dungeons[id]!;
  const map = mapOf(content, dungeon, seed, PICTURE_STEPS);
  const cell = SIDE / Math.max(map.width, map.height);
  function draw(context: CanvasRenderingContext2D): void {
    context.scale(cell, cell);
    drawRooms(context, map, content.tiles, dungeon.zones);
  }
  return (
    <SeedCard
      caption={`seed ${seed} · ${map.fault ? (map.fault.isBlocked ? 'blocked' : 'fails') : counted(map.rooms.length, 'room')}`}
      title="Show this one"
      isCurrent={isCurrent}
      onClick={() => document.view(playTestState).setState({ seed })}
    >
      <Picture width={Math.ceil(map.width * cell)} height={Math.ceil(map.height * cell)} draw={draw} />
    </SeedCard>
  );
});

export function Gallery({ id }: ItemProps) {
  const content = useDeferredValue(useContent());
  const current = useView(playTestState, (state) => state.seed);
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
  const { result, isStale } = useDungeonOdds(content.dungeons[id]!);
  const example = result?.firstFailure ?? result?.firstBlocked;
  return (
    <>
      {result && (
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
            {result.seeds.toLocaleString('en')} seeds give a dungeon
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
      )}
      <RollAgain />
    </>
  );
}
