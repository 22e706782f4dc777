// Runs of each game with seeded random inputs, and with edits on the way that change how they play.

import { withValueAt } from '../content/data/path.ts';
import { createRng, nextRandom } from '../content/math/rng.ts';
import { Timeline } from '../runtime/replay/timeline.ts';
import { catalogue } from './play.ts';

/** Keys and a pointer, each held for a while. */
export function randomInputs(seed, ticks) {
  const rng = createRng(seed, 'inputs');
  const roll = (count) => Math.floor(nextRandom(rng) * count);
  const inputs = [];
  while (inputs.length < ticks) {
    const pointer = { pointerX: roll(600), pointerY: roll(800), pointerDown: roll(3) > 0 };
    const input = roll(2) ? pointer : { moveX: roll(3) - 1, moveY: (roll(129) - 64) / 64, fire: roll(3) > 0 };
    inputs.push(...Array.from({ length: 1 + roll(20) }, () => input));
  }
  return inputs.slice(0, ticks);
}

const everyOf = (kind, path, value) => (pack) =>
  Object.keys(pack[kind]).reduce((next, id) => withValueAt(next, [kind, id, ...path], value), pack);

/** For each address, the edits that are made once so many ticks have been played. */
export const EDITS = {
  'rounds/set-a': {
    200: everyOf('ships', ['speed'], 300),
    201: everyOf('patterns', ['flightSeconds'], 4),
    420: (pack) => withValueAt(pack, ['rounds', 'set-a', 'waves', 3], undefined),
  },
  'campaigns/arcade': {
    240: everyOf('campaigns', ['fire', 'shotsPerSecond'], 3),
    555: (pack) => withValueAt(pack, ['field'], { width: 700, height: 800 }),
  },
  'dungeons/descent': {
    130: everyOf('attacks', ['speed'], 120),
    360: everyOf('dungeons', ['zones', 0, 'roomCount'], 4),
    500: everyOf('enemies', ['hitPoints'], 1),
  },
  'boards/garden': {
    300: everyOf('boards', ['speed'], 11),
    431: (pack) => withValueAt(pack, ['boards', 'garden', 'bots', 0], undefined),
  },
};

/** Plays a game that has the same `swap` and `step`, and calls back after each tick. */
export function playEdited(pack, play, ticks, { swap, step }) {
  let content = pack;
  for (const [tick, input] of randomInputs(5, ticks).entries()) {
    if (EDITS[play][tick]) swap((content = EDITS[play][tick](content)));
    step(input);
  }
  return content;
}

export function editedRun(pack, play, ticks = 900) {
  const timeline = new Timeline(catalogue, pack, { play, seed: 3 });
  const last = playEdited(pack, play, ticks, {
    swap: (next) => timeline.swap(next),
    step: (input) => timeline.record(input),
  });
  return { timeline, last };
}
