// Checks of a room. Their places are in cells.

import { memoByItem } from '../../data/memo.ts';
import { OUTSIDE } from '../../math/grid.ts';
import type { Content } from '../../pack/content.ts';
import type { Warning } from '../../project/kind.ts';
import { FLOOR, WALL } from '../tiles/symbols.ts';
import { checkPlaces, checkSources } from './markers.ts';
import { tilesBySymbol } from './reach.ts';
import type { Room } from './schema.ts';

type Read = Pick<Content, 'rooms' | 'tiles' | 'boards' | 'tables' | 'upgrades'>;

const checkSymbols = memoByItem(({ rows }: Room, tiles: Content['tiles']): Warning<Room>[] => {
  const known = [WALL, FLOOR, OUTSIDE, ...tilesBySymbol(tiles).keys()];
  const stray = new RegExp(
    `[^${known.map((symbol) => `\\x${symbol.charCodeAt(0).toString(16)}`).join('')}]`,
    'u',
  );
  const y = rows.findIndex((row) => stray.test(row));
  const found = stray.exec(rows[y] ?? '');
  if (!found) return [];
  const message = `uses "${found[0]}", which is no tile's symbol, so it plays as floor`;
  return [{ check: 'unknown-symbol', path: 'rows', message, at: { x: found.index + 0.5, y: y + 0.5 } }];
});

export function checkRoom(content: Read, id: string): Warning<Room>[] {
  const room = content.rooms[id]!;
  const isArena = Object.values(content.boards).some((board) => board.room === id);
  return [
    ...checkSymbols(room, content.tiles),
    ...checkSources(content, room),
    ...checkPlaces(room, isArena),
  ];
}
