import fc from 'fast-check';
import { expect, test } from 'vitest';
import { patchBetween, patched } from './patch.ts';

const key = fc.constantFrom('a', 'b', 'c', '__proto__', 'toString');
const { record } = fc.letrec((tie) => ({
  value: fc.oneof(
    { depthSize: 'small' },
    fc.constantFrom(0, 1, '', false, null),
    tie('record'),
    fc.array(tie('value'), { maxLength: 2 }),
  ),
  record: fc.array(fc.tuple(key, tie('value')), { maxLength: 3 }).map(Object.fromEntries),
}));

const sortedJson = (data) =>
  JSON.stringify(data, (_key, value) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );

test('a patch that has travelled as JSON gives the new data and leaves the old alone', () => {
  let patches = 0;
  fc.assert(
    fc.property(record, record, (before, after) => {
      const [old, patch] = [sortedJson(before), patchBetween(before, after)];
      if (!patch) return sortedJson(after).includes('":null');
      patches++;
      expect(sortedJson(patched(before, JSON.parse(JSON.stringify(patch))))).toBe(sortedJson(after));
      return sortedJson(before) === old;
    }),
    { seed: 1, numRuns: 1000 },
  );
  expect(patches).toBeGreaterThan(500);
});

test('it names only what changed, replaces a list whole, and removes with null', () => {
  const before = { same: { list: [1] }, item: { size: 1, list: [1, 2], gone: 'x' } };
  const patch = patchBetween(before, {
    same: { list: [1] },
    item: { size: 1, list: [1, 3], gone: undefined },
  });
  expect(patch).toEqual({ item: { list: [1, 3], gone: null } });
  expect(patched(before, patch).same).toBe(before.same);
});
