import { expect, test } from 'vitest';
import { cappedUse } from './heavy/capped.ts';

const tryOut = cappedUse(240);

test('packs whose limits multiply work within the caps', async () => {
  const steps = await tryOut('wide table', 'shots that pile up', 'custom fields on every marker');
  expect(steps.filter(({ refusal }) => refusal)).toEqual([]);
  expect(steps.map(({ name }) => name)).toEqual(expect.arrayContaining(['odds tables/all', 'play rooms/a']));
});

test('seeded packs at the limits of their fields work within the caps', async () => {
  const steps = await tryOut('tables 1 10000', 'fights 2 10000', 'boards 2 10000', 'art 1 10000');
  expect(steps.filter(({ name }) => name === 'check')).toHaveLength(4);
});
