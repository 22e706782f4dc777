// Pickups, and snakes that glide between their cells, in pixels of the board.

import { memoByItem } from '../../../content/data/memo.ts';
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

/** By cell, as they are asked for. */
const knownMiddles = memoByItem((_arena: Setting['arena'], _cellSize: number): Point[] => []);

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
  const known = knownMiddles(arena, frame.board.cellSize);
  const spine = [ahead].concat(body).map((cell) => (known[cell] ??= middleOf(frame, cell)));
  spine[0] = mix(spine[1]!, spine[0]!, share);
  if (growth === 0) spine[body.length] = mix(spine.at(-1)!, spine.at(-2)!, body.length > 1 ? share : 1);
  return spine;
}

/** Filled in for each stretch. */
const corners = Array.from({ length: 8 }, () => 0.5);

/** A stroke along a level or upright stretch, which ends round. Its ends have `size` times their radius. */
function drawStretch(screen: Screen, from: Joint, to: Joint, size: number, color: string): void {
  screen.disc(to.x, to.y, to.radius * size, color);
  if (from === to) return;
  for (let corner = 0; corner < 4; corner++) {
    const { x, y, radius } = corner === 0 || corner === 3 ? from : to;
    const aside = radius * (corner < 2 ? size : -size);
    corners[2 * corner] = from.y === to.y ? x : x + aside;
    corners[2 * corner + 1] = from.y === to.y ? y + aside : y;
  }
  screen.polygon(corners, color);
}

function drawFace(
  { screen, board: { cellSize, look }, seconds }: Frame,
  { x, y }: Point,
  heading: number,
  color: string,
): void {
  const way = WAYS[heading]!;
  const disc = (forward: number, aside: number, radius: number, fill: string) =>
    screen.disc(
      x + (way.x * forward - way.y * aside) * cellSize,
      y + (way.y * forward + way.x * aside) * cellSize,
      radius * cellSize,
      fill,
    );
  const tongue = Math.max(0, sin(seconds * 5 + heading) - 0.6);
  if (tongue > 0) {
    const reach = (0.45 + tongue) * cellSize;
    const tip = { x: x + way.x * reach, y: y + way.y * reach, radius: 0.04 };
    drawStretch(screen, { x, y, radius: 0.06 }, tip, cellSize, tinted(color, 0.6));
  }
  disc(0, 0, RADIUS + 0.1, tinted(color, -0.55));
  disc(0, 0, RADIUS + 0.04, color);
  for (let side = -1; side <= 1; side += 2) {
    disc(0.08, 0.22 * side, 0.17, look.textColor);
    disc(0.14, 0.22 * side, 0.09, look.background);
  }
}

interface Joint extends Point {
  radius: number;
}

/** From the tail's tip to the head: each place at which the body bends, or still tapers. */
function jointsOf(spine: Point[], cellSize: number): Joint[] {
  const joints: Joint[] = [];
  let last = spine.at(-1)!;
  for (let at = spine.length - 1, cells = 0; at >= 0; at--) {
    const next = spine[at && at - 1]!;
    if (at > 0 && cells >= TAPER && (last.x === next.x || last.y === next.y)) continue;
    const { x, y } = spine[at]!;
    cells += (Math.abs(x - last.x) + Math.abs(y - last.y)) / cellSize;
    joints.push({ x, y, radius: cellSize * RADIUS * Math.min(1, 0.45 + (0.55 * cells) / TAPER) });
    last = spine[at]!;
  }
  return joints;
}

function drawCoat(screen: Screen, joints: Joint[], size: number, color: string): void {
  for (let at = 0; at < joints.length; at++)
    drawStretch(screen, joints[at && at - 1]!, joints[at]!, size, color);
}

function drawSnake(frame: Frame, snake: Snake, index: number): void {
  if (snake.body.length === 0) return;
  const { screen, board, content, seconds } = frame;
  const { cellSize } = board;
  const { color } = lookOf(board, index);
  const spine = spineOf(frame, snake);
  const joints = jointsOf(spine, cellSize);

  // An effect that is about to end flickers.
  const isPowered = snake.effects.some(
    ({ ticksLeft }) => ticksLeft > TICKS_PER_SECOND || (!screen.noFlashes && sin(seconds * 18) > 0),
  );
  const isHollow = isPowered && isGhost(snake, content);
  drawCoat(screen, joints, 1.14, tinted(color, isPowered ? 0.7 : -0.55));
  drawCoat(screen, joints, 0.94, isHollow ? tinted(color, -0.7) : color);
  drawCoat(screen, joints, 0.34, tinted(color, isHollow ? -0.5 : 0.28));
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
