// What it will take to furnish rooms, known before any of it is done. Each limit of the format is modest, but rooms
// times markers times picks times rows is not.

import { own } from '../../data/address.ts';
import { LIMITS } from '../../data/limits.ts';
import { cached, memoByItem } from '../../data/memo.ts';
import { sizeOf } from '../../math/grid.ts';
import { meanOf, totalWeight } from '../../math/rng.ts';
import type { Content } from '../../pack/content.ts';
import { chanceCellsIn } from '../rooms/roll.ts';
import type { Marker, Room } from '../rooms/schema.ts';
import { nestedTableId, rowsOf, type TableContent } from '../tables/tables.ts';
import type { Placement } from './layout.ts';
import { tableRolledFor } from './markers.ts';
import type { Zone } from './schema.ts';

/**
 * A few seconds' work, and a few hundred megabytes.
 * @limit Steps of furnishing one seed: about 2,000,000 markers, 8,000,000 chance cells, or 400,000 picks of 1,000
 * rows.
 */
const MOST_STEPS = 400_000_000;
/** Looking at one cell, or at one row of a table, is one step. A marker is dear for the memory that it keeps. */
const STEPS = { chanceCell: 50, marker: 200, pick: 20, row: 10 };

/** Of one roll of a table, on average. */
interface Roll {
  steps: number;
  drops: number;
}

const rollsIn = memoByItem((_zone: Zone, _tables: Content['tables']) => new Map<string, Roll>());

function rollOf(content: TableContent, id: string, zone: Zone, depth = 0): Roll {
  const table = own(content.tables, id);
  const known = rollsIn(zone, content.tables);
  if (!table || depth >= LIMITS.tableDepth) return { steps: 0, drops: 0 };
  if (known.has(id)) return known.get(id)!;
  const { certain, pool } = rowsOf(content, id, { zone: zone.id });
  const picks = meanOf(table.rolls);
  const total = totalWeight(pool) || 1;
  const rowsPerPick = pool.length + STEPS.row * pool.filter(({ pity }) => pity > 0).length;
  const roll = {
    steps: STEPS.pick * (1 + picks + certain.length) + table.entries.length + picks * rowsPerPick,
    drops: 0,
  };
  known.set(id, roll);
  for (const { item, guaranteed, weight, pity, quantity } of [...certain, ...pool]) {
    if (item === undefined) continue;
    const byWeight = picks * Math.max(weight / total, pity > 0 ? 1 / (pity + 1) : 0);
    // With no repeats, a light row comes up once the heavy ones are gone.
    const times = guaranteed ? 1 : table.noRepeats && picks > 1 ? 1 : byWeight;
    const inner = nestedTableId(item);
    const each = inner === undefined ? { steps: 0, drops: 1 } : rollOf(content, inner, zone, depth + 1);
    roll.steps += times * meanOf(quantity) * each.steps;
    roll.drops += times * meanOf(quantity) * each.drops;
  }
  return roll;
}

export function markerSteps(content: TableContent, markers: readonly Marker[], zone: Zone): number {
  let [steps, drops] = [0, 0];
  for (const marker of markers) {
    const table = tableRolledFor(marker, zone);
    const roll = table ? rollOf(content, table, zone) : { steps: 0, drops: 0 };
    steps += (roll.steps * marker.chance) / 100;
    drops += (roll.drops * marker.chance) / 100;
  }
  return steps + STEPS.marker * Math.max(markers.length, Math.min(drops, LIMITS.foesPerRoom));
}

export const cellSteps = memoByItem(({ rows, doors }: Room, tiles: Content['tiles']): number => {
  const { width, height } = sizeOf(rows);
  const lines = doors.reduce((sum, door) => sum + Math.min(door.width, height), height);
  const chance = chanceCellsIn(rows, tiles).reduce((sum, { count }) => sum + count, 0);
  return STEPS.row * lines + (chance > 0 ? 2 * width * height + STEPS.chanceCell * chance : 0);
});

const stepsIn = memoByItem(
  (_zone: Zone, _tiles: Content['tiles'], _tables: Content['tables']) => new WeakMap<Room, number>(),
);

export function furnishingSteps(
  content: Pick<Content, 'rooms' | 'tiles'> & TableContent,
  zones: Zone[],
  placed: Placement[],
): number {
  return placed.reduce((sum, { template, slot, width, height }) => {
    if (!template) return sum + width * height;
    const [room, zone] = [content.rooms[template]!, zones[slot.zoneIndex]!];
    return (
      sum +
      cached(
        stepsIn(zone, content.tiles, content.tables),
        room,
        () => cellSteps(room, content.tiles) + markerSteps(content, room.markers, zone),
      )
    );
  }, 0);
}

/** Why this much work is refused, if it is. */
export const excessOf = (steps: number): string | undefined =>
  steps > MOST_STEPS
    ? 'its markers, table rolls and chance cells take more than the limit of 400,000,000 steps to make. Use fewer of them'
    : undefined;
