import { useMemo } from 'react';
import { ballOf } from '../../../content/kinds/dungeons/odds.ts';
import type { Dungeon } from '../../../content/kinds/dungeons/schema.ts';
import type { Tasks } from '../../background/tasks.ts';
import { useContent } from '../../ui/editor-context.ts';
import { useTask } from '../../ui/use-task.ts';

export const SEEDS_TRIED = 1000;

export function useDungeonOdds(dungeon: Dungeon) {
  const { rooms, tiles, tables, upgrades } = useContent();
  const { zones } = dungeon;
  const radius = ballOf(dungeon);
  const args = useMemo(
    (): Parameters<Tasks['dungeonOdds']> => [{ rooms, tiles, tables, upgrades }, zones, radius, SEEDS_TRIED],
    [rooms, tiles, tables, upgrades, zones, radius],
  );
  return useTask('dungeonOdds', args);
}

/** Never rounded to none or to all, unless it is. */
export function shareOf(count: number, seeds: number): string {
  const percent = (100 * count) / seeds;
  return `${percent < 1 || percent > 99 ? Math.round(percent * 10) / 10 : Math.round(percent)}%`;
}
