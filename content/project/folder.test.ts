import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { bytesOf, pathOf, projectWith, refusal, textOf, walledRoom, wholePack } from '../../tests/packs.ts';
import { sized, SOAK } from '../../tests/soak.ts';
import { withValueAt } from '../data/path.ts';
import { problemsOf } from '../data/problem.ts';
import { walk } from '../fields/walk.ts';
import { builtInKinds } from '../kinds/kinds.ts';
import { createRng, nextRandom, pickOne } from '../math/rng.ts';
import { allItems } from '../pack/content.ts';
import { rootField } from '../pack/format.ts';
import { buildPack } from './build.ts';
import { findProblems } from './checks.ts';
import { projectFiles, readProject, refuseFarTooMany } from './folder.ts';
import { projectOfPack } from './kept-files.ts';
import { formatProblems } from './project.ts';
import { openFile, unzipProject, zipFiles } from './zip.ts';

const lanes = [
  {
    path: pathOf([
      [0, 0],
      [100, 50],
      [200, 300],
      [300, 900],
    ]),
  },
];
const small = projectFiles(
  projectWith({
    patterns: { spiral: { lanes }, braid: { name: 'Braid', lanes } },
    ships: { interceptor: {} },
    sprites: { dot: { palette: [{ symbol: 'x', color: '#ffffff' }], frames: [{ rows: ['x.'] }] } },
    rounds: { first: { ship: 'interceptor', waves: [{ pattern: 'spiral', sprite: 'dot' }] } },
    rooms: { arena: walledRoom(12, 12, []) },
    pickups: { fig: {} },
    boards: { garden: { room: 'arena', rules: [{ pickup: 'fig' }] } },
  }),
);
const filesWith = (texts) =>
  new Map([...small, ...Object.entries(texts).map(([path, text]) => [path, bytesOf(text)])]);
/** One character to a byte. Texts are compared far faster than bytes are. */
const asTexts = (files) =>
  Object.fromEntries([...files].map(([path, bytes]) => [path, Buffer.from(bytes).toString('latin1')]));
const CONFLICT =
  '{\n  "formatVersion": 1,\n<<<<<<< HEAD\n  "name": "A"\n=======\n  "name": "B"\n>>>>>>> theirs\n}\n';

test('folder → pack → folder gives the same bytes', () => {
  const { bytes } = buildPack(readProject(builtInKinds, small));
  expect(asTexts(projectFiles(projectOfPack(builtInKinds, bytes)))).toEqual(asTexts(small));
});

test('the same content gives the same pack, in whatever order it was read or written', () => {
  const one = filesWith({
    'ships/x.json': '{"formatVersion":1,"speed":9,"custom":{"b":1,"a":2},"name":"X"}',
  });
  const other = filesWith({
    'ships/x.json': '{"name":"X","custom":{"a":2,"b":1},"speed":9.0,"formatVersion":1}',
  });
  expect(textOf(buildPack(readProject(builtInKinds, new Map([...other].reverse()))).bytes)).toBe(
    textOf(buildPack(readProject(builtInKinds, one)).bytes),
  );
});

test('open and save with no edit gives the same bytes, comments, CRLF and other files included', () => {
  const files = filesWith({ 'ships/x.json': '// mine\r\n{ "formatVersion": 1, }', 'README.md': 'Hello' });
  expect(asTexts(projectFiles(readProject(builtInKinds, files)))).toEqual(asTexts(files));
});

test('moving one point changes one line of one file; adding an item changes no other file', () => {
  const moved = withValueAt(
    readProject(builtInKinds, small),
    ['items', 'patterns', 'spiral', 'lanes', 0, 'path', 3, 'x'],
    0.25,
  );
  const after = asTexts(
    projectFiles(withValueAt(moved, ['items', 'ships', 'second'], { ...moved.items.ships.interceptor })),
  );
  const before = asTexts(small);
  expect(Object.keys(after).filter((path) => after[path] !== before[path])).toEqual([
    'patterns/spiral.json',
    'ships/second.json',
  ]);
  const oldLines = before['patterns/spiral.json'].split('\n');
  expect(
    after['patterns/spiral.json'].split('\n').filter((line, index) => line !== oldLines[index]),
  ).toHaveLength(1);
});

test.each(['patterns/spiral.json', 'setpiece.json'])(
  'conflict markers in %s name file and line; it is untouched and the rest opens',
  (file) => {
    const project = readProject(builtInKinds, filesWith({ [file]: CONFLICT }));
    expect(formatProblems(project)).toMatchObject([
      { severity: 'error', file, message: 'has merge-conflict markers at line 3' },
    ]);
    expect(project.items.patterns.braid.name).toBe('Braid');
    expect(textOf(projectFiles(project).get(file))).toBe(CONFLICT);
    expect(refusal(() => buildPack(project))).toHaveLength(1);
  },
);

test('files that would be missed in silence are named', () => {
  const ship = '{"formatVersion":1}';
  const project = readProject(
    builtInKinds,
    filesWith({
      'ships/a.JSON': ship,
      'ships/b.json.txt': ship,
      'ships/My Ship.json': ship,
      'ships/._a.json': '',
    }),
  );
  expect(formatProblems(project).map(({ file, severity }) => [file, severity])).toEqual([
    ['ships/My Ship.json', 'error'],
    ['ships/a.JSON', 'error'],
    ['ships/b.json.txt', 'warning'],
  ]);
});

test('items of an unknown kind are named, and a game’s own files are not', () => {
  const project = readProject(
    builtInKinds,
    filesWith({
      'quests/a.json': '{}',
      'shops/inn.json': '{"formatVersion":1}',
      'shops/README.md': '',
      'src/settings.json': '{}',
      'game/tsconfig.json': '{}',
      'game/main.ts': '',
      'packs/game.json': '{"format":"setpiece","formatVersion":1}',
    }),
  );
  expect(formatProblems(project).map(({ file, severity }) => `${severity} ${file}`)).toEqual([
    'warning quests/a.json',
    'warning shops/inn.json',
  ]);
});

test('a project past the limit on items opens with an error, unless it is far past; images do not count', () => {
  const bytes = bytesOf('{"formatVersion":1}');
  const numbered = (count, path) => Array.from({ length: count }, (_, at) => [path.replace('#', at), bytes]);
  const open = (...files) => readProject(builtInKinds, new Map([['setpiece.json', bytes], ...files.flat()]));
  const project = open(numbered(20_001, 'loot/a#.json'));
  expect(formatProblems(project).map(({ message }) => message)).toEqual([
    'has more than the limit of 20,000 items; delete 1 of them',
  ]);
  expect(formatProblems(withValueAt(project, ['items', 'loot', 'a0'], undefined))).toEqual([]);
  expect(refusal(() => open(numbered(40_001, 'loot/a#.json')))[0].message).toMatch(/move 20001 of/);
  expect(() =>
    refuseFarTooMany(
      builtInKinds,
      numbered(40_002, 'sprites/a#.png').map(([path]) => path),
    ),
  ).not.toThrow();
});

test('no spelling of .git comes out of a zip', () => {
  const names = [
    '.Git/config',
    'a/.GIT/x',
    '.git./x',
    '.git /x',
    'GIT~1/x',
    '.g\u200cit/x',
    '.git::$A/x',
    '.git',
  ];
  const zip = zipSync(
    Object.fromEntries([...names, '.gitignore', 'setpiece.json'].map((name) => [name, bytesOf('')])),
  );
  expect([...unzipProject(zip).keys()]).toEqual(['.gitignore', 'setpiece.json']);
});

test('a project of a newer format is refused whole', () => {
  const problems = refusal(() =>
    readProject(builtInKinds, filesWith({ 'setpiece.json': '{"formatVersion":7}' })),
  );
  expect(problems).toMatchObject([
    { file: 'setpiece.json', message: expect.stringMatching(/format 7 is newer/) },
  ]);
});

test('a project with errors survives a zip', () => {
  const files = filesWith({
    'patterns/spiral.json': CONFLICT,
    'rounds/r.json': '{"formatVersion":1,"ship":"gone"}',
  });
  expect(asTexts(projectFiles(openFile(builtInKinds, zipFiles(files))))).toEqual(asTexts(files));
});

test('a zip made by macOS or Windows, with the project inside a folder, opens the same', () => {
  const inside = (prefix, slash) =>
    Object.fromEntries([...small].map(([path, bytes]) => [prefix + path.replace('/', slash), bytes]));
  const mac = zipSync({
    ...inside('My game/', '/'),
    '__MACOSX/My game/._setpiece.json': bytesOf('x'),
    'My game/.DS_Store': bytesOf('x'),
  });
  for (const zip of [mac, zipSync(inside('My game\\', '\\'))])
    expect(asTexts(projectFiles(openFile(builtInKinds, zip)))).toEqual(asTexts(small));
});

test.each([
  ['no project', zipSync({ 'a.txt': bytesOf('a') }), /no setpiece.json/],
  ['two projects', zipSync({ 'a/setpiece.json': bytesOf(''), 'b/setpiece.json': bytesOf('') }), /2 projects/],
  [
    'a path that climbs out',
    zipSync({ 'setpiece.json': bytesOf(''), '../x': bytesOf('') }),
    /outside the project/,
  ],
  ['its end cut off', zipFiles(small).slice(0, 900), /damaged/],
  [
    '65 MB of zeros',
    zipSync({ big: new Uint8Array(65 * 1024 * 1024) }, { level: 1 }),
    /64 MB a file once it is unpacked/,
  ],
])('a zip with %s is refused', (_, zip, message) => {
  expect(refusal(() => openFile(builtInKinds, zip))[0].message).toMatch(message);
});

test('folder → pack → folder keeps the bytes of randomly edited projects of every kind', SOAK, () => {
  const whole = projectOfPack(
    builtInKinds,
    wholePack((pack) => (pack.name = 'Зал </script>')),
  );
  const rng = createRng(12);
  for (let round = 0; round < sized({ short: 4, long: 25 }); round++) {
    let project = whole;
    for (const [address, item] of allItems(builtInKinds, project.items)) {
      let edited = item;
      walk(rootField(builtInKinds, address), item, (field, _value, path) => {
        if (nextRandom(rng) > 0.05 || path.at(-1) === 'stat') return;
        if (field?.type === 'text' && !field.pattern && !path.includes('rows'))
          edited = withValueAt(edited, path, pickOne(['', '=1+1', '一 "\\ \u2028', '😀'], rng));
        if (field?.type === 'number' && !field.whole && field.unit !== 'field')
          edited = withValueAt(edited, path, Math.min(field.max, field.min + 0.01 + nextRandom(rng)));
      });
      project = withValueAt(project, ['items', ...address.split('/')], edited);
    }
    const files = projectFiles(project);
    expect(
      asTexts(projectFiles(openFile(builtInKinds, buildPack(readProject(builtInKinds, files)).bytes))),
    ).toEqual(asTexts(files));
  }
});

test('a pack or a zip with bytes damaged, cut or doubled gives problems and no other exception', () => {
  const rng = createRng(13);
  const project = readProject(builtInKinds, small);
  let refused = 0;
  for (const whole of [buildPack(project).bytes, zipFiles(projectFiles(project))])
    for (let round = 0; round < 200; round++) {
      const at = () => Math.floor(nextRandom(rng) * whole.length);
      const bytes = [
        whole.with(at(), at() % 256),
        whole.slice(0, at()),
        Uint8Array.from([...whole.slice(0, at()), ...whole.slice(at())]),
      ][round % 3];
      try {
        findProblems(openFile(builtInKinds, bytes));
      } catch (thrown) {
        refused += Math.sign(problemsOf(thrown).length);
      }
    }
  expect(refused).toBeGreaterThan(200);
});
