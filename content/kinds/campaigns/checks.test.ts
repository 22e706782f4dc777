import { expect, test } from 'vitest';
import { packWith } from '../../../tests/packs.ts';
import { checkCampaign } from './checks.ts';

const round = { waves: [{ pattern: 'p' }] };
const packOf = (campaigns) =>
  packWith({
    patterns: { p: { lanes: [] } },
    rounds: { a: round, b: round },
    campaigns,
  });

test.each([
  [3, ['bonus.rounds[0]', 'bonus.rounds[1]', 'bonus.rounds[2]']],
  [7, ['bonus.rounds[1]']],
  [8, []],
  [0, []],
])('with %i levels, the rounds that never come up are %j', (levels, paths) => {
  const pack = packOf({ c: { levels, bonus: { every: 4, rounds: ['a', 'b', 'a'] } } });
  expect(checkCampaign(pack, 'c').map(({ path }) => path)).toEqual(paths);
});
