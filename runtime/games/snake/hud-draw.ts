// All that stands around the board: lives, clock, scores, the latest message, and the final ranking.

import { HEART_SPRITE } from '../../../content/kinds/sprites/built-in.ts';
import { spriteSize } from '../../../content/kinds/sprites/frames.ts';
import { secondsOf, ticksOf } from '../../../content/math/time.ts';
import type { Box } from '../../../content/math/vector.ts';
import { asClock, drawMeter, drawTopLine, fadeAt, fillText, textStyle, withCommas } from '../../core/text.ts';
import type { Frame } from './pieces-draw.ts';
import { livesLeft, lookOf, PLAYER, ranking, type Setting } from './state.ts';

export interface Message {
  text: string;
  color: string;
  startSeconds: number;
}

/** More lives than this show as one heart and a number. */
const MOST_HEARTS = 5;

/** The part of the field that is left for the board. */
export function playAreaOf({ content: { field }, board: { look } }: Setting): Box {
  const [top, bottom] = [
    Math.min(look.textSize * 4, field.height / 4),
    Math.min(look.textSize * 1.8, field.height / 8),
  ];
  return { x: 0, y: top, width: field.width, height: field.height - top - bottom };
}

function drawLives(frame: Frame): void {
  const {
    screen,
    board: { look },
  } = frame;
  const lives = livesLeft(frame);
  if (lives === Infinity) return;
  const size = look.textSize;
  const scale = size / spriteSize(HEART_SPRITE).height;
  for (let heart = 0; heart < (lives > MOST_HEARTS ? 1 : lives); heart++)
    screen.sprite(HEART_SPRITE, size * (1.3 + heart * 1.3), size * 1.2, 0, 0, { scale, frame: 0 });
  if (lives > MOST_HEARTS)
    screen.text(String(lives), size * 2.2, size * 1.2, textStyle(look, 1, { align: 'left' }));
}

function drawRanking({ screen, state, board, content: { field, pickups } }: Frame): void {
  const { textSize } = board.look;
  const width = Math.min((field.width - textSize) / state.snakes.length, textSize * 9);
  const y = textSize * 2.9;
  ranking(state).forEach((index, place) => {
    const { score, body, effects } = state.snakes[index]!;
    const { name, color } = lookOf(board, index);
    const x = field.width / 2 + (place - (state.snakes.length - 1) / 2) * width;
    screen.box(x, y, width - 6, textSize * 1.25, color, index === PLAYER ? 0.3 : 0.1);
    const style = textStyle(board.look, 0.72, {
      color,
      alpha: body.length > 0 ? 1 : 0.45,
      maxWidth: width - 14,
    });
    screen.text(`${name} ${withCommas(score)}`, x, y, style);
    const shares = effects.map(({ pickup, ticksLeft }) =>
      Math.min(1, ticksLeft / ticksOf(pickups[pickup]!.effect.seconds)),
    );
    if (shares.length > 0)
      drawMeter(screen, x - width / 2 + 3, y + textSize * 0.72, width - 6, Math.max(...shares), color);
  });
}

function drawEnding({ screen, state, board, content: { field } }: Frame): void {
  const { outcome, ticks } = state.ending!;
  const { look } = board;
  const size = look.textSize;
  const alpha = Math.min(1, secondsOf(ticks) * 3);
  const step = Math.min(size * 1.9, field.height / 14);
  const top = field.height * 0.45 - ((state.snakes.length + 1) * step) / 2;
  const reach = Math.min(size * 7, field.width * 0.45);
  screen.fill(look.background, 0.82 * alpha);
  const heading = textStyle(look, 2.2, { color: look.accentColor, alpha });
  screen.text(board.texts[outcome], field.width / 2, top - step, heading);
  ranking(state).forEach((index, place) => {
    const { name, color } = lookOf(board, index);
    const { score } = state.snakes[index]!;
    const y = top + (place + 1) * step;
    const rank = 1 + state.snakes.filter((other) => other.score > score).length;
    if (index === PLAYER) screen.box(field.width / 2, y, 2 * reach + size, step * 0.9, color, 0.2 * alpha);
    const style = textStyle(look, 1, { color, alpha });
    screen.text(`${rank}  ${name}`, field.width / 2 - reach, y, {
      ...style,
      align: 'left',
      maxWidth: reach * 1.4,
    });
    screen.text(withCommas(score), field.width / 2 + reach, y, { ...style, align: 'right' });
  });
  const total = fillText(board.texts.total, { score: state.total });
  screen.text(
    total,
    field.width / 2,
    top + (state.snakes.length + 1.5) * step,
    textStyle(look, 1, { alpha }),
  );
}

export function drawHud(frame: Frame, message: Message | undefined): void {
  const {
    screen,
    state,
    board,
    content: { field },
    seconds,
  } = frame;
  const { look, end, feel } = board;
  const stage = playAreaOf(frame);
  const foot = stage.y + stage.height;
  // A board that scrolls passes under these.
  screen.box(field.width / 2, stage.y / 2, field.width, stage.y, look.background);
  screen.box(field.width / 2, (foot + field.height) / 2, field.width, field.height - foot, look.background);
  const played = secondsOf(state.clock);
  const clock = asClock(end.seconds > 0 ? Math.max(0, Math.ceil(end.seconds - played)) : played);
  drawTopLine(screen, look, field, '', clock, fillText(board.texts.total, { score: state.total }));
  drawLives(frame);
  drawRanking(frame);
  if (message)
    screen.text(message.text, field.width / 2, (foot + field.height) / 2, {
      font: look.font,
      size: look.textSize * 0.85,
      color: message.color,
      alpha: fadeAt(seconds - message.startSeconds, feel.messageSeconds),
    });
  if (state.ending) drawEnding(frame);
}
