// What every rule is handed: the state, and the content as it is on this tick.

import type { Point } from 'setpiece';
import { type Circle, type Content, type Emit, type GameEvent, mapOf } from 'setpiece/game';
import type { WickPack } from './pack.ts';
import type { Body, State } from './state.ts';

export const TICK = 1 / 60;
export const DEGREE = Math.PI / 180;
/** For a time at which something has never happened. */
export const NEVER = -1e6;

export function worldOf(state: State, content: Content, emit: Emit = () => {}) {
  const pack = content as WickPack;
  const map = mapOf(content, state.options);
  const dungeon = map.dungeon as WickPack['dungeons'][string];
  const room = map.rooms[state.room]!;
  const walls = room.walls(state.wave > 0);
  return { state, hero: state.hero, now: state.seconds, pack, map, dungeon, room, walls, emit };
}

export type World = ReturnType<typeof worldOf>;

/** A sound, a sprite that plays once, a shake, or all three. None of them touches the state. */
export const effect = ({ emit }: World, { x, y }: Point, what: Omit<GameEvent, 'type'>): void =>
  emit({ type: 'effect', x, y, ...what });

/** The id in an address, if it is of this kind. */
export const idIn = (kind: string, address = ''): string | undefined =>
  address.startsWith(`${kind}/`) ? address.slice(kind.length + 1) : undefined;

export const lerp = (from: number, to: number, share: number): number => from + (to - from) * share;
export const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));
export const lengthOf = (x: number, y: number): number => Math.sqrt(x * x + y * y);
export const distance = (a: Point, b: Point): number => lengthOf(a.x - b.x, a.y - b.y);
export const touches = (a: Circle, b: Circle): boolean => distance(a, b) < a.radius + b.radius;

export function bodyAt({ x, y }: Point, radius: number): Body {
  return { x, y, radius, lastX: x, lastY: y, speedX: 0, speedY: 0 };
}

/** Moves a body by its own speed, which friction wears down, and by a walk on top of that. Tells whether it met a wall. */
export function move({ walls }: World, body: Body, friction: number, walkX = 0, walkY = 0): boolean {
  body.lastX = body.x;
  body.lastY = body.y;
  body.speedX /= 1 + friction * TICK;
  body.speedY /= 1 + friction * TICK;
  return walls.move(body, (body.speedX + walkX) * TICK, (body.speedY + walkY) * TICK);
}

/** Adds to a body's speed, in the direction of (x, y). */
export function push(body: Body, x: number, y: number, speed: number): void {
  const share = speed / (lengthOf(x, y) || 1);
  body.speedX += x * share;
  body.speedY += y * share;
}
