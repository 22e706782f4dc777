import { useMemo } from 'react';
import type { Zone } from '../../../content/kinds/dungeon.ts';
import type { Content } from '../../../content/kinds/kinds.ts';
import { forLayout } from '../../../content/odds/dungeon-odds.ts';
import { useTask } from '../../background/run-task.ts';

export const SEEDS_TRIED = 1000;

export function useDungeonOdds(rooms: Content['rooms'], zones: Zone[]) {
  const outlines = forLayout(rooms);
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
