import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { packWith, refusal } from '../../../tests/packs.ts';
import { SOAK, sized } from '../../../tests/soak.ts';
import { createRng, rollTable, upgradedStat } from '../../index.ts';
import { findProblems } from '../../project/checks.ts';
import { projectOfPack } from '../../project/kept-files.ts';
import { builtInKinds } from '../kinds.ts';
import { tableSchema } from './schema.ts';
import { hintSplits, tableOdds } from './table-odds.ts';

const loot = { a: {}, b: {}, c: {}, d: {} };
const row = (id, weight, rest = {}) => ({
  item: id && (id.includes('/') ? id : `loot/${id}`),
  weight,
  ...rest,
});
const packOf = (table, more = {}) => packWith({ loot, ...more, tables: { t: table, ...more.tables } });
const figures = (pack, key, ...rest) =>
  Object.fromEntries(
    tableOdds(pack, 't', ...rest).odds.map((each) => [each.outcome?.split('/')[1] ?? 'nothing', each[key]]),
  );
const close = (values, digits = 9) =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [key, expect.closeTo(value, digits)]));
const twice = { min: 2, max: 2 };

describe('exact odds', () => {
  test('weights 5, 3, 2 with two picks and no repeats', () => {
    const pack = packOf({ rolls: twice, noRepeats: true, entries: [row('a', 5), row('b', 3), row('c', 2)] });
    expect(figures(pack, 'chance')).toEqual(close({ a: 0.839286, b: 0.675, c: 0.485714 }, 6));
  });

  test('nested tables, guaranteed rows, quantities and an empty roll', () => {
    const inner = { entries: [row('a', 3), row('b', 1)] };
    const pack = packOf(
      {
        entries: [
          row('tables/inner', 1, { quantity: twice }),
          row(undefined, 3),
          row('c', 0, { guaranteed: true, quantity: { min: 0, max: 3 } }),
        ],
      },
      { tables: { inner } },
    );
    expect(figures(pack, 'chance')).toEqual(
      close({ a: (1 / 4) * (1 - 1 / 16), b: (1 / 4) * (1 - 9 / 16), c: 3 / 4, nothing: (3 / 4) * (1 / 4) }),
    );
    expect(figures(pack, 'expectedCount')).toMatchObject(close({ a: 3 / 8, b: 1 / 8, c: 1.5 }));
    expect(figures(pack, 'withinN', {}, 3).c).toBeCloseTo(1 - 1 / 64, 9);
  });

  test('pity lifts 5% to one win in the mean wait, and makes it certain within 11', () => {
    const pack = packOf({ entries: [row('a', 5, { pity: 10 }), row('b', 95)] });
    expect(figures(pack, 'chance').a).toBeCloseTo(0.05 / (1 - 0.95 ** 11), 9);
    expect([10, 11].map((n) => figures(pack, 'withinN', {}, n).a)).toEqual([
      expect.closeTo(1 - 0.95 ** 10, 9),
      expect.closeTo(1, 9),
    ]);
  });

  test('they agree with real rolls on randomly built tables', SOAK, () => {
    const range = (most) => fc.record({ min: fc.nat(most), max: fc.nat(most) });
    const entry = (items, pity) =>
      fc.record({
        item: fc.constantFrom(...items),
        weight: fc.integer({ min: 1, max: 20 }),
        quantity: range(2),
        guaranteed: fc.constantFrom(false, false, false, true),
        pity,
        when: fc.record({ zone: fc.constantFrom('', '', '', 'here', 'there') }),
      });
    const table = (items, pity) =>
      fc.record({
        rolls: range(3),
        noRepeats: fc.boolean(),
        entries: fc.array(entry(items, pity), { minLength: 3, maxLength: 5 }),
      });
    const plain = ['loot/a', 'loot/b', 'loot/c', 'loot/d', undefined];
    const tables = fc.record({
      t: table([...plain, 'tables/inner', 'tables/inner'], fc.constantFrom(0, 0, 2, 4)),
      inner: table(plain, fc.constant(0)),
    });
    const ROLLS = sized({ short: 62_500, long: 1_000_000 });
    // Each allowance is so many standard errors at either size.
    const digitsLost = Math.log10(1_000_000 / ROLLS) / 2;
    for (const built of fc.sample(tables, { seed: 8, numRuns: 4, unbiased: true })) {
      const pack = packWith({ loot, tables: built });
      const [rng, memory, context] = [createRng(1), {}, { zone: 'here' }];
      const seen = {};
      for (let roll = 0; roll < ROLLS; roll++) {
        const drops = rollTable(pack, 't', rng, context, memory);
        for (const { item, count } of drops.length > 0 ? drops : [{ item: 'loot/nothing', count: 1 }]) {
          const sum = (seen[item.slice(5)] ??= { chance: 0, expectedCount: 0 });
          sum.chance += 1 / ROLLS;
          sum.expectedCount += count / ROLLS;
        }
      }
      const measured = (key) => Object.fromEntries(Object.entries(seen).map(([id, sum]) => [id, sum[key]]));
      expect(tableOdds(pack, 't', context).sampled).toBeUndefined();
      // In a million rolls, within 0.002 is four standard errors of a chance.
      expect(figures(pack, 'chance', context)).toEqual(close(measured('chance'), 2.4 - digitsLost));
      expect(figures(pack, 'expectedCount', context)).toEqual(
        close(measured('expectedCount'), 1.7 - digitsLost),
      );
    }
  });

  test('where they are out of reach they are sampled, and say so', () => {
    const many = Object.fromEntries(Array.from({ length: 40 }, (_, index) => [`l${index}`, {}]));
    const pack = packWith({
      loot: many,
      tables: {
        t: {
          rolls: { min: 10, max: 10 },
          noRepeats: true,
          entries: Object.keys(many).map((id) => row(id, 1)),
        },
      },
    });
    const { odds, sampled } = tableOdds(pack, 't');
    expect(sampled).toBeGreaterThan(10_000);
    for (const { chance } of odds) expect(chance).toBeCloseTo(0.25, 1.5);
  });
});

describe('rolling', () => {
  test('after 10 misses the 11th wins, and a natural win also resets the count', () => {
    const gaps = (weight) => {
      const [pack, rng, memory] = [
        packOf({ entries: [row('a', weight, { pity: 10 }), row('b', 100)] }),
        createRng(2),
        {},
      ];
      const wins = Array.from(
        { length: 5000 },
        (_, roll) => rollTable(pack, 't', rng, {}, memory)[0].item === 'loot/a' && roll + 1,
      ).filter(Boolean);
      return wins.map((roll, index) => roll - (wins[index - 1] ?? 0));
    };
    expect(new Set(gaps(0))).toEqual(new Set([11]));
    // Were a natural win not to reset it, no gap after a short one could be the full 11.
    const mixed = gaps(10);
    expect([Math.max(...mixed), mixed.some((gap, index) => gap === 11 && mixed[index - 1] < 11)]).toEqual([
      11,
      true,
    ]);
  });

  test('quantities cover their range, both ends included', () => {
    const [pack, rng] = [packOf({ entries: [row('a', 1, { quantity: { min: 5, max: 10 } })] }), createRng(3)];
    expect(new Set(Array.from({ length: 500 }, () => rollTable(pack, 't', rng)[0].count))).toEqual(
      new Set([5, 6, 7, 8, 9, 10]),
    );
  });

  test('conditions on zone, upgrades held and variables decide which rows count; a full stack is passed over', () => {
    const conditions = {
      a: { zone: 'sun' },
      b: { holding: 'u' },
      c: { lacking: 'u' },
      d: { variable: 'keys', atLeast: 2, atMost: 3 },
    };
    const entries = [
      ...Object.entries(conditions).map(([id, when]) => row(id, 1, { when, guaranteed: true })),
      row('upgrades/u', 1),
    ];
    const pack = packOf({ entries }, { upgrades: { u: { maxStacks: 2 } } });
    const given = (context) =>
      rollTable(pack, 't', createRng(1), context)
        .map(({ item }) => item.split('/')[1])
        .join('');
    expect(
      [
        {},
        { zone: 'sun', upgrades: { u: 1 } },
        { upgrades: { u: 2 }, variables: { keys: 2 } },
        { variables: { keys: 4 } },
      ].map(given),
    ).toEqual(['cu', 'abu', 'bd', 'cu']);
  });

  test('upgrades add first and then multiply, up to their stack limits', () => {
    const upgrade = (operation, amount) => ({
      maxStacks: 2,
      changes: [{ stat: 'damage', operation, amount }],
    });
    const pack = packWith({ upgrades: { double: upgrade('multiply', 2), plus: upgrade('add', 3) } });
    expect([
      upgradedStat(pack, 'damage', 1, { double: 9, plus: 1 }),
      upgradedStat(pack, 'mass', 1, { double: 1 }),
    ]).toEqual([16, 1]);
  });
});

describe('bad tables', () => {
  const unchecked = (tables) => ({
    upgrades: {},
    tables: Object.fromEntries(Object.entries(tables).map(([id, table]) => [id, tableSchema.parse(table)])),
  });
  const chain = (length, rest = {}) =>
    Object.fromEntries(
      Array.from({ length }, (_, index) => [
        `t${index}`,
        { entries: [row(index < length - 1 ? `tables/t${index + 1}` : 'a', 1)], ...rest },
      ]),
    );

  test.each([
    ['a negative weight', [row('a', -1)], 'entries[0].weight'],
    ['an empty weight', [row('a', null)], 'entries[0].weight'],
    ['no rows', [], 'entries'],
    ['weights that are all 0', [row('a', 0)], 'entries'],
  ])('%s is an error at the field', (_, entries, path) => {
    expect(refusal(() => packOf({ entries }))).toMatchObject([{ item: 'tables/t', path }]);
  });

  test('weights that are all 0 give nothing in a game', () => {
    const content = unchecked({ t: { entries: [row('a', 0)] } });
    expect([rollTable(content, 't', createRng(1)), figures(content, 'chance')]).toEqual([[], { nothing: 1 }]);
  });

  test('a table that contains itself is an error that shows the loop, and never hangs', () => {
    const into = (id) => ({ rolls: { min: 9, max: 9 }, entries: [row(`tables/${id}`, 1)] });
    const tables = { t: into('u'), u: into('v'), v: into('u') };
    expect(refusal(() => packWith({ tables }))).toMatchObject([
      { item: 'tables/v', path: 'entries[0].item', message: 'makes a loop of tables: u → v → u' },
    ]);
    expect([rollTable(unchecked(tables), 't', createRng(1)), figures(unchecked(tables), 'chance')]).toEqual([
      [],
      { nothing: 1 },
    ]);
  });

  test('tables nest 16 deep and no deeper, and may not multiply without end', () => {
    expect(rollTable(packWith({ loot, tables: chain(16) }), 't0', createRng(1))).toEqual([
      { item: 'loot/a', count: 1 },
    ]);
    for (const length of [17, 15_000])
      expect(refusal(() => packWith({ loot, tables: chain(length) }))[0].message).toMatch(/limit of 16/);
    expect(
      refusal(() => packWith({ loot, tables: chain(3, { rolls: { min: 30, max: 30 } }) })),
    ).toMatchObject([{ item: 'tables/t0', path: 'rolls' }]);
  });
});

describe('hints', () => {
  const upgrades = {
    tough: { category: 'Body' },
    frail: { category: 'Body', sign: 'debuff', changes: [{ amount: 0.5 }] },
    sharp: {},
    blunt: { sign: 'debuff', changes: [{ amount: 0.5 }] },
  };
  const chest = (when = {}) =>
    packWith({
      upgrades,
      tables: {
        t: {
          entries: [
            row('upgrades/tough', 3, { when }),
            row('upgrades/frail', 2),
            row('upgrades/sharp', 1),
            row('upgrades/blunt', 3),
          ],
        },
      },
      dungeons: {
        d: {
          muted: ['cannot-generate', 'empty-chests'],
          zones: [{ id: 'earth', chestTable: 't' }, { id: 'solar' }],
        },
      },
    });

  test('each has its own share of buffs', () => {
    const splits = hintSplits(chest(), tableOdds(chest(), 't').odds);
    expect(splits.map(({ buffShare }) => buffShare)).toEqual(
      [0.6, 0.25].map((share) => expect.closeTo(share, 9)),
    );
  });

  test('one that gives the result away is found, in the zone where it does', () => {
    const problemsIn = (zone) => findProblems(projectOfPack(builtInKinds, chest({ zone })));
    expect(problemsIn('earth')).toEqual([]);
    expect(problemsIn('solar')).toMatchObject([
      { item: 'tables/t', message: 'the hint "Body" gives the result away: it is always a debuff' },
    ]);
  });
});

test('a hint that nearly always tells, a zone that does not exist and a buff that harms are pointed out', () => {
  const upgrades = {
    bad: { sign: 'debuff', changes: [{ amount: 0.5 }] },
    good: { changes: [{ operation: 'add', amount: -4 }] },
  };
  const entries = [
    row('upgrades/bad', 99),
    row('upgrades/good', 1),
    row('a', 1, { when: { zone: 'earht' } }),
  ];
  expect(
    findProblems(
      projectOfPack(
        builtInKinds,
        packOf({ entries }, { upgrades, dungeons: { d: { muted: ['cannot-generate', 'empty-chests'] } } }),
      ),
    ).map(({ check }) => check),
  ).toEqual(['unknown-zone', 'telling-hint', 'wrong-sign']);
});

test('a campaign is warned of drops that cannot fall, and of rows below the gun', () => {
  const problems = findProblems(
    projectOfPack(
      builtInKinds,
      packOf(
        { entries: [row('a', 1)] },
        { campaigns: { c: { drops: { table: 't' }, formation: { top: 700 } } } },
      ),
    ),
  );
  expect(problems.map(({ check }) => check)).toEqual(['out-of-reach', 'not-a-pickup']);
});
