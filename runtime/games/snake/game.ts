import { placeIn } from '../../../content/kinds/boards/arena.ts';
import { DEFAULT_ARENA } from '../../../content/kinds/rooms/built-in.ts';
import { skilledBots } from '../../core/bot.ts';
import { defineGame } from '../../core/game.ts';
import type { Logger } from '../../core/log.ts';
import { roomGround } from '../../core/room-ground.ts';
import { createSnakeBot } from './player-bot.ts';
import { probe } from './probe.ts';
import { rules } from './rules.ts';
import { PLAYER, type SnakeEvent, type SnakeState } from './state.ts';

const logSnake: Logger<SnakeState, SnakeEvent> = ({ state, content, events }, log) => {
  const room = content.boards[state.board]!.room ?? '';
  log.rooms.push(room);
  return () => {
    for (const event of events) {
      if (event.type !== 'crash' || event.snake !== PLAYER) continue;
      const { into, body } = event;
      const { x, y } = placeIn(state, body[0]!);
      const by = into === 'wall' ? 'A wall' : into === PLAYER ? 'Its own body' : state.snakes[into]!.name;
      log.hurts.push({ room, x: x + 0.5, y: y + 0.5, by, how: '', amount: 1, isDeath: true });
    }
  };
};

export const snake = defineGame({
  ...rules,
  ...probe,
  startOptions: { autopilot: { type: 'flag' }, pickups: { type: 'ids', kind: 'pickups' } },
  alsoReads: ({ tiles }) => Object.keys(tiles).map((id) => `tiles/${id}`),
  corrected: () => 'had no limit on the pickups of a board',
  bots: skilledBots(createSnakeBot),
  log: logSnake,
  terms: () => ({ stage: 'room', health: 'Health', unit: 'lives', loot: 'pickup' }),
  ground: (content, _play, id) => roomGround(content, id, DEFAULT_ARENA),
});
