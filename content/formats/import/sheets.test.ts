import { expect, test } from 'vitest';
import { imported } from '../../../tests/imports.ts';
import { projectWith, textOf, wholePack } from '../../../tests/packs.ts';
import { builtInKinds } from '../../kinds/kinds.ts';
import { projectOfPack } from '../../project/kept-files.ts';
import { contentOf } from '../../project/project.ts';
import { exportContent } from '../formats.ts';
import { SHEET_KINDS } from '../sheet-layout.ts';

const small = projectWith({
  attacks: {
    pebble: { name: 'Pebble' },
    quake: { name: 'Quake' },
    fireball: { name: 'Fireball' },
    spark: { name: 'Spark' },
  },
  enemies: {
    clod: {
      name: 'Clod',
      points: 120,
      attacks: [
        { attack: 'pebble', weight: 62, written: 70 },
        { attack: 'quake', weight: 38, written: 30 },
      ],
    },
    sprig: { name: 'Sprig' },
  },
  loot: { gold: { name: 'Gold' }, point: { name: 'Point' } },
  upgrades: { blunt: { name: 'Blunt' } },
  tables: {
    'earth-chest': {
      entries: [
        { item: 'loot/gold', quantity: { min: 5, max: 10 } },
        { item: 'upgrades/blunt', weight: 3 },
      ],
    },
  },
});
const sheet = (text, choices = {}) => imported({ 'Cave chest.csv': text }, choices, small);
const CLEAN = 'name,hitPoints,mass,speed.min,speed.max\nCafé’s €,1200,1.5,10,20\nClod,4,0.7,30,30\n';

test.each([
  ['semicolons', 'name;hitPoints;mass;speed.min;speed.max\r\nCafé’s €;1.200;1,5;10;20\r\nClod;4;0,7;30;30'],
  [
    'a title, empty rows and other headings',
    '\uFEFFMy enemies,,\n\nMASS,Speed (px/s),HP,Name\n150%,10-20,"1,200",Café’s €\n,,,\n70%,30,4.0, clod \n',
  ],
  ['UTF-16 with tabs', Buffer.from(`\uFEFF${CLEAN.replaceAll(',', '\t')}`, 'utf16le')],
  ['Windows-1252', Buffer.from(CLEAN.replace('’', '\x92').replace('€', '\x80'), 'latin1')],
])('%s give what the clean file gives', (_name, file) => {
  const clean = sheet(CLEAN);
  expect(clean).toMatchObject({ created: ['enemies/cafe-s'], updated: ['enemies/clod'] });
  expect(clean.enemies.clod).toEqual({
    ...small.items.enemies.clod,
    hitPoints: 4,
    mass: 0.7,
    speed: { min: 30, max: 30 },
  });
  expect(sheet(file).enemies).toEqual(clean.enemies);
});

test.each([
  ['name;hp\nClod;1.250\n', /row 2, column B \(hp\): "1.250" could be 1250 or 1.25/],
  ['name,hp\n\nClod,lots\n', /row 3, column B \(hp\): "lots" is not a number/],
  ['name,hp\nClod,0\n', /from 0.1 to 10000/],
  ['name,hp\nClod,1,5\n', /row 2 has 3 cells/],
  ['name,hp,mass\nClod,1,1\nSprig,1', /cut short/],
  ['name,hp\n"Clod,1\n', /quotation mark/],
  ['name,hp\nClod,1\nclod,2\n', /rows 2 and 3/],
  ['name,hp,health\nClod,1,2\n', /mean the same field/],
  ['item,weight\nGold,70%\nPoint,0.3\n', /row 3, column B .* among percentages/],
  ['name,stat,amount\nBlunt,damage,+25%\n', /could be 25, 0.25 or 1.25/],
  ['name,speed\nZip,4\n', /fit enemies and attacks alike/],
  ['table,item\nLoop,Loop\n', /loop of tables/],
  ['just some words\n', /no header row/],
])('%j is refused', (text, message) => expect(sheet(text).errors).toMatch(message));

test('a list of names and chances becomes a table, and pasted on one it removes no row', () => {
  const text = 'Name\tChance\nGold\t70%\nRusty key\t20%\nnothing\t10%\nTotal\t100%\n';
  expect(sheet(text).tables['cave-chest'].entries.map(({ item, weight }) => [item, weight])).toEqual([
    ['loot/gold', 70],
    ['loot/rusty-key', 20],
    [undefined, 10],
  ]);
  const [gold, blunt] = small.items.tables['earth-chest'].entries;
  const { entries } = sheet(text, { target: 'tables/earth-chest' }).tables['earth-chest'];
  expect([entries.slice(0, -2), entries.at(-2).item]).toEqual([
    [
      { ...gold, weight: 70 },
      { ...blunt, weight: 0 },
    ],
    'loot/rusty-key',
  ]);
});

test("an enemy's attacks may be rows, numbered columns or one cell", () => {
  for (const text of [
    'enemy,attack,weight\nImp,Fireball,70%\n,spark,30%\n',
    'name,Attacks 1 attack,attacks.1.weight,attacks.2.attack,attacks.2.weight\nImp,fireball,70,spark,30\n',
    'name,attacks\nImp,Fireball 70%; Spark: 30\n',
  ])
    expect(sheet(text).enemies.imp.attacks).toEqual([
      { attack: 'fireball', weight: 70 },
      { attack: 'spark', weight: 30 },
    ]);
  expect(sheet('name,attacks\nImp,Sneeze\n')).toMatchObject({
    errors: '',
    warnings: expect.stringMatching(/attacks\/sneeze, which does not exist/),
  });
});

test.each(['csv', 'tsv'])('%s comes back with the same values, and no text runs as a formula', (format) => {
  const whole = projectOfPack(builtInKinds, wholePack());
  const names = ['=1+1', '+1', '-x', '@a', "'=b", ' pad ', 'Зал 一 </script>', 'a;=b,"c"\nd'];
  const odd = names.map((name, at) => [
    `odd-${at}`,
    {
      ...whole.items.upgrades.blunt,
      name,
      custom: { n: [at] },
      muted: ['x'],
      changes: [{ stat: 'mass', operation: 'add', amount: -1.125 }],
    },
  ]);
  const content = {
    ...contentOf(whole),
    upgrades: { ...whole.items.upgrades, ...Object.fromEntries(odd) },
  };
  const all = exportContent(builtInKinds, content, format);
  expect(textOf(all)).not.toMatch(/(^|[,\t])"?([=+@]|-\D)/m);
  for (const files of [
    { all },
    Object.fromEntries(
      SHEET_KINDS.map((kind) => [kind, exportContent(builtInKinds, content, format, { address: kind })]),
    ),
  ]) {
    const again = imported(files, {}, projectWith({ customFields: content.customFields }));
    expect(again.errors).toBe('');
    for (const kind of SHEET_KINDS) expect(again[kind]).toEqual(content[kind]);
    expect(imported(files, {}, whole)).toMatchObject({ updated: [], warnings: '' });
  }
});

test.each([
  'enemy,attack,weight\nClod,Pebble,60%\nClod,Quake,40%\n',
  'name,attacks\nClod,Pebble 60%; Quake 40%\n',
])('new weights end the fit of the old ones: %j', (text) => {
  expect(small.items.enemies.clod.attacks[0].written).toBe(70);
  expect(sheet(text).enemies.clod.attacks).toEqual([
    { attack: 'pebble', weight: 60 },
    { attack: 'quake', weight: 40 },
  ]);
});
