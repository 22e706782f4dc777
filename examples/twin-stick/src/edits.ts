// The pack has changed between two ticks. The run follows what has moved or been renamed, and drops what is gone.

import { type Content, mapOf } from 'setpiece/game';
import { rolled } from './foes.ts';
import { refit } from './hero.ts';
import type { State } from './state.ts';
import { worldOf } from './world.ts';

function itemsOf(pack: Content, kind: string): object {
  const kinds: Record<string, unknown> = pack;
  return kinds[kind] ?? {};
}

export function adopt(state: State, pack: Content, before: Content): void {
  /** An id that has gone as another came was renamed. One that has simply gone becomes ''. */
  const follow = (kind: string, id: string): string =>
    id in itemsOf(pack, kind) || !(id in itemsOf(before, kind))
      ? id
      : (Object.keys(itemsOf(pack, kind)).find((each) => !(each in itemsOf(before, kind))) ?? '');
  const followAddress = (address = ''): string => {
    const [kind = '', id = ''] = address.split('/');
    return follow(kind, id) && `${kind}/${follow(kind, id)}`;
  };

  // If the dungeon is laid out anew, the run goes on in the same template, or else in the room of the same number.
  const [oldRooms, { rooms }] = [mapOf(before, state.options).rooms, mapOf(pack, state.options)];
  const old = oldRooms[state.room]!;
  const isSame = (room = old, other = old) => room.template === follow('rooms', other.template ?? '');
  const isRelaid = rooms.length !== oldRooms.length || rooms.some((room, at) => !isSame(room, oldRooms[at]));
  if (isRelaid) {
    const same = rooms.findIndex((room) => isSame(room));
    state.room = same >= 0 ? same : Math.min(state.room, rooms.length - 1);
    state.cleared = [...Array(state.room).keys()];
    state.wave = 0;
    Object.assign(state, { foes: [], chests: [], prizes: [] });
  }
  for (const thing of [
    state.hero,
    state.camera,
    ...state.foes,
    ...state.shots,
    ...state.bullets,
    ...state.chests,
    ...state.prizes,
  ]) {
    const isLeft = !isRelaid && ('table' in thing || 'item' in thing);
    const at = isLeft ? oldRooms.findIndex((room) => room.contains(thing)) : -1;
    const [from, to] = at < 0 ? [old, rooms[state.room]!] : [oldRooms[at]!, rooms[at]!];
    thing.x += to.x - from.x;
    thing.y += to.y - from.y;
  }

  const { hero } = state;
  hero.upgrades = Object.fromEntries(
    Object.entries(hero.upgrades).flatMap(([id, count]) =>
      follow('upgrades', id) ? [[follow('upgrades', id), count]] : [],
    ),
  );
  state.foes = state.foes.filter((foe) => (foe.enemy = follow('enemies', foe.enemy)));
  state.bullets = state.bullets.filter((bullet) => (bullet.attack = follow('attacks', bullet.attack)));
  state.prizes = state.prizes.filter((prize) => (prize.item = followAddress(prize.item)));
  state.chests = state.chests.map((chest) => ({ ...chest, table: follow('tables', chest.table) }));

  const world = worldOf(state, pack);
  const { room, dungeon, walls } = world;
  const isFirstWeapon = hero.weapon === worldOf({ ...state, room: 0 }, before).dungeon.custom?.weapon;
  hero.weapon = (!isFirstWeapon && follow('loot', hero.weapon)) || (dungeon.custom?.weapon ?? '');
  refit(world);
  for (const foe of state.foes) {
    foe.radius = rolled(pack.enemies[foe.enemy]!.size, foe);
    if (foe.attack && !pack.attacks[foe.attack.id]) foe.attack = undefined;
  }
  for (const body of [...state.foes, ...state.prizes.filter(room.contains)]) walls.free(body);

  // After an edit to the room's markers, its fight begins again, or its chests are set out again.
  const castOf = ({ markers, x, y }: typeof room) =>
    markers
      .map((each) => [each.type, each.x - x, each.y - y, followAddress(each.item), each.custom?.wave])
      .join();
  if (isRelaid || castOf(room) === castOf(old)) return;
  state.chests = state.chests.filter((chest) => !room.contains(chest));
  state.prizes = state.prizes.filter((prize) => !room.contains(prize));
  state.cleared = state.cleared.filter((index) => index !== state.room);
  state.foes = [];
  state.wave = 0;
}
