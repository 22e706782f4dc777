import { expect, test } from 'vitest';
import { builtInKinds } from '../../content/kinds/kinds.ts';
import { withField } from './use-field.ts';

test.each([
  ['min', 4, { min: 4, max: 4 }],
  ['max', 1, { min: 1, max: 1 }],
  ['min', 1, { min: 1, max: 3 }],
])('in the range 2 to 3, a %s of %i leaves %j', (end, value, rolls) => {
  expect(withField(builtInKinds, { rolls: { min: 2, max: 3 } }, 'tables/t', ['rolls', end], value)).toEqual({
    rolls,
  });
});
