// What a hand can be told to do with a stick, a button or the pointer, and the input that comes of it.

import { nextRandom, pickOne, randomBetween, type Rng, rollWhole } from '../../content/math/rng.ts';
import { polar, TAU } from '../../content/math/trig.ts';
import {
  add,
  centreOf,
  clamp,
  lengthOf,
  ORIGIN,
  type Point,
  scale,
  type Size,
} from '../../content/math/vector.ts';
import type { Input } from '../core/input.ts';
import { placeOf, type Target, wayBetween } from './things.ts';

export type Control =
  | { type: 'stick'; id: 'move' | 'aim'; hasX: boolean; hasY: boolean }
  /** `fire` has no name. */
  | { type: 'button'; id: string; name?: string }
  | { type: 'pointer'; id: 'pointer'; hasPlace: boolean; hasPress: boolean };

/** A direction. With a target, `turn` is measured from the way to it, which it follows; else from the right. */
interface Heading {
  /** Of length 1. */
  turn: Point;
  target?: Target | Point | undefined;
}

/** Held down, or tapped once in so many ticks. */
type Press = 'hold' | number;

export type Gesture =
  | { type: 'rest' }
  | ({ type: 'lean' } & Heading)
  | { type: 'press'; press: Press }
  | { type: 'point'; at: Point; target: Target | undefined; press: Press | undefined }
  /** From the middle of the field, which is where a camera keeps the player. A drag starts there, and lets go. */
  | ({ type: 'point-way' | 'drag'; reach: number; press: Press | undefined } & Heading);

export const REST: Gesture = { type: 'rest' };
export const AHEAD: Point = { x: 1, y: 0 };
const ONCE = 100_000;

const TAP_TICKS = 3;
const DRAG_TICKS = 6;

export function controlsOf(heeded: ReadonlySet<string>, buttons: readonly string[]): Control[] {
  const stick = (name: 'move' | 'aim'): Control[] => {
    const [hasX, hasY] = [heeded.has(`${name}X`), heeded.has(`${name}Y`)];
    return hasX || hasY ? [{ type: 'stick', id: name, hasX, hasY }] : [];
  };
  const [hasPlace, hasPress] = [heeded.has('pointerX') || heeded.has('pointerY'), heeded.has('pointerDown')];
  return [
    ...stick('move'),
    ...stick('aim'),
    ...(heeded.has('fire') ? [{ type: 'button', id: 'fire' } as const] : []),
    ...buttons.flatMap((name): Control[] =>
      heeded.has(`buttons.${name}`) ? [{ type: 'button', id: `buttons.${name}`, name }] : [],
    ),
    ...(hasPlace || hasPress ? [{ type: 'pointer', id: 'pointer', hasPlace, hasPress } as const] : []),
  ];
}

export function randomGesture(
  control: Control,
  field: Size,
  anyTarget: () => Target | undefined,
  rng: Rng,
): Gesture {
  const chance = (share: number) => nextRandom(rng) < share;
  const press = (): Press =>
    chance(0.3) ? 'hold' : chance(0.55) ? ONCE : rollWhole({ min: 10, max: 45 }, rng);
  const compass = (points: number) => polar(1, (TAU * Math.floor(nextRandom(rng) * points)) / points);
  function heading(aimedShare: number, turns: number[]): Heading {
    const target = chance(aimedShare) ? anyTarget() : undefined;
    if (target) return { target, turn: polar(1, TAU * pickOne(turns, rng)!) };
    return { turn: compass(pickOne([4, 8, 8, 32], rng)!) };
  }
  if (chance(0.12)) return REST;
  if (control.type === 'button') return { type: 'press', press: press() };
  if (control.type === 'stick') {
    if (control.id === 'aim') return { type: 'lean', ...heading(0.85, [0, 0, 0, 0, 0.02, -0.02]) };
    const way = heading(0.4, [0, 0, 0, 0, 0.2, -0.2, 0.5]);
    if (way.target || (control.hasX && control.hasY)) return { type: 'lean', ...way };
    return { type: 'lean', turn: polar(1, (chance(0.5) ? 0 : TAU / 2) + (control.hasX ? 0 : TAU / 4)) };
  }
  const pressed = control.hasPress && chance(0.85) ? press() : undefined;
  if (!control.hasPlace || chance(0.65)) {
    const at = { x: randomBetween(rng, 0, field.width), y: randomBetween(rng, 0, field.height) };
    return { type: 'point', at, target: chance(0.7) ? anyTarget() : undefined, press: pressed };
  }
  const reach = randomBetween(rng, 0.1, 0.45) * Math.min(field.width, field.height);
  return control.hasPress && chance(0.75)
    ? { type: 'drag', reach, press: press(), ...heading(0.7, [0, 0.5]) }
    : { type: 'point-way', reach, press: pressed, ...heading(0.8, [0]) };
}

/** What a hand goes by. */
export interface View {
  state: object;
  field: Size;
  /** The player's place, or else the middle of the field. */
  me: Point;
  /** A stick eases off within this distance of where it is going. */
  closeBy: number;
  /** From pointing somewhere to the click. */
  reachTicks: number;
}

/** Of length 1, unless it `eases` off near a target that it heads straight for. */
function directionOf({ turn, target }: Heading, { state, me, closeBy }: View, eases: boolean): Point {
  if (!target) return turn;
  const place = 'sort' in target ? placeOf(state, target, me) : target;
  if (!place) return ORIGIN;
  const way = wayBetween(me, place);
  const { x, y } = scale(way, 1 / (Math.max(lengthOf(way), eases && turn.x > 0.99 ? closeBy : 0) || 1));
  return { x: x * turn.x - y * turn.y, y: x * turn.y + y * turn.x };
}

/** A tap begins with the button up, so that it is a new press. */
function isDown(press: Press | undefined, age: number, waitTicks: number): boolean {
  if (typeof press !== 'number') return !!press;
  const phase = age % Math.max(press, waitTicks + TAP_TICKS + 1);
  return phase >= waitTicks && phase < waitTicks + TAP_TICKS;
}

function point(input: Input, { x, y }: Point, { width, height }: Size, down: boolean): void {
  input.pointerX = Number.isNaN(x) ? width / 2 : clamp(x, 0, width);
  input.pointerY = Number.isNaN(y) ? height / 2 : clamp(y, 0, height);
  input.pointerDown = down;
}

/** Adds to `input` what a gesture does when it is `age` ticks old. */
export function perform(input: Input, control: Control, gesture: Gesture, age: number, view: View): void {
  const { field } = view;
  switch (gesture.type) {
    case 'lean': {
      const { x, y } = directionOf(gesture, view, control.id === 'move');
      if (control.id === 'move') {
        input.moveX = x;
        input.moveY = y;
      } else {
        input.aimX = x;
        input.aimY = y;
      }
      break;
    }
    case 'press':
      if (!isDown(gesture.press, age, 1)) break;
      if (control.type === 'button' && control.name)
        input.buttons = { ...input.buttons, [control.name]: true };
      else input.fire = true;
      break;
    case 'point': {
      const at = gesture.target ? placeOf(view.state, gesture.target, view.me) : gesture.at;
      const waitTicks = control.type === 'pointer' && control.hasPlace ? view.reachTicks : 1;
      if (at) point(input, at, field, isDown(gesture.press, age, waitTicks));
      break;
    }
    case 'point-way':
      point(
        input,
        add(centreOf(field), scale(directionOf(gesture, view, false), gesture.reach)),
        field,
        isDown(gesture.press, age, 1),
      );
      break;
    case 'drag': {
      const phase = age % (typeof gesture.press === 'number' ? Math.max(gesture.press, 20) : 30);
      if (phase === 0 || phase > DRAG_TICKS + 1) break;
      const pull = phase === 1 ? ORIGIN : scale(directionOf(gesture, view, false), gesture.reach);
      point(input, add(centreOf(field), pull), field, phase <= DRAG_TICKS);
      break;
    }
    case 'rest':
  }
}
