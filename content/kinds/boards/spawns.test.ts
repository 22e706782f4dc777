import { describe, expect, test } from 'vitest';
import { packWith } from '../../../tests/packs.ts';
import { createRng, pickupsDue } from '../../index.ts';
import { checkBoard } from './checks.ts';
import { consequencesOf, cycleOf } from './spawn-odds.ts';

const pickups = {
  coin: { name: 'Coin', points: 1 },
  gem: { name: 'Gem', points: 10 },
  crown: { points: 100 },
};
const packOf = (...rules) => packWith({ pickups, boards: { b: { rules } } });
const KEEP = { when: 'keep', count: 2, pickup: 'coin' };
const every = (n, of, pickup, rest = {}) => ({ when: 'every', every: n, of, pickup, ...rest });

/** Gives a function that asks what is due, and tells how many. */
function asker(pack, memory = {}) {
  const rng = createRng(1);
  return (situation) =>
    pickupsDue(pack, 'b', { seconds: 0, ...situation }, rng, memory).reduce(
      (sum, { count }) => sum + count,
      0,
    );
}
const coins = (...collectors) => ({ collected: collectors.map((by) => ({ pickup: 'coin', by })) });

describe('the rules', () => {
  test('keep tops up to its number, and tells where', () => {
    const region = { x: 1, y: 2, width: 3, height: 4 };
    const pack = packOf({ ...KEEP, region });
    expect(pickupsDue(pack, 'b', { seconds: 0 }, createRng(1), {})).toEqual([
      { pickup: 'coin', count: 2, rule: 0, region },
    ]);
    expect([1, 2, 5].map((coin) => asker(pack)({ present: { coin } }))).toEqual([1, 0, 0]);
  });

  test('every Nth counts for all together, or for each', () => {
    const firings = (by) => {
      const ask = asker(packOf(every(2, 'coin', 'gem', { by })));
      return ['ann', 'bo', 'bo', 'ann', 'ann'].map((collector) => ask(coins(collector)));
    };
    expect([firings('anyone'), firings('each')]).toEqual([
      [0, 1, 0, 1, 0],
      [0, 0, 1, 1, 0],
    ]);
  });

  test('it fires for each multiple passed in one call, and with no pickup named it counts all', () => {
    expect(asker(packOf(every(2, 'coin', 'gem', { count: 3 })))(coins(1, 1, 1, 1, 1))).toBe(6);
    expect(
      asker(packOf(every(2, undefined, 'crown')))({ collected: [{ pickup: 'coin' }, { pickup: 'gem' }] }),
    ).toBe(1);
  });

  test('a timer fires as often at any frame rate, and never at 0', () => {
    for (const rate of [1, 30, 144]) {
      const ask = asker(packOf({ when: 'timer', seconds: 0.3, pickup: 'gem' }));
      const due = Array.from({ length: 9 * rate + 1 }, (_, frame) => ask({ seconds: frame / rate }));
      expect([due[0], due.reduce((sum, count) => sum + count)]).toEqual([0, 30]);
    }
  });

  test('a chance of 15% fires for about 15% of what is eaten', () => {
    expect(
      asker(packOf({ when: 'chance', chance: 15, of: 'coin', pickup: 'gem' }))(
        coins(...Array(20_000).fill(1)),
      ) / 20_000,
    ).toBeCloseTo(0.15, 1.7);
  });

  test('a cap holds across rules in one call, and what it stops is not made up for', () => {
    const ask = asker(packOf(every(1, 'coin', 'gem', { cap: 3 }), every(1, 'coin', 'gem', { cap: 3 })));
    expect([ask(coins(1, 1)), ask({ ...coins(1), present: { gem: 3 } }), ask({})]).toEqual([3, 0, 0]);
  });

  test('its memory survives a save game, and an edit of the rule', () => {
    const memory = {};
    asker(packOf(every(8, 'coin', 'gem')), memory)(coins(1, 1, 1, 1));
    const ask = asker(packOf(KEEP, every(3, 'coin', 'gem')), JSON.parse(JSON.stringify(memory)));
    expect([5, 6, 7].map(() => ask({ ...coins(1), present: { coin: 2 } }))).toEqual([0, 1, 0]);
  });
});

describe('the forecast', () => {
  const cycle = (pack) => cycleOf(pack, pack.boards.b, 'coin');

  test('a bonus at every eighth coin adds its points to the cycle', () => {
    expect(cycle(packOf(KEEP, every(8, 'coin', 'gem')))).toEqual({ length: 8, points: 18 });
  });

  test('it follows chains, chances and loops that die out', () => {
    expect(
      cycle(packOf(KEEP, every(4, 'coin', 'gem'), every(6, 'coin', 'gem'), every(5, 'gem', 'crown'))),
    ).toEqual({ length: 12, points: expect.closeTo(12 + 5 * 10 + 100) });
    expect(
      cycle(packOf(KEEP, every(2, 'coin', 'gem'), { when: 'chance', chance: 50, of: 'gem', pickup: 'gem' }))
        .points,
    ).toBeCloseTo(2 + 2 * 10);
    expect(cycle(packOf(KEEP, every(2, 'coin', 'gem'), every(1, 'gem', 'gem'))).points).toBeUndefined();
  });

  test('more of the counted fruit does not shift the count, and a long cycle is the true one', () => {
    const pack = packOf(KEEP, every(4, 'coin', 'gem'), every(1, 'gem', 'coin', { count: 2 }));
    expect(consequencesOf(pack.boards.b, 'coin', 8).map(({ length }) => length)).toEqual([
      0, 0, 0, 2, 0, 0, 0, 2,
    ]);
    expect(cycle(pack)).toEqual({ length: 4, points: 14 });
    expect(cycle(packOf(KEEP, every(50, 'coin', 'gem'), every(33, 'coin', 'gem'))).length).toBe(1650);
  });

  test('the strip has what each fruit sets off', () => {
    const pack = packOf(KEEP, every(2, 'coin', 'gem'), every(2, 'gem', 'crown'), {
      when: 'chance',
      chance: 5,
      of: 'crown',
      pickup: 'coin',
    });
    expect(
      consequencesOf(pack.boards.b, 'coin', 4).map((all) =>
        all.map(({ pickup, chance }) => `${pickup} ${chance}`).join(),
      ),
    ).toEqual(['', 'gem 100', '', 'gem 100,crown 100,coin 5']);
  });
});

describe('the checks', () => {
  const found = (...rules) =>
    checkBoard(packOf(...rules), 'b').map(({ path, message }) => `${path} ${message}`);

  test.each([
    [every(3, 'gem', 'crown'), 'no rule that fires spawns Gem'],
    [every(3, 'gem', 'gem'), 'no rule that fires spawns Gem'],
    [{ when: 'chance', chance: 0, pickup: 'gem' }, 'its chance is 0'],
    [{ when: 'timer', seconds: 100, pickup: 'gem' }, 'the game ends after 90 s'],
    [
      every(3, 'coin', 'gem', { region: { x: 0, y: 0, width: 9, height: 1 } }),
      'its region has no floor that snakes can reach',
    ],
    [every(3, 'coin', 'coin', { cap: 2 }), 'rule 1 already keeps that many on the board'],
  ])('%j can never fire', (rule, reason) => {
    expect(found(KEEP, rule)).toEqual([`rules[1] this rule can never fire: ${reason}`]);
  });

  test('a loop is endless just when it gives back as much as it takes', () => {
    const loop = (rest) =>
      found(KEEP, every(8, 'coin', 'gem'), every(2, 'gem', 'crown'), every(1, 'crown', 'gem', rest));
    expect(loop({ count: 1 })).toEqual([]);
    expect(loop({ count: 2 })).toEqual([
      expect.stringContaining('rules 3 and 4 feed each other without end'),
    ]);
    expect(loop({ count: 2, cap: 4 })).toEqual([]);
    expect(found(KEEP, every(2, 'coin', 'coin'), every(2, 'coin', 'coin'))).toHaveLength(1);
    expect(found(KEEP, every(1, undefined, 'gem'))).toEqual([
      expect.stringContaining('this rule feeds itself'),
    ]);
  });
});
