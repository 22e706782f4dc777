// What the tools take for all that a game leaves out. Players do not download it.

import type { GameDefinition, WrittenGame } from './game.ts';
import { FIELD_COLUMNS, logEvents, roomAt } from './log.ts';
import { plainProbe } from './probe.ts';
import { roomGround } from './room-ground.ts';

const ground: GameDefinition['ground'] = (content, _play, place) => {
  const room = roomAt(content, place);
  if (room) return roomGround(content, place.slice('rooms/'.length), room);
  const { width, height } = content.field;
  return {
    name: place || 'The field',
    width: FIELD_COLUMNS,
    height: Math.ceil((FIELD_COLUMNS * height) / width),
  };
};

export const completeGame = (game: WrittenGame): GameDefinition => ({
  ...plainProbe,
  wholeGames: game.plays,
  alsoReads: () => [],
  progress: ({ score }) => score,
  log: logEvents,
  terms: () => ({ stage: 'stage', health: 'Damage', unit: 'damage', loot: 'item' }),
  ground,
  lootAt: (_content, address) => ({ address }),
  ...game,
  bots: { idle: () => ({}), ...game.bots },
});
