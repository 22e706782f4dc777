import { expect, test } from 'vitest';
import { packWith, packWithLane, pathOf, projectWith } from '../../../tests/packs.ts';
import { loadPack } from '../../index.ts';
import { findProblems } from '../../project/checks.ts';
import { projectOfPack } from '../../project/kept-files.ts';
import { builtInKinds } from '../kinds.ts';
import { checkPattern, checkRound } from './checks.ts';

const checks = (pack, field?) => checkPattern(pack, 'p', field).map((warning) => warning.check);
const fixed = (pack, check, field?) => {
  const { fix } = checkPattern(pack, 'p', field).find((warning) => warning.check === check);
  return loadPack({ ...pack, patterns: { p: fix.apply() } });
};
const across = [
  [-50, 300],
  [650, 300],
];

test('a plain crossing has no warning', () => {
  expect(checks(packWithLane(across, { ships: 8 }))).toEqual([]);
});

test.each([
  ['in single file', {}],
  ['mirrored', { ships: 2, mirror: 'both', entry: 'in-turn' }],
  ['spread out', { ships: 4, entryOffset: { x: 0.1, y: 0 }, exitOffset: { x: 0.1, y: 0 } }],
  ['in radial copies', { radialCopies: 3 }],
])('ships %s that appear and vanish on screen are found, and the fixes hide both ends', (_, lane) => {
  const pack = packWithLane(
    [
      [100, 200],
      [400, 300],
    ],
    lane,
    { staggerSeconds: 0.6 },
  );
  expect(checkPattern(pack, 'p')).toMatchObject([
    { check: 'appears-on-screen', path: 'lanes[0].path[0]' },
    { check: 'vanishes-on-screen', path: 'lanes[0].path[1]' },
  ]);
  const mended = fixed(fixed(pack, 'appears-on-screen'), 'vanishes-on-screen');
  expect(checks(mended)).toEqual([]);
  expect(mended.patterns.p.lanes[0].path.slice(1, 3)).toEqual(pack.patterns.p.lanes[0].path);
});

test('a sprite that is hidden at 600 × 800 is found to show at 390 × 844', () => {
  // The built-in alien is 39 px wide. 24 px beyond the edge becomes 15.6 px, less than half of it.
  const pack = packWithLane([
    [-24, 300],
    [660, 300],
  ]);
  const phone = { width: 390, height: 844 };
  expect([checks(pack), checks(pack, phone)]).toEqual([[], ['appears-on-screen']]);
  expect(checks(fixed(pack, 'appears-on-screen', phone), phone)).toEqual([]);
  expect(checks(loadPack({ ...pack, field: phone }))).toEqual(['appears-on-screen']);
});

test('a ship that stays below the gun, or off screen, is out of reach', () => {
  expect(
    checks(
      packWithLane([
        [-50, 790],
        [650, 790],
      ]),
    ),
  ).toEqual(['out-of-reach']);
  expect(
    checks(
      packWithLane([
        [-50, -90],
        [650, -90],
      ]),
    ),
  ).toEqual(['out-of-reach']);
});

test('a ship that is too fast is found, and the fix slows it enough', () => {
  const pack = packWithLane(across, {}, { flightSeconds: 0.2 });
  expect(checkPattern(pack, 'p')[0].message).toBe(
    'every ship is too fast to hit: in reach for 0.17 s at 3500 px/s',
  );
  expect(checks(fixed(pack, 'too-fast'))).toEqual([]);
});

test.each([
  ['with no stagger', packWithLane(across, { ships: 3 }, { staggerSeconds: 0 })],
  [
    'mirrored onto themselves',
    packWithLane(
      [
        [300, -50],
        [300, 850],
      ],
      { ships: 2, mirror: 'left-right' },
    ),
  ],
])('ships %s overlap, and the fix parts them', (_, pack) => {
  expect(checks(pack)).toEqual(['overlap']);
  expect(checks(fixed(pack, 'overlap'))).toEqual([]);
});

test('an item can mute one check and keep the others', () => {
  const pack = packWithLane(
    [
      [100, 200],
      [400, 300],
    ],
    {},
    { muted: ['appears-on-screen'] },
  );
  expect(findProblems(projectOfPack(builtInKinds, pack))).toMatchObject([
    { severity: 'warning', item: 'patterns/p', check: 'vanishes-on-screen' },
  ]);
});

test('a perfect bonus below the ordinary one is pointed out', () => {
  // Eight hits with a perfect bonus of 100 are 8 × 150 + 100. Seven are 7 × 150 and 7 × 150 more.
  const project = projectWith({
    patterns: { p: { lanes: [{ ships: 8, path: pathOf(across) }] } },
    rounds: { r: { waves: [{ pattern: 'p' }], scoring: { perfectBonus: 100 } } },
  });
  expect(findProblems(project)).toMatchObject([
    { item: 'rounds/r', message: expect.stringMatching(/1300.*2100/) },
  ]);
});

const flownIn = (campaigns) =>
  packWith({
    patterns: { p: { lanes: [] } },
    ships: { slow: {}, fast: {} },
    rounds: { a: { waves: [{ pattern: 'p' }] }, b: { waves: [{ pattern: 'p' }] } },
    campaigns,
  });

test('a round that a campaign flies with another ship says so, and the fix takes that ship', () => {
  const pack = flownIn({ c: { ship: 'slow', bonus: { rounds: ['a'] } } });
  const [warning] = checkRound(pack, 'a');
  expect(warning.message).toBe('plays alone with the built-in ship, but c flies it with slow');
  expect(warning.fix.apply().ship).toBe('slow');
  expect(checkRound(pack, 'b')).toEqual([]);
});

test('no fix is offered where two campaigns disagree', () => {
  const bonus = { rounds: ['a'] };
  const pack = flownIn({ c: { ship: 'slow', bonus }, d: { ship: 'fast', bonus } });
  expect(checkRound(pack, 'a')).toMatchObject([{ check: 'other-ship', fix: undefined }]);
});
