import { expect, test } from 'vitest';
import { packWith, refusal } from '../../tests/packs.ts';
import { createRng } from '../index.ts';
import { findProblems } from '../lint/lint.ts';
import { openPack } from '../pack/load.ts';
import { rollTable, tableOdds } from './tables.ts';

const table = (...rows) => ({ entries: rows.map(([item, weight]) => ({ item, weight })) });
const pickups = { a: {}, b: {} };
const chain = (length) =>
  Object.fromEntries(
    Array.from({ length }, (_, index) => [
      `t${index}`,
      table([index < length - 1 ? `tables/t${index + 1}` : 'pickups/a', 1]),
    ]),
  );

test('exact odds multiply through nested tables, and real rolls agree', () => {
  const { tables } = packWith({
    pickups,
    tables: {
      outer: table(['tables/inner', 1], ['pickups/a', 1], [undefined, 2]),
      inner: table(['pickups/a', 3], ['pickups/b', 1]),
    },
  });
  const odds = [
    [undefined, 1 / 2],
    ['pickups/a', 1 / 4 + 3 / 16],
    ['pickups/b', 1 / 16],
  ];
  expect(tableOdds(tables, 'outer')).toEqual(odds);
  const rng = createRng(1);
  const rolls = Array.from({ length: 100_000 }, () => rollTable(tables, 'outer', rng));
  for (const [address, chance] of odds)
    expect(rolls.filter((roll) => roll === address).length / rolls.length).toBeCloseTo(chance, 2);
});

test('weights that are all 0 are an error, and give nothing in a game', () => {
  const tables = { t: table(['pickups/a', 0]) };
  expect(refusal(() => packWith({ pickups, tables }))).toMatchObject([{ item: 'tables/t', path: 'entries' }]);
  expect([rollTable(tables, 't', createRng(1)), tableOdds(tables, 't')]).toEqual([
    undefined,
    [[undefined, 1]],
  ]);
});

test('a table that contains itself is an error that shows the loop, and never hangs', () => {
  const tables = { a: table(['tables/b', 1]), b: table(['tables/c', 1]), c: table(['tables/b', 1]) };
  expect(refusal(() => packWith({ tables }))).toMatchObject([
    { item: 'tables/c', path: 'entries[0].item', message: 'makes a loop of tables: b → c → b' },
  ]);
  expect([rollTable(tables, 'a', createRng(1)), tableOdds(tables, 'a')]).toEqual([
    undefined,
    [[undefined, 1]],
  ]);
});

test('tables nest 16 deep and no deeper', () => {
  expect(rollTable(packWith({ pickups, tables: chain(16) }).tables, 't0', createRng(1))).toBe('pickups/a');
  for (const length of [17, 15_000])
    expect(refusal(() => packWith({ pickups, tables: chain(length) }))[0].message).toMatch(/limit of 16/);
});

test('a campaign is warned of drops that cannot fall, and of rows below the gun', () => {
  const campaigns = { c: { drops: { table: 't' }, formation: { top: 700 } } };
  const problems = findProblems(
    openPack(packWith({ ships: { s: {} }, tables: { t: table(['ships/s', 1]) }, campaigns })),
  );
  expect(problems.map(({ check }) => check)).toEqual(['out-of-reach', 'not-a-pickup']);
});
