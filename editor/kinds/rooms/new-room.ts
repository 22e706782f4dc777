import type { Door, Marker } from '../../../content/kinds/rooms/schema.ts';
import { FLOOR, WALL } from '../../../content/kinds/tiles/symbols.ts';
import { DOOR_WIDTH } from './tools/place.ts';

const LEAST_SIDE = 15;
/** From a door to the next in its wall. */
const DOOR_PITCH = 6;

const marker = (type: string, x: number, y: number): Marker => ({ type, x, y, chance: 100 });

/** A walled square that plays at once and fits anywhere in a dungeon. It has at least so many doors, alike in each wall. */
export function newRoom({
  tags = [],
  hasBoss = false,
  doors = 4,
}: { tags?: string[]; hasBoss?: boolean; doors?: number } = {}) {
  const inWall = Math.max(1, Math.ceil(doors / 4));
  const span = DOOR_PITCH * (inWall - 1) + DOOR_WIDTH;
  const length = Math.max(LEAST_SIDE, span + DOOR_PITCH);
  const [last, middle] = [length - 1, (length - 1) / 2];
  const door = (side: Door['side'], x: number, y: number): Door => ({ side, x, y, width: DOOR_WIDTH });
  return {
    rows: Array.from({ length }, (_, y) => WALL + (y % last ? FLOOR : WALL).repeat(length - 2) + WALL),
    doors: Array.from({ length: inWall }, (_, nth) => (length - span) / 2 + nth * DOOR_PITCH).flatMap(
      (along) => [
        door('top', along, 0),
        door('right', last, along),
        door('bottom', along, last),
        door('left', 0, along),
      ],
    ),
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
