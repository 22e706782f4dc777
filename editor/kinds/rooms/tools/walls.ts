import { doorCentre, tilesBySymbol } from '../../../../content/kinds/rooms/reach.ts';
import type { Door, Room } from '../../../../content/kinds/rooms/schema.ts';
import { axisOf, doorBox, type Side, SIDES } from '../../../../content/kinds/rooms/shape.ts';
import { WALL } from '../../../../content/kinds/tiles/symbols.ts';
import { OUTSIDE, overlaps, sizeOf, symbolAt } from '../../../../content/math/grid.ts';
import { add, clamp, distance, type Point } from '../../../../content/math/vector.ts';
import type { Content } from '../../../../content/pack/content.ts';
import { cellsIn, withSymbols } from '../../../canvas/cells.ts';

const AROUND = cellsIn({ x: -1, y: -1, width: 3, height: 3 });

export const touchesOutside = (rows: readonly string[], { x, y }: Point): boolean =>
  AROUND.some((by) => symbolAt(rows, x + by.x, y + by.y) === OUTSIDE);

/** Whether a ball can ever be in a cell with this symbol. */
export function canBeOpen(symbol: string, tiles: Content['tiles']): boolean {
  const tile = tilesBySymbol(tiles).get(symbol);
  return symbol !== WALL && symbol !== OUTSIDE && !(tile?.solid && tile.chance === 100);
}

/** Wherever the stroke brings floor and outside together, a wall grows between them, beside the stroke. */
export function painted(
  rows: string[],
  cells: readonly Point[],
  symbol: string,
  tiles: Content['tiles'],
): string[] {
  const next = withSymbols(rows, cells, () => symbol);
  const isOpen = canBeOpen(symbol, tiles);
  if (next === rows || (!isOpen && symbol !== OUTSIDE)) return next;
  const clashes = (other: string) => (isOpen ? other === OUTSIDE : canBeOpen(other, tiles));
  const walls: Point[] = [];
  for (const cell of cells)
    for (const by of AROUND)
      if (clashes(symbolAt(next, cell.x + by.x, cell.y + by.y))) walls.push(add(cell, by));
  return withSymbols(next, walls, () => WALL);
}

// Finding the wall that a door belongs in.

/** Coming in from one side along a line of cells: a door in the last wall before the room's inside. */
function doorOnLine(rows: readonly string[], side: Side, line: number): Door | undefined {
  const { width, height } = sizeOf(rows);
  const isAcross = axisOf({ side }) === 'x';
  const depth = isAcross ? height : width;
  const cell = (step: number): Point => {
    const deep = side === 'top' || side === 'left' ? step : depth - 1 - step;
    return isAcross ? { x: line, y: deep } : { x: deep, y: line };
  };
  for (let step = 0; step < depth; step++) {
    const { x, y } = cell(step);
    if (![WALL, OUTSIDE].includes(symbolAt(rows, x, y)))
      return { side, ...cell(Math.max(0, step - 1)), width: 1 };
  }
  return undefined;
}

/** Widens a door toward the lines from `first` to `last`, as far as its wall runs straight. */
export function widened(rows: readonly string[], door: Door, first: number, last: number): Door {
  const axis = axisOf(door);
  const across = axis === 'x' ? 'y' : 'x';
  const goesOn = (line: number) => doorOnLine(rows, door.side, line)?.[across] === door[across];
  let [from, to] = [door[axis], door[axis]];
  while (from > first && goesOn(from - 1)) from--;
  while (to < last && goesOn(to + 1)) to++;
  return { ...door, [axis]: from, width: to - from + 1 };
}

/** A door of this width, or as near to it as fits, in the outer wall that is nearest to a point. */
export function doorNear(rows: readonly string[], at: Point, width: number): Door | undefined {
  const [nearest] = SIDES.flatMap(
    (side) => doorOnLine(rows, side, Math.floor(at[axisOf({ side })])) ?? [],
  ).sort((a, b) => distance(doorCentre(a), at) - distance(doorCentre(b), at));
  if (!nearest) return undefined;
  const axis = axisOf(nearest);
  const wall = widened(rows, nearest, nearest[axis] - width, nearest[axis] + width);
  const fitting = Math.min(width, wall.width);
  const start = clamp(Math.round(at[axis] - fitting / 2), wall[axis], wall[axis] + wall.width - fitting);
  return { ...wall, [axis]: start, width: fitting };
}

/** Each new door takes the place of those that it overlaps. The first of them ends up last in the list. */
export const withDoors = (room: Room, added: readonly Door[]): Room => ({
  ...room,
  doors: added.reduceRight(
    (doors, door) => [...doors.filter((other) => !overlaps(doorBox(other), doorBox(door))), door],
    room.doors,
  ),
});
