import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hashData } from '../../content/math/hash.ts';
import { createRng, nextRandom } from '../../content/math/rng.ts';
import { packWith, wholePack } from '../../tests/packs.ts';
import { catalogue } from '../../tests/play.ts';
import { SOAK, sized } from '../../tests/soak.ts';
import { TINY_GAMES, tinyGame } from '../../tests/tiny-games.ts';
import { isClear, meanOf } from '../balance/statistics.ts';
import { playRun } from '../balance/trial.ts';
import { botNames } from '../core/bot.ts';
import { gameFor } from '../core/catalogue.ts';
import { copyState } from '../core/copy-state.ts';
import { Session } from '../core/session.ts';
import { botFor } from './bots.ts';
import { surveyOf } from './survey.ts';

const [content, play] = [packWith({ loot: { coin: {} } }), 'loot/coin'];

const runOf = (game, bot, seconds, seed = 1, inputs?) =>
  playRun([game], { content, play, bot, maxTicks: 60 * seconds }, seed, inputs);

describe('with no code for the game', () => {
  test.each([
    ['dodge', 8, 35],
    ['coins', 8, 2],
    ['targets', 5, 5],
    ['drums', 6, 4],
    ['simon', 5, 3],
    ['flap', 7, 2],
    ['basket', 10, 4],
  ])('the expert plays %s, and in %i s scores %i or more', (name, seconds, score) => {
    const run = runOf(TINY_GAMES[name], 'expert', seconds);
    expect(run.score).toBeGreaterThanOrEqual(score);
    expect([run.outcome, run.hurts]).toEqual(['timeout', []]);
  });

  test('the novice finds its way round a wall to what it cannot see pay', () => {
    expect(runOf(TINY_GAMES.maze, 'novice', 60).outcome).toBe('won');
  });

  const games = sized({
    short: [],
    long: [...Object.keys(TINY_GAMES), 'campaigns/arcade', 'enemies/ember', 'boards/classic'],
  });
  for (const name of games)
    test(`both clearly beat random input at ${name}`, SOAK, () => {
      const game = TINY_GAMES[name] ?? { ...gameFor(catalogue.games, name), bots: {} };
      const trial = {
        ...(TINY_GAMES[name] ? { content, play } : { content: wholePack(), play: name }),
        maxTicks: 3600,
      };
      const scores = (bot) =>
        Array.from({ length: 12 }, (_, seed) => playRun([game], { ...trial, bot }, seed + 1).score);
      const random = scores('random');
      for (const bot of ['novice', 'expert']) {
        const lead = meanOf(scores(bot).map((score, index) => score - random[index]));
        expect([bot, lead.value > 0 && isClear(lead)]).toEqual([bot, true]);
      }
    });
});

test('a game keeps the bots that it has, and gets the others', () => {
  const game = {
    ...TINY_GAMES.coins,
    bots: { idle: () => ({}), expert: () => ({ moveX: 1 }), coward: () => ({}) },
  };
  expect(botNames(game)).toEqual(['idle', 'random', 'novice', 'expert', 'coward']);
  expect(botFor(game, 'expert', content, play, 1)({}, content)).toEqual({ moveX: 1 });
  expect(['expert', 'random', 'novice'].map((bot) => 'foresight' in runOf(game, bot, 1))).toEqual([
    false,
    false,
    true,
  ]);
});

test('it leaves the state alone, and a seed gives the same inputs whatever was played before', () => {
  const game = TINY_GAMES.basket;
  const session = new Session(game, content, { play, seed: 5 });
  const steer = botFor(game, 'novice', content, play, 5);
  const inputs = Array.from({ length: 240 }, () => {
    const before = hashData(session.state);
    const input = steer(session.state, content);
    expect(session.hash()).toBe(before);
    session.step(input);
    return input;
  });
  const again = [];
  playRun([game], { content: structuredClone(content), play, bot: 'novice', maxTicks: 240 }, 5, again);
  expect(again).toEqual(inputs);
});

test.each([
  ['novice', 24],
  ['expert', 14],
])('the %s answers what it sees no sooner than %i ticks later, and within a second', (bot, ticks) => {
  const game = TINY_GAMES.targets;
  const [usual, surprised] = [undefined, { x: 40, y: 40 }].map((place) => {
    const session = new Session(game, content, { play, seed: 1 });
    const steer = botFor(game, bot, content, play, 1);
    return Array.from({ length: 120 }, (_, tick) => {
      if (tick === 60) Object.assign(session.state.target, place);
      const input = steer(session.state, content);
      session.step(input);
      return JSON.stringify(input);
    });
  });
  expect(usual.findIndex((input, tick) => input !== surprised[tick])).toBeGreaterThanOrEqual(60 + ticks);
});

describe('random draws', () => {
  /** Four times a second a coin is tossed, and the stick should already lean its way. */
  const tossing = (first, toss) =>
    tinyGame({
      first,
      next(state, { moveX }) {
        if (state.age % 15 === 14) state.score += Math.sign(moveX) === (toss(state) < 0.5 ? -1 : 1) ? 1 : 0;
      },
    });
  const mixed = (word) => (Math.imul(word ^ (word >>> 15), 0x2c1b3c6d) >>> 0) / 2 ** 32;

  test.each([
    ['an Rng in the state', (rng) => ({ deep: [{ rng }] }), (state) => nextRandom(state.deep[0].rng)],
    [
      'state.seed',
      (_, seed) => ({ seed }),
      (state) => (state.seed = (state.seed * 9301 + 49_297) % 233_280) / 233_280,
    ],
    ['state.a', (_, seed) => ({ a: seed }), (state) => mixed((state.a = (state.a + 0x6d2b79f5) | 0))],
    ['state.n', (_, seed) => ({ n: seed }), (state) => nextRandom(createRng(state.n++))],
  ])('from %s are not foreseen', (name, first, toss) => {
    // Of 40 tosses, luck wins 30 once in a thousand runs.
    const { score, foresight } = runOf(tossing(first, toss), 'expert', 10);
    expect(score).toBeLessThan(30);
    expect(foresight).toMatch(new RegExp(`cannot foresee draws from [^.]*${name}.*deck\\.$`));
  });

  test('from a seed that never changes are foreseen, and it says so', () => {
    const game = tossing(
      (_, seed) => ({ seed }),
      (state) => nextRandom(createRng(state.seed, String(state.age))),
    );
    const { score, foresight } = runOf(game, 'expert', 10);
    expect(score).toBeGreaterThanOrEqual(30);
    expect(foresight).toMatch(/It does know .* drawn afresh from state\.seed\.$/);
  });

  test('are not looked for in a count of seeds, a large score or a place', () => {
    const game = tinyGame({
      first: (rng) => ({ seeds: 3, x: 9000 * nextRandom(rng), cell: Math.floor(900 * nextRandom(rng)) }),
      next(state) {
        for (const [key, step] of Object.entries({ seeds: 1, x: 0.5, cell: 30, score: 50_000 }))
          state[key] += step;
      },
    });
    expect(surveyOf(content, game, play).seeds).toEqual({ streams: [], fixed: [] });
  });
});

test('it takes up a button that the game reads only later', () => {
  const game = tinyGame({
    buttons: ['buy'],
    first: () => ({}),
    next(state, input) {
      if (state.age > 800 && input.buttons.buy) state.outcome = 'won';
    },
  });
  expect(runOf(game, 'novice', 16).outcome).toBe('won');
});

test('it walks into an exception that it finds, which is then told with its real tick', () => {
  const game = tinyGame({
    first: () => ({ x: 0 }),
    next(state, { moveX }) {
      state.score = state.x += moveX;
      if (state.x > 200) throw new Error(`fell off at ${state.age}`);
    },
  });
  const inputs = [];
  expect(() => runOf(game, 'expert', 10, 1, inputs)).toThrow(/^fell off/);
  expect(inputs.reduce((x, { moveX = 0 }) => x + moveX, 0)).toBeGreaterThan(199);
});

test('a copy is what structuredClone gives, shared objects and typed arrays too', () => {
  const holding = (value) => ({ value, again: [value], cells: Uint8Array.of(1, 2) });
  fc.assert(
    fc.property(fc.object({ withTypedArray: true }).map(holding), (state) => {
      const copy = copyState(state);
      expect(copy).toEqual(structuredClone(state));
      expect([copy.again[0] === copy.value, copy.value === state.value, copy.cells === state.cells]).toEqual([
        true,
        false,
        false,
      ]);
    }),
    { seed: 1, numRuns: 50 },
  );
});
