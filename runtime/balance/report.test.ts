import { describe, expect, test } from 'vitest';
import { createRng, nextRandom } from '../../content/index.ts';
import { asDrawn, orientationsOf, orientBox } from '../../content/kinds/rooms/shape.ts';
import { packWith, wholePack, walledRoom } from '../../tests/packs.ts';
import { catalogue } from '../../tests/play.ts';
import { compareRuns, heatOf, summaryOf } from './report.ts';
import { isClear, isOutlier, meanOf, pairedChange, shareOf, spreadOf, stratifiedGap } from './statistics.ts';
import { createRunner, playRun, runTrials } from './trial.ts';

const near = (value, low, high) => ({
  value: expect.closeTo(value, 3),
  low: expect.closeTo(low, 3),
  high: expect.closeTo(high, 3),
});
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const runOf = (outcome, rest = {}) => ({
  seed: 1,
  outcome,
  score: 0,
  ticks: 60,
  hash: '',
  stages: [],
  hurts: [],
  chests: [],
  rooms: [],
  ...rest,
});

describe('intervals', () => {
  test('of a share are Wilson’s', () => {
    // From Newcombe, "Two-sided confidence intervals for the single proportion" (1998).
    expect(shareOf(81, 263)).toEqual(near(0.308, 0.2553, 0.3662));
    expect(shareOf(0, 20)).toEqual(near(0, 0, 0.1611));
  });

  test('of a mean use Student’s t', () => {
    // The deviations are √2.5 and √(110 / 12); t is 2.776 and 2.262.
    expect(meanOf([1, 2, 3, 4, 5])).toEqual(near(3, 1.037, 4.963));
    expect(meanOf(times(10, (index) => index + 1)).high).toBeCloseTo(5.5 + 2.262 * Math.sqrt(11 / 12), 2);
  });

  test('of a paired change count only the pairs that differ', () => {
    // 10 / 102 ± 1.96 √(21 − 100 / 102) / 102
    expect(pairedChange(15, 5, 100)).toEqual(near(0.1, 0.0121, 0.184));
  });

  test('of a gap between small groups raise about one false alarm in twenty', () => {
    const rng = createRng(1);
    const tally = (of, chance) => ({
      of,
      wins: times(of, () => nextRandom(rng) < chance).filter(Boolean).length,
    });
    const alarms = times(2000, () =>
      isClear(stratifiedGap([0.2, 0.25, 0.4].map((chance) => [tally(3, chance), tally(50, chance)]))),
    );
    expect(alarms.filter(Boolean).length).toSatisfy((count) => count > 50 && count < 125);
  });

  test('outliers lie beyond Tukey’s fences', () => {
    const spread = spreadOf([1, 2, 3, 4, 100]);
    expect(spread).toMatchObject({ lowerQuartile: 2, median: 3, upperQuartile: 4 });
    expect([-1.1, -1, 7, 7.1].map((value) => isOutlier(value, spread))).toEqual([true, false, false, true]);
  });
});

test('a late upgrade that does nothing shows no effect, although its holders win far more often', () => {
  const chests = (late) => [
    { table: 'first', upgrades: ['early'] },
    { table: 'second', upgrades: [late] },
  ];
  const { upgrades } = summaryOf([
    ...times(200, () => runOf('lost', { chests: [{ table: 'first', upgrades: ['curse'] }] })),
    ...times(50, (index) => runOf(index < 40 ? 'won' : 'lost', { chests: chests('late') })),
    ...times(50, (index) => runOf(index < 40 ? 'won' : 'lost', { chests: chests('other') })),
  ]);
  expect(upgrades.map(({ upgrade, effect }) => [upgrade, effect.value])).toEqual([
    ['early', 0.8],
    ['late', 0],
    ['other', 0],
    ['curse', -0.8],
  ]);
});

test('a comparison pairs runs by seed', () => {
  const runs = (text, score) =>
    text
      .split('')
      .map((mark, seed) =>
        runOf(mark === 'w' ? 'won' : 'lost', { seed, score: score + 100 * seed, hash: mark }),
      );
  expect(compareRuns(runs('wwlll', 0), runs('wlwwl', 7))).toMatchObject({
    gained: [2, 3],
    dropped: [1],
    same: 2,
    winRate: { value: 0.2 },
    score: { value: 7, low: 7, high: 7 },
  });
});

describe('a run’s log', () => {
  const idleIn = (content, play) =>
    playRun(catalogue.games, { content, play, bot: 'idle', maxTicks: 20_000 }, 1);
  const start = { type: 'start', x: 2, y: 5 };

  test('names the enemy and the attack behind each hurt, and the one that killed', () => {
    const run = idleIn(
      packWith({
        attacks: { dart: { damage: 2 } },
        enemies: { imp: { speed: { min: 0, max: 0 }, attacks: [{ attack: 'dart' }] } },
        rooms: { r: walledRoom(9, 9, [], { markers: [start, { x: 6, y: 2, item: 'enemies/imp' }] }) },
      }),
      'rooms/r',
    );
    expect(summaryOf([run])).toMatchObject({
      causes: [{ by: 'enemies/imp', how: 'attacks/dart', deaths: 1, damage: 6 }],
      stages: [{ reached: 1, ended: 1, value: { value: 0 }, seconds: undefined }],
    });
    expect(heatOf([run, run])).toEqual([
      { room: 'r', visits: 2, damage: 12, cells: [{ x: 2, y: 5, damage: 12 }] },
    ]);
  });

  test('names a tile', () => {
    const rows = walledRoom(9, 9).rows.map((row) => row.replaceAll('.', '^'));
    const content = packWith({
      tiles: { lava: { symbol: '^', damage: 1 } },
      rooms: { r: { rows, markers: [start] } },
    });
    expect(summaryOf([idleIn(content, 'rooms/r')]).causes).toMatchObject([{ how: 'tiles/lava', damage: 5 }]);
  });

  test('counts a lone snake’s three crashes into walls, and a still ship’s three deaths', () => {
    const content = wholePack(({ boards }) => (boards.classic.bots = []));
    expect(summaryOf([idleIn(content, 'boards/classic')]).causes).toMatchObject([
      { by: 'A wall', deaths: 3 },
    ]);
    expect(idleIn(content, 'campaigns/arcade').hurts.map(({ x }) => x)).toEqual([10, 10, 10]);
  });

  test.each(orientationsOf({ mayBe: 'turned' }))('turns a place back from %o', (orientation) => {
    const size = { width: 11, height: 6 };
    const { x, y } = orientBox({ x: 2, y: 1, width: 1, height: 1 }, size, orientation);
    const turned = orientBox({ x: 0, y: 0, ...size }, size, orientation);
    expect(asDrawn({ x: x + 0.5, y: y + 0.5 }, turned, orientation)).toEqual({ x: 2.5, y: 1.5 });
  });
});

describe('the pool', () => {
  const content = wholePack();
  const trials = ['novice', 'expert'].map((bot) => ({ content, play: 'enemies/ember', bot, maxTicks: 600 }));
  /** Answers after so many turns of the event loop. */
  const workerOf =
    (turns, answer = createRunner(catalogue.games)) =>
    async (order) => {
      for (let turn = 0; turn < turns; turn++) await Promise.resolve();
      return answer(order);
    };

  test('gives runs in order of seed, and whole seeds on the way, whichever worker answers first', async () => {
    const told = [];
    const { runs } = await runTrials(
      trials,
      { first: 3, last: 6 },
      [workerOf(30), workerOf(1), workerOf(7)],
      (each) => told.push(each.map(({ length }) => length).join()),
    );
    expect(runs).toEqual(
      trials.map((trial) => [3, 4, 5, 6].map((seed) => playRun(catalogue.games, trial, seed))),
    );
    expect(told).toEqual(['1,1', '2,2', '3,3', '4,4']);
  });

  test('names the lowest seed that cannot be played', async () => {
    const failing = (answer) => (order) =>
      order.seed >= 5 ? { obstacle: `no ${order.seed}` } : answer(order);
    const workers = [40, 1, 1].map((turns) => workerOf(turns, failing(createRunner(catalogue.games))));
    const { runs, obstacle } = await runTrials(trials.slice(1), { first: 4, last: 99 }, workers);
    expect([runs[0].length, obstacle]).toEqual([1, { trial: 0, seed: 5, message: 'no 5' }]);
  });
});
