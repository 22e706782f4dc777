// What every rule is handed: the state, and the content as it is on this tick.

import { type Point, upgradedStat } from 'setpiece';
import { atan2, type Circle, type Content, cos, type Emit, mapOf, sin, wallsOf } from 'setpiece/game';
import type { GamePack } from './pack-types.ts';
import type { Body, State } from './state.ts';

/** `npm run types` writes GamePack from the content. Ids come and go as the game runs, so here they are any text. */
type ByAnyId<Kinds> = { [Kind in keyof Kinds]: Record<string, Kinds[Kind][keyof Kinds[Kind]]> };
type Extended = ByAnyId<Pick<GamePack, 'dungeons' | 'enemies' | 'loot'>> & { own: ByAnyId<GamePack['own']> };
export type World = ReturnType<typeof worldOf>;

export const TICK = 1 / 60;
export const DEGREE = Math.PI / 180;

export function worldOf(state: State, content: Content, emit: Emit = () => {}) {
  const pack = content as Omit<Content, keyof Extended> & Extended;
  const map = mapOf(content, state.options);
  const dungeon = map.dungeon as Extended['dungeons'][string];
  const [room, walls] = [map.rooms[state.trail.room]!, wallsOf(map, state.trail)];
  const weapon = pack.own.weapons[state.weapon ?? ''] ?? pack.own.weapons[dungeon.custom.weapon ?? ''];
  return { state, hero: state.hero, now: state.seconds, pack, map, dungeon, room, walls, weapon, emit };
}

/** A field of the dungeon's player, or one of the project's own stats, with the hero's upgrades applied. */
export function stat({ pack, dungeon, state }: World, key: string): number {
  const player: Record<string, unknown> = dungeon.player;
  const base = player[key] ?? pack.customStats.find((each) => each.key === key)?.base ?? 0;
  return upgradedStat(pack, key, Number(base), state.upgrades);
}

/** A sound, and a sprite that plays once. Neither touches the state. */
export const effect = ({ emit }: World, { x, y }: Point, sound?: string, sprite?: string, more = {}) =>
  emit({ type: 'effect', x, y, sound, sprite, ...more });

/** The id in an address if it is of this kind, and otherwise ''. */
export const idIn = (kind: string, address = '') =>
  address.startsWith(`${kind}/`) ? address.slice(kind.length + 1) : '';

export const lengthOf = (x: number, y: number) => Math.sqrt(x * x + y * y);
export const distance = (a: Point, b: Point) => lengthOf(a.x - b.x, a.y - b.y);
export const angleTo = (from: Point, to: Point) => atan2(to.y - from.y, to.x - from.x);
export const touches = (a: Circle, b: Circle) => distance(a, b) < a.radius + b.radius;
export const nearest = <Place extends Point>(to: Point, places: Place[]): Place | undefined =>
  places.reduce((best, each) => (distance(each, to) < distance(best!, to) ? each : best), places[0]);

export function bodyAt({ x, y }: Point, radius: number, angle = 0, speed = 0): Body {
  return { x, y, radius, speedX: cos(angle) * speed, speedY: sin(angle) * speed };
}

export function knock(body: Body, angle: number, speed: number): void {
  body.speedX += cos(angle) * speed;
  body.speedY += sin(angle) * speed;
}

/** Eases a body toward the speed that it wants, so that a dash or a knock wears off, and slides it along the walls. */
export function steer({ walls }: World, body: Body, speedX: number, speedY: number, grip: number): void {
  const { x, y } = body;
  const eased = (speed: number, wanted: number) => (speed + wanted * grip * TICK) / (1 + grip * TICK);
  walls.move(body, eased(body.speedX, speedX) * TICK, eased(body.speedY, speedY) * TICK);
  body.speedX = (body.x - x) / TICK;
  body.speedY = (body.y - y) / TICK;
}
