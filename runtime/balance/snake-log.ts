import { placeIn } from '../../content/kinds/boards/arena.ts';
import { PLAYER, type SnakeEvent, type SnakeState } from '../games/snake/state.ts';
import type { Logger } from './log.ts';

export const logSnake: Logger<SnakeState, SnakeEvent> = ({ state, content, events }, log) => {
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
