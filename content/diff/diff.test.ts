import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { packWith, pathOf, walledRoom, wholePack } from '../../tests/packs.ts';
import { formatPath, withValueAt } from '../data/path.ts';
import { walk } from '../fields/walk.ts';
import { builtInKinds } from '../kinds/kinds.ts';
import { allItems, itemAt } from '../pack/content.ts';
import { rootField } from '../pack/format.ts';
import { buildPack } from '../project/build.ts';
import { projectFiles, readProject } from '../project/folder.ts';
import { projectOfPack } from '../project/kept-files.ts';
import { contentOf } from '../project/project.ts';
import { openFile } from '../project/zip.ts';
import { nextVersion } from './change.ts';
import { diffContent } from './diff.ts';
import { matchEntries } from './match.ts';

/** Compares a pack with an edited copy, in which every default is filled in. */
function edited(content, edit) {
  const before = packWith(content);
  const copy = structuredClone(before);
  edit(copy);
  return diffContent(builtInKinds, before, packWith(copy));
}
const textsOf = ({ changes }, address) =>
  changes.filter(({ item }) => item === address).map(({ text }) => text);

const line = (length) =>
  pathOf([
    [0, 0],
    [length, 0],
  ]);
const straight = (length) => ({
  flightSeconds: 2,
  staggerSeconds: 0.5,
  lanes: [{ ships: 4, path: line(length) }],
});

describe('waves', () => {
  const shooter = {
    patterns: { a: straight(600), b: straight(300), c: straight(450) },
    rounds: { r: { waves: ['a', 'b', 'c'].map((pattern, at) => ({ pattern, startSeconds: 4 * at })) } },
  };

  test('a round tells of a pattern that is faster', () => {
    const diff = edited(shooter, (pack) => (pack.patterns.c.flightSeconds = 1.5));
    expect(diff.changes.map(({ item, type, path, text }) => [item, type, path, text])).toEqual([
      ['patterns/c', 'effect', '', 'Flies 33% faster (225 → 300 px/s)'],
      ['patterns/c', 'effect', '', 'Lasts 3.5 → 3 s'],
      ['patterns/c', 'changed', 'flightSeconds', 'Flight time 2 → 1.5 s'],
      ['rounds/r', 'effect', '', 'Wave 3 is 33% faster (225 → 300 px/s)'],
      ['rounds/r', 'effect', '', 'The waves last 11.5 → 11 s'],
    ]);
  });

  test('a shorter path in the same time is slower, and more ships raise the perfect score', () => {
    const diff = edited(shooter, (pack) =>
      Object.assign(pack.patterns.a.lanes[0], { ships: 6, path: line(480) }),
    );
    expect(textsOf(diff, 'patterns/a')).toContain('Lane 1: Path redrawn, 600 → 480 px long');
    expect(textsOf(diff, 'rounds/r')).toEqual([
      'Wave 1 is 20% slower (300 → 240 px/s)',
      'Wave 1 gains 2 ships (4 → 6)',
      'Ships in all 12 → 14',
      'Perfect score 11800 → 12100 pts',
    ]);
  });

  test('a wave that is removed leaves those after it alone', () => {
    const diff = edited(shooter, ({ rounds: { r } }) => {
      r.waves.shift();
      r.waves[0].startSeconds = 3.25;
    });
    expect(diff.changes.filter(({ type }) => type === 'changed').map(({ text }) => text)).toEqual([
      'Wave 1 removed: a at 0 s',
      'Wave 1 starts 0.75 s earlier (4 → 3.25 s)',
    ]);
  });

  test('what does not change a flight does not reach the round', () => {
    const diff = edited(shooter, ({ patterns: { a } }) => {
      a.color = '#000000';
      a.lanes[0].path[0].handles = 'auto';
    });
    expect(diff.changes.map(({ path }) => path)).toEqual(['color', 'lanes[0].path[0].handles']);
  });
});

describe('odds', () => {
  const chest = {
    upgrades: { sharp: {}, blunt: { sign: 'debuff' }, swift: { category: 'Motion' } },
    tables: {
      chest: { entries: [{ item: 'tables/power' }, { item: 'upgrades/swift' }] },
      power: {
        entries: [
          { item: 'upgrades/sharp', weight: 4 },
          { item: 'upgrades/blunt', weight: 6 },
        ],
      },
    },
  };

  test('a table tells of a change in a nested one', () => {
    // Blunt is half of 6/10, and then half of 21/25.
    expect(
      textsOf(
        edited(chest, (pack) => (pack.tables.power.entries[1].weight = 21)),
        'tables/chest',
      ),
    ).toEqual([
      'Debuffs 30% → 42% of its upgrades',
      'Debuffs behind each hint: Power 60% → 84%',
      'Chance of blunt 30% → 42%',
      'Chance of sharp 20% → 8%',
    ]);
  });

  test("and of an upgrade's category", () => {
    expect(
      textsOf(
        edited(chest, (pack) => (pack.upgrades.sharp.category = 'Motion')),
        'tables/chest',
      ),
    ).toEqual([
      'Upgrades by category: Motion 50% → 70%, Power 50% → 30%',
      'Debuffs behind each hint: Power 60% → 100%',
    ]);
  });

  test('weights that keep their proportions change no odds', () => {
    const diff = edited(chest, (pack) => pack.tables.power.entries.forEach((row) => (row.weight *= 3)));
    expect(diff.changes.map(({ text }) => text)).toEqual([
      'Row 1 (sharp): Weight 4 → 12',
      'Row 2 (blunt): Weight 6 → 18',
    ]);
  });

  test('a quantity shows as an average, and a row for one zone counts only there', () => {
    const entries = [{ item: 'loot/gold' }, { item: 'loot/gem', when: { zone: 'cave' } }];
    const content = { loot: { gold: {}, gem: {} }, tables: { t: { entries } } };
    expect(
      textsOf(
        edited(content, (pack) => (pack.tables.t.entries[0].quantity.max = 4)),
        'tables/t',
      ),
    ).toEqual([
      'Average of gold 1 → 2.5 a roll',
      'In zone cave, average of gold 0.5 → 1.25 a roll',
      'Row 1 (gold): Quantity 1 → 1–4',
    ]);
  });

  test('a table beyond exact odds is sampled, and noise is not reported', () => {
    const ids = Array.from({ length: 40 }, (_, at) => `l${at}`);
    const content = {
      loot: Object.fromEntries(ids.map((id) => [id, {}])),
      tables: {
        t: {
          rolls: { min: 10, max: 10 },
          noRepeats: true,
          entries: ids.map((id) => ({ item: `loot/${id}` })),
        },
      },
    };
    const effects = (weight) =>
      edited(content, (pack) => (pack.tables.t.entries[0].weight = weight)).changes.filter(
        ({ type }) => type === 'effect',
      );
    expect(effects(1.001)).toEqual([]);
    const [, before] = /^Chance of l0 ([\d.]+)% → 0% \(sampled\)$/.exec(effects(0)[0].text);
    expect(Math.abs(before - 25)).toBeLessThan(4);
  });

  test('many large tables over one that changed say that their odds were not worked out', () => {
    const numbered = (length, value) =>
      Object.fromEntries(Array.from({ length }, (_, at) => [`n${at}`, value]));
    const loot = numbered(1000, {});
    const entries = Object.keys(loot).map((id) => ({ item: `loot/${id}` }));
    const tables = { inner: { entries }, ...numbered(50, { entries: [{ item: 'tables/inner' }] }) };
    const diff = edited({ loot, tables }, (pack) => (pack.tables.inner.entries[0].weight = 2));
    expect(textsOf(diff, 'tables/n7')).toEqual([
      'Its odds may have moved, but are too costly to work out here',
    ]);
  });

  const fight = {
    attacks: { jab: { windUpSeconds: 0 }, slam: { windUpSeconds: 0 } },
    enemies: { e: { attackEvery: { min: 1, max: 1 }, attacks: [{ attack: 'jab' }, { attack: 'slam' }] } },
  };

  test("an enemy's shares follow its weights, and its attacks' cooldowns", () => {
    expect(
      textsOf(
        edited(fight, (pack) => (pack.enemies.e.attacks[0].weight = 30)),
        'enemies/e',
      ),
    ).toEqual(['Attack shares: jab 50% → 75%, slam 50% → 25%', 'Attack jab: Weight 10 → 30']);
    // After a slam come 3 jabs, and then 2 attacks on average up to and with the next slam.
    expect(
      textsOf(
        edited(fight, (pack) => (pack.attacks.slam.cooldownSeconds = 4)),
        'enemies/e',
      ),
    ).toEqual(['Attack shares: jab 50% → 80%, slam 50% → 20% (sampled)']);
  });
});

test('rooms, and the dungeon that draws from them', () => {
  const room = { rows: ['####', '#..#', '####'], tags: ['cave'], markers: [{ x: 1, y: 1 }] };
  const content = {
    tiles: { ice: { name: 'Ice', symbol: '~' } },
    rooms: { a: room, b: room },
    dungeons: { d: { zones: [{ id: 'deep', tags: ['cave'] }] } },
  };
  const diff = edited(content, ({ rooms: { a, b }, dungeons }) => {
    a.rows = ['#..##', '#.~##', '#####'];
    Object.assign(a.markers[0], { x: 2, chance: 50 });
    a.doors.push({ x: 1, y: 0 });
    b.tags = ['shop'];
    dungeons.d.zones[0].rooms = 5;
  });
  expect(diff.changes.map(({ text }) => text)).toEqual([
    'Size 4 × 3 → 5 × 3 cells',
    '3 cells changed: 2 to floor, 1 to Ice',
    'Marker 1: enemy at 1, 1 → enemy at 2, 1',
    'Marker 1: Chance 100% → 50%',
    'Door 1 added: top, 2 wide at 1, 0',
    'Tags gained “shop”; lost “cave”',
    'The way through is 3 → 5 rooms',
    'Zone deep draws from 2 → 1 rooms: lost b',
    'Zone deep: Rooms 3 → 5',
  ]);
});

test('a zone with a flow draws the rooms that its flow asks for, and its own length counts for nothing', () => {
  const tagged = (tag) => walledRoom(7, 7, undefined, { tags: [tag] });
  const content = {
    rooms: { cave: tagged('cave'), vault: tagged('vault'), shop: tagged('shop') },
    flows: { f: { links: [{ from: 'start', to: 'goal' }] } },
    dungeons: { d: { zones: [{ id: 'deep', tags: ['cave'], flow: 'flows/f' }] } },
  };
  const effectsOf = (edit) =>
    edited(content, edit).changes.flatMap(({ item, type, text }) =>
      item === 'dungeons/d' && type === 'effect' ? text : [],
    );
  expect(
    effectsOf(({ dungeons }) => Object.assign(dungeons.d.zones[0], { rooms: 9, mustHave: ['shop'] })),
  ).toEqual([]);
  expect(effectsOf(({ flows }) => (flows.f.rooms[1].tags = ['vault']))).toEqual([
    'Zone deep draws from 1 → 2 rooms: gained vault',
  ]);
});

test('a spawn rule reads as a sentence, and a field that it leaves out is still told', () => {
  const content = { pickups: { fig: {} }, boards: { b: { rules: [{ when: 'timer', pickup: 'fig' }] } } };
  const diff = edited(content, (pack) =>
    Object.assign(pack.boards.b.rules[0], { seconds: 6, cap: 2, chance: 5 }),
  );
  expect(textsOf(diff, 'boards/b')).toEqual([
    'Spawn rule 1: “every 10 s, spawn 1 fig” → “every 6 s, spawn 1 fig, up to 2 at a time”',
    'Spawn rule 1: Chance 25% → 5%',
  ]);
});

test('art is redrawn or replaced, and its bytes are never printed', () => {
  const data = (letter, length) => `data:image/png;base64,${letter.repeat(length)}`;
  const sprites = {
    drawn: { palette: [{ symbol: 'x', color: '#ffffff' }], frames: [{ rows: ['x.', '.x'] }] },
    sheet: { image: { file: 'a.png', data: data('A', 4000) }, custom: { icon: data('A', 400) } },
  };
  const diff = edited({ sprites }, ({ sprites: { drawn, sheet } }) => {
    drawn.frames[0].rows = ['xx', ' x'];
    sheet.image.data = data('B', 8000);
    sheet.custom.icon = data('B', 400);
  });
  expect(diff.changes.map(({ text }) => text)).toEqual([
    'Frame 1 redrawn, 1 pixel',
    'Image replaced (3 → 6 kB)',
    'Custom fields: icon replaced',
  ]);
});

test('any other field has the label and the unit of the inspector', () => {
  const content = {
    customFields: [{ on: 'ships', key: 'fuel', label: 'Fuel tank', unit: 'l' }],
    patterns: { p: straight(100) },
    sprites: { hull: { name: 'Red hull' } },
    ships: { s: { speed: 400, altitude: 56, custom: { fuel: 20 }, name: `${'a'.repeat(100)} one` } },
  };
  const diff = edited(content, ({ ships: { s }, patterns: { p } }) => {
    p.facing = 'heading';
    p.lanes[0].entryOffset.y = 0.05;
    Object.assign(s, {
      speed: 450,
      altitude: 56.00001,
      sprite: 'hull',
      name: `${'a'.repeat(100)} two`,
      lore: [1],
    });
    s.hitBox.width = 24;
    s.custom = { fuel: 35, crew: { size: 2 } };
  });
  expect(diff.changes.filter(({ type }) => type === 'changed').map(({ text }) => text)).toEqual([
    'Ships face Upright → Heading',
    'Lane 1: Offset at entry (0, 0) → (0, 40) px',
    `Name “…${'a'.repeat(19)} one” → “…${'a'.repeat(19)} two”`,
    'Sprite built-in → Red hull',
    'Speed 400 → 450 px/s',
    'Hit box 30 × 30 → 24 × 30 px',
    'Altitude 56 → 56.00001 px',
    'Custom fields: crew none → {"size":2}',
    'Fuel tank 20 → 35 l',
    'lore none → [1]',
  ]);
});

describe('ids and versions', () => {
  const base = {
    version: '1.4.2',
    customFields: [{ on: 'loot', key: 'size', type: 'choice', options: ['s', 'm'] }],
    customStats: [{ key: 'luck' }],
    loot: { gold: { points: 5 }, gem: { points: 9 } },
    tables: { inner: { entries: [{ item: 'loot/gold' }] }, outer: { entries: [{ item: 'tables/inner' }] } },
  };

  test('renames are found through each other, and the references that follow them are no change', () => {
    const { changes, version } = edited(base, (pack) => {
      pack.loot = { gem: pack.loot.gem, coin: { name: 'Coin', points: 5 } };
      pack.tables = {
        purse: { entries: [{ item: 'loot/coin' }] },
        outer: { entries: [{ item: 'tables/purse' }] },
      };
    });
    expect(changes.map(({ item, type, text }) => [item, type, text])).toEqual([
      ['tables/purse', 'renamed', 'Renamed from tables/inner'],
      ['loot/coin', 'renamed', 'Renamed from loot/gold'],
      ['loot/coin', 'changed', 'Name “” → “Coin”'],
    ]);
    expect(version).toMatchObject({ proposed: '2.0.0', reason: '2 ids renamed, which can break a game' });
  });

  test('an item that is renamed and edited is known by its name, or by the references that follow it', () => {
    const named = { ...base, loot: { ...base.loot, gem: { name: 'Gem', points: 9 } } };
    const { changes } = edited(named, (pack) => {
      pack.loot = { coin: { points: 6 }, jewel: { name: 'Gem', points: 10 } };
      pack.tables.inner.entries[0].item = 'loot/coin';
    });
    expect(changes.map(({ item, text }) => `${item}: ${text}`)).toEqual([
      'loot/coin: Renamed from loot/gold',
      'loot/coin: Points 5 → 6 pts',
      'loot/jewel: Renamed from loot/gem',
      'loot/jewel: Points 9 → 10 pts',
    ]);
  });

  test('an item that is like no other, or takes the place of one that is unlike it, is added', () => {
    const rounds = (pattern) => ({ r: { waves: [{ pattern }] } });
    const three = { lanes: [300, 400, 500].map((length) => ({ ships: 2, path: line(length) })) };
    const { changes } = edited({ ...base, patterns: { a: straight(600) }, rounds: rounds('a') }, (pack) => {
      Object.assign(pack, { patterns: { b: three }, rounds: rounds('b') });
      pack.loot = { gold: pack.loot.gold, key: { points: 1 } };
    });
    expect(
      changes
        .filter(({ type }) => /added|removed|renamed/.test(type))
        .map(({ item, type }) => `${item} ${type}`),
    ).toEqual(['patterns/a removed', 'patterns/b added', 'loot/gem removed', 'loot/key added']);
  });

  test.each([
    ['1.4.2', 'the version alone', (pack) => (pack.version = '3.0.0')],
    ['1.4.3', 'tuning', (pack) => (pack.loot.gem.points = 1)],
    ['1.4.3', "a custom field's label", (pack) => (pack.customFields[0].label = 'Bulk')],
    ['1.5.0', 'an item added', (pack) => (pack.loot.key = {})],
    ['1.5.0', 'a custom stat added', (pack) => pack.customStats.unshift({ key: 'greed' })],
    ['1.5.0', 'an option added', (pack) => pack.customFields[0].options.push('l')],
    ['2.0.0', 'an item removed', (pack) => delete pack.loot.gem],
    ['2.0.0', 'an option removed', (pack) => pack.customFields[0].options.pop()],
    ['2.0.0', 'a custom field retyped', (pack) => (pack.customFields[0].type = 'text')],
    ['2.0.0', 'a custom field made a list', (pack) => (pack.customFields[0].isList = true)],
    ['2.0.0', 'a custom field removed', (pack) => pack.customFields.pop()],
    ['2.0.0', "a custom stat's key", (pack) => (pack.customStats[0].key = 'fate')],
    ['2.0.0', "the pack's id", (pack) => (pack.id = 'other')],
    ['2.0.0', 'a pack required', (pack) => pack.requires.push({ id: 'core' })],
  ])('%s after %s', (proposed, _what, edit) => expect(edited(base, edit).version.proposed).toBe(proposed));

  test.each([
    ['0.3.1', ['0.4.0', '0.3.2', '0.3.2']],
    ['9.9.9+build-7', ['10.0.0', '9.10.0', '9.9.10']],
    ['2.0.0-beta.1', ['2.0.0', '2.0.0', '2.0.0']],
    ['2.1.0-rc', ['3.0.0', '2.1.0', '2.1.0']],
  ])('the versions after %s', (version, next) =>
    expect(['major', 'minor', 'patch'].map((bump) => nextVersion(version, bump))).toEqual(next),
  );

  test('a version that was already raised is judged against the proposal', () => {
    const isEnough = (version) =>
      edited(base, (pack) => Object.assign(pack, { version, ships: { s: {} } })).version.isEnough;
    expect(['1.4.2', '1.4.9', '1.5.0', '1.10.0', '2.0.0'].map(isEnough)).toEqual([
      false,
      false,
      true,
      true,
      true,
    ]);
  });
});

test.each([
  ['aaaaa', 'axaya', [0, 1, 2, 3, 4]],
  ['abc', 'xabc', [undefined, 0, 1, 2]],
  ['abc', 'bcx', [1, 2, undefined]],
  ['aab', 'ab', [0, 2]],
  ['abc', 'cab', [2, 0, 1]],
])('entries of %s are matched with those of %s', (before, after, origins) =>
  expect(matchEntries(before.split(''), after.split(''))).toEqual(origins),
);

describe('on a pack of every kind', () => {
  const whole = wholePack();

  test('a project is the same as its files, its pack, and its pack with every key reversed', () => {
    const project = projectOfPack(builtInKinds, whole);
    const reversed = JSON.parse(JSON.stringify(whole), (_key, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value,
    );
    const others = [
      contentOf(readProject(builtInKinds, projectFiles(project))),
      contentOf(openFile(builtInKinds, buildPack(project).bytes)),
      reversed,
    ];
    for (const other of others)
      expect(diffContent(builtInKinds, contentOf(project), other).changes).toEqual([]);
  });

  /** Other values that a field may hold. */
  function others(field, value) {
    const unset = field.optional ? [undefined] : [];
    switch (field.type) {
      case 'number':
        return [...unset, value + 1, value - 1, ...(field.whole ? [] : [value + 1e-7])].filter(
          (each) => each === undefined || (each >= field.min && each <= field.max),
        );
      case 'text':
        return [`${value} `, `x${value.slice(1)}`];
      case 'color':
        return ['#010203'];
      case 'flag':
        return [!value];
      case 'choice':
        return field.options;
      case 'reference':
        return [
          ...unset,
          ...(field.kind ? Object.keys(whole[field.kind]).slice(0, 2) : ['loot/gold', 'loot/point']),
        ];
      case 'list':
        return [value.slice(1), value.toReversed(), [...value, ...value.slice(0, 1)]].filter(
          ({ length }) => length >= field.min,
        );
      default:
        return [...unset, { ...value, unheardOf: 1 }];
    }
  }

  test('any one edit of any field is reported at its place, either way round', () => {
    const byShape = new Map();
    for (const [address, item] of allItems(builtInKinds, whole)) {
      walk(rootField(builtInKinds, address), item, (field, value, path) => {
        const shape = address.split('/')[0] + formatPath(path).replace(/\d+/g, '');
        const changed =
          value === undefined
            ? []
            : others(field, value).filter((each) => JSON.stringify(each) !== JSON.stringify(value));
        if (changed.length > 0 && !byShape.has(shape)) byShape.set(shape, []);
        for (const next of changed) byShape.get(shape).push({ address, path, next });
      });
    }
    expect(byShape.size).toBeGreaterThan(400);
    for (const [seed, edits] of [...byShape.values()].entries()) {
      const isReported = ({ address, path, next }, isBackward) => {
        const other = withValueAt(whole, address.split('/'), withValueAt(itemAt(whole, address), path, next));
        const { changes } = isBackward
          ? diffContent(builtInKinds, other, whole)
          : diffContent(builtInKinds, whole, other);
        const own = changes.filter(({ type }) => type !== 'effect');
        expect(own.length).toBeGreaterThan(0);
        for (const change of own) {
          expect(change.item).toBe(address);
          expect(change.path.split(/[.[]/)[0]).toBe(path[0] ?? 'unheardOf');
        }
        for (const { text } of changes) expect(text).not.toMatch(/undefined|NaN|Infinity|\[object|^ |: $/);
      };
      fc.assert(
        fc.property(
          fc.nat(edits.length - 1).map((at) => edits[at]),
          fc.boolean(),
          isReported,
        ),
        { seed, numRuns: 1 },
      );
    }
  });
});

test('a flow tells of its rooms and links by name, wherever they stand in their lists', () => {
  const flow = { rooms: [{ id: 'start' }, { id: 'goal' }], links: [{ from: 'start', to: 'goal' }] };
  const diff = edited({ formatVersion: 2, loot: { key: {} }, flows: { f: flow } }, ({ flows: { f } }) => {
    f.links[0].needs = 'loot/key';
    f.rooms.unshift({ id: 'vault', gives: ['loot/key'] });
  });
  expect(textsOf(diff, 'flows/f')).toEqual([
    'Room vault added: gives 1 item',
    'Link from start to goal: Needs nothing → key',
  ]);
});
