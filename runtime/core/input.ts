import { clamp, roundTo } from '../../content/math/vector.ts';

/** What the player does during one tick. Anything left out is at rest. */
export interface Input {
  /** Keys or a stick: from −1 (left, up) to 1 (right, down). */
  moveX?: number | undefined;
  moveY?: number | undefined;
  fire?: boolean | undefined;
  /** Where the mouse or the finger is, in field pixels. */
  pointerX?: number | undefined;
  pointerY?: number | undefined;
  pointerDown?: boolean | undefined;
}

/** Input as the simulation plays it: rounded, so that a recording of it is small and exact. */
export interface TickInput {
  moveX: number;
  moveY: number;
  fire: boolean;
  pointerX: number | undefined;
  pointerY: number | undefined;
  pointerDown: boolean;
}

const axis = (value = 0): number => roundTo(clamp(value, -1, 1), 64) || 0;
const pixel = (value: number | undefined): number | undefined =>
  Number.isFinite(value) ? roundTo(clamp(value!, -1e6, 1e6), 1) : undefined;

export const roundInput = (input: Input): TickInput => ({
  moveX: axis(input.moveX),
  moveY: axis(input.moveY),
  fire: Boolean(input.fire),
  pointerX: pixel(input.pointerX),
  pointerY: pixel(input.pointerY),
  pointerDown: Boolean(input.pointerDown),
});
