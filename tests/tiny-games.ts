// The games that people write first, each in its own manner, for the bots that must play any game.

import { createRng, nextRandom } from '../content/math/rng.ts';
import { completeGame } from '../runtime/core/complete-game.ts';

const far = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const anywhere = (rng) => ({ x: 30 + 540 * nextRandom(rng), y: 30 + 740 * nextRandom(rng) });
const within = (value, most) => Math.max(0, Math.min(most, value));

/** It is won by lasting for `seconds`. */
export const tinyGame = ({ first, next, seconds = 30, ...rest }) =>
  completeGame({
    id: 'tiny',
    rulesVersion: 1,
    plays: ['loot'],
    start: (_pack, { seed }) => ({ score: 0, age: 0, ...first(createRng(seed), seed) }),
    step(state, _pack, input, emit) {
      next(state, input, emit);
      if (++state.age >= seconds * 60) state.outcome ??= 'won';
    },
    ...rest,
  });

/** It tells of no damage, and keeps lives. */
const dodge = tinyGame({
  first: (rng) => ({ rng, x: 300, lives: 3, rocks: [] }),
  next(state, { moveX }) {
    state.x = within(state.x + 5 * moveX, 600);
    if (state.age % 10 === 0) state.rocks.push({ x: 600 * nextRandom(state.rng), y: 0 });
    state.rocks = state.rocks.filter((rock) => {
      rock.y += 7;
      const hits = far(rock, { x: state.x, y: 740 }) < 36;
      if (hits && --state.lives === 0) state.outcome = 'lost';
      if (rock.y > 800) state.score++;
      return !hits && rock.y <= 800;
    });
  },
});

/** The coin is mostly further off than a planner can see. */
const coins = tinyGame({
  first: (rng) => ({ rng, hero: { pos: { x: 300, y: 400 } }, coin: anywhere(rng) }),
  next(state, { moveX, moveY }) {
    const { pos } = state.hero;
    [pos.x, pos.y] = [within(pos.x + 3 * moveX, 600), within(pos.y + 3 * moveY, 800)];
    if (far(pos, state.coin) > 16) return;
    state.score++;
    state.coin = anywhere(state.rng);
  },
});

/** A miss costs a point. */
const targets = tinyGame({
  first: (rng) => ({ rng, target: anywhere(rng), wasDown: false }),
  next(state, { pointerX, pointerY, pointerDown }) {
    if (pointerDown && !state.wasDown) {
      const hits = far({ x: pointerX, y: pointerY }, state.target) < 20;
      state.score += hits ? 1 : -1;
      if (hits) state.target = anywhere(state.rng);
    }
    state.wasDown = pointerDown;
  },
});

const DRUMS = ['snare', 'bass', 'hat'];

/** Each note wants its own button within a fifth of a second, and any other press costs a point. */
const drums = tinyGame({
  buttons: DRUMS,
  first: (rng) => ({ rng, notes: [], held: {} }),
  next(state, { buttons }) {
    if (state.age % 50 === 0)
      state.notes.push({ drum: DRUMS[Math.floor(3 * nextRandom(state.rng))], due: state.age + 100 });
    for (const drum of DRUMS.filter((each) => buttons[each] && !state.held[each])) {
      const at = state.notes.findIndex((note) => note.drum === drum && Math.abs(note.due - state.age) <= 6);
      state.score += at < 0 ? -1 : 1;
      if (at >= 0) state.notes.splice(at, 1);
    }
    state.notes = state.notes.filter(({ due }) => due + 6 > state.age);
    state.held = { ...buttons };
  },
});

const flap = tinyGame({
  first: (rng) => ({ rng, y: 400, fall: 0, pipes: [], held: false }),
  next(state, { fire }) {
    state.fall = fire && !state.held ? -7 : state.fall + 0.35;
    [state.y, state.held] = [state.y + state.fall, fire];
    if (state.age % 100 === 0)
      state.pipes = [...state.pipes.slice(-2), { x: 600, gap: 250 + 300 * nextRandom(state.rng) }];
    for (const pipe of state.pipes) if ((pipe.x -= 3) === 60) state.score++;
    const hits = state.pipes.some(({ x, gap }) => Math.abs(x - 100) < 35 && Math.abs(state.y - gap) > 110);
    if (hits || state.y < 0 || state.y > 800) state.outcome = 'lost';
  },
});

/** Good and bad things fall in one list, and the basket follows the pointer. */
const basket = tinyGame({
  first: (rng) => ({ rng, basketX: 300, drops: [] }),
  next(state, { pointerX = state.basketX }, emit) {
    state.basketX += Math.max(-8, Math.min(8, pointerX - state.basketX));
    if (state.age % 40 === 0)
      state.drops.push({ ...anywhere(state.rng), y: 0, kind: nextRandom(state.rng) < 0.3 ? 'bomb' : 'egg' });
    for (const { x, kind } of state.drops.filter((drop) => (drop.y += 5) === 750)) {
      if (Math.abs(x - state.basketX) >= 40) continue;
      if (kind === 'egg') state.score++;
      else emit({ type: 'damage' });
    }
    state.drops = state.drops.filter(({ y }) => y < 750);
  },
});

/** The way out is behind a wall, which is not in the state, and nothing scores on the way. */
const maze = tinyGame({
  seconds: 999,
  first: (rng) => ({ player: { x: 100, y: 700 }, exit: { x: 60 + 200 * nextRandom(rng), y: 100 } }),
  next(state, { moveX, moveY }) {
    const isFree = (x, y) => x > 0 && x < 600 && y > 0 && y < 800 && !(Math.abs(y - 400) < 20 && x < 480);
    const { player } = state;
    if (isFree(player.x + 3 * moveX, player.y)) player.x += 3 * moveX;
    if (isFree(player.x, player.y + 3 * moveY)) player.y += 3 * moveY;
    if (far(player, state.exit) < 20) Object.assign(state, { score: 1, outcome: 'won' });
  },
});

/** The same, with a progress that leads straight into the wall. */
const lure = { ...maze, progress: ({ player, exit }) => -far(player, exit) };

/** A button is named, and the wrong one costs a life. The next is named at once. */
const simon = tinyGame({
  buttons: DRUMS,
  first: (rng) => ({ rng, lives: 3, wanted: 'hat', held: {} }),
  next(state, { buttons }) {
    for (const drum of DRUMS.filter((each) => buttons[each] && !state.held[each])) {
      if (drum === state.wanted) state.score++;
      else if (--state.lives === 0) state.outcome = 'lost';
      state.wanted = DRUMS[Math.floor(3 * nextRandom(state.rng))];
    }
    state.held = { ...buttons };
  },
});

export const TINY_GAMES = { dodge, coins, targets, drums, simon, flap, basket, maze, lure };
