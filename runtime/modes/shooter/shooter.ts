import { shipOf } from '../../../content/builtin/resolve.ts';
import type { Mode } from '../../core/mode.ts';
import { adoptBonus, planOf, startBonus, stepBonus } from './bonus.ts';
import { fireGun, moveShip } from './gun.ts';
import { createScene } from './scene.ts';
import type { ShooterEvent, ShooterState } from './state.ts';

export const shooter: Mode<ShooterState, ShooterEvent> = {
  rulesVersion: 1,
  plays: ['rounds', 'patterns'],

  start(content, { play }) {
    const x = content.field.width / 2;
    const player = { x, previousX: x, reloadTicks: 0 };
    return { tick: 0, score: 0, outcome: undefined, player, bullets: [], stage: startBonus(content, play) };
  },

  step(state, content, input, events) {
    const ship = shipOf(content, planOf(content, state.stage).round.ship);
    moveShip(state.player, ship, content.field, input);
    fireGun(state, ship, content.field, input.fire && state.stage.phase !== 'results', events);
    if (stepBonus(state, state.stage, content, ship, events)) state.outcome = 'won';
  },

  adopt: (state, content) => adoptBonus(state.stage, content),
  createScene,
};
