import type { Door, Marker } from '../../../content/kinds/rooms/schema.ts';
import { FLOOR, WALL } from '../../../content/kinds/tiles/symbols.ts';
import { DOOR_WIDTH } from './tools/place.ts';

const SIDE = 15;

const marker = (type: string, x: number, y: number): Marker => ({ type, x, y, chance: 100 });

/** A walled square that plays at once and fits anywhere in a dungeon. */
export function newRoom({ tags = [], hasBoss = false }: { tags?: string[]; hasBoss?: boolean } = {}) {
  const [along, last, middle] = [(SIDE - DOOR_WIDTH) / 2, SIDE - 1, (SIDE - 1) / 2];
  const door = (side: Door['side'], x: number, y: number): Door => ({ side, x, y, width: DOOR_WIDTH });
  return {
    rows: Array.from({ length: SIDE }, (_, y) => WALL + (y % last ? FLOOR : WALL).repeat(SIDE - 2) + WALL),
    doors: [
      door('top', along, 0),
      door('right', last, along),
      door('bottom', along, last),
      door('left', 0, along),
    ],
    markers: [
      marker('start', middle, last - 2),
      ...(hasBoss
        ? [marker('boss', middle, middle - 1)]
        : [marker('enemy', 4, 4), marker('enemy', last - 4, 4)]),
      marker('chest', 1, 1),
    ],
    tags,
    mayBe: 'turned',
  };
}
