import { placeIn } from '../../../content/kinds/boards/arena.ts';
import { DEFAULT_ARENA } from '../../../content/kinds/rooms/built-in.ts';
import type { Content } from '../../../content/pack/content.ts';
import { skilledBots } from '../../core/bot.ts';
import { defineGame } from '../../core/game.ts';
import type { Logger } from '../../core/log.ts';
import { endingOf, type Future, type Happening, type HitShape, type Intent } from '../../core/probe.ts';
import { roomGround } from '../../core/room-ground.ts';
import { middleOf } from './pieces-draw.ts';
import { createSnakeBot } from './player-bot.ts';
import { rules } from './rules.ts';
import { lookOf, PLAYER, ranking, settingOf, type SnakeEvent, type SnakeState } from './state.ts';

/** How far ahead a bot's way is drawn. */
const WAY_TICKS = 60;

function describe(event: SnakeEvent, state: SnakeState, content: Content): Happening | undefined {
  const { board } = settingOf(state, content);
  const snakeName = (snake: number) => lookOf(board, snake).name;
  const pickupName = (id: string) => content.pickups[id]?.name || id;
  switch (event.type) {
    case 'eat':
      return {
        tone: event.snake === PLAYER ? 'good' : 'plain',
        text: `${snakeName(event.snake)} ate ${pickupName(event.pickup)}`,
      };
    case 'spawn':
      return { tone: 'plain', text: `${pickupName(event.pickup)} appeared` };
    case 'expire':
      return { tone: 'plain', text: `${pickupName(event.pickup)} vanished` };
    case 'crash': {
      const into =
        event.into === 'wall' ? 'a wall' : event.into === event.snake ? 'own tail' : snakeName(event.into);
      return {
        tone: event.snake === PLAYER ? 'bad' : 'plain',
        text: `${snakeName(event.snake)} crashed into ${into}`,
      };
    }
    default:
      return endingOf(event.type);
  }
}

function hitShapes(state: SnakeState, content: Content): HitShape[] {
  const setting = settingOf(state, content);
  const { cellSize } = setting.board;
  const shape = (side: HitShape['side'], cell: number): HitShape => ({
    side,
    ...middleOf(setting, cell),
    width: cellSize,
    height: cellSize,
  });
  return [
    ...state.snakes.flatMap(({ body }, snake) =>
      body.map((cell) => shape(snake === PLAYER ? 'player' : 'danger', cell)),
    ),
    ...state.items.map(({ cell }) => shape('pickup', cell)),
  ];
}

function intents(future: Future<SnakeState, SnakeEvent>): Intent[] {
  const setting = settingOf(future.state, future.content);
  const bots = future.state.snakes
    .filter(({ body }, snake) => snake !== PLAYER && body.length > 0)
    .map((snake) => ({ snake, crashes: snake.crashes, cells: [snake.body[0]!] }));
  for (const _ of future.play(WAY_TICKS))
    for (const { snake, crashes, cells } of bots)
      if (snake.crashes === crashes && snake.body[0] !== cells.at(-1)) cells.push(snake.body[0]!);
  return bots.map(({ cells }) => ({
    ...middleOf(setting, cells[0]!),
    way: cells.slice(1).map((cell) => middleOf(setting, cell)),
  }));
}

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
  tally: (state) => `place ${ranking(state).indexOf(PLAYER) + 1} of ${state.snakes.length}`,
  describe,
  hitShapes,
  intents,
  startOptions: { autopilot: { type: 'flag' }, pickups: { type: 'ids', kind: 'pickups' } },
  alsoReads: ({ tiles }) => Object.keys(tiles).map((id) => `tiles/${id}`),
  corrected: () => 'had no limit on the pickups of a board',
  bots: skilledBots(createSnakeBot),
  log: logSnake,
  terms: () => ({ stage: 'room', health: 'Health', unit: 'lives', loot: 'pickup' }),
  ground: (content, _play, id) => roomGround(content, id, DEFAULT_ARENA),
});
