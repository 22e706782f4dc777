import { describe, expect, test } from 'vitest';
import { fixed, packWith, starterPack, walledRoom } from '../../tests/packs.ts';
import { sized, SOAK } from '../../tests/soak.ts';
import { createRng, generateDungeon, nextRandom, rollTable } from '../index.ts';
import { builtInKinds } from '../kinds/kinds.ts';
import { runsFor } from './in-a-run.ts';
import { progressionOf } from './progression.ts';
import { findSources } from './sources.ts';

const near = (value) => expect.closeTo(value, 9);
const row = (item, weight, more = {}) => ({ item, weight, ...more });
const roomWith = (tag, ...markers) =>
  walledRoom(13, 13, undefined, {
    tags: [tag],
    markers: markers.map((marker, at) => ({ x: 3 + at, y: 4, ...marker })),
  });
const foe = (id, more = {}) => ({ type: 'enemy', item: `enemies/${id}`, ...more });

/** Two zones of two rooms, each with a chest. A bat drops a gem one time in twenty. */
const cave = (more = {}) =>
  packWith({
    loot: { gem: { points: 7 }, coin: {} },
    enemies: { bat: { hitPoints: 2, drops: 'pocket' }, ogre: { hitPoints: 30 } },
    rooms: {
      upper: roomWith('upper', foe('bat'), foe('bat'), { type: 'chest' }),
      lower: roomWith('lower', foe('bat'), { type: 'chest' }),
    },
    dungeons: {
      cave: { zones: ['upper', 'lower'].map((id) => ({ id, rooms: 2, tags: [id], chestTable: 'chest' })) },
    },
    ...more,
    tables: {
      rare: { entries: [row('loot/gem', 1), row(undefined, 4)] },
      pocket: { entries: [row('tables/rare', 1), row('loot/coin', 3, { quantity: fixed(2) })] },
      chest: {
        rolls: fixed(2),
        entries: [row('tables/pocket', 1), row('loot/gem', 1, { when: { zone: 'lower' } })],
      },
      ...more.tables,
    },
  });
const sources = (pack, address, seeds = 5) => findSources(builtInKinds, pack, address, seeds);

describe('sources', () => {
  test('every way is listed through its tables, with odds that can be worked out by hand', () => {
    const found = sources(cave(), 'loot/gem');
    expect(
      found.sources.map(({ from, through, when, chance, expectedCount }) => [
        from,
        when?.zone,
        through.join(' | '),
        chance,
        expectedCount,
      ]),
    ).toEqual([
      [
        'dungeons/cave',
        'lower',
        'tables/chest,tables/pocket,tables/rare | tables/chest',
        near(1 - 0.475 ** 2),
        near(1.05),
      ],
      ['dungeons/cave', 'upper', 'tables/chest,tables/pocket,tables/rare', near(1 - 0.95 ** 2), near(0.1)],
      ['enemies/bat', undefined, 'tables/pocket,tables/rare', near(0.05), near(0.05)],
      ['tables/rare', undefined, '', near(0.2), near(0.2)],
      ['tables/chest', undefined, 'tables/pocket,tables/rare | ', near(1 - 0.95 ** 2), near(0.1)],
      ['tables/pocket', undefined, 'tables/rare', near(0.05), near(0.05)],
    ]);
    expect(found.sources[4].otherwise).toMatchObject([
      { when: { zone: 'lower' }, expectedCount: near(1.05) },
    ]);
    // Six bats: 0.95 ** 18 is the first power of 0.95 ** 6 below a half, and 0.95 ** 48 the first below a tenth.
    expect(found.sources[2].inRun['dungeons/cave']).toEqual({
      times: 6,
      expectedCount: near(0.3),
      chance: near(1 - 0.95 ** 6),
      runsForHalf: 3,
      runsFor90: 8,
    });
    expect(found.runs['dungeons/cave']).toMatchObject({
      expectedCount: near(1.45),
      chance: near(1 - 0.95 ** 8 * 0.475 ** 2),
      isRolled: false,
    });
  });

  test('a row that needs an upgrade or a variable is a source under that condition', () => {
    const when = { holding: 'luck', variable: 'night', atLeast: 3 };
    const pack = packWith({
      loot: { gem: {} },
      upgrades: { luck: {} },
      tables: { a: { entries: [row('loot/gem', 1, { when }), row(undefined, 3)] } },
    });
    expect(sources(pack, 'loot/gem').sources).toMatchObject([
      { chance: near(0.25), when: { upgrades: { luck: 1 }, variables: { night: 3 } } },
    ]);
  });

  test('a flow’s gift, a room’s own chest and a shop of the project’s own are sources, and a lock is none', () => {
    const starter = starterPack();
    const key = sources(starter, 'loot/crown-key');
    expect([key.sources.map(({ from, how }) => [from, how]), key.runs]).toMatchObject([
      [['flows/keep', 'gift']],
      { 'dungeons/keep': { expectedCount: 1, runsFor90: 1 } },
    ]);
    const pack = cave({
      formatVersion: 2,
      kinds: { shops: { name: 'Shops', fields: [{ key: 'ware', type: 'reference' }] } },
      own: { shops: { lucky: { ware: 'tables/rare' }, plain: { ware: 'loot/gem' } } },
      rooms: {
        upper: roomWith('upper', { type: 'chest' }, { type: 'chest', item: 'tables/rare' }),
        lower: roomWith('lower', { type: 'chest' }),
      },
    });
    const found = sources(pack, 'loot/gem');
    const of = (address) => found.sources.find(({ from }) => from === address);
    expect([
      of('rooms/upper').inRun['dungeons/cave'].expectedCount,
      of('shops/lucky').chance,
      found.namedBy,
    ]).toEqual([near(0.4), near(0.2), ['shops/plain']]);
  });

  test('enemies and tables have sources too', () => {
    expect(sources(cave(), 'enemies/bat').runs['dungeons/cave'].expectedCount).toBe(6);
    expect(sources(cave(), 'tables/rare').runs['dungeons/cave'].expectedCount).toEqual(near((6 + 2 + 1) / 4));
    expect(sources(cave(), 'enemies/ogre')).toMatchObject({ sources: [], runs: {} });
  });

  test('the runs that are needed are the first whole number that is enough', () => {
    expect([1, 0.5, 0.01, 1e-6, 0].map((chance) => runsFor(chance, 0.9))).toEqual([
      1,
      4,
      230,
      2_302_584,
      undefined,
    ]);
  });

  test(
    'on random tables with pity and upgrades, a run gives what really rolling through it does',
    SOAK,
    () => {
      const rng = createRng(3);
      const upTo = (most) => Math.floor(nextRandom(rng) * (most + 1));
      for (let trial = 1; trial <= sized({ short: 2, long: 60 }); trial++) {
        const gifts = [undefined, 'loot/coin', 'loot/gem', 'upgrades/luck'];
        const table = (inner) => ({
          rolls: { min: 1, max: 1 + upTo(1) },
          noRepeats: upTo(1) === 1,
          entries: [...gifts, ...inner].map((item) =>
            row(item, item === undefined ? 30 : 1 + upTo(3), {
              pity: trial % 3 === 1 && item === 'loot/gem' ? 4 + upTo(6) : 0,
              when: item === 'loot/gem' && trial % 3 === 2 ? { holding: 'luck' } : {},
            }),
          ),
        });
        const pack = cave({
          upgrades: { luck: { maxStacks: 1 } },
          tables: {
            rare: table([]),
            pocket: table(['tables/rare']),
            chest: table(['tables/pocket', 'tables/rare']),
          },
        });
        const dungeons = [1, 2, 3].map((seed) => generateDungeon(pack, 'cave', seed));
        const counts = Array.from({ length: 3000 }, (_, run) => {
          const [held, pity, got] = [{}, {}, { 'loot/gem': 0, 'upgrades/luck': 0 }];
          for (const { markers, zone } of dungeons[run % 3].rooms)
            for (const { type } of markers)
              for (const { item, count } of rollTable(
                pack,
                type === 'chest' ? 'chest' : 'pocket',
                rng,
                { zone, upgrades: held },
                pity,
              )) {
                got[item] += count;
                if (item === 'upgrades/luck') held.luck = 1;
              }
          return got;
        });
        for (const item of sized({ short: ['loot/gem'], long: ['loot/gem', 'upgrades/luck'] })) {
          const { expectedCount, chance } = sources(pack, item, 3).runs['dungeons/cave'];
          expect(
            Math.abs(expectedCount - counts.reduce((sum, got) => sum + got[item], 0) / 3000),
          ).toBeLessThan(0.09);
          expect(Math.abs(chance - counts.filter((got) => got[item] > 0).length / 3000)).toBeLessThan(0.04);
        }
      }
    },
  );
});

describe('progression', () => {
  const charts = (pack, play, more = {}) =>
    progressionOf(builtInKinds, pack, { play, seeds: 60, byZone: false, extra: [], ...more });
  const meansOf = ({ charts: all }, key) =>
    all.find((chart) => chart.key === key).points.map(({ mean }) => mean);

  test('health and loot go room by room, and add up by zone', () => {
    const extra = [
      { key: 'gets loot/gem', summing: 'sum' },
      { key: 'loot.points', summing: 'sum' },
    ];
    expect(meansOf(charts(cave(), 'dungeons/cave'), 'health')).toEqual([4, 4, 2, 2]);
    const zones = charts(cave(), 'dungeons/cave', { byZone: true, extra });
    expect(['health', 'gets loot/gem', 'loot.points'].map((key) => meansOf(zones, key))).toEqual([
      [8, 4],
      [near(0.3), near(1.15)],
      [near(2.1), near(8.05)],
    ]);
  });

  test('damage a second is that of every attack landing', () => {
    const bat = { attackEvery: fixed(2), attacks: [{ attack: 'bite' }] };
    const pack = cave({ enemies: { bat }, attacks: { bite: { damage: 3, windUpSeconds: 0 } } });
    expect(meansOf(charts(pack, 'dungeons/cave'), 'damage')).toEqual(
      [3, 3, 1.5, 1.5].map((each) => expect.closeTo(each, 1)),
    );
  });

  test('a room that stands out is a spike, with a seed in which it does, and the band holds both rooms', () => {
    const { rooms } = cave();
    const pack = cave({ rooms: { ...rooms, ambush: roomWith('lower', foe('ogre'), { type: 'chest' }) } });
    const { points } = charts(pack, 'dungeons/cave').charts[0];
    expect(points.map(({ spikes }) => spikes.map(({ address }) => address))).toEqual([
      [],
      [],
      ['rooms/ambush'],
      ['rooms/ambush'],
    ]);
    const { seed, from, mean } = points[2].spikes[0];
    expect([
      generateDungeon(pack, 'cave', seed).rooms[from.room].template,
      mean,
      points[2].low,
      points[2].high,
    ]).toEqual(['ambush', 30, 2, 30]);
  });

  test('custom fields of enemies and markers, and fields of own kinds, can be charted', () => {
    const pack = cave({
      formatVersion: 2,
      customFields: [
        { on: 'enemies', key: 'xp', label: 'Experience', type: 'number', default: 5 },
        { on: 'markers', key: 'threat', type: 'number' },
      ],
      kinds: { shops: { name: 'Shops', fields: [{ key: 'markUp', type: 'number' }] } },
      own: { shops: { smith: { markUp: 3 } } },
      rooms: {
        upper: roomWith('upper', foe('bat'), foe('ogre', { custom: { threat: 9 } }), { type: 'chest' }),
        lower: roomWith('lower', { type: 'shop', item: 'shops/smith' }, { type: 'chest' }),
      },
    });
    const asked = {
      'enemies.custom.xp': 'sum',
      'markers.custom.threat': 'sum',
      'shops.markUp': 'sum',
      'enemies.hitPoints': 'mean',
    };
    const found = charts(pack, 'dungeons/cave', {
      seeds: 2,
      extra: Object.entries(asked).map(([key, summing]) => ({ key, summing })),
    });
    expect(Object.keys(asked).map((key) => meansOf(found, key))).toEqual([
      [10, 10, 0, 0],
      [9, 9, 0, 0],
      [0, 0, 3, 3],
      [16, 16],
    ]);
    expect(found.charts[0].label).toBe('Experience');
  });

  test('a stage goes by wave and a campaign by stage, where only pickups drop and a bonus round makes no spike', () => {
    const wave = (enemy, ships, startSeconds) => ({
      enemy,
      startSeconds,
      slots: Array.from({ length: ships }, (_, column) => ({ column, row: 0 })),
    });
    const pack = cave({
      formatVersion: 2,
      pickups: { shield: {} },
      tables: { pocket: { entries: [row('pickups/shield', 1), row('loot/gem', 3)] } },
      stages: { one: { waves: [wave('ogre', 1, 9), wave('bat', 4, 0)] } },
      campaigns: { list: { order: ['stages/one', 'stages/one'] } },
    });
    expect(meansOf(charts(pack, 'stages/one'), 'health')).toEqual([8, 30]);
    const campaign = charts(pack, 'campaigns/list');
    expect(campaign.charts.map(({ key }) => [key, meansOf(campaign, key)])).toEqual([
      ['health', [38, 38]],
      ['damage', [0, 0]],
      ['gets pickups', [1, 1]],
    ]);
    expect(sources(pack, 'pickups/shield').runs).toMatchObject({ 'campaigns/list': { expectedCount: 2 } });
    expect(Object.keys(sources(pack, 'loot/gem').runs)).toEqual(['dungeons/cave']);
    expect(
      charts(starterPack(), 'campaigns/arcade').charts.flatMap(({ points }) =>
        points.flatMap(({ spikes }) => spikes),
      ),
    ).toEqual([]);
  });

  test('a dungeon that cannot be laid out says why', () => {
    expect(charts(cave({ rooms: {} }), 'dungeons/cave', { seeds: 2 })).toMatchObject({
      charts: [],
      failures: 2,
      failure: expect.stringMatching(/^seed 1: .*no room/),
    });
  });

  test('it is given up on after 200 seeds, however many are asked for', () => {
    expect(charts(cave({ rooms: {} }), 'dungeons/cave', { seeds: 1000 }).failures).toBe(200);
  });
});
