import fc from 'fast-check';
import { expect, test } from 'vitest';
import { byKey, hashData, hashWords, isRecord } from './hash.ts';

const withSortedKeys = (_key, value) =>
  isRecord(value) ? Object.fromEntries(Object.entries(value).sort(byKey)) : value;

test('data is hashed as its JSON with sorted keys is', () => {
  const key = fc.oneof(fc.constantFrom('x', 'y', '2', '10', '"'), fc.string({ unit: 'binary' }));
  const data = fc.array(fc.anything({ key, withTypedArray: true, withUnicodeString: true }));
  fc.assert(
    fc.property(data, (value) => {
      const words = hashWords(JSON.stringify(value, withSortedKeys));
      expect(hashData(value)).toBe(words.map((word) => word.toString(16).padStart(8, '0')).join(''));
    }),
    { seed: 1, numRuns: 300 },
  );
});
