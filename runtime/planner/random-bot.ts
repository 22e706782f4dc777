// The baseline that any bot should beat: hands that mash every input, and eyes that are shut.

import { nextRandom, pickOne, randomBetween, type Rng, rollWhole } from '../../content/math/rng.ts';
import type { Steer } from '../core/bot.ts';
import type { Input } from '../core/input.ts';

const HOLD_TICKS = { min: 2, max: 30 };

export function createRandomBot(buttons: readonly string[], rng: Rng): Steer<unknown> {
  let held: Input = {};
  let ticksLeft = 0;
  const flip = () => nextRandom(rng) < 0.5;
  const axis = () => pickOne([-1, 0, 1, randomBetween(rng, -1, 1)], rng);
  return (_state, { field }) => {
    if (ticksLeft-- > 0) return held;
    ticksLeft = rollWhole(HOLD_TICKS, rng) - 1;
    // A game is played with no pointer too, and then it must do without a place.
    const pointer = nextRandom(rng) < 0.75 && {
      pointerX: randomBetween(rng, 0, field.width),
      pointerY: randomBetween(rng, 0, field.height),
      pointerDown: flip(),
    };
    return (held = {
      moveX: axis(),
      moveY: axis(),
      aimX: axis(),
      aimY: axis(),
      fire: flip(),
      buttons: Object.fromEntries(buttons.map((name) => [name, flip()])),
      ...pointer,
    });
  };
}
