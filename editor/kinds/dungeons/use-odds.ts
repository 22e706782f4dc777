import { useMemo } from 'react';
import type { Zone } from '../../../content/kinds/dungeon.ts';
import type { Content } from '../../../content/kinds/kinds.ts';
import { forLayout } from '../../../content/odds/dungeon-odds.ts';
import { useTask } from '../../background/run-task.ts';
import { useDocument } from '../../ui/editor-context.ts';

export const SEEDS_TRIED = 1000;

export function useDungeonOdds(zones: Zone[]) {
  const outlines = useDocument(({ project }) => forLayout(project.items.rooms));
  const args = useMemo(
    (): [Content['rooms'], Zone[], number] => [outlines, zones, SEEDS_TRIED],
    [outlines, zones],
  );
  return useTask('dungeonOdds', args);
}

/** Never rounded to none or to all, unless it is. */
export function shareOf(count: number, seeds: number): string {
  const percent = (100 * count) / seeds;
  return `${percent < 1 || percent > 99 ? Math.round(percent * 10) / 10 : Math.round(percent)}%`;
}
