// A room from its door to its chest: waves of enemies behind shut doors, and what is left when they are gone.

import { createBullets } from 'setpiece';
import { explore } from 'setpiece/game';
import { spawn } from './foes.ts';
import { heartsOf } from './hero.ts';
import { canTake, furnish } from './prizes.ts';
import { effect, idIn, type World } from './world.ts';

/** Brings in the next wave, or else opens the doors and sets out the prizes. */
function nextWave(world: World): void {
  const { state, hero, pack, room, dungeon } = world;
  const waiting = room.markers
    .map(({ x, y, item, custom }) => ({ x, y, id: idIn('enemies', item), wave: Number(custom?.wave ?? 1) }))
    .filter(({ id, wave }) => pack.enemies[id] && wave > state.wave);
  const isOver = waiting.length === 0;
  if (isOver === state.trail.isShut) effect(world, hero, dungeon.sounds[isOver ? 'clear' : 'shut']);
  state.trail.isShut = !isOver;
  state.wave = isOver ? 0 : Math.min(...waiting.map(({ wave }) => wave));
  for (const each of waiting) if (each.wave === state.wave) spawn(world, each.id, each);
  if (!isOver) return;
  state.bullets = createBullets();
  furnish(world);
}

export function stepRoom(world: World): void {
  const { state, hero, map, room, dungeon, emit } = world;
  const { trail } = state;
  const step = explore(map, trail, hero);
  if (step === 'entered' && room.template)
    emit({ type: 'stage', in: `rooms/${room.template}`, zone: room.zone.id, health: heartsOf(world) });
  if (step === 'found' || step === 'unlocked') effect(world, hero, dungeon.sounds.chest, dungeon.custom.dust);
  if (step === 'entered' || (trail.isShut && state.foes.length === 0)) nextWave(world);

  // The last room is won once it is fought and plundered. One that is played alone with nothing to do never ends.
  if (trail.isShut) return;
  const last = map.rooms.findLastIndex(({ isSide, isCorridor }) => !isSide && !isCorridor);
  if (!trail.visited.includes(last) || (last === 0 && state.feats === 0)) return;
  if (state.outcome || state.prizes.some((prize) => room.contains(prize) && canTake(world, prize))) return;
  state.outcome = 'won';
  effect(world, hero, dungeon.sounds.won);
}
