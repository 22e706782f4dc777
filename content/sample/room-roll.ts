// What chance makes of a template: which cells are there, and what stands on its markers.
import type { Zone } from '../kinds/dungeon.ts';
import type { Content } from '../kinds/kinds.ts';
import type { Door, Marker } from '../kinds/room.ts';
import { createRng, nextRandom, type Rng } from '../math/rng.ts';
import { LIMITS } from '../pack/limits.ts';
import { type Box, doorBox, eachCell, FLOOR, OUTSIDE, passageOf, sizeOf, WALL } from './room-shape.ts';
import { nestedTableId, openTable, type PityMemory, type TableContent } from './tables.ts';

/** Chance cells that are not there become floor. Each has a roll of its own, so editing one never changes another. */
export function rollCells(rows: string[], tiles: Content['tiles'], seed: number, room = 0): string[] {
  return Object.values(tiles).reduce(
    (rolled, { symbol, chance }) =>
      chance < 100
        ? rolled.map((row, y) =>
            row.replaceAll(symbol, (_, x: number) =>
              nextRandom(createRng(seed, `cell ${room} ${x} ${y}`)) * 100 < chance ? symbol : FLOOR,
            ),
          )
        : rolled,
    rows,
  );
}

/** Walls up all the doors, and then cuts the passages of the open ones. */
export function cutDoors(rows: string[], all: readonly Door[], open: readonly Door[] = []): string[] {
  const size = sizeOf(rows);
  const cut = rows.map((row) => row.padEnd(size.width));
  const put = (box: Box, symbol: string, over?: string) =>
    eachCell(box, (x, y) => {
      const old = cut[y]?.[x];
      if (old && old === (over ?? old)) cut[y] = cut[y]!.slice(0, x) + symbol + cut[y]!.slice(x + 1);
    });
  for (const door of all) put(doorBox(door), WALL);
  for (const door of open) {
    const { x, y, width, height } = passageOf(door, size);
    put({ x: x - 1, y: y - 1, width: width + 2, height: height + 2 }, WALL, OUTSIDE);
    put({ x, y, width, height }, FLOOR);
  }
  return cut;
}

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
  return markers
    .filter(({ chance }) => nextRandom(rng) * 100 < chance)
    .flatMap((marker) => {
      const { type } = marker;
      const zoneTable = type === 'enemy' ? zone.enemyTable : type === 'chest' ? zone.chestTable : undefined;
      const item = marker.item ?? (type === 'boss' ? zone.boss : zoneTable && `tables/${zoneTable}`);
      const table = (type === 'enemy' || type === 'boss') && nestedTableId(item);
      return table
        ? openTable(content, table, rng, { zone: zone.id }, pity).flatMap((drop) =>
            Array.from({ length: Math.min(drop.count, LIMITS.foesPerRoom) }, () => ({
              ...marker,
              item: drop.item,
            })),
          )
        : { ...marker, ...(item && { item }) };
    });
}
