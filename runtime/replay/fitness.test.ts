/* oxlint-disable no-restricted-globals, typescript/unbound-method -- These games are unfit on purpose. */

import { describe, expect, test } from 'vitest';
import { createRng, nextRandom } from '../../content/index.ts';
import { shelter } from '../../tests/extension/shelter.ts';
import { packWith, wholePack } from '../../tests/packs.ts';
import { catalogue } from '../../tests/play.ts';
import { SOAK, sized } from '../../tests/soak.ts';
import { completeGame } from '../core/complete-game.ts';
import { fitnessProblems } from './fitness.ts';

const pack = packWith({ loot: { coin: { points: 5 } } });

/** A fit game of `ticks` ticks, with more in its state and more in its step. */
function problemsWith({ more = (_pack, _seed) => ({}), also = (..._all) => {}, ticks = 100, ...rest }) {
  const game = completeGame({
    id: 'g',
    rulesVersion: 1,
    plays: ['loot'],
    buttons: ['dash'],
    start: (content, { seed }) => ({ score: 0, age: 0, rng: createRng(seed), ...more(content, seed) }),
    step(state, content, input) {
      if (++state.age === ticks) state.outcome = 'won';
      also(state, content, input);
    },
    ...rest,
  });
  return fitnessProblems(game, pack, 'loot/coin');
}

const only = (path, tick, words, severity = 'error') => [
  { severity, item: 'loot/coin', path, message: expect.stringMatching(`^at tick ${tick} .*${words}`) },
];

describe('what is not plain data', () => {
  class Foe {
    hurt() {}
  }
  test.each([
    ['a Map', new Map()],
    ['a Set', new Set()],
    ['a Date', new Date(0)],
    ['an instance of Foe', new Foe()],
    ['an instance of ArrayBuffer', new ArrayBuffer(4)],
    ['a function', () => {}],
    ['a BigInt', 1n],
    ['a symbol', Symbol('s')],
  ])('%s is named at the tick when it comes, once for a whole list', (words, value) => {
    const also = (state) => state.age === 700 && (state.foes = [{ it: value }, { it: value }]);
    expect(problemsWith({ also, ticks: 800 })).toEqual(only('state.foes[0].it', 700, `is ${words}`));
  });

  test('a cycle', () => {
    const also = (state) => (state.room = { all: [{ owner: state }] });
    expect(problemsWith({ also })).toEqual(only('state.room.all[0].owner', 1, 'is state again'));
  });

  test('a getter', () => {
    const more = () => ({
      ship: {
        get left() {
          return 1;
        },
      },
    });
    expect(problemsWith({ more })).toEqual(only('state.ship.left', 0, 'a getter'));
  });

  test('each mistake of one state is told', () => {
    const problems = problemsWith({ more: () => ({ seen: new Set(), byId: new Map() }) });
    expect(problems.map(({ path }) => path)).toEqual(['state.seen', 'state.byId']);
  });

  test.each([
    ['state.score', (state) => (state.score = NaN)],
    ['state.outcome', (state) => (state.outcome = 'win')],
  ])('%s must be what the tools can read', (path, also) => {
    expect(problemsWith({ also }).filter(({ severity }) => severity === 'error')).toEqual(
      only(path, 1, 'must be'),
    );
  });

  test('NaN, and an item of the pack, rewind well and only get a warning', () => {
    expect(problemsWith({ also: (state) => (state.x += 1) })).toEqual(only('state.x', 1, 'NaN', 'warning'));
    expect(problemsWith({ more: ({ loot }) => ({ prize: loot.coin }) })).toEqual(
      only('state.prize', 0, 'loot/coin itself', 'warning'),
    );
  });
});

describe('the same seed twice', () => {
  test.each([
    ['Math.random', () => Math.random()],
    ['Date.now', () => Math.floor(Date.now() / 60_000)],
    ['new Date', () => new Date().getFullYear()],
    ['performance.now', () => performance.now()],
  ])('%s is named, and is itself again afterwards', (name, ask) => {
    const real = [Math.random, Date, Date.now, performance.now];
    const also = (state) => state.age === 40 && (state.x = ask());
    expect(problemsWith({ also })).toEqual(only('state.x', 40, name));
    expect([Math.random, Date, Date.now, performance.now]).toEqual(real);
  });

  test('a deadline that was set as the module loaded is found', () => {
    const deadline = Date.now() + 60_000;
    const also = (state) => (state.isLate = Date.now() > deadline);
    expect(problemsWith({ also })).toEqual(only('state.isLate', 1, 'Date.now'));
  });

  test('a chance of one in a million is found', () => {
    const also = (state) => Math.random() < 1e-6 && state.score++;
    expect(problemsWith({ also })).toEqual(only('state.score', '\\d+', 'Math.random'));
  });

  test('a counter at module level', () => {
    let nextId = 0;
    const also = (state) => state.age === 30 && (state.foe = { id: nextId++ });
    expect(problemsWith({ also })).toEqual(only('state.foe.id', 30, 'is 0 in one run and 1 .*module level'));
  });

  test('a constant that the state takes in and changes', () => {
    const ship = { x: 0 };
    expect(problemsWith({ more: () => ({ ship }), also: (state) => state.ship.x++ })).toEqual(
      only('state.ship.x', 0, 'both runs share'),
    );
  });
});

describe('going on from a snapshot', () => {
  test('a variable that start resets', () => {
    let wait;
    const also = (state) => --wait === 0 && state.score++;
    expect(problemsWith({ more: () => ((wait = 10), {}), also })).toEqual(
      only('state.score', 10, 'snapshot of tick 0'),
    );
  });

  test('a button whose last position is kept outside', () => {
    let wasDown;
    function also(state, _pack, { buttons }) {
      if (buttons.dash && !wasDown) state.score++;
      wasDown = buttons.dash;
    }
    expect(problemsWith({ more: () => ((wasDown = false), {}), also })).toEqual(
      only('state.score', '\\d+', 'module level'),
    );
  });

  test('a level that start leaves outside', () => {
    let level;
    const problems = problemsWith({
      more: (_pack, seed) => ((level = seed), {}),
      also: (state) => (state.x = level),
    });
    expect(problems).toEqual(only('state.x', 1, 'snapshot'));
  });

  test('an object compared by identity', () => {
    const IDLE = { speed: 1 };
    const also = (state) => state.mode === IDLE && state.score++;
    expect(problemsWith({ more: () => ({ mode: IDLE }), also })).toEqual(only('state.score', 1, '==='));
  });
});

describe('what must only be read', () => {
  test('a step that changes the pack, which stays whole', () => {
    const also = (state, { loot }) => state.age === 77 && loot.coin.points--;
    expect(problemsWith({ also })).toEqual(only('pack.loot.coin.points', 77, 'from 5 to 4 by step'));
    expect(pack.loot.coin.points).toBe(5);
  });

  test('a draw that shakes by the state’s stream', () => {
    const draw = ({ context }, state) => state.age > 8 && context.translate(nextRandom(state.rng), 0);
    expect(problemsWith({ draw })).toEqual(only('state.rng.a', 9, 'by draw'));
  });

  test('a bot that sorts the state’s list', () => {
    const bots = { keen: ({ xs }) => ({ moveX: xs.sort()[0] }) };
    expect(problemsWith({ more: () => ({ xs: [2, 1] }), bots })).toEqual(
      only('state.xs[0]', 0, 'the bot "keen"'),
    );
  });
});

test('what only a player who lasts can reach is found', () => {
  function also(state, _pack, { moveX }) {
    state.x += 0.6 + moveX;
    if (Math.abs(state.x) > 70) state.outcome = 'lost';
    if (state.age === 500) state.boss = new Map();
  }
  expect(problemsWith({ more: () => ({ x: 0 }), also, ticks: 600 })).toEqual(
    only('state.boss', 500, 'a Map'),
  );
});

test('an exception has its tick', () => {
  expect(problemsWith({ also: (state) => state.age === 12 && state.gone.x })).toEqual(
    only('', 12, 'throws TypeError'),
  );
});

describe('no false alarm', () => {
  test('for typed arrays, Infinity, one object in two places, a cache, and chance or a page in draw', () => {
    const cache = new Map();
    function more() {
      const foe = { health: 9 };
      return {
        cells: new Uint8Array(8),
        best: Infinity,
        foes: [foe],
        target: foe,
        none: null,
        gap: undefined,
      };
    }
    function also(state) {
      state.cells[state.age % 8]++;
      state.target.health--;
      if (!cache.has(state.age)) cache.set(state.age, state.age * 2);
      state.score = cache.get(state.age) + state.foes[0].health;
    }
    const draw = (screen) => screen.disc(Math.random(), Date.now(), document.body.clientWidth, '#ffffff');
    expect(problemsWith({ more, also, draw })).toEqual([]);
  });

  test('for a game from outside', () => {
    const content = { ...pack, storms: { s: { bolts: 3, prize: 'coin' } } };
    expect(fitnessProblems(completeGame(shelter), content, 'storms/s')).toEqual([]);
  });

  const plays = sized({
    short: ['rounds/set-a'],
    long: ['campaigns/arcade', 'dungeons/descent', 'boards/classic'],
  });
  test.each(plays)('for %s', SOAK, (play) => {
    const game = catalogue.games.find((each) => each.plays.includes(play.split('/')[0]));
    expect(fitnessProblems(game, wholePack(), play, sized({ short: 'brief', long: 'full' }))).toEqual([]);
  });
});
