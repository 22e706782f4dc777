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
  /** The second stick, in the same terms as the first. */
  aimX?: number | undefined;
  aimY?: number | undefined;
  /** By the names in the game's `buttons`. */
  buttons?: Readonly<Record<string, boolean | undefined>> | undefined;
}

/** Input as the simulation plays it: rounded, so that a recording of it is small and exact. */
export interface TickInput {
  moveX: number;
  moveY: number;
  fire: boolean;
  pointerX: number | undefined;
  pointerY: number | undefined;
  pointerDown: boolean;
  aimX: number;
  aimY: number;
  /** Every one of the game's buttons, and no other. */
  buttons: Readonly<Record<string, boolean>>;
}

/** @limit Named buttons of a defined game. */
export const MOST_BUTTONS = 16;
export const BUTTON_NAME = /^[A-Za-z][\w-]{0,31}$/;

const NO_BUTTONS = /* @__PURE__ */ Object.freeze({});

function buttonsOf({ buttons }: Input, names: readonly string[]): TickInput['buttons'] {
  const held: Record<string, boolean> = {};
  for (const name of names) held[name] = !!buttons?.[name] && Object.hasOwn(buttons, name);
  return held;
}

const axis = (value = 0): number => roundTo(clamp(value, -1, 1), 64) || 0;
const pixel = (value: number | undefined): number | undefined =>
  Number.isFinite(value) ? roundTo(clamp(value!, -1e6, 1e6), 1) : undefined;

export const roundInput = (input: Input, buttonNames?: readonly string[]): TickInput => ({
  moveX: axis(input.moveX),
  moveY: axis(input.moveY),
  fire: Boolean(input.fire),
  pointerX: pixel(input.pointerX),
  pointerY: pixel(input.pointerY),
  pointerDown: Boolean(input.pointerDown),
  aimX: axis(input.aimX),
  aimY: axis(input.aimY),
  buttons: buttonNames ? buttonsOf(input, buttonNames) : NO_BUTTONS,
});
