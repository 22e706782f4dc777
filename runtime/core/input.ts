import { clamp, roundTo } from '../../content/math/vector.ts';

/** What the player does during one tick. Anything left out is at rest. */
export interface Input {
  /** From −1 (left) to 1 (right). */
  moveX?: number | undefined;
  /** Where the pointer is, in field pixels. While `moveX` is 0 the ship flies there, at its own speed. */
  pointerX?: number | undefined;
  fire?: boolean | undefined;
}

/** Input as the simulation plays it: rounded, so that a recording of it is small and exact. */
export interface TickInput {
  moveX: number;
  pointerX: number | undefined;
  fire: boolean;
}

export const roundInput = ({ moveX, pointerX, fire }: Input): TickInput => ({
  moveX: roundTo(clamp(moveX ?? 0, -1, 1), 64) || 0,
  pointerX: Number.isFinite(pointerX) ? roundTo(pointerX!, 1) : undefined,
  fire: Boolean(fire),
});
