// Wick, a twin-stick roguelike. This file starts a run and says what one tick is; the content folder says all else.

import { createRng, type Point } from 'setpiece';
import { type Content, defineGame, mapOf, playsDungeons, type RunOptions } from 'setpiece/game';
import { draw, shown } from './draw.ts';
import { adopt } from './edits.ts';
import { stepFoes } from './foes.ts';
import { heartsOf, refit, stepHero } from './hero.ts';
import { hitShapes, progress } from './hints.ts';
import { drawHud } from './hud.ts';
import { stepPrizes } from './prizes.ts';
import { stepRoom } from './rooms.ts';
import { stepShots } from './shots.ts';
import type { State, Stats } from './state.ts';
import { bodyAt, clamp, idIn, lerp, NEVER, TICK, type World, worldOf } from './world.ts';

/** The middle of a room that fits the field. In a larger one it follows the hero as far as the walls. */
function framing({ hero, pack, room, dungeon }: World): Point {
  const margin = 2 * dungeon.cellSize;
  const near = (at: number, start: number, length: number, seen: number) => {
    const slack = Math.max(0, length + margin - seen) / 2;
    return clamp(at, start + length / 2 - slack, start + length / 2 + slack);
  };
  return {
    x: near(hero.x, room.x, room.width, pack.field.width),
    y: near(hero.y, room.y, room.height, pack.field.height),
  };
}

function follow(world: World): void {
  const { camera } = world.state;
  const { x, y } = framing(world);
  const share = TICK / (TICK + world.dungeon.camera.lagSeconds);
  camera.lastX = camera.x;
  camera.lastY = camera.y;
  camera.x = lerp(camera.x, x, share);
  camera.y = lerp(camera.y, y, share);
}

function start(pack: Content, { play, seed, from = {} }: RunOptions): State {
  const options = { play, seed, from };
  const { rooms } = mapOf(pack, options);
  // "Play from this room" begins inside its door, with the rooms before it cleared.
  const index = Math.min(from.room ?? 0, rooms.length - 1);
  const { markers, doors, x, y, width, height } = rooms[index]!;
  const place = markers.find(({ type }) => type === 'start') ??
    doors[0]?.inside ?? { x: x + width / 2, y: y + height / 2 };
  const upgrade = idIn('upgrades', play);
  const state: State = {
    options,
    score: 0,
    seconds: 0,
    rng: createRng(seed, 'play'),
    pity: {},
    room: index,
    cleared: [...Array(index).keys()],
    wave: 0,
    hero: {
      ...bodyAt(place, 0),
      aim: 0,
      heartsLost: 0,
      coins: 0,
      weapon: '',
      upgrades: upgrade ? { [upgrade]: 1 } : {},
      stats: {} as Stats,
      firedAt: NEVER,
      dashedAt: NEVER,
      safeUntil: NEVER,
    },
    camera: bodyAt(place, 0),
    foes: [],
    shots: [],
    bullets: [],
    chests: [],
    prizes: [],
    taken: undefined,
    zoneAt: rooms.length > 1 && index === 0 ? 0 : NEVER,
    ending: undefined,
    dealt: 0,
    feats: 0,
  };
  const world = worldOf(state, pack);
  state.hero.weapon = world.dungeon.custom?.weapon ?? '';
  refit(world);
  state.camera = bodyAt(framing(world), 0);
  return state;
}

export default defineGame<State>({
  id: 'twin-stick',
  rulesVersion: 1,
  ...playsDungeons,
  buttons: ['dash'],
  aims: true,
  controls: 'WASD moves · the mouse or the arrows shoot · Shift dashes',
  start,
  step(state, pack, input, emit) {
    state.seconds += TICK;
    const world = worldOf(state, pack, emit);
    if (heartsOf(world) > 0) {
      stepHero(world, input);
      stepPrizes(world);
    }
    stepFoes(world);
    stepShots(world);
    follow(world);
    stepRoom(world);
  },
  adopt,
  camera: (state, _pack, blend) => shown(state.camera, blend),
  draw,
  drawHud,
  progress,
  hitShapes,
  tally: (state) => `${state.cleared.length} rooms, ${heartsOf(state)} hearts`,
});
