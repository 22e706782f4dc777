import { useMemo } from 'react';
import type { Zone } from '../../../content/kinds/dungeon.ts';
import { badDoorsIn } from '../../../content/lint/room.ts';
import { type BadDoors, forLayout } from '../../../content/odds/dungeon-odds.ts';
import { memoByItem } from '../../../content/pack/memo.ts';
import { contentOf, type Project } from '../../../content/pack/project.ts';
import { useTask } from '../../background/run-task.ts';
import type { Tasks } from '../../background/tasks.ts';
import { useDocument } from '../../ui/editor-context.ts';

export const SEEDS_TRIED = 1000;

/** As text, so that it is the same for as long as the doors are. */
const badDoorsText = memoByItem((project: Project) => JSON.stringify(badDoorsIn(contentOf(project))));

export function useDungeonOdds(zones: Zone[]) {
  const outlines = useDocument(({ project }) => forLayout(project.items.rooms));
  const badDoors = useDocument(({ project }) => badDoorsText(project));
  const args = useMemo(
    (): Parameters<Tasks['dungeonOdds']> => [
      outlines,
      zones,
      SEEDS_TRIED,
      { badDoors: JSON.parse(badDoors) as BadDoors },
    ],
    [outlines, zones, badDoors],
  );
  return useTask('dungeonOdds', args);
}

/** Never rounded to none or to all, unless it is. */
export function shareOf(count: number, seeds: number): string {
  const percent = (100 * count) / seeds;
  return `${percent < 1 || percent > 99 ? Math.round(percent * 10) / 10 : Math.round(percent)}%`;
}
