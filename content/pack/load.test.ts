import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bytesOf, packWith, rawPack, refusal } from '../../tests/packs.ts';
import { withValueAt } from '../data/path.ts';
import { walk } from '../fields/walk.ts';
import { loadPack, PackError } from '../index.ts';
import { builtInKinds } from '../kinds/kinds.ts';
import { projectOfPack } from '../project/kept-files.ts';
import { formatProblems } from '../project/project.ts';
import { rootField } from './format.ts';
import { migrationFrom } from './migrate.ts';

const lane = { path: [{ x: 0, y: 0 }] };
const clean = JSON.stringify(
  rawPack({ name: 'Зал 一 </script><b>', patterns: { a: { lanes: [lane] } } }),
  null,
  2,
);
const utf16 = (text) => Buffer.from(text, 'utf16le');

test('every kind is optional, and defaults are filled in', () => {
  const pack = loadPack(clean);
  expect(pack).toMatchObject({ name: 'Зал 一 </script><b>', field: { width: 600, height: 800 }, rounds: {} });
  expect(pack.patterns.a).toMatchObject({ flightSeconds: 3, staggerSeconds: 0.15, lanes: [{ ships: 8 }] });
});

test.each([
  ['bytes', bytesOf(clean)],
  ['an ArrayBuffer', bytesOf(clean).buffer],
  ['an object', JSON.parse(clean)],
  ['a loaded pack', loadPack(clean)],
  ['a byte-order mark', bytesOf(`\uFEFF${clean}`)],
  ['a byte-order mark in a string', `\uFEFF${clean}`],
  ['CRLF', clean.replaceAll('\n', '\r\n')],
  ['UTF-16', utf16(`\uFEFF${clean}`)],
  ['UTF-16, big end first', utf16(`\uFEFF${clean}`).swap16()],
  ['UTF-16 with no mark', utf16(clean)],
  ['comments', `// mine\n${clean.replace('"patterns"', '/* waves */ "patterns"')}`],
  ['a trailing comma', clean.replace('"y": 0', '"y": 0,')],
])('%s reads as the clean file', (_, source) => {
  expect(loadPack(source)).toEqual(loadPack(clean));
});

describe('bad input is refused with its place and cause', () => {
  const pattern = (fields) => rawPack({ patterns: { a: { lanes: [], ...fields } } });
  const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));

  test.each([
    ['nothing', '', '', '', /is empty/],
    ['not JSON', '{\n  "format": oops', '', '', /not JSON.*line 2, column 13/],
    ['a picture', Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0xff), '', '', /not JSON text/],
    ['other JSON', '[1]', '', '', /not a Setpiece pack/],
    ['undefined', undefined, '', '', /is empty/],
    ['a newer format', rawPack({ formatVersion: 3 }), '', 'formatVersion', /format 3 is newer/],
    ['no format version', { format: 'setpiece' }, '', 'formatVersion', /is missing/],
    [
      'a key written twice',
      clean.replace('"x": 0', '"x": 0, "x": 1'),
      '',
      'patterns.a.lanes[0].path[0].x',
      /twice, at line 11/,
    ],
    [
      'a conflict',
      clean.replace('  "name"', '<<<<<<< HEAD\n  "name"'),
      '',
      '',
      /merge-conflict markers at line 4/,
    ],
    ['a prototype key', '{"__proto__":{}}', '', '__proto__', /cannot be a key/],
    [
      'a wrong type',
      pattern({ flightSeconds: 'fast' }),
      'patterns/a',
      'flightSeconds',
      /number from 0.1 to 60, not "fast"/,
    ],
    [
      'a number too large for JSON',
      clean.replace('"x": 0', '"x": 1e999'),
      'patterns/a',
      'lanes[0].path[0].x',
      /not Infinity/,
    ],
    [
      'half a ship',
      pattern({ lanes: [{ ...lane, ships: 1.5 }] }),
      'patterns/a',
      'lanes[0].ships',
      /whole number/,
    ],
    ['a missing field', pattern({ lanes: [{}] }), 'patterns/a', 'lanes[0].path', /is missing/],
    ['an unknown choice', pattern({ facing: 'up' }), 'patterns/a', 'facing', /one of "upright", "heading"/],
    ['a list for a kind', rawPack({ patterns: [] }), 'project', 'patterns', /must be an object/],
    ['a bad version', rawPack({ version: '1' }), 'project', 'version', /such as "1.0.0"/],
    [
      'a missing reference',
      rawPack({ rounds: { r: { waves: [{ pattern: 'toString' }] } } }),
      'rounds/r',
      'waves[0].pattern',
      /patterns\/toString, which does not exist/,
    ],
    [
      'a symbol with no colour',
      rawPack({ sprites: { s: { palette: [], frames: [{ rows: ['.x'] }] } } }),
      'sprites/s',
      'frames[0].rows',
      /"x"/,
    ],
    [
      'ships that never move',
      pattern({ lanes: [{ ...lane, speed: [{ time: 0, speed: 0 }] }] }),
      'patterns/a',
      'lanes[0].speed',
      /never move/,
    ],
    ['too many bytes', new Uint8Array(64 * 1024 * 1024 + 1), '', '', /64 MB/],
    ['too deep', '['.repeat(1e6), '', '', /64 levels/],
    [
      'too many items',
      rawPack({ ships: Object.fromEntries(many(20_001, (index) => [`s${index}`, {}])) }),
      '',
      '',
      /20,000 items/,
    ],
    [
      'too many points',
      pattern({ lanes: [{ path: many(2001, () => lane.path[0]) }] }),
      'patterns/a',
      'lanes[0].path',
      /limit is 2000/,
    ],
    [
      'too many ships',
      pattern({ lanes: [{ ...lane, ships: 65, mirror: 'both' }] }),
      'patterns/a',
      'lanes',
      /260 ships.*limit is 256/,
    ],
  ])('%s', (_, source, item, path, message) => {
    expect(refusal(() => loadPack(source))).toEqual([
      { severity: 'error', item, path, message: expect.stringMatching(message) },
    ]);
  });

  test.each(['Spiral', 'a b', '../x', 'con', 'lpt1', 'constructor', 'a--b', '', 'x'.repeat(65)])(
    'the id "%s"',
    (id) => {
      expect(refusal(() => packWith({ ships: { [id]: {} } }))[0].message).toMatch(/must be an id/);
    },
  );

  test('an object that contains itself', () => {
    const loop = rawPack();
    loop.custom = loop;
    expect(refusal(() => loadPack(loop))[0].message).toMatch(/not plain JSON/);
  });

  test('whatever is put wherever in a pack, the only exception is a PackError', () => {
    const pack = packWith({
      patterns: {
        a: {
          lanes: [
            {
              path: [
                { x: 0, y: 0, out: { x: 1, y: 0 } },
                { x: 1, y: 1 },
              ],
              speed: [{ time: 0, speed: 1 }],
            },
          ],
        },
      },
      rounds: { a: { waves: [{ pattern: 'a', sprite: 'a' }], sounds: { hit: 'a' } } },
      sprites: { a: { palette: [{ symbol: 'x', color: '#ffffff' }], frames: [{ rows: ['x.'] }] } },
      sounds: { a: { notes: [{}] } },
    });
    const places = ['patterns/a', 'rounds/a', 'sprites/a', 'sounds/a'].flatMap((address) => {
      const [kind, id] = address.split('/');
      const paths = [];
      walk(
        rootField(builtInKinds, address),
        pack[kind][id],
        (_field, _value, path) => void paths.push([kind, id, ...path]),
      );
      return paths;
    });
    const survives = (path, value) => {
      try {
        return loadPack(withValueAt(pack, path, value)).format === 'setpiece';
      } catch (error) {
        return error instanceof PackError && error.problems.length > 0;
      }
    };
    fc.assert(fc.property(fc.constantFrom(...places), fc.jsonValue({ maxDepth: 2 }), survives), {
      seed: 3,
      numRuns: 300,
    });
  });
});

test('a room past 256 × 256 is refused by its limit', () => {
  const messageFor = (rows) => refusal(() => packWith({ rooms: { r: { rows } } }))[0].message;
  expect([Array(257).fill('.'), ['.'.repeat(257)]].map(messageFor)).toEqual([
    expect.stringContaining('limit is 256'),
    expect.stringContaining('up to 256'),
  ]);
});

test('input exactly at a limit is accepted', () => {
  const path = Array.from({ length: 2000 }, () => ({ x: 0, y: 0 }));
  const custom = { a: JSON.parse('['.repeat(62) + ']'.repeat(62)) };
  const pack = packWith({ custom, patterns: { a: { lanes: [{ path, ships: 256 }] } } });
  expect(pack.patterns.a.lanes[0].path).toHaveLength(2000);
});

test('unknown fields are kept, with a warning; custom fields with none', () => {
  const project = projectOfPack(
    builtInKinds,
    rawPack({ mine: 1, ships: { a: { gun: { spred: 2 }, custom: { xp: 12 } } } }),
  );
  expect(project.items.ships.a).toMatchObject({ gun: { spred: 2 }, custom: { xp: 12 } });
  expect(formatProblems(project).map(({ severity, item, path }) => [severity, item, path])).toEqual([
    ['warning', 'project', 'mine'],
    ['warning', 'ships/a', 'gun.spred'],
  ]);
});

test('the hash follows the content, not the version or the hash in the file', () => {
  const hashOf = (flightSeconds, rest = {}) =>
    packWith({ patterns: { a: { lanes: [], flightSeconds } }, ...rest }).hash;
  expect(hashOf(3, { version: '9.0.0', hash: 'stale' })).toBe(hashOf(3));
  expect(hashOf(4)).not.toBe(hashOf(3));
});

test('migrations run in order from the file’s format to the newest', () => {
  const steps = [({ speed }) => ({ pace: speed }), ({ pace }, kind) => ({ [kind]: pace * 2 })];
  expect(migrationFrom(1, steps)({ speed: 2 }, 'ships')).toEqual({ ships: 4 });
  expect(migrationFrom(2, steps)({ pace: 5 }, 'ships')).toEqual({ ships: 10 });
  expect(migrationFrom(3, steps)({ ships: 1 }, 'ships')).toEqual({ ships: 1 });
  expect(() => migrationFrom(4, steps)).toThrow(/format 4 is newer/);
});
