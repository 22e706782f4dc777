import { describe, expect, test } from 'vitest';
import { eightDoors, flowOf, HALLS, linksIn, linksOf, planarFlow } from '../../../tests/flows.ts';
import { packWith, refusal, walledRoom } from '../../../tests/packs.ts';
import { sized, SOAK } from '../../../tests/soak.ts';
import { seeds, survey } from '../../../tests/survey.ts';
import { generateDungeon } from '../../index.ts';

const packOf = (flows, rooms = HALLS, rest = {}) =>
  packWith({
    formatVersion: 2,
    loot: { key: {} },
    rooms,
    flows,
    dungeons: { d: { zones: Object.keys(flows).map((id) => ({ id, flow: `flows/${id}` })) } },
    ...rest,
  });
const roomsOf = (pack, seed) => generateDungeon(pack, 'd', seed).rooms;
const shareOf = (count, isSo) => seeds(count).filter(isSo).length / count;

function expectSound(dungeon, links, label) {
  const { crossings, ...faults } = survey(dungeon, {});
  expect([label, faults]).toEqual([label, { overlaps: 0, leaks: 0, unreached: 0 }]);
  expect([label, linksIn(dungeon, crossings)]).toEqual([label, links]);
}

describe('the cells join exactly the linked rooms, and nothing overlaps', () => {
  const MIXED = { ...HALLS, wide: eightDoors(21, 14, 3), fixed: eightDoors(9, 12, 1, { mayBe: 'fixed' }) };

  test('in random flows with loops', SOAK, () => {
    for (const seed of seeds(sized({ short: 30, long: 1500 }))) {
      const flow = planarFlow(seed, 3 + (seed % 30), seed % 5);
      const pack = packOf({ f: flow }, seed % 2 ? HALLS : MIXED);
      expectSound(generateDungeon(pack, 'd', seed), linksOf(flow), seed);
    }
  });

  test('in two zones, the first goal leading to the second start', () => {
    const flows = { f: flowOf('a-b b-c c-a c-d'), g: flowOf('p-q q-r r-s s-p s-t') };
    const links = [...linksOf(flows.f), 'd-p', ...linksOf(flows.g)];
    for (const seed of seeds(10)) expectSound(generateDungeon(packOf(flows), 'd', seed), links, seed);
  });

  test('where no two doors can meet', () => {
    const rooms = { pit: walledRoom(9, 9, ['top']) };
    const dungeon = generateDungeon(packOf({ f: flowOf('a-b') }, rooms), 'd', 1);
    expectSound(dungeon, ['a-b']);
    expect(dungeon.rooms.some(({ isCorridor }) => isCorridor)).toBe(true);
  });
});

test('a seed gives one map, which begins at the start, ends at the goal, and carries keys and doors', () => {
  const gate = { needs: 'loot/key', spends: true, oneWay: true, secret: true };
  const pack = packOf({ f: flowOf('a-b b-c', { b: { gives: ['loot/key'] } }, { 'b-c': gate }) });
  const rooms = roomsOf(pack, 3);
  expect(roomsOf(structuredClone(pack), 3)).toEqual(rooms);
  expect(rooms).toMatchObject([
    { node: 'a', doors: [{ to: 1 }] },
    { node: 'b', gives: ['loot/key'], doors: [{ to: 0 }, { to: 2, ...gate }] },
    { node: 'c', doors: [{ to: 1, needs: 'loot/key', entryOnly: true }] },
  ]);
});

describe('variety', () => {
  test('a room is there as often as its chance says, and a run takes each of its lengths', () => {
    const run = { min: 1, max: 3 };
    const pack = packOf({ f: flowOf('a-b a-c', { b: { chance: 30 } }, { 'a-c': { run } }) });
    const maps = seeds(400).map((seed) => roomsOf(pack, seed));
    const has = (seed) => maps[seed - 1].some(({ node }) => node === 'b');
    // Three standard errors.
    expect(Math.abs(shareOf(400, has) - 0.3)).toBeLessThan(3 * Math.sqrt((0.3 * 0.7) / 400));
    const lengths = maps.map((rooms) => rooms.filter(({ node, isCorridor }) => !node && !isCorridor).length);
    expect(new Set(lengths)).toEqual(new Set([1, 2, 3]));
  });

  test('a side room hangs exactly once, from any room but the goal', () => {
    const pack = packOf({ f: { ...flowOf('a-b b-c c-d'), sideRooms: [{ id: 'shop' }] } });
    const hung = seeds(40).map((seed) => {
      const dungeon = generateDungeon(pack, 'd', seed);
      return linksIn(dungeon, survey(dungeon, {}).crossings)
        .filter((link) => link.includes('shop'))
        .join(' ');
    });
    expect(new Set(hung)).toEqual(new Set(['a-shop', 'b-shop', 'c-shop']));
  });

  test('a zone draws from a table of flows by weight', () => {
    const entries = [
      { item: 'flows/f', weight: 3 },
      { item: 'flows/g', weight: 1 },
    ];
    const pack = packOf({ f: flowOf('a-b'), g: flowOf('p-q') }, HALLS, {
      tables: { t: { entries } },
      dungeons: { d: { zones: [{ flow: 'tables/t' }] } },
    });
    const share = shareOf(400, (seed) => roomsOf(pack, seed)[0].flow === 'f');
    expect(Math.abs(share - 0.75)).toBeLessThan(3 * Math.sqrt((0.75 * 0.25) / 400));
  });
});

describe('a failure names its cause and its mend', () => {
  const whyNot = (...parts) => refusal(() => roomsOf(packOf(...parts), 1))[0].message;

  test('too few doors', () => {
    const flow = flowOf('hub-a hub-b hub-c hub-d hub-e', { hub: { tags: ['hall'] } });
    expect(
      whyNot({ f: flow }, { ...HALLS, hall: walledRoom(9, 9, undefined, { tags: ['hall'] }) }),
    ).toContain(
      '"hub" has 5 links, and no room tagged "hall" has 5 doors. Add such a room, or move a link elsewhere',
    );
  });

  test('links that must cross', () => {
    expect(whyNot({ f: flowOf('a-x a-y a-z b-x b-y b-z c-x c-y c-z') })).toMatch(
      /the link from "\w" to "\w" cannot be drawn without crossing others\. Remove it/,
    );
  });
});
