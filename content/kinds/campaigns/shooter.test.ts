import { expect, test } from 'vitest';
import { packWith } from '../../../tests/packs.ts';
import { checkRound } from '../rounds/checks.ts';
import { checkCampaign } from './checks.ts';

const round = { waves: [{ pattern: 'p' }] };
const packOf = (campaigns) =>
  packWith({
    patterns: { p: { lanes: [] } },
    ships: { slow: {}, fast: {} },
    rounds: { a: round, b: round },
    campaigns,
  });

test('a round that a campaign flies with another ship says so, and the fix takes that ship', () => {
  const pack = packOf({ c: { ship: 'slow', bonus: { rounds: ['a'] } } });
  const [warning] = checkRound(pack, 'a');
  expect(warning.message).toBe('plays alone with the built-in ship, but c flies it with slow');
  expect(warning.fix.apply().ship).toBe('slow');
  expect(checkRound(pack, 'b')).toEqual([]);
});

test('no fix is offered where two campaigns disagree', () => {
  const bonus = { rounds: ['a'] };
  const pack = packOf({ c: { ship: 'slow', bonus }, d: { ship: 'fast', bonus } });
  expect(checkRound(pack, 'a')).toMatchObject([{ check: 'other-ship', fix: undefined }]);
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
