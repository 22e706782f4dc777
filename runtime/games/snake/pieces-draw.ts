// Pickups, and snakes that glide between their cells, in pixels of the board.

import { placeIn } from '../../../content/kinds/boards/arena.ts';
import { pickupSpriteOf } from '../../../content/kinds/pickups/pickup.ts';
import { spriteSize } from '../../../content/kinds/sprites/frames.ts';
import { secondsOf, TICKS_PER_SECOND } from '../../../content/math/time.ts';
import { sin } from '../../../content/math/trig.ts';
import { add, clamp, mix, type Point, scale } from '../../../content/math/vector.ts';
import { type Screen, tinted } from '../../core/screen.ts';
import { textStyle } from '../../core/text.ts';
import { isGhost, speedOf, ticksLeftFor } from './items.ts';
import { type BoardItem, lookOf, PLAYER, type Setting, type Snake, WAYS } from './state.ts';

export interface Frame extends Setting {
  screen: Screen;
  blend: number;
  seconds: number;
}

/** The share of a cell that a head can go toward a wall before it touches. */
const UP_TO_WALL = 0.15;
/** In cells: the body's radius, and how long its taper is. */
const RADIUS = 0.4;
const TAPER = 3;

export const middleOf = ({ arena, board }: Setting, cell: number): Point =>
  scale(add(placeIn(arena, cell), { x: 0.5, y: 0.5 }), board.cellSize);

/** The line of its back, from the head, in pixels of the board. It must be on the board. */
export function spineOf(frame: Frame, snake: Snake): Point[] {
  const { arena, state, blend } = frame;
  const { body, heading, progress, growth, waitTicks } = snake;
  const ahead = body[0]! + arena.steps[heading]!;
  const isMoving = waitTicks === 0 && !state.ending;
  const share = clamp(
    (progress + (isMoving ? blend * speedOf(frame, snake) : 0)) / TICKS_PER_SECOND,
    0,
    arena.walls[ahead] ? UP_TO_WALL : 1,
  );
  const cells = body.map((cell) => middleOf(frame, cell));
  const spine = [mix(cells[0]!, middleOf(frame, ahead), share), ...cells];
  if (growth === 0)
    spine[body.length] = mix(
      cells.at(-1)!,
      body.length > 1 ? cells.at(-2)! : spine[0]!,
      body.length > 1 ? share : 1,
    );
  return spine;
}

/** A round-ended stroke along a level or upright stretch. */
function drawStretch(
  screen: Screen,
  from: Point,
  to: Point,
  radius: number,
  endRadius: number,
  color: string,
): void {
  const [x, y] = from.y === to.y ? [0, 1] : [1, 0];
  screen.disc(from.x, from.y, radius, color);
  screen.disc(to.x, to.y, endRadius, color);
  // oxfmt-ignore
  screen.polygon([
    from.x + x * radius, from.y + y * radius, to.x + x * endRadius, to.y + y * endRadius,
    to.x - x * endRadius, to.y - y * endRadius, from.x - x * radius, from.y - y * radius,
  ], color);
}

function drawFace(
  { screen, board: { cellSize, look }, seconds }: Frame,
  head: Point,
  heading: number,
  color: string,
): void {
  const way = WAYS[heading]!;
  const at = (forward: number, aside: number) =>
    add(head, scale({ x: way.x * forward - way.y * aside, y: way.y * forward + way.x * aside }, cellSize));
  const disc = ({ x, y }: Point, radius: number, fill: string) => screen.disc(x, y, radius * cellSize, fill);
  const tongue = Math.max(0, sin(seconds * 5 + heading) - 0.6);
  if (tongue > 0)
    drawStretch(screen, head, at(0.45 + tongue, 0), cellSize * 0.06, cellSize * 0.04, tinted(color, 0.6));
  disc(head, RADIUS + 0.1, tinted(color, -0.55));
  disc(head, RADIUS + 0.04, color);
  for (const side of [-0.22, 0.22]) {
    disc(at(0.08, side), 0.17, look.textColor);
    disc(at(0.14, side), 0.09, look.background);
  }
}

function drawSnake(frame: Frame, snake: Snake, index: number): void {
  if (snake.body.length === 0) return;
  const { screen, board, content, seconds } = frame;
  const { cellSize } = board;
  const { color } = lookOf(board, index);
  const spine = spineOf(frame, snake);
  // The distance of each joint from the tail's tip, in cells.
  const fromTip = spine.map(() => 0);
  for (let at = spine.length - 2; at >= 0; at--)
    fromTip[at] =
      fromTip[at + 1]! +
      (Math.abs(spine[at]!.x - spine[at + 1]!.x) + Math.abs(spine[at]!.y - spine[at + 1]!.y)) / cellSize;
  const radiusAt = (at: number) => cellSize * RADIUS * Math.min(1, 0.45 + (0.55 * fromTip[at]!) / TAPER);

  // An effect that is about to end flickers.
  const isPowered = snake.effects.some(
    ({ ticksLeft }) => ticksLeft > TICKS_PER_SECOND || (!screen.noFlashes && sin(seconds * 18) > 0),
  );
  const isHollow = isPowered && isGhost(snake, content);
  const coats = [
    { color: tinted(color, isPowered ? 0.7 : -0.55), size: 1.14 },
    { color: isHollow ? tinted(color, -0.7) : color, size: 0.94 },
    { color: tinted(color, isHollow ? -0.5 : 0.28), size: 0.34 },
  ];
  for (const coat of coats)
    for (let at = 1; at < spine.length; at++)
      drawStretch(
        screen,
        spine[at - 1]!,
        spine[at]!,
        radiusAt(at - 1) * coat.size,
        radiusAt(at) * coat.size,
        coat.color,
      );
  drawFace(frame, spine[0]!, snake.heading, color);
}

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
  if (item.value !== undefined)
    screen.text(String(item.value), x, y - radius - board.look.textSize * 0.3, textStyle(board.look, 0.65));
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
  screen.text(board.texts.you, x, y - cellSize * 1.3 - look.textSize * 0.5, textStyle(look, 0.8));
}
