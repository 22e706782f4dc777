import { expect, test } from 'vitest';
import { baselineAfter } from './study.ts';

const study = (name, done, baseline?): never =>
  ({ name, seeds: { first: 1, last: 10 }, runs: [Array.from({ length: done })], baseline }) as never;

test('a finished study stays the baseline through any number of cancelled ones', () => {
  const afterOne = baselineAfter(study('cancelled', 3, study('finished', 10)));
  expect(baselineAfter(study('cancelled again', 9, afterOne))).toMatchObject({ name: 'finished' });
  expect(baselineAfter(study('newer', 10, afterOne))).toMatchObject({ name: 'newer', baseline: undefined });
  expect(baselineAfter(study('only one', 3))).toMatchObject({ name: 'only one' });
});
