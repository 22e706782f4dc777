import { describe, expect, test } from 'vitest';
import { choices, packWith, refusal } from '../../../tests/packs.ts';
import { createShots } from '../../index.ts';
import { findProblems } from '../../project/checks.ts';
import { projectOfPack } from '../../project/kept-files.ts';
import { builtInKinds } from '../kinds.ts';
import { attackOdds } from './attack-odds.ts';
import { fitWeights } from './fit-weights.ts';

/** One pick a second between "common" and "rare". */
const duel = (weights, rare, enemy = {}) =>
  packWith({
    attacks: { common: { windUpSeconds: 0, damage: 1 }, rare: { windUpSeconds: 0, ...rare } },
    enemies: {
      e: {
        attackEvery: { min: 1, max: 1 },
        attacks: ['common', 'rare'].map((attack, row) => ({ attack, weight: weights[row] })),
        ...enemy,
      },
    },
  });
const fightIn = (pack, situation = {}, id = 'e') => ({
  attacks: pack.attacks,
  behaviour: pack.enemies[id],
  situation,
});
const warningsOf = (pack) =>
  findProblems(projectOfPack(builtInKinds, pack)).map(({ item, path, check }) => `${item} ${path} ${check}`);

describe('the share in play', () => {
  test('weight 10 of 100, one pick a second, unavailable for the five picks after use, is 6.67%', () => {
    const [common, rare] = attackOdds(
      fightIn(duel([90, 10], { cooldownSeconds: 5.5, shape: 'fan', count: 3, damage: 2 })),
    );
    expect(rare.margin).toBeLessThan(0.002);
    expect(Math.abs(rare.share - 1 / 15)).toBeLessThan(rare.margin);
    expect([common.damagePerSecond, rare.damagePerSecond]).toEqual([
      expect.closeTo(14 / 15, 2),
      expect.closeTo(6 / 15, 1.7),
    ]);
  });

  test('the chooser, asked on every tick, makes the shares that the odds give', () => {
    const made = choices(duel([90, 10], { cooldownSeconds: 5.5 }), 'e', 10_000);
    expect(made.filter(({ attack }) => attack === 'rare').length / made.length).toBeCloseTo(1 / 15, 2);
  });
});

describe('fitting', () => {
  test('finds the weight that a cooldown calls for', () => {
    // A cycle is five blocked picks and then 1 / p more, so 10% needs p = 1 / 5.
    const { rows } = fitWeights(fightIn(duel([90, 10], { cooldownSeconds: 5.5 })));
    expect(rows).toMatchObject([
      { weight: expect.closeTo(80, -0.4), written: 90 },
      { weight: expect.closeTo(20, -0.4), written: 10 },
    ]);
  });

  test('names the cooldown or the condition that makes it impossible', () => {
    expect(fitWeights(fightIn(duel([70, 30], { cooldownSeconds: 5.5 })))).toEqual({
      attack: 'rare',
      reason: 'cooldown',
      wanted: 0.3,
      ceiling: expect.closeTo(1 / 6, 3),
    });
    expect(
      fitWeights(fightIn(duel([70, 30], { when: { distance: { max: 50 } } }), { distance: 80 })),
    ).toMatchObject({ attack: 'rare', reason: 'conditions' });
  });
});

test('a small share that a cooldown caps is no fit either, and a fit that an edit has undone is reported', () => {
  expect(fitWeights(fightIn(duel([99, 1], { cooldownSeconds: 499.5 })))).toMatchObject({
    attack: 'rare',
    reason: 'cooldown',
    ceiling: expect.closeTo(1 / 500, 4),
  });
  const attacks = [
    { attack: 'common', weight: 80, written: 90 },
    { attack: 'rare', weight: 20, written: 10 },
  ];
  const warningsWith = (cooldownSeconds) => warningsOf(duel([], { cooldownSeconds }, { attacks }));
  expect(warningsWith(5.5)).toEqual([]);
  expect(warningsWith(30).join()).toMatch(/enemies.e attacks\[\d] fit-is-stale/);
});

test('damage a second counts only the shots that the moment of safety lets through', () => {
  // Eleven shots over 2.5 s, then a wait of 1 s: three of them land in every 3.5 s.
  const fight = fightIn(duel([0, 1], { shape: 'burst', count: 11, gapSeconds: 0.25, damage: 1 }));
  expect(attackOdds({ ...fight, safeSeconds: 1 })[1].damagePerSecond).toBeCloseTo(3 / 3.5, 3);
});

describe('choosing', () => {
  test('the timer has its spread, and waits out the wind-up and the interval', () => {
    const made = choices(
      duel([0, 1], { windUpSeconds: 0.5, intervalSeconds: 1 }, { attackEvery: { min: 1, max: 2 } }),
      'e',
      3000,
    );
    const gaps = made.slice(1).map(({ tick }, index) => (tick - made[index].tick) / 60);
    expect([Math.min(...gaps), Math.max(...gaps)]).toEqual([expect.closeTo(2.5, 1), expect.closeTo(3.5, 1)]);
  });

  test.each([
    [{ distance: { min: 100, max: 200 } }, { distance: 150 }, { distance: 201 }],
    [{ lineOfSight: true }, { lineOfSight: true }, { lineOfSight: false }],
    [{ health: { max: 50 } }, { health: 0.5 }, { health: 0.6 }],
  ])('the condition %j lets an attack in, or keeps it out', (when, met, unmet) => {
    const usedIn = (situation) =>
      new Set(choices(duel([1, 1], { when }), 'e', 60, situation).map(({ attack }) => attack));
    expect([usedIn(met), usedIn(unmet)]).toEqual([new Set(['common', 'rare']), new Set(['common'])]);
  });

  test('a boss’s phase follows its health, in whatever order they are written', () => {
    const phase = (healthPercent, attack) => ({ healthPercent, attacks: [{ attack }] });
    const pack = duel([1, 0], {}, { phases: [phase(20, 'common'), phase(60, 'rare')] });
    expect([1, 0.61, 0.6, 0.21, 0.2].map((health) => choices(pack, 'e', 5, { health })[0].attack)).toEqual([
      'common',
      'common',
      'rare',
      'rare',
      'common',
    ]);
  });

  test.each([
    ['aimed', [0], [0]],
    ['fan', [-45, 0, 45], [0, 0, 0]],
    ['ring', [0, 120, 240], [0, 0, 0]],
    ['spiral', [0, 45, 90], [0, 0.1, 0.2]],
    ['burst', [0, 0, 0], [0, 0.1, 0.2]],
    ['area', [], []],
  ])('the shots of the shape %s', (shape, degrees, delays) => {
    const shots = createShots(duel([1, 1], { shape, count: 3, spreadDegrees: 90 }), 'rare');
    expect([
      shots.map(({ angle }) => Math.round((angle * 180) / Math.PI)),
      shots.map(({ delaySeconds }) => delaySeconds),
    ]).toEqual([degrees, delays]);
  });
});

describe('bad input', () => {
  test('negative and all-zero weights are errors at the field', () => {
    expect(refusal(() => duel([1, -1], {}))).toMatchObject([
      { item: 'enemies/e', path: 'attacks[1].weight' },
    ]);
    expect(refusal(() => duel([0, 0], {}))).toMatchObject([{ item: 'enemies/e', path: 'attacks' }]);
  });

  test('an attack that can never be chosen is pointed out, and gives a share of 0 rather than a hang', () => {
    const phases = [{ healthPercent: 50, attacks: [{ attack: 'rare' }] }];
    for (const pack of [
      duel([1, 0], {}),
      duel([1, 1], { when: { distance: { max: 10 } } }),
      duel([1, 1], { when: { health: { max: 40 } } }, { phases }),
    ]) {
      expect(warningsOf(pack)).toEqual(['enemies/e attacks[1].weight never-chosen']);
    }
    const nothing = { share: 0, margin: 0, damagePerSecond: 0 };
    expect(attackOdds(fightIn(duel([0, 1], { when: { health: { max: 40 } } })))).toMatchObject([
      nothing,
      nothing,
    ]);
  });

  test('a blast that cannot be escaped is found, and its fix gives just enough time', () => {
    const pack = duel([1, 1], { shape: 'area', radius: 300, windUpSeconds: 0.5 });
    const [problem] = findProblems(projectOfPack(builtInKinds, pack));
    // 284 px at 950 px/s against a friction of 1.7 takes −ln(1 − 284 × 1.7 / 950) / 1.7 = 0.42 s, after 0.25 s to react.
    expect([problem.path, problem.fix.apply().windUpSeconds]).toEqual(['windUpSeconds', 0.7]);
    expect(warningsOf(duel([1, 1], problem.fix.apply()))).toEqual([]);
    expect(warningsOf(duel([1, 1], { shape: 'area', radius: 900, windUpSeconds: 9 }))).toEqual([
      'attacks/rare radius no-escape',
    ]);
  });
});
