import { OUTSIDE, sizeOf, symbolAt } from '../../math/grid.ts';
import type { Content } from '../../pack/content.ts';
import type { Warning } from '../../project/kind.ts';
import { WALL } from '../tiles/symbols.ts';
import { solidCells } from './reach.ts';
import { cutDoors } from './roll.ts';
import type { Room } from './schema.ts';

/** Cells that touch the outside and, in the worst roll, are not solid. Doors are no leak. */
export function checkLeaks(room: Room, tiles: Content['tiles']): Warning<Room>[] {
  const rows = cutDoors(room.rows, room.doors);
  const { width, height } = sizeOf(rows);
  const solid = solidCells(rows, tiles, ({ chance }) => chance === 100);
  const isOutside = (x: number, y: number) => symbolAt(rows, x, y) === OUTSIDE;
  const hasOutside = rows.map((row) => row.includes(OUTSIDE));
  const leaks = new Set<number>();
  for (let y = 0; y < height; y++) {
    // Far from any outside, only a row's two ends can leak.
    const step =
      (hasOutside[y - 1] ?? true) || hasOutside[y] || (hasOutside[y + 1] ?? true)
        ? 1
        : Math.max(1, width - 1);
    for (let x = 0; x < width; x += step)
      if (
        !solid[y * width + x] &&
        (isOutside(x - 1, y) || isOutside(x + 1, y) || isOutside(x, y - 1) || isOutside(x, y + 1))
      )
        leaks.add(y * width + x);
  }
  const [first] = leaks;
  if (first === undefined) return [];
  const closed = () =>
    room.rows.map((row, y) =>
      row
        .split('')
        .map((symbol, x) => (leaks.has(y * width + x) ? WALL : symbol))
        .join(''),
    );
  const at = { x: first % width, y: Math.floor(first / width) };
  const isByChance = Object.values(tiles).some(
    ({ symbol, solid: isSolid }) => isSolid && symbol === symbolAt(rows, at.x, at.y),
  );
  return [
    {
      check: 'leak',
      path: 'rows',
      message: `the outer wall ${isByChance ? 'can be' : 'is'} open ${leaks.size > 1 ? `at ${leaks.size} cells, the first ` : ''}in column ${at.x}, row ${at.y}`,
      at: { x: at.x + 0.5, y: at.y + 0.5 },
      fix: { label: 'Close the wall', apply: () => ({ ...room, rows: closed() }) },
    },
  ];
}
