// What the tools take for all that a game leaves out. Players do not download it.

import type { Content } from '../../content/pack/content.ts';
import type { GameDefinition, Ground, WrittenGame } from './game.ts';
import { FIELD_COLUMNS, logEvents, roomAt } from './log.ts';
import { plainProbe } from './probe.ts';
import { roomGround } from './room-ground.ts';

/** For where an event says that it happened: a room, or else the field. */
export function groundAt(content: Content, place: string): Ground {
  const room = roomAt(content, place);
  if (room) return roomGround(content, place.slice('rooms/'.length), room);
  const { width, height } = content.field;
  return {
    name: place || 'The field',
    width: FIELD_COLUMNS,
    height: Math.ceil((FIELD_COLUMNS * height) / width),
  };
}

export const completeGame = (game: WrittenGame): GameDefinition => ({
  ...plainProbe,
  wholeGames: game.plays,
  alsoReads: () => [],
  progress: ({ score }) => score,
  log: logEvents,
  terms: () => ({ stage: 'stage', health: 'Damage', unit: 'damage', loot: 'item' }),
  ground: (content, _play, place) => groundAt(content, place),
  lootAt: (_content, address) => ({ address }),
  ...game,
  bots: { idle: () => ({}), ...game.bots },
});
