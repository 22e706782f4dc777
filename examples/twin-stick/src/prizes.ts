// What there is to find: drops, chests and shops.

import { type Drop, nextRandom, type Point, rollTable } from 'setpiece';
import { cos, sin, TAU } from 'setpiece/game';
import { refit } from './hero.ts';
import { weaponOf } from './pack.ts';
import type { Chest, Prize } from './state.ts';
import { bodyAt, distance, effect, idIn, move, push, TICK, touches, type World } from './world.ts';

const lootOf = ({ pack }: World, item: string) => {
  const id = idIn('loot', item) ?? '';
  return weaponOf(pack, id) ? undefined : pack.loot[id];
};

function roll({ state, hero, pack, room }: World, table = ''): Drop[] {
  const context = { zone: room.zone.id, upgrades: hero.upgrades };
  return pack.tables[table] ? rollTable(pack, table, state.rng, context, state.pity) : [];
}

function lay({ state, now, dungeon, walls }: World, place: Point, item: string, source: string): Prize {
  const { radius, revealSeconds } = dungeon.chest;
  const prize = {
    ...bodyAt(place, radius),
    item,
    source,
    price: 0,
    choice: 0,
    readyAt: now + revealSeconds / 2,
  };
  walls.free(prize);
  state.prizes.push(prize);
  return prize;
}

/** The place of one of several things that stand in a row. */
const inRow = ({ dungeon }: World, { x, y }: Point, index: number, count: number, cells: number): Point => ({
  x: x + (index - (count - 1) / 2) * cells * dungeon.cellSize,
  y,
});

/** Rolls a table. Its loot flies out, and of all else that it gives the player may take one. */
export function scatter(world: World, table: string | undefined, place: Point): void {
  const { state, now, dungeon } = world;
  const drops = roll(world, table);
  const choices = drops.filter(({ item }) => !lootOf(world, item));
  choices.forEach(({ item }, index) => {
    const prize = lay(world, place, item, `tables/${table}`);
    const { x } = inRow(world, place, index, choices.length, 4);
    // Friction stops it about there.
    prize.speedX = (x - place.x) * dungeon.feel.enemyFriction;
    prize.choice = state.feats;
    prize.readyAt = now + dungeon.chest.revealSeconds;
  });
  for (const { item, count } of drops.filter((drop) => !choices.includes(drop)))
    for (let left = Math.min(count, MOST_COPIES); left > 0; left--) {
      const angle = nextRandom(state.rng) * TAU;
      const speed = nextRandom(state.rng) * dungeon.cellSize * dungeon.feel.enemyFriction;
      push(lay(world, place, item, `tables/${table}`), cos(angle), sin(angle), speed);
    }
}

/** A table may give a million of something. No more than this are laid on the floor. */
const MOST_COPIES = 100;

function open(world: World, chest: Chest): void {
  chest.isOpen = true;
  world.state.feats++;
  effect(world, chest, { sound: world.dungeon.sounds.chest });
  scatter(world, chest.table, chest);
}

/** A heart is left for later while none is missing. */
export const canTake = (world: World, { item, price }: Prize): boolean =>
  price <= world.hero.coins && !(lootOf(world, item)?.custom?.heals && world.hero.heartsLost <= 0);

function take(world: World, prize: Prize): void {
  const { state, hero, now, dungeon, emit } = world;
  const { item, choice, price, source } = prize;
  const [loot, upgrade, weapon] = [lootOf(world, item), idIn('upgrades', item), idIn('loot', item)];
  state.prizes = state.prizes.filter((other) => other !== prize && !(choice > 0 && other.choice === choice));
  state.score += loot?.points ?? 0;
  hero.coins += (loot?.custom?.coins ?? 0) - price;
  hero.heartsLost = Math.max(0, hero.heartsLost - (loot?.custom?.heals ?? 0));
  effect(world, prize, { sound: loot ? loot.custom?.sound : dungeon.sounds.buff });
  if (loot?.custom?.coins) return;
  state.feats++;
  emit({ type: 'loot', item, by: source });
  if (loot) return;
  if (upgrade) hero.upgrades[upgrade] = (hero.upgrades[upgrade] ?? 0) + 1;
  hero.weapon = weapon ?? hero.weapon;
  state.taken = { item, at: now };
  refit(world);
}

export function stepPrizes(world: World): void {
  const { state, hero, now, dungeon, room, walls } = world;
  for (const chest of state.chests)
    if (!chest.isOpen && distance(chest, hero) < dungeon.chest.radius + hero.radius) open(world, chest);
  let reached: Prize | undefined;
  for (const prize of state.prizes) {
    if (!room.contains(prize)) continue;
    move(world, prize, dungeon.feel.enemyFriction);
    if (now < prize.readyAt || !canTake(world, prize)) continue;
    if (touches(prize, hero)) reached = prize;
    // Once the fight is over, what lies about comes to the player.
    if (state.wave > 0 || prize.price > 0 || prize.choice > 0) continue;
    const { x, y } = walls.way(prize, hero);
    push(prize, x, y, hero.stats.magnet * dungeon.feel.enemyFriction * TICK);
  }
  if (reached) take(world, reached);
}
