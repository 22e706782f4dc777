// What the game tells Setpiece's tools: how well a run is going, for the bots, and what can touch what, for the overlay.

import type { Point } from 'setpiece';
import type { Content, HitShape } from 'setpiece/game';
import { heartsOf } from './hero.ts';
import { weaponOf } from './pack.ts';
import { canTake } from './prizes.ts';
import type { State } from './state.ts';
import { distance, type World, worldOf } from './world.ts';

/** A bot sees only a second or so ahead, so every step on the way must be worth more than the walk to the next. */
const WORTH = { room: 1000, heart: 600, door: 250, feat: 150, hitPoint: 20, pixel: 0.1 };

const nearest = <Place extends Point>({ hero }: World, places: Place[]): Place | undefined =>
  places.reduce((best, each) => (distance(each, hero) < distance(best!, hero) ? each : best), places[0]);

/** The rooms that lead to one, from itself back to the first. */
const trailTo = (world: World, index: number): number[] =>
  index > 0 ? [index, ...trailTo(world, world.map.rooms[index]!.doors[0]!.to!)] : [0];

/** How many doors away the first room that is not cleared lies, and the next place on the way there. */
function onward(world: World): { doors: number; place: Point } {
  const { state, map, room } = world;
  const goal = map.rooms.findIndex((_, index) => !state.cleared.includes(index));
  if (goal < 0 || goal === state.room) return { doors: 0, place: room.doors[0]?.inside ?? world.hero };
  const [there, here] = [trailTo(world, goal), trailTo(world, state.room)];
  const next = there.includes(state.room) ? there[there.indexOf(state.room) - 1]! : here[1]!;
  const shared = here.filter((index) => there.includes(index)).length;
  const { inside } = map.rooms[next]!.doors.find(({ to }) => to === state.room)!;
  return { doors: there.length + here.length - 2 * shared, place: inside };
}

export function progress(state: State, pack: Content): number {
  const world = worldOf(state, pack);
  const { hero, room, walls } = world;
  const earned =
    WORTH.room * state.cleared.length +
    WORTH.heart * heartsOf(world) +
    WORTH.feat * state.feats +
    WORTH.hitPoint * state.dealt;
  const foe = nearest(world, state.foes);
  if (foe) {
    const inRange = walls.isClear(hero, foe) ? (weaponOf(world.pack, hero.weapon)?.reach ?? 0) / 2 : 0;
    return earned + WORTH.door - WORTH.pixel * Math.max(0, walls.way(hero, foe).length - inRange);
  }
  const finds = [
    ...state.chests.filter(({ isOpen }) => !isOpen),
    ...state.prizes.filter((prize) => (prize.choice > 0 || prize.price > 0) && canTake(world, prize)),
  ];
  const { doors, place } = onward(world);
  const goal = nearest(world, finds.filter(room.contains)) ?? place;
  return earned - WORTH.door * doors - WORTH.pixel * walls.way(hero, goal).length;
}

export function hitShapes(state: State, pack: Content): HitShape[] {
  const { hero, dungeon } = worldOf(state, pack);
  const circles = (side: HitShape['side'], all: (Point & { radius: number })[]) =>
    all.map(({ x, y, radius }) => ({ side, x, y, radius }));
  const blasts = state.foes.flatMap(({ attack }) => {
    const used = attack && pack.attacks[attack.id];
    return used?.shape === 'area' ? { ...attack!, radius: used.radius } : [];
  });
  const chests = state.chests.flatMap((chest) =>
    chest.isOpen ? [] : { ...chest, radius: dungeon.chest.radius },
  );
  return [
    ...circles('player', [hero, ...state.shots]),
    ...circles('target', state.foes),
    ...circles('danger', [...state.bullets, ...blasts]),
    ...circles('pickup', [...state.prizes, ...chests]),
  ];
}
