import type { Content } from '../kinds/kinds.ts';
import type { Room } from '../kinds/room.ts';
import type { Warning } from './finding.ts';

export function checkRoom({ rooms, tiles }: Content, id: string): Warning<Room>[] {
  const known = new Set(['#', '.', ' ', ...Object.values(tiles).map(({ symbol }) => symbol)]);
  const stray = Array.from(rooms[id]!.rows.join('')).find((symbol) => !known.has(symbol));
  return stray
    ? [
        {
          check: 'unknown-symbol',
          path: 'rows',
          message: `uses "${stray}", which is no tile's symbol, so it plays as floor`,
        },
      ]
    : [];
}
