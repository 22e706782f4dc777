// Pickups and snakes, in pixels of the board.

import { pickupSpriteOf } from '../../../content/kinds/pickups/pickup.ts';
import { spriteSize } from '../../../content/kinds/sprites/frames.ts';
import { secondsOf, TICKS_PER_SECOND } from '../../../content/math/time.ts';
import { sin } from '../../../content/math/trig.ts';
import { clamp } from '../../../content/math/vector.ts';
import { ticksLeftFor } from './items.ts';
import { drawSnake, type Frame, middleOf } from './snake-draw.ts';
import { type BoardItem, PLAYER } from './state.ts';

/** A pickup grows for this long when it appears, and shrinks for this long before it is gone. */
const POP_SECONDS = 0.2;
const FADE_TICKS = 1.5 * TICKS_PER_SECOND;

function drawItem(frame: Frame, item: BoardItem): void {
  const { screen, content, board, state, seconds } = frame;
  const pickup = content.pickups[item.pickup]!;
  const sprite = pickupSpriteOf(content, item.pickup);
  const { x, y } = middleOf(frame, item.cell);
  const age = item.bornTick === 0 ? 1 : clamp(secondsOf(state.clock - item.bornTick + 1) / POP_SECONDS, 0, 1);
  const size = age * clamp(0.4 + (0.6 * ticksLeftFor(frame, item)) / FADE_TICKS, 0, 1);
  const { glowColor } = pickup.onBoard;
  const radius = (spriteSize(sprite).width / 2) * size;
  if (glowColor)
    for (const reach of [1.25, 1.6])
      screen.disc(x, y, radius * (reach + 0.15 * sin(seconds * 6)), glowColor, 0.18);
  screen.sprite(sprite, x, y, seconds, 0, { scale: size });
  const { font, textSize, textColor } = board.look;
  if (item.value !== undefined)
    screen.text(String(item.value), x, y - radius - textSize * 0.3, {
      font,
      size: textSize * 0.65,
      color: textColor,
    });
}

export function drawPieces(frame: Frame): void {
  const { screen, board, state, seconds } = frame;
  const { look, cellSize } = board;
  for (const item of state.items) drawItem(frame, item);
  // The player's snake is drawn last, and so on top.
  for (let index = state.snakes.length - 1; index >= 0; index--)
    drawSnake(frame, state.snakes[index]!, index);

  const {
    body: [head],
    waitTicks,
  } = state.snakes[PLAYER]!;
  if (head === undefined || waitTicks === 0 || state.autopilot) return;
  const { x, y } = middleOf(frame, head);
  screen.ring(x, y, cellSize * (1.1 + 0.15 * sin(seconds * 9)), 2, look.textColor);
  screen.text(board.texts.you, x, y - cellSize * 1.3 - look.textSize * 0.5, {
    font: look.font,
    size: look.textSize * 0.8,
    color: look.textColor,
  });
}
