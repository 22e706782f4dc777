import { expect, test } from 'vitest';
import { packWith, pathOf } from '../../../tests/packs.ts';
import { catalogue, timelineOf } from '../../../tests/play.ts';
import { verdictOn } from '../../replay/verdict.ts';
import { solve } from './solver.ts';

/** One alien hovers above the start, and one where only a ship that moves can hit it. */
const packOf = (ships, rest = {}) =>
  packWith({
    ships: { slow: { speed: 1 }, fast: {} },
    patterns: { p: { lanes: [300, 100].map((x) => ({ ships: 1, path: pathOf([[x, 300]]) })) } },
    rounds: { r: { ship: 'fast', waves: [{ pattern: 'p' }] } },
    campaigns: Object.fromEntries(ships.map((ship) => [ship, { ship, bonus: { rounds: ['r'] } }])),
    ...rest,
  });

test.each([
  [[], 'fast', 2],
  [['slow'], 'slow', 1],
  [['fast', 'slow'], 'slow', 1],
])('in campaigns that fly %j, a round is solved for the %s ship', (ships, ship, hits) => {
  const pack = packOf(ships);
  for (const play of ['rounds/r', 'patterns/p']) {
    const solution = solve(catalogue, pack, play);
    expect(solution).toMatchObject({ hits, of: 2 });
    expect(solution.flown?.includes('slow') ?? false).toBe(ship === 'slow');
    expect(verdictOn(solution.recording, timelineOf(solution.recording, pack).playOut()).matches).toBe(true);
  }
});

test('a round that is also a game of its own must be cleared with its own ship too', () => {
  const rounds = { r: { ship: 'slow', waves: [{ pattern: 'p' }] } };
  expect(solve(catalogue, packOf(['fast'], { rounds }), 'rounds/r').hits).toBe(2);
  expect(
    solve(catalogue, packOf(['fast'], { rounds, menus: { m: { plays: 'rounds/r' } } }), 'rounds/r').hits,
  ).toBe(1);
});
