import { expect, test } from 'vitest';
import { fixed, packWith } from '../../../tests/packs.ts';
import { createRng, nextRandom, pickWeighted, rollTable } from '../../index.ts';
import { rollWhole } from '../../math/rng.ts';
import { tableOdds } from './table-odds.ts';

/** A roll as the manual words it, with no thought for speed. */
function plainRoll({ tables }, id, rng, memory, counts = new Map()) {
  const give = (row) => {
    if (!row?.item) return;
    const count = rollWhole(row.quantity, rng);
    if (row.item.startsWith('tables/'))
      for (let time = 0; time < count; time++) plainRoll({ tables }, row.item.slice(7), rng, memory, counts);
    else if (count > 0) counts.set(row.item, (counts.get(row.item) ?? 0) + count);
  };
  const rows = tables[id].entries.map((row, index) => ({ ...row, key: `${id}/${index}` }));
  rows.filter((row) => row.guaranteed).forEach(give);
  let pool = rows.filter((row) => !row.guaranteed && (row.weight > 0 || row.pity > 0));
  for (let picks = rollWhole(tables[id].rolls, rng); picks > 0; picks--) {
    const picked = pool.find((row) => row.pity && memory[row.key] >= row.pity) ?? pickWeighted(pool, rng);
    for (const { key, pity } of pool.filter((row) => row.pity))
      memory[key] = key === picked?.key ? 0 : Math.min(pity, (memory[key] ?? 0) + 1);
    if (tables[id].noRepeats) pool = pool.filter((row) => row !== picked);
    give(picked);
  }
  return [...counts].map(([item, count]) => ({ item, count }));
}

test('random tables roll as the plain rules say, to the same drops, pity and stream', () => {
  const dice = createRng(1);
  const below = (count) => Math.floor(nextRandom(dice) * count);
  const tableOf = (items) => ({
    rolls: { min: below(3), max: below(7) },
    noRepeats: below(2) === 0,
    entries: Array.from({ length: 1 + below(7) }, (_, at) => ({
      item: items[below(items.length + 1)],
      weight: at > 0 && below(4) === 0 ? 0 : 0.01 + nextRandom(dice),
      pity: below(2) * below(5),
      guaranteed: below(6) === 0,
      quantity: { min: below(2), max: below(3) },
    })),
  });
  for (let seed = 0; seed < 200; seed++) {
    const pack = packWith({
      loot: { a: {}, b: {} },
      tables: { inner: tableOf(['loot/a', 'loot/b']), outer: tableOf(['loot/a', 'tables/inner']) },
    });
    const [ours, plain] = [0, 1].map(() => ({ rng: createRng(seed), memory: {}, rolls: [] }));
    for (let roll = 0; roll < 8; roll++) {
      ours.rolls.push(rollTable(pack, 'outer', ours.rng, {}, ours.memory));
      plain.rolls.push(plainRoll(pack, 'outer', plain.rng, plain.memory));
    }
    expect(ours).toEqual(plain);
  }
});

test('when the work runs out within a game, the chance within many rolls is still right', () => {
  const entries = [{ item: 'loot/a', weight: 1 }, ...Array.from({ length: 999 }, () => ({ weight: 1 }))];
  const pack = packWith({ loot: { a: {} }, tables: { t: { rolls: fixed(100), noRepeats: true, entries } } });
  const { odds, sampled } = tableOdds(pack, 't', {}, 1000, { exact: 0, sampled: 0.1 });
  const found = odds.find(({ outcome }) => outcome === 'loot/a');
  expect(sampled).toBeLessThan(1000);
  expect(Math.abs(found.chance - 0.1)).toBeLessThan(0.09);
  expect(found.withinN).toBeCloseTo(1);
});
