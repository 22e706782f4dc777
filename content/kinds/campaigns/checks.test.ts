import { expect, test } from 'vitest';
import { packWith, projectWith } from '../../../tests/packs.ts';
import { findSources } from '../../economy/sources.ts';
import { findProblems } from '../../project/checks.ts';
import { contentOf } from '../../project/project.ts';
import { builtInKinds } from '../kinds.ts';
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

test("an order cannot play the project's own stages, and its runs are left out with that reason", () => {
  const project = projectWith({
    formatVersion: 2,
    kinds: { stages: { fields: [] } },
    own: { stages: { first: {} } },
    loot: { gem: {} },
    campaigns: { c: { order: ['stages/first'] } },
  });
  expect(findProblems(project)).toMatchObject([
    { severity: 'error', item: 'campaigns/c', path: 'order[0]', check: 'own-stage' },
  ]);
  expect(findSources(builtInKinds, contentOf(project), 'loot/gem').skipped['campaigns/c']).toContain(
    "of the project's own kind",
  );
});
