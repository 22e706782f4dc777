import { useMemo } from 'react';
import { own } from '../../../content/data/address.ts';
import { roomsTakenBy } from '../../../content/kinds/dungeons/home.ts';
import { layOut } from '../../../content/kinds/dungeons/layout.ts';
import { type Appearances, roomAppearances, sourcesOf } from '../../../content/kinds/dungeons/odds.ts';
import type { Content } from '../../../content/pack/content.ts';
import { withCommas } from '../../../runtime/core/text.ts';
import type { EditorDocument } from '../../document/document.ts';
import { Row } from '../../inspector/FieldRow.tsx';
import { playTestState } from '../../playtest/playtest.ts';
import { useDocument, useEditor } from '../../ui/editor-context.ts';
import { useTask } from '../../ui/use-task.ts';

/** The ids of the dungeons that ask for a room; or else of the one in which it is play-tested. */
export function dungeonsOf(content: Content, id: string): string[] {
  const room = content.rooms[id]!;
  const ids = Object.keys(content.dungeons).sort();
  const takers = ids.filter(
    (each) => roomsTakenBy({ ...content, rooms: { room } }, content.dungeons[each]!).length > 0,
  );
  return takers.length > 0 ? takers : ids.slice(0, 1);
}

/** A line for each dungeon, which has its name when the project has others. */
export function AppearanceRows({ id, dungeonIds }: { id: string; dungeonIds: string[] }) {
  const { document } = useEditor();
  const dungeons = useDocument(({ project }) => project.items.dungeons);
  const outlines = useDocument(({ project }) => sourcesOf(project.items));
  const args = useMemo(
    (): Parameters<typeof roomAppearances> => [
      outlines,
      dungeonIds.map((each) => dungeons[each]!.zones),
      SEEDS_TRIED,
    ],
    [outlines, dungeons, dungeonIds],
  );
  const { result, isStale } = useTask(roomAppearances, args);
  return dungeonIds.map((dungeonId, index) => {
    const odds = result?.[index];
    const name = dungeons[dungeonId]!.name || dungeonId;
    const runs = Object.keys(dungeons).length > 1 ? name : 'runs';
    return (
      <Row
        key={dungeonId}
        label={index === 0 ? 'Appears' : 'and'}
        help={`Counted over ${withCommas(odds?.seeds ?? SEEDS_TRIED)} seeds of ${name}. Click to see it on the map.`}
      >
        <button
          type="button"
          className="button quiet small appearances"
          aria-busy={isStale}
          onClick={() => showOnMap(document, dungeonId, id, odds)}
        >
          <span className="worked-out">
            {odds ? `in ${shareText(own(odds.appearances, id) ?? 0, odds.seeds)} of ${runs}` : 'counting…'}
          </span>
        </button>
      </Row>
    );
  });
}

export const SEEDS_TRIED = 1000;

/** Never rounded to none or to all, unless it is. */
export function shareText(count: number, seeds: number): string {
  const percent = (100 * count) / seeds;
  return `${percent < 1 || percent > 99 ? Math.round(percent * 10) / 10 : Math.round(percent)}%`;
}

/** Opens a dungeon with one template outlined, at a seed that has it. */
export function showOnMap(
  document: EditorDocument,
  dungeonId: string,
  roomId: string,
  odds: Appearances | undefined,
  also: string[] = [],
): void {
  const { items } = document.state.project;
  const isThere = layOut(
    items,
    items.dungeons[dungeonId]!.zones,
    document.view(playTestState).getState().seed,
  ).rooms.some(({ template }) => template === roomId);
  const seed = own(odds?.firstSeeds ?? {}, roomId);
  if (!isThere && seed) document.view(playTestState).setState({ seed });
  document.open(`dungeons/${dungeonId}`, [...also, `rooms/${roomId}`]);
}
