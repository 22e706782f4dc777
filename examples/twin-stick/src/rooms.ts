// A room from its door to its chest: shutting, waves of enemies, and what is left when they are gone.

import type { MapRoom } from 'setpiece/game';
import { spawn } from './foes.ts';
import { heartsOf } from './hero.ts';
import { effect, idIn, type World } from './world.ts';

const waveOf = ({ type, custom }: MapRoom['markers'][number]): number =>
  type === 'enemy' || type === 'boss' ? Number(custom?.wave ?? 1) : 0;

/** Tells whether there was another. */
function nextWave(world: World): boolean {
  const { state, pack, room } = world;
  const wave = Math.min(...room.markers.map(waveOf).filter((each) => each > state.wave));
  for (const marker of room.markers.filter((each) => waveOf(each) === wave)) {
    // The pack's first enemy stands in where a marker names none.
    const enemy = idIn('enemies', marker.item) || Object.keys(pack.enemies).sort()[0];
    if (enemy && pack.enemies[enemy]) spawn(world, enemy, marker);
  }
  state.wave = wave < Infinity ? wave : 0;
  return state.wave > 0;
}

function furnish({ state, room }: World): void {
  for (const { type, item, x, y } of room.markers)
    if (type === 'chest') state.chests.push({ x, y, table: idIn('tables', item) ?? '', isOpen: false });
}

function clear(world: World, wasFought: boolean): void {
  const { state, hero, room, dungeon } = world;
  state.cleared.push(state.room);
  state.bullets = [];
  furnish(world);
  if (!wasFought) return;
  state.score += dungeon.rewards.roomPoints;
  if (room.markers.some(({ type }) => type === 'boss'))
    hero.heartsLost = Math.max(0, hero.heartsLost - dungeon.rewards.bossHeals);
  effect(world, hero, { sound: dungeon.sounds.clear });
}

function enter(world: World): void {
  const { hero, room, dungeon, emit } = world;
  emit({ type: 'stage', in: room.template && `rooms/${room.template}` });
  if (nextWave(world)) effect(world, hero, { sound: dungeon.sounds.shut, shake: dungeon.feel.shake / 2 });
  else clear(world, false);
}

/** A room that is played alone is won once it is fought and plundered. With nothing to do in it, it never ends. */
function isWon({ state, map }: World): boolean {
  if (!state.cleared.includes(map.rooms.findLastIndex(({ isSide }) => !isSide))) return false;
  const isPlundered =
    state.chests.every(({ isOpen }) => isOpen) && state.prizes.every(({ choice }) => !choice);
  return map.rooms.length > 1 || (state.feats > 0 && isPlundered);
}

function end(world: World, outcome: 'won' | 'lost'): void {
  const { state, hero, now, dungeon } = world;
  state.ending = { outcome, at: now };
  state.score += heartsOf(world) * dungeon.rewards.heartPoints;
  effect(world, hero, { sound: dungeon.sounds[outcome] });
}

export function stepRoom(world: World): void {
  const { state, hero, now, map, room, dungeon } = world;
  if (state.ending) {
    if (now >= state.ending.at + dungeon.feel.endingSeconds) state.outcome = state.ending.outcome;
  } else if (heartsOf(world) === 0) end(world, 'lost');
  else if (state.wave > 0) {
    if (state.foes.length === 0 && !nextWave(world)) clear(world, true);
  } else if (!room.contains(hero)) {
    state.room = room.doors.find(({ to = -1 }) => map.rooms[to]?.contains(hero))?.to ?? state.room;
    if (map.rooms[state.room]!.zone.name !== room.zone.name) state.zoneAt = now;
  } else if (!state.cleared.includes(state.room)) {
    if (room.isPastDoors(hero)) enter(world);
  } else if (isWon(world)) end(world, 'won');
}
