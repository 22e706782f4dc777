// The ship's line as a row of cells, and what a copy of the game sends across it in the ticks to come.

import type { Ship } from '../../../content/kinds/ships/schema.ts';
import { shipY } from '../../../content/kinds/ships/ship.ts';
import { secondsOf, ticksOf } from '../../../content/math/time.ts';
import { clamp, outsideBy } from '../../../content/math/vector.ts';
import { roundInput, type TickInput } from '../../core/input.ts';
import { playedShip } from './campaign.ts';
import type { Trial } from './dodge-trial.ts';
import { rules } from './rules.ts';
import type { Raid, ShooterState } from './state.ts';

/** Every cell is a place that a stick reaches exactly. */
export interface Line {
  trial: Trial;
  ship: Ship;
  y: number;
  cells: number;
  /** Where the ship begins. */
  middle: number;
  cellWidth: number;
  /** The most cells that it moves in a tick. */
  stride: number;
  /** By the cells moved, from −stride. */
  inputs: TickInput[];
}

const FINEST_CELL = 2;
const MOST_CELLS_A_SIDE = 1000;
const MOST_STRIDE = 16;

export const startOf = ({ content, options }: Trial): ShooterState => rules.start(content, options);

export function lineOf(trial: Trial): Line {
  const { content, fires } = trial;
  const ship = playedShip(startOf(trial), content);
  const room = Math.max(0, content.field.width - ship.hitBox.width) / 2;
  const wanted = Math.max(FINEST_CELL, room / MOST_CELLS_A_SIDE);
  // A stick moves in 64ths. A very fast ship is moved by only a part of its speed.
  let parts = 1;
  while (parts < 64 && secondsOf(ship.speed) / parts > wanted) parts *= 2;
  const [cellWidth, stride] = [secondsOf(ship.speed) / parts, Math.min(parts, MOST_STRIDE)];
  const middle = Math.min(2 * MOST_CELLS_A_SIDE, Math.floor(room / cellWidth));
  const inputs = Array.from({ length: 2 * stride + 1 }, (_, at) =>
    roundInput({ moveX: (at - stride) / parts, fire: fires }),
  );
  return {
    trial,
    ship,
    y: shipY(ship, content.field),
    cells: 2 * middle + 1,
    middle,
    cellWidth,
    stride,
    inputs,
  };
}

export const xOfCell = ({ trial, middle, cellWidth }: Line, cell: number): number =>
  trial.content.field.width / 2 + (cell - middle) * cellWidth;

const cellOfX = ({ trial, middle, cellWidth }: Line, x: number): number =>
  middle + (x - trial.content.field.width / 2) / cellWidth;

/** The ship's cell after each tick, from 0. */
export type Way = Int16Array;

export const inputAt = ({ inputs, stride }: Line, way: Way, tick: number): TickInput =>
  inputs[way[tick]! - way[tick - 1]! + stride]!;

const IGNORE = () => undefined;

/** One tick on which nothing can harm the ship. Gives what that has cost. */
export function stepUnharmed(line: Line, state: ShooterState, way: Way): number {
  state.player.safeTicks = 2;
  rules.step(state, line.trial.content, inputAt(line, way, state.tick + 1), IGNORE);
  const { fire, raiders } = state.stage as Raid;
  return 100 + 60 * raiders.length + fire.count + 3 * fire.actorCount + 4 * fire.work;
}

/** For one tick: the first and the last cell that each danger covers, and the tick on which it showed itself. */
export type Dangers = number[];

/** It errs toward danger: a ship that is outside every one for a whole tick is never hit. */
export function dangersIn(line: Line, state: ShooterState): Dangers {
  const { ship, trial, cells } = line;
  const { fire, raiders, clock } = state.stage as Raid;
  const dangers: Dangers = [];
  function add(x: number, fromX: number, reach: number, since: number): void {
    const half = ship.hitBox.width / 2 + reach + 1e-6;
    const first = Math.ceil(cellOfX(line, Math.min(x, fromX) - half));
    const last = Math.floor(cellOfX(line, Math.max(x, fromX) + half));
    // One that lies between two cells must still bar the way from one to the other.
    if (last >= 0 && first < cells)
      dangers.push(Math.max(0, Math.min(first, last)), Math.min(cells - 1, last), since);
  }
  const gapTo = (y: number, fromY: number) =>
    Math.max(
      0,
      Math.max(Math.min(y, fromY) - line.y, line.y - Math.max(y, fromY)) - ship.hitBox.height / 2 - 1e-6,
    );

  const { y: ys, radius: radii, speedY, count } = fire;
  const lineY = line.y;
  const halfHeight = ship.hitBox.height / 2 + 1;
  for (let at = 0; at < count; at++) {
    if (Math.abs(ys[at]! - lineY) > halfHeight + radii[at]! + Math.abs(speedY[at]!) * (1 / 60)) continue;
    const gap = gapTo(fire.y[at]!, fire.y[at]! - secondsOf(fire.speedY[at]!));
    const radius = fire.radius[at]!;
    if (gap > radius) continue;
    const { damage, shape, windUpSeconds } = trial.content.attacks[fire.attack[at]!]!;
    const shown =
      state.tick - (fire.tick - 1 - fire.born[at]!) - (shape === 'area' ? ticksOf(windUpSeconds) : 0);
    if (damage > 0)
      add(
        fire.x[at]!,
        fire.x[at]! - secondsOf(fire.speedX[at]!),
        Math.sqrt(radius * radius - gap * gap),
        shown,
      );
  }
  for (const { x, y, previous, radius, dive } of raiders)
    if (gapTo(y, previous.y) <= radius)
      add(x, previous.x, radius, dive ? state.tick - clock + ticksOf(dive.startSeconds) + 1 : 0);
  return dangers;
}

/** The cell under the ship that is best shot at: one in its slot before one in flight, and then the nearest. */
export function cellToShootFrom(line: Line, state: ShooterState): number {
  const { field } = line.trial.content;
  let best = { x: field.width / 2, cost: Infinity };
  for (const raider of (state.stage as Raid).raiders) {
    if (outsideBy(raider, field) > 0 || raider.y > line.y) continue;
    const x =
      raider.x +
      ((raider.x - raider.previous.x) * (line.y - raider.y)) / secondsOf(line.ship.gun.bulletSpeed);
    const cost = Math.abs(x - state.player.x) + (raider.isResting ? 0 : field.width);
    if (cost < best.cost) best = { x, cost };
  }
  return clamp(Math.round(cellOfX(line, best.x)), 0, line.cells - 1);
}

/** Marks the cells of the dangers that had shown themselves by a tick. */
export function bar(barred: Uint8Array, dangers: Dangers, knownBy = Infinity): void {
  barred.fill(0);
  for (let at = 0; at < dangers.length; at += 3)
    if (dangers[at + 2]! <= knownBy) barred.fill(1, dangers[at], dangers[at + 1]! + 1);
}
