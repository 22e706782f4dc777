// What there is to find: drops, chests, keys and shops.

import { nextRandom, type Point, rollTable } from 'setpiece';
import { TAU } from 'setpiece/game';
import type { Prize } from './state.ts';
import { bodyAt, effect, idIn, stat, steer, touches, type World } from './world.ts';

const lootOf = ({ pack }: World, item: string) => pack.loot[idIn('loot', item)];

export const coinOf = ({ dungeon }: World) => `loot/${dungeon.custom.coin}`;

/** It is read from the pack on every tick, so an edit of a shop changes the price on the shelf. */
export const priceOf = ({ pack }: World, { ware }: Prize) =>
  (ware && pack.own.shops[ware[0]]?.stock[ware[1]]?.price) ?? 0;

/** A heart is left for later while none is missing. */
export const canTake = (world: World, prize: Prize) =>
  priceOf(world, prize) <= (world.state.trail.held[coinOf(world)] ?? 0) &&
  (world.hero.wounds > 0 || !lootOf(world, prize.item)?.custom.heals);

const roll = ({ state: { rng, upgrades, pity }, pack, room }: World, table = '') =>
  pack.tables[table] ? rollTable(pack, table, rng, { zone: room.zone.id, upgrades }, pity) : [];

/** `slot` is its place in a row, counted from the middle. */
function lay({ state, now, dungeon, walls }: World, item: string, { x, y }: Point, slot = 0, more = {}) {
  const body = bodyAt({ x: x + 3 * slot * dungeon.cellSize, y }, dungeon.chest.radius);
  state.prizes.push({ item, readyAt: now + dungeon.chest.revealSeconds, ...body, ...more });
  walls.free(state.prizes.at(-1)!);
}

/** Rolls a table. Its loot flies out, and of all else that it gives the player may take one. */
export function scatter(world: World, table: string | undefined, place: Point): void {
  const { state, now, dungeon } = world;
  const drops = roll(world, table);
  const choices = drops.filter(({ item }) => !lootOf(world, item));
  choices.forEach(({ item }, at) => lay(world, item, place, at - (choices.length - 1) / 2, { choice: now }));
  const toss = () => bodyAt(place, dungeon.chest.radius, nextRandom(state.rng) * TAU, 6 * dungeon.cellSize);
  for (const { item, count } of drops.filter((drop) => !choices.includes(drop)))
    for (let left = Math.min(count, 100); left > 0; left--) lay(world, item, place, 0, toss());
}

/** Sets out the room's chests and wares, and hands over what its flow says that it gives. */
export function furnish(world: World): void {
  const { pack, room, dungeon } = world;
  for (const item of room.gives ?? []) gain(world, item);
  for (const { type, item = '', x, y } of room.markers) {
    if (type === 'chest' && item) lay(world, item, { x, y });
    const [shop, shelf] = [idIn('shops', item), { x, y: y + 2 * dungeon.cellSize }];
    pack.own.shops[shop]?.stock.forEach(({ item: ware }, row, { length }) => {
      const sold = idIn('tables', ware) ? roll(world, idIn('tables', ware))[0]?.item : ware;
      if (sold) lay(world, sold, shelf, row - (length - 1) / 2, { ware: [shop, row] });
    });
  }
}

export function gain(world: World, item: string): void {
  const { state, hero, now, dungeon, emit } = world;
  const [loot, upgrade] = [lootOf(world, item), idIn('upgrades', item)];
  effect(world, hero, loot?.custom.sound ?? dungeon.sounds.buff);
  state.score += loot?.points ?? 0;
  if (loot?.custom.heals) hero.wounds = Math.max(0, hero.wounds - loot.custom.heals);
  else state.trail.held[item] = (state.trail.held[item] ?? 0) + 1;
  if (upgrade) state.upgrades[upgrade] = state.trail.held[item]!;
  state.weapon = idIn('weapons', item) || state.weapon;
  if (loot && !loot.custom.description) return;
  state.news = { item, until: now + dungeon.feel.endingSeconds };
  emit({ type: 'loot', item });
}

export function stepPrizes(world: World): void {
  const { state, hero, now, dungeon, room, walls } = world;
  const { held, isShut } = state.trail;
  for (const prize of state.prizes.filter(room.contains)) {
    const { item, choice, ware } = prize;
    const isReady = now >= prize.readyAt && canTake(world, prize);
    // Once the fight is over, loose loot comes to the player.
    const pull = isReady && !isShut && !ware && lootOf(world, item) ? stat(world, 'magnet') : 0;
    const { x, y } = pull ? walls.way(prize, hero) : { x: 0, y: 0 };
    steer(world, prize, x * pull, y * pull, dungeon.feel.enemyFriction);
    if (!isReady || !touches(prize, hero)) continue;
    state.prizes = state.prizes.filter((other) => other !== prize && !(choice && other.choice === choice));
    state.feats += 10;
    held[coinOf(world)] = (held[coinOf(world)] ?? 0) - priceOf(world, prize);
    if (!idIn('tables', item)) return gain(world, item);
    effect(world, prize, dungeon.sounds.chest, dungeon.custom.burst);
    return scatter(world, idIn('tables', item), prize);
  }
}
