import { useMemo } from 'react';
import { withRoomsTaken } from '../../../content/kinds/dungeons/home.ts';
import { hasFlows } from '../../../content/kinds/dungeons/layout.ts';
import { ballOf, forPlay } from '../../../content/kinds/dungeons/odds.ts';
import type { Dungeon } from '../../../content/kinds/dungeons/schema.ts';
import { type DungeonMap, mapsOf } from '../../../content/kinds/dungeons/seed-maps.ts';
import type { Content } from '../../../content/pack/content.ts';
import { useTask } from '../../ui/use-task.ts';

/** What a dungeon is made from, as one object that stays the same while a flow's rooms are only moved about. */
export function useGround(content: Content) {
  const { rooms, tiles, tables, upgrades } = content;
  const flows = forPlay(content.flows);
  return useMemo(() => ({ rooms, flows, tiles, tables, upgrades }), [rooms, flows, tiles, tables, upgrades]);
}

/**
 * The maps of some seeds in a row. A chain is laid out within the frame of its edit. The search for a flow's loops can
 * take longer, so it runs in a worker, and the last maps stand until it is done.
 */
export function useMaps(
  content: Content,
  dungeon: Dungeon,
  firstSeed: number,
  count = 1,
  mostSteps = Infinity,
) {
  const ground = useGround(content);
  const { zones } = dungeon;
  const radius = ballOf(dungeon);
  const args = useMemo(
    (): Parameters<typeof mapsOf> => [
      hasFlows(zones) ? withRoomsTaken(ground, zones) : ground,
      zones,
      radius,
      firstSeed,
      count,
      mostSteps,
    ],
    [ground, zones, radius, firstSeed, count, mostSteps],
  );
  const atOnce = useMemo(() => (hasFlows(args[1]) ? undefined : mapsOf(...args)), [args]);
  const { result, isStale } = useTask(mapsOf, atOnce ? undefined : args);
  const maps: DungeonMap[] | undefined = atOnce ?? result;
  return { maps, isStale: !atOnce && isStale };
}
