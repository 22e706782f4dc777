import { LIMITS } from '../../data/limits.ts';
import { nextRandom, type Rng } from '../../math/rng.ts';
import { isDud, isFoe } from '../rooms/roll.ts';
import type { Marker } from '../rooms/schema.ts';
import { nestedTableId, openTable, type PityMemory, type TableContent } from '../tables/tables.ts';
import type { Zone } from './schema.ts';

/** A marker's own item, or else the zone's for its type. */
function itemOn({ type, item }: Marker, zone: Zone): string | undefined {
  const table = type === 'enemy' ? zone.enemyTable : type === 'chest' ? zone.chestTable : undefined;
  return item ?? (type === 'boss' ? zone.boss : table && `tables/${table}`);
}

/** The table that is rolled for a marker when its room is made. */
export const tableRolledFor = (marker: Marker, zone: Zone): string | undefined =>
  isFoe(marker) ? nestedTableId(itemOn(marker, zone)) : undefined;

/**
 * The markers that are there, with the zone's own in place of an unset item. An enemy or a boss that draws from a
 * table becomes one marker for each enemy drawn. A chest keeps its table, which is rolled when it is opened.
 */
export function rollMarkers(
  content: TableContent,
  markers: readonly Marker[],
  zone: Zone,
  rng: Rng,
  pity: PityMemory,
): Marker[] {
  // What is no enemy is counted apart, so that it never takes an enemy's place.
  const left = { foes: LIMITS.foesPerRoom, duds: LIMITS.foesPerRoom };
  function copies(marker: Marker, wanted: number): Marker[] {
    const tally = isDud(marker) ? 'duds' : 'foes';
    const length = Math.min(wanted, left[tally]);
    left[tally] -= length;
    return Array.from({ length }, () => ({ ...marker }));
  }
  return markers
    .filter(({ chance }) => nextRandom(rng) * 100 < chance)
    .flatMap((marker) => {
      const table = tableRolledFor(marker, zone);
      // A full room rolls on, so that later rooms find the same pity.
      if (table)
        return openTable(content, table, rng, { zone: zone.id }, pity).flatMap(({ item, count }) =>
          copies({ ...marker, item }, count),
        );
      const item = itemOn(marker, zone);
      const filled = { ...marker, ...(item && { item }) };
      return isFoe(marker) ? copies(filled, 1) : filled;
    });
}
