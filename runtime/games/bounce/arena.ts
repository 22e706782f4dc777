// A fight with no player: one enemy attacks a target that stands wherever it is put. The editor shows it.

import type { Point } from '../../../content/math/vector.ts';
import type { Content } from '../../../content/pack/content.ts';
import type { Screen } from '../../core/screen.ts';
import { clearOfWalls } from '../../rooms/grid.ts';
import { removeFoe } from './foes.ts';
import { rememberPlaces } from './populate.ts';
import { adoptFight, startFight, stepRoom } from './rules.ts';
import { createScene } from './scene.ts';
import { enemyOf, settingOf } from './setting.ts';
import { type BounceEvent, placeOf, PLAYER } from './state.ts';

export interface ArenaControls {
  target: Point;
  /** The enemy's, from 0 to 1. */
  health: number;
  /** Where to hold the enemy; unset lets it move. */
  pin?: Point | undefined;
}

export function createArena(first: Content, play: string) {
  const state = startFight(first, { play, seed: 1 });
  const scene = createScene();
  let content = first;
  state.chests = [];
  while (state.foes.length > 1) removeFoe(state, 1);
  const home = placeOf(state, state.foes.length);

  function hold(body: number, place: Point): void {
    const { bodies, previous } = state;
    const { x, y } = clearOfWalls(settingOf(state, content).grid, place, bodies.radius[body]!);
    bodies.x[body] = previous.x[body] = x;
    bodies.y[body] = previous.y[body] = y;
    bodies.speedX[body] = bodies.speedY[body] = 0;
  }

  return {
    state,
    /** Where the enemy began. */
    home,

    swap(next: Content): void {
      if (next !== content) adoptFight(state, (content = next));
    },

    place({ target, health, pin }: ArenaControls): void {
      hold(PLAYER, target);
      state.player.heartsLost = 0;
      const [foe] = state.foes;
      if (!foe) return;
      foe.damage = (1 - health) * enemyOf(content, foe.enemy).hitPoints;
      if (pin) hold(1, pin);
    },

    step(): void {
      const events: BounceEvent[] = [];
      state.tick++;
      rememberPlaces(state);
      stepRoom({ ...settingOf(state, content), state, emit: (event) => events.push(event) });
      state.frozenTicks = 0;
      for (const event of events) scene.react(event, state, content, () => {});
    },

    draw(screen: Screen): void {
      const setting = settingOf(state, content);
      const { width, height } = setting.grid;
      scene.drawInside({ ...setting, screen, state, blend: 1, sight: { x: 0, y: 0, width, height } });
    },
  };
}

export type Arena = ReturnType<typeof createArena>;
