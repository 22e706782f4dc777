import { describe, expect, test } from 'vitest';
import { packWith, refusal, walledRoom, warningsAbout } from '../../../tests/packs.ts';
import { createRng, generateDungeon, nextRandom, roomLayers } from '../../index.ts';
import { repainted } from '../tiles/symbols.ts';
import { artSteps, framesOf } from './layers.ts';
import { blobCase, LAYOUTS } from './layouts.ts';
import { drawnAt } from './pointing.ts';
import { layersOfScene } from './room-layers.ts';
import { placedScene, sceneOf } from './scene.ts';

const sheet = { frames: Array.from({ length: 64 }, () => ({ rows: ['....', '....', '....', '....'] })) };

const packOf = (rows, tileset, rest = {}, room = {}) =>
  packWith({
    formatVersion: 2,
    sprites: { sheet },
    tilesets: { t: { sprite: 'sheet', ...tileset } },
    rooms: { r: { rows, tilesets: [{ tileset: 't' }], ...room } },
    ...rest,
  });

const ruled = (...rules) => ({ layout: 'none', groups: [{ rules }] });
const draws = (...rows) => ({ variants: [{ rows }] });
const tilesOf = (...given) => roomLayers(packOf(...given), 'r')[0].tiles;
const brief = ({ x, y, frame, flipX, flipY }) => `${x},${y} ${frame}${flipX ? 'x' : ''}${flipY ? 'y' : ''}`;
const floor = (side) => Array(side).fill('.'.repeat(side));
const sameCases = (count) => Array.from({ length: count }, (_, at) => ({ case: at, frame: at }));
const randomRows = (rng, side) =>
  floor(side).map((row) => row.replace(/./g, () => (nextRandom(rng) < 0.3 ? '#' : '.')));

describe('layouts', () => {
  test('a dual grid has a frame on each corner, by the four cells that meet there', () =>
    expect(tilesOf(['...', '.#.', '...'], { outside: '', cases: sameCases(16).slice(1) }).map(brief)).toEqual(
      ['0.5,0.5 4', '1.5,0.5 8', '0.5,1.5 2', '1.5,1.5 1'],
    ));

  test('edges count sides, the outside as wall, and the cells that are joined', () => {
    const tileset = { layout: 'edges-16', joins: 'd', cases: sameCases(16) };
    expect(tilesOf(['##d', '.#.', '...'], tileset).map(brief)).toEqual(['0,0 11', '1,0 15', '1,1 1']);
  });

  test('a blob’s usual sheet has each of the 47 cases once, and draws a block from its own block of frames', () => {
    const cases = new Set(Array.from({ length: 256 }, (_, bits) => blobCase(bits)));
    expect(cases.size).toBe(47);
    expect(new Set(LAYOUTS['blob-47'].sheet)).toEqual(new Set([-1, ...cases]));
    const frames = tilesOf(['###', '###', '###'], { layout: 'blob-47', outside: '' }).map(
      ({ frame }) => frame,
    );
    expect(frames).toEqual([8, 10, 11, 20, 33, 35, 44, 45, 47]);
  });

  test('a floor lies lowest and under all else, a tile’s sprite over tilesets, and decoration where it says', () => {
    const pack = packWith({
      formatVersion: 2,
      sprites: { sheet },
      tiles: { fire: { symbol: 'f', sprite: 'sheet' }, unused: { symbol: 'u', sprite: 'sheet' } },
      tilesets: { walls: { sprite: 'sheet' }, floor: { sprite: 'sheet', layout: 'single', cells: '.' } },
      rooms: {
        r: {
          rows: ['#f. '],
          tilesets: [{ tileset: 'walls' }, { tileset: 'floor' }],
          decor: [
            { name: 'dust', sprite: 'sheet' },
            { name: 'rug', sprite: 'sheet', under: 'walls' },
          ],
        },
      },
    });
    const layers = roomLayers(pack, 'r');
    expect(layers.map(({ name }) => name)).toEqual(['floor', 'rug', 'walls', 'fire', 'dust']);
    expect(layers[0].tiles.map(({ x }) => x)).toEqual([0, 1, 2]);
    expect(layers[3]).toMatchObject({ from: 'tiles/fire', isAnimated: true, tiles: [{ x: 1, frame: 0 }] });
  });

  test('a tile’s variants come by their weights', () => {
    const variants = [{ frame: 1, weight: 3 }, { frame: 2 }, { frame: 3, weight: 0 }];
    const rows = floor(64).map((row) => row.replaceAll('.', 'g'));
    const pack = packOf(rows, ruled(), { tiles: { grass: { symbol: 'g', sprite: 'sheet', variants } } });
    const frames = roomLayers(pack, 'r')[1].tiles.map(({ frame }) => frame);
    expect(new Set(frames)).toEqual(new Set([1, 2]));
    expect(frames.filter((frame) => frame === 1).length / 4096).toBeCloseTo(0.75, 1);
  });
});

describe('rules', () => {
  const besideWall = { when: [{ cells: '.' }, { x: -1 }], outside: '' };

  test('a flip turns the neighbourhood, the frame and the offset over together', () => {
    const rule = { ...besideWall, flipX: true, offsetX: { min: 1, max: 1 }, ...draws('5') };
    expect(tilesOf(['..#..'], ruled(rule)).map(brief)).toEqual(['0.75,0 5x', '3.25,0 5']);
  });

  test('the first rule lies on top, and stops the others unless it goes on', () => {
    const of = (onMatch) => tilesOf(['#..'], ruled({ ...besideWall, onMatch, ...draws('1') }, draws('2')));
    expect(of('stop').map(brief)).toEqual(['0,0 2', '2,0 2', '1,0 1']);
    expect(of('go-on').map(brief)).toEqual(['0,0 2', '1,0 2', '2,0 2', '1,0 1']);
  });

  test('every nth cell', () =>
    expect(
      tilesOf(floor(4), ruled({ every: { columns: 3, rows: 2, fromColumn: 1, stagger: 'rows' } })).map(brief),
    ).toEqual(['1,0 0', '0,2 0', '3,2 0']));

  test('chance and noise cover their share, noise in patches, and a rare rule still shows all its variants', () => {
    const share = (tiles) => tiles.length / 128 / 128;
    const besideAnother = (tiles) =>
      tiles.filter(({ x }, at) => tiles[at + 1]?.x === x + 1).length / tiles.length;
    const [scattered, patches] = [{ chance: 25 }, { noise: { size: 6, cover: 25 } }].map((rule) =>
      tilesOf(floor(128), ruled(rule)),
    );
    expect(Math.abs(share(scattered) - 0.25)).toBeLessThan(0.015);
    expect(Math.abs(share(patches) - 0.25)).toBeLessThan(0.05);
    expect(besideAnother(scattered)).toBeLessThan(0.3);
    expect(besideAnother(patches)).toBeGreaterThan(0.75);
    const variants = ['0', '1', '2', '3'].map((frame) => ({ rows: [frame] }));
    expect(new Set(tilesOf(floor(128), ruled({ chance: 1, variants })).map(({ frame }) => frame)).size).toBe(
      4,
    );
  });

  test('stamps are whole, within the room, and clear of one another and of later rules', () => {
    const rules = [
      { chance: 5, ...draws('1 1 1', '1 1 1') },
      { chance: 30, ...draws('2 2', '2 2') },
      draws('3'),
    ];
    const tiles = tilesOf(floor(40), ruled(...rules));
    expect(tiles).toHaveLength(1600);
    expect(new Set(tiles.filter(({ x, y }) => x < 40 && y < 40).map(({ x, y }) => x + 40 * y)).size).toBe(
      1600,
    );
    const counts = [1, 2].map((frame) => tiles.filter((tile) => tile.frame === frame).length);
    expect([counts[0] % 6, counts[1] % 4, Math.min(...counts) > 60]).toEqual([0, 0, true]);
  });

  test('an optional group runs where the zone or the room turns it on', () => {
    const tileset = { layout: 'none', groups: [{ name: 'Snow', isOptional: true, rules: [{}] }] };
    const zones = [{ ruleGroups: ['Snow'] }];
    expect(tilesOf(['.'], tileset)).toHaveLength(0);
    expect(tilesOf(['.'], tileset, {}, { ruleGroups: ['Snow'] })).toHaveLength(1);
    expect(tilesOf(['.'], tileset, { dungeons: { d: { zones } } })).toHaveLength(1);
  });

  test('pointing says what drew a place, the topmost first', () => {
    const pack = packOf(['#..'], {
      ...ruled({ chance: 0 }, { ...besideWall, ...draws('7') }),
      layout: 'dual-16',
    });
    expect(drawnAt(pack, sceneOf(pack, 'r'), { x: 1.2, y: 0.2 })).toMatchObject([
      { tileset: 't', group: 0, rule: 1, tile: { frame: 7 } },
      { tileset: 't', case: 11 },
    ]);
  });
});

describe('the same everywhere', () => {
  const rules = [
    { when: [{ cells: '.' }, { y: -4 }], flipY: true, chance: 50, onMatch: 'go-on', ...draws('20') },
    {
      when: [{ cells: '#' }, { x: 1, y: 1, isNot: true }],
      flipX: true,
      offsetY: { min: -6, max: 6 },
      ...draws('21'),
    },
    { noise: {}, every: { columns: 2 }, flipX: true, variants: [{ rows: ['22'] }, { rows: ['23'] }] },
  ];
  const tileset = { groups: [{ rules }] };

  test('any part of a room comes out as it does in the whole', () => {
    const rng = createRng(1);
    const stamps = { chance: 40, flipX: true, when: [{ cells: '.' }], ...draws('1 2 3', '4 5 6') };
    const pack = packOf(randomRows(rng, 30), { groups: [{ rules: [rules[0], stamps, ...rules] }] });
    const scene = sceneOf(pack, 'r');
    const whole = roomLayers(pack, 'r')[0].tiles;
    for (let trial = 0; trial < 40; trial++) {
      const [x, y] = [nextRandom(rng), nextRandom(rng)].map((share) => Math.floor(share * 28));
      const shows = (tile) => tile.x > x - 1 && tile.x < x + 3 && tile.y > y - 1 && tile.y < y + 3;
      const part = framesOf(artSteps(pack, scene)[0], scene, { x, y, width: 3, height: 3 });
      expect(part.filter(shows)).toEqual(whole.filter(shows));
    }
  });

  test('a generated dungeon’s rooms, turned and with their doors cut, look as if they were one room', () => {
    const hall = walledRoom(11, 9, undefined, { mayBe: 'turned' });
    hall.rows[2] = '#.##......#';
    const zones = [{ rooms: 6, chests: 0, tilesets: [{ tileset: 't' }] }];
    const pack = packOf([], tileset, { rooms: { hall }, dungeons: { d: { zones } } });
    const looks = [1, 2, 3].map((seed) => {
      const { rooms, width, height } = JSON.parse(JSON.stringify(generateDungeon(pack, 'd', seed)));
      const lines = Array.from({ length: height }, () => Array(width).fill(' '));
      for (const { x, y, rows } of rooms)
        rows.forEach((row, at) => lines[y + at].splice(x, row.length, ...row));
      const one = { ...rooms[0], x: 0, y: 0, rows: lines.map((line) => line.join('')) };
      const drawn = (room) =>
        roomLayers(pack, room)[0].tiles.map((tile) =>
          brief({ ...tile, x: room.x + tile.x, y: room.y + tile.y }),
        );
      expect(new Set(rooms.flatMap(drawn))).toEqual(
        new Set(drawn({ ...one, art: { ...one.art, around: [] } })),
      );
      return rooms[0].art.seed;
    });
    expect(new Set(looks).size).toBe(3);
  });

  test('a door that is walled up looks like any other wall, from its far side too', () => {
    const pack = packOf(['###'], { layout: 'edges-16' });
    const art = { seed: 0, tilesets: [{ tileset: 't' }], around: [{ x: 0, y: -1, rows: ['#.#'] }] };
    const scene = placedScene(['###'], {}, undefined, { rows: ['#.#'], art, mirrored: false, turns: 0 });
    // Frame 6 is joined on all sides.
    expect(layersOfScene(pack, scene)[0].tiles.map(({ frame }) => frame)).toEqual([6, 6, 6]);
  });

  test('a dungeon with no such art is as it was', () => {
    const pack = packWith({ rooms: { hall: walledRoom(9, 9) }, dungeons: { d: { zones: [{ chests: 0 }] } } });
    expect(generateDungeon(pack, 'd', 1).rooms[0]).not.toHaveProperty('art');
  });
});

describe('checks and limits', () => {
  const said = (...given) =>
    warningsAbout(packOf(...given), 'tilesets/t').map(({ check, message }) => `${check}: ${message}`);
  const right = (isNot) => ({ when: [{ x: 1, isNot }] });

  test.each([
    [[{ when: [{}, { isNot: true }] }], 'Rule 1 can never match: no cell can be all that it asks'],
    [[{ name: 'Lava', when: [{ cells: 'L' }] }], '“Lava” can never match: no tile has the symbol "L"'],
    [[{ chance: 0 }], 'its chance is 0%'],
    [[{ ...right(false), flipX: true }, { when: [{ x: -1 }, { y: 1 }] }], 'rule 1 matches first and stops'],
    [[right(false), right(true), {}], 'Rule 3 can never match: wherever it would, rule 1 or another earlier'],
    [[draws('64')], "missing-frame: draws frame 64, but the sheet's last is 63"],
  ])('%j', (rules, message) =>
    expect(said(['.'], ruled(...rules))).toEqual([expect.stringContaining(message)]),
  );

  test('a rule is called dead exactly when it draws in no room', () => {
    const rng = createRng(5);
    const pick = (...options) => options[Math.floor(nextRandom(rng) * options.length)];
    // Every row of three cells in which the middle one is in the room.
    const rows = ['#', '.', ' '].flatMap((a) =>
      ['#', '.'].flatMap((b) => ['#', '.', ' '].map((c) => a + b + c)),
    );
    let dead = 0;
    for (let trial = 0; trial < 60; trial++) {
      const rules = Array.from({ length: 5 }, (_, frame) => ({
        when: [0, 1].map(() => ({ x: pick(-1, 0, 1), cells: pick('#', '.'), isNot: pick(false, true) })),
        outside: pick('#', '.', ''),
        flipX: pick(false, true),
        onMatch: pick('stop', 'stop', 'go-on'),
        ...draws(`${frame}`),
      }));
      const pack = packOf(rows, ruled(...rules));
      const seen = new Set(roomLayers(pack, 'r')[0].tiles.map(({ frame }) => frame));
      const unseen = [0, 1, 2, 3, 4].filter((frame) => !seen.has(frame));
      dead += unseen.length;
      expect(warningsAbout(pack, 'tilesets/t').map(({ path }) => path)).toEqual(
        unseen.map((at) => `groups[0].rules[${at}]`),
      );
    }
    expect(dead).toBeGreaterThan(40);
  });

  test('holes in a sheet, and a group that is not there', () => {
    expect(said(['.'], { cases: sameCases(14) })).toEqual([expect.stringContaining('no frame for 2 cases')]);
    expect(warningsAbout(packOf(['.'], {}, {}, { ruleGroups: ['Snow'] }), 'rooms/r')).toContainEqual(
      expect.objectContaining({ check: 'unknown-rule-group' }),
    );
  });

  test('a tile’s new symbol reaches the tilesets that name it', () => {
    const tileset = { ...ruled({ when: [{ cells: '#w' }], outside: 'w' }), cells: 'w' };
    const pack = packOf(['w'], tileset, { tiles: { water: { symbol: 'w' } } });
    const after = (to) => repainted(pack, 'water', to)['tilesets/t'];
    expect(after('$')).toMatchObject({
      cells: '$',
      groups: [{ rules: [{ when: [{ cells: '#$' }], outside: '$' }] }],
    });
    expect(after('.')).toMatchObject({ cells: '', groups: [{ rules: [{ when: [{ cells: '#' }] }] }] });
  });

  test.each([
    [{ groups: [0, 1].map(() => ({ rules: Array(300).fill({}) })) }, /600 rules, past the limit of 512/],
    [ruled({ when: [{ x: 5 }] }), /-4.* 4/],
    [ruled(draws('0 '.repeat(17))), /limit of 16 in a row/],
    [ruled(draws('grass')), /must be frames/],
  ])('too much is refused by name', (tileset, message) =>
    expect(refusal(() => packOf(['.'], tileset))[0].message).toMatch(message),
  );

  test('so is a room with too many frames', () => {
    const stamp = { mayOverlap: true, onMatch: 'go-on', ...draws(...Array(16).fill('99 '.repeat(16))) };
    expect(refusal(() => tilesOf(floor(64), ruled(stamp)))).toMatchObject([
      { item: 'rooms/r', message: expect.stringContaining('limit of 1,000,000 frames') },
    ]);
  });
});
