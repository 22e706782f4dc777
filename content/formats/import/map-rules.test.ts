import { describe, expect, test } from 'vitest';
import {
  EDGE,
  intGrid,
  ldtkLayer,
  ldtkProject,
  SHEET,
  tiledMap,
  tileLayer,
} from '../../../tests/drawn-maps.ts';
import { imported } from '../../../tests/imports.ts';
import { projectWith, textOf } from '../../../tests/packs.ts';
import { builtInKinds } from '../../kinds/kinds.ts';
import { roomLayers } from '../../kinds/tilesets/room-layers.ts';
import { contentOf } from '../../project/project.ts';
import { exportContent } from '../formats.ts';

const brief = ({ x, y, frame, flipX }) => `${x},${y} ${frame}${flipX ? 'x' : ''}`;
const artOf = ({ project }, room = 'a') =>
  Object.fromEntries(roomLayers(contentOf(project), room).map(({ name, tiles }) => [name, tiles.map(brief)]));

describe('LDtk', () => {
  const rule = (pattern, tile, rest = {}) => ({
    uid: 7,
    size: Math.sqrt(pattern.length),
    pattern,
    tileRectsIds: [[tile]],
    breakOnMatch: true,
    ...rest,
  });
  const autoLayer = (rest) => ldtkLayer('Art', 'AutoLayer', { __tilesetDefUid: 1, seed: 4_000_037, ...rest });

  /** The layer "Art" has these groups of rules, and reads "Walls". */
  function project(groups, levels = [[autoLayer(), intGrid('Walls', EDGE)]], definition = {}) {
    const files = ldtkProject(...levels);
    const { layers, tilesets } = files['w.ldtk'].defs;
    for (const layer of layers.filter(({ uid }) => uid === 'Art'))
      Object.assign(layer, { autoSourceLayerDefUid: 'Walls', autoRuleGroups: groups, ...definition });
    Object.assign(tilesets[0], { __cWid: 2, cachedPixelData: { opaqueTiles: '0001' } });
    return files;
  }
  const drawn = (...rules) => artOf(imported(project([{ rules }]), { rules: true })).Art;

  test("a project's own kind called tilesets takes no rules, and the import says so", () => {
    const own = projectWith({ formatVersion: 2, kinds: { tilesets: { fields: [] } } });
    const plan = imported(project([{ rules: [rule([1], 0)] }]), { rules: true }, own);
    expect([plan.errors, plan.project.items.tilesets]).toEqual(['', {}]);
    expect(plan.warnings).toContain('kinds/tilesets has taken');
  });

  test('chance and variants fall by a hash whose products are rounded as doubles', () => {
    // The same hash in exact integers, with the one product that a double cannot hold rounded on purpose.
    function hash(x, y) {
      const sum = BigInt.asIntN(32, BigInt(4_000_044 + x * 374_761_393 + y * 668_265_263));
      const product = BigInt.asIntN(32, BigInt(Number((sum ^ (sum >> 13n)) * 1_274_126_177n)));
      return Number(product ^ (product >> 16n));
    }
    const cells = Array.from({ length: 12 }, (_, at) => [at % 4, at >> 2]).filter(
      ([x, y]) => hash(x, y) % 100 < 60,
    );
    expect(cells.length).toBeGreaterThan(3);
    expect(drawn(rule([0], 0, { chance: 0.6, tileRectsIds: [[0], [1], [2]] }))).toEqual(
      cells.map(([x, y]) => `${x},${y} ${hash(x, y) % 3}`),
    );
  });

  const BESIDE = [0, 0, 0, 1, -1_000_001, 0, 0, 0, 0];
  const LEFT_EDGE = [0, 0, 0, -1, 1, 0, 0, -1, 0];
  test.each([
    ['flips and offsets', [rule(BESIDE, 1, { flipX: true, tileXOffset: 2 })], ['1.25,1 1', '1.75,1 1x']],
    ['no match beyond the level', [rule(LEFT_EDGE, 1)], []],
    ['or a value there', [rule(LEFT_EDGE, 1, { outOfBoundsValue: 0 })], ['0,2 1']],
    [
      'a checker',
      [rule([1], 1, { xModulo: 4, yModulo: 2, checker: 'Horizontal', xOffset: 1 })],
      ['0,0 1', '3,2 1'],
    ],
    [
      'a stamp about its pivot',
      [rule(BESIDE, 0, { tileMode: 'Stamp', tileRectsIds: [[0, 2]], pivotY: 1 })],
      ['1,0 0', '1,1 2'],
    ],
    [
      'what shows through a tile',
      [rule(BESIDE, 2, { breakOnMatch: false }), rule(BESIDE, 0)],
      ['1,1 0', '1,1 2'],
    ],
    ['but not an opaque one', [rule(BESIDE, 3, { breakOnMatch: false }), rule(BESIDE, 0)], ['1,1 3']],
    ['the tiles of an older file', [rule(BESIDE, 0, { tileRectsIds: undefined, tileIds: [2] })], ['1,1 2']],
  ])('%s', (_, rules, tiles) => expect(drawn(...rules)).toEqual(tiles));

  test('levels share a tileset, with their own seeds and groups, and painted layers keep their place', () => {
    const rug = ldtkLayer('Rug', 'Tiles', { __tilesetDefUid: 1, gridTiles: [{ px: [8, 8], src: [0, 0] }] });
    const levels = [{ optionalRules: [9] }, { seed: 5 }].map((rest) => [
      autoLayer(rest),
      rug,
      intGrid('Walls', EDGE),
    ]);
    const groups = [{ uid: 9, name: 'Moss', isOptional: true, rules: [rule([-1], 1)] }];
    const files = project(groups, levels, { autoTilesKilledByOtherLayerUid: 'Rug' });
    const plan = imported(files, { rules: true });
    expect(plan.rooms.b.tilesets).toEqual([{ tileset: 'art', seed: 5 }]);
    expect(Object.entries(artOf(plan))).toEqual([
      ['Rug', ['1,1 0']],
      ['Art', ['2,1 1']],
    ]);
    expect(artOf(plan, 'b').Art).toEqual([]);
    expect(imported(files, { rules: true, replace: true }, plan.project)).toMatchObject({
      created: [],
      updated: [],
    });
    expect(imported(files, { replace: true }, plan.project).rooms.a.tilesets).toBeUndefined();
  });

  test('values that rules tell apart become tiles that play alike', () => {
    const levels = [
      [autoLayer(), intGrid('Walls', ['1231', '1..1', '1111'], ['wall', 'mossy wall', 'old wall'])],
    ];
    const plan = imported(project([{ rules: [rule([2], 1)] }], levels), { rules: true, walls: ['Walls'] });
    expect(plan.rooms.a.rows[0]).toBe('#m##');
    expect(Object.values(plan.tiles)).toMatchObject([{ name: 'Mossy wall', symbol: 'm', solid: true }]);
    expect(artOf(plan).Art).toEqual(['1,0 1']);
  });

  test('a pattern may ask for a group of values, and a group of rules for a biome', () => {
    const levels = [0, 1].map(() => [
      autoLayer(),
      intGrid('Walls', ['1231', '1..1', '1111'], ['a', 'b', 'c']),
    ]);
    const groups = [{ name: 'Cave', requiredBiomeValues: ['Cave'], rules: [rule([2000], 1)] }];
    const files = project(groups, levels, { biomeFieldUid: 4 });
    const { defs, levels: made } = files['w.ldtk'];
    for (const value of defs.layers.flatMap(({ intGridValues }) => intGridValues.slice(1)))
      value.groupUid = 1;
    made[0].fieldInstances = [{ __identifier: 'biome', defUid: 4, __value: 'Cave' }];
    const plan = imported(files, { rules: true, walls: ['Walls'] });
    expect([artOf(plan).Art, artOf(plan, 'b').Art]).toEqual([['1,0 1', '2,0 1'], []]);
  });

  test('noise, a stale file and too many rules are each said', () => {
    const levels = [[autoLayer({ autoLayerTiles: [{ px: [0, 0], src: [0, 0] }] }), intGrid('Walls', EDGE)]];
    const said = (rules) => imported(project([{ rules }], levels), { rules: true });
    expect(said([rule([1], 0, { perlinActive: true })]).warnings).toMatch(
      /"Art" has 1 rule with Perlin noise/,
    );
    expect(said([rule([1], 0)])).toMatchObject({
      warnings: expect.stringMatching(/differ from the file by 9 tiles, so its tiles are decoration/),
      rooms: { a: { decor: [{ name: 'Art', rows: ['0'] }] } },
    });
    expect(said(Array(513).fill(rule([1], 0)))).toMatchObject({
      warnings: expect.stringMatching(/its tiles are decoration: it has 513 rules, past the limit of 512/),
      rooms: { a: { decor: [{ name: 'Art' }] } },
    });
  });
});

describe('Tiled', () => {
  const casesOf = ({ cases }) => cases.map((each) => `${each.case}:${each.frame}`);
  const tileset = (inside) => ({
    't.png': SHEET,
    't.tsx': `<tileset name="t" tilewidth="8" tileheight="8"><image source="t.png"/>${inside}</tileset>`,
  });
  const wangSet = (...ids) =>
    `<wangsets><wangset name="s"><wangcolor name="Cliff"/>${ids.map((id, at) => `<wangtile tileid="${at}" wangid="${id}"/>`).join('')}</wangset></wangsets>`;

  test('each terrain of a map’s corner set is a dual grid', () => {
    const ids = [
      [0, 1, 0, 1, 0, 1, 0, 1],
      [0, 1, 0, 2, 0, 2, 0, 1],
      [0, 2, 0, 2, 0, 2, 0, 2],
    ];
    const wangsets = [
      {
        colors: [{ name: 'Wall' }, { name: 'Grass' }],
        wangtiles: ids.map((wangid, tileid) => ({ tileid, wangid })),
      },
    ];
    const files = tiledMap([tileLayer('Walls', EDGE)], { wangsets, tiles: [{ id: 1, probability: 0.25 }] });
    const { wall, grass } = imported(files, { rules: true }).tilesets;
    expect([wall.layout, wall.cells, casesOf(wall), wall.cases[1].weight]).toEqual([
      'dual-16',
      '#',
      ['15:0', '3:1', '0:2'],
      25,
    ]);
    expect([grass.cells, casesOf(grass)]).toEqual(['.', ['0:0', '12:1', '15:2']]);
    expect(imported(files).tilesets).toEqual({});
  });

  test.each([
    ['edges-16', wangSet('1,0,1,0,0,0,0,0'), ['3:0']],
    ['blob-47', wangSet('1,1,1,0,0,0,0,0', '0,1,0,0,0,0,0,0'), ['7:0']],
    ['edges-16', `<transformations rotate="1"/>${wangSet('0x1')}`, ['1:0', '2:0', '4:0', '8:0']],
    ['dual-16', `<transformations hflip="1"/>${wangSet('0,1,0,0,0,0,0,0')}`, ['2:0', '1:0']],
    [
      'dual-16',
      '<terraintypes><terrain name="Cliff"/></terraintypes><tile id="3" terrain="0,,0,"/>',
      ['9:3'],
    ],
  ])('a tileset alone: %s from %s', (layout, inside, cases) => {
    const { cliff } = imported(tileset(inside), { rules: true }).tilesets;
    expect([cliff.layout, casesOf(cliff)]).toEqual([layout, cases]);
    expect(imported(tileset(inside)).errors).toMatch(/--rules/);
  });

  test('an exported map shows a room’s tilesets, and imports as the same room; a baked one has their layers', () => {
    const project = projectWith({
      formatVersion: 2,
      sprites: { sheet: { frames: Array(16).fill({ rows: ['..', '..'] }) } },
      tilesets: { stone: { sprite: 'sheet' } },
      rooms: {
        a: { rows: ['####', '#..#', '####'], decor: [{ sprite: 'sheet', rows: ['1'], under: 'stone' }] },
      },
      dungeons: { d: { zones: [{ rooms: 1, chests: 0, tilesets: [{ tileset: 'stone' }] }] } },
    });
    const exported = (format, options) => exportContent(builtInKinds, contentOf(project), format, options);
    const text = textOf(exported('tiled', {}));
    const { layers, tilesets } = JSON.parse(text);
    const [rows, rim] = layers.filter(({ name }) => name.startsWith('stone'));
    // By the usual sheet: all wall, then the top left corner, the top edge and the top right corner of the floor.
    expect([rows.offsetx, rows.data.slice(4, 8).map((gid) => gid - tilesets[1].firstgid)]).toEqual([
      -1,
      [6, 7, 9, 10],
    ]);
    expect(rim.objects).toHaveLength(8);
    expect(imported({ 'a.tmj': text }, { replace: true }, project)).toMatchObject({
      created: [],
      updated: [],
    });
    const [room] = JSON.parse(textOf(exported('baked', { seeds: { first: 1, last: 1 } }))).dungeons.d
      .layouts[0].rooms;
    expect(room.layers[1].tiles.slice(5, 7)).toEqual([
      { x: -0.5, y: 0.5, frame: 6 },
      { x: 0.5, y: 0.5, frame: 7 },
    ]);
  });
});
