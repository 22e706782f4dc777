import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { imported } from '../../../tests/imports.ts';
import { projectWith, textOf } from '../../../tests/packs.ts';
import { builtInKinds } from '../../kinds/kinds.ts';
import { contentOf } from '../../project/project.ts';
import { exportContent } from '../formats.ts';
import { SHEET_KINDS } from '../sheet-layout.ts';
import { readFiles } from './importers.ts';
import { sheetsIn } from './plan.ts';
import { fieldsOf, reportSheets } from './sheet-report.ts';
import { sourcesAmong } from './sources.ts';

const sheet = (text, choices = {}, project?) => imported({ 'rat.csv': text }, choices, project);

/** Each row's chance in one roll, in per cent. */
function oddsIn({ tables, errors }) {
  expect(errors).toBe('');
  const { entries } = tables.rat;
  const total = entries.reduce((sum, { weight, guaranteed }) => sum + (guaranteed ? 0 : weight), 0);
  return Object.fromEntries(
    entries.map(({ item = 'loot/nothing', weight, guaranteed }) => [
      item.slice(5),
      guaranteed ? 100 : Number(((100 * weight) / total).toFixed(6)),
    ]),
  );
}

describe('odds mean what was typed', () => {
  test.each([
    ['item,chance\nA,5%\nB,1%', { a: 5, b: 1, nothing: 94 }],
    ['item,weight\nA,1/8\nnothing,7/8', { a: 12.5, nothing: 87.5 }],
    ['item,odds\nA,1 in 4\nB,⅛\nC,5‰\nD,never', { a: 25, b: 12.5, c: 0.5, d: 0, nothing: 62 }],
    ['item,Drop rate (%)\nA,5\nB,0.5', { a: 5, b: 0.5, nothing: 94.5 }],
    ['item,Odds (1 in N)\nA,200', { a: 0.5, nothing: 99.5 }],
    ['item,probability\nA,0.05\nB,0.01', { a: 5, b: 1, nothing: 94 }],
    ['item\tchance\nA\t1,250%\n', { a: 1.25, nothing: 98.75 }],
    ['item,chance\nA,5%\nnothing,50%', { a: 5, nothing: 95 }],
    ['item,chance\nA,5%\nnothing,', { a: 5, nothing: 95 }],
    ['item,chance\nA,70%\nB,', { a: 70, b: 30 }],
    ['item,chance\nA,100%\nB,Always\nC,5%', { a: 100, b: 100, c: 5, nothing: 95 }],
    ['item,chance,guaranteed\nA,80%,yes\nB,80%,', { a: 100, b: 80, nothing: 20 }],
    ['item,chance\nA,33.3%\nB,33.3%\nC,33.3%', { a: 33.333333, b: 33.333333, c: 33.333333 }],
    ['item,chance\nA,99.9%', { a: 99.9, nothing: 0.1 }],
    ['name,entries.1.item,entries.1.weight\nRat,A,5%', { a: 5, nothing: 95 }],
    ['Item name,Rarity\nA,1/8\nB,"1/1,000"', { a: 12.5, b: 0.1, nothing: 87.4 }],
    ['Enemy,Item,Rarity,Amount\nRat,A,1/4,1-2', { a: 25, nothing: 75 }],
    ['Drop,Drop %\nA,5', { a: 5, nothing: 95 }],
    ['item,Chance (out of 256)\nA,64', { a: 25, nothing: 75 }],
    ['item,chance\nA,5%\nNo drop,90%\nGrand total,95%', { a: 5, nothing: 95 }],
    ['Monster,Item,Chance\nRat,A,5%\nRat,Total,5%\nBat,B,9%', { a: 5, nothing: 95 }],
    ['table,item,weight\nRat,A,1\nRat,B,3\nRat Total,,4', { a: 25, b: 75 }],
    ['| Item | Chance |\n|---|--:|\n| A | 5% |', { a: 5, nothing: 95 }],
    ['item,weight\nA,0.3\nB,0.1', { a: 75, b: 25 }],
  ])('%j', (text, odds) => {
    const first = sheet(`${text}\n`);
    expect(oddsIn(first)).toEqual(odds);
    expect(sheet(`${text}\n`, { replace: true }, first.project)).toMatchObject({ created: [], updated: [] });
  });

  test('any percentages that fit in one roll are the odds', () => {
    const chances = fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 1, maxLength: 8 });
    fc.assert(
      fc.property(chances, (typed) => {
        const rows = typed.map((each, at) => `n${at},${at % 2 ? `${each}%` : `${each}/100`}\n`);
        expect(Object.values(oddsIn(sheet(`item,chance\n${rows.join('')}`))).slice(0, -1)).toEqual(typed);
      }),
      { seed: 1, numRuns: 20 },
    );
  });

  test('a chance that is pasted on a table is that chance, and a row of nothing makes up the difference', () => {
    const pasted = (rows) =>
      oddsIn(
        sheet('item\tchance\nA\t10%\n', { target: 'tables/rat' }, sheet(`item,weight\n${rows}`).project),
      );
    expect(pasted('A,10\nB,2\nnothing,188\n')).toEqual({ a: 10, b: 1, nothing: 89 });
    expect(pasted('A,1\nB,1\nC,2\n')).toEqual({ a: 10, b: 30, c: 60 });
  });

  test('a chance may stand before its attack', () => {
    const { attacks } = sheet('name,hp,attacks\nRat,5,"70% Bite, 3/10 Claw"\n').project.items.enemies.rat;
    expect(attacks).toMatchObject([
      { attack: 'bite', weight: 70 },
      { attack: 'claw', weight: 30 },
    ]);
  });

  test('a last row with only the sum of the weights is pointed out', () => {
    expect(sheet('item,weight\nA,5\nB,10\n,15\n').warnings).toMatch(/row 4 .* if it is a total/);
    expect(sheet('item,weight\nA,5\nB,10\n,16\n').warnings).not.toMatch(/total/);
  });

  test('a refused chance is not said to share what is left', () => {
    const { errors, warnings } = sheet('item,chance\nA,5%\nB,<1%\n');
    expect(errors).toMatch(/"<1%" is not a number/);
    expect(warnings).not.toMatch(/share/);
  });

  test('plain numbers under "chance" are weights, and the warning says what that gives', () => {
    expect(sheet('item,chance\nA,5\nB,1\n').warnings).toMatch(/"5" in row 2.* is 83.3%/);
  });
});

test.each([
  ['item,chance\nA,80%\nB,45%', /come to 125%/],
  ['item,chance\nA,150%', /"150%" is more than 100%/],
  ['item,chance\nA,5%\nB,1', /row 3.* among percentages/],
  ['item,chance\nA,1:8', /could be 1\/8 or 1\/9/],
  ['item,chance\nA,1/0', /divides by 0/],
  ['name,attacks\nImp,Spit 5%; Bite 1%', /come to 6%/],
  ['name\thp\nA\t1.500', /could be 1500 or 1.5/],
  ['name\thp\n2.0\t1.500', /could be 1500 or 1.5/],
  ['item,weight,quantity\nA,1,10-May', /"10-May" is a date.* a range/],
  ['item;weight;quantity\nA;1;05. Okt', /is a date/],
  ['item,weight,quantity\nA,1,2026-05-10', /is a date/],
  ['item,chance\nA,8-Jan', /is a date.* a fraction/],
  ['name;hp\nA;01.05.2026', /is a date/],
  ['id,hp\na b,1\na_b,2', /would both be enemies\/a-b/],
])('%j is a message', (text, message) => expect(sheet(`${text}\n`).errors).toMatch(message));

describe('names', () => {
  test.each([
    [['Damage +1', 'Damage -1', 'Damage 1']],
    [['Potion+', 'Potion', 'Potion++']],
    [['c++', 'c#', 'c']],
    [['Fire Bolt', 'Fire-Bolt']],
    [['Café', 'Cafe', 'Меч', 'Щит']],
    [['007', '7']],
  ])('%j stay apart, in any order and when imported again', (names) => {
    for (const order of [names, names.toReversed()]) {
      const rows = order.map((name) => `${name},1\n`).join('');
      const first = sheet(`item,weight\n${rows}`);
      expect(first.tables.rat.entries.map(({ item }) => first.loot[item.slice(5)].name)).toEqual(order);
      expect(sheet(`item,weight\n${rows}`, { replace: true }, first.project).unchanged).toEqual([
        'tables/rat',
      ]);
      expect(
        Object.values(sheet(`name,hp\n${rows}`).enemies)
          .map(({ name }) => name)
          .sort(),
      ).toEqual(order.toSorted());
    }
  });

  test('attacks that do not exist yet stay apart too', () => {
    const { attacks } = sheet('enemy,attack\nImp,Shot +1\n,Shot -1\n').enemies.imp;
    expect(attacks.map(({ attack }) => attack)).toEqual(['shot-1', 'shot-1-2']);
  });

  test('a cell that only starts with a quotation is text', () => {
    const { enemies } = sheet('name\thp\n"Big" Bob\t5\n"Two\nlines"\t6\n"A" or "B"\t7\n');
    expect(Object.values(enemies).map(({ name }) => name)).toEqual(['"Big" Bob', 'Two\nlines', '"A" or "B"']);
  });

  test('an id that a spreadsheet would spoil is guarded on the way out, and known on the way back', () => {
    const spies = projectWith({ enemies: { '007': { name: '007' }, '1-2': { name: 'Mage 1' } } });
    const out = textOf(exportContent(builtInKinds, contentOf(spies), 'csv'));
    expect(out).toMatch(/enemies,'007,'007,[^]*enemies,'1-2,Mage 1,/);
    expect(sheet(out, {}, spies).unchanged).toHaveLength(2);
    const back = sheet('id,name,hp\n7,7,9\n', {}, spies);
    expect([back.created, back.enemies['007']]).toMatchObject([[], { name: '007', hitPoints: 9 }]);
    expect(sheet('id,hp\n2-Jan,9\n', {}, spies).errors).toMatch(/is a date.* an id such as 1-2/);
  });
});

describe('encodings', () => {
  function read(hex, encoding?, around = ['name;hp\n', ';5\n']) {
    const bytes = Buffer.concat([Buffer.from(around[0]), Buffer.from(hex, 'hex'), Buffer.from(around[1])]);
    return readFiles([{ path: 'a' }], sourcesAmong([{ path: 'a', bytes }]), encoding);
  }

  test('the one that is assumed is named, with what it gives', () => {
    expect(read('c4f0e0eaeeed').problems[0].message).toMatch(/read as windows-1252, which gives "Äðàêîí"/);
  });

  test.each([
    ['c4f0e0eaeeed', 'cp1251', 'Дракон'],
    ['97b3', 'shift_jis', '竜'],
    ['d094', 'cp1251', 'Д'],
  ])('%s in %s is %s, and Unicode stays Unicode', (hex, encoding, name) => {
    expect(read(hex, encoding)).toMatchObject({ problems: [], pieces: [{ rows: [{ cells: [name, '5'] }] }] });
  });

  test('XML that states its own is believed', () => {
    const around = [
      '<?xml version="1.0" encoding="windows-1251"?><svg><line x2="1"/><use href="#',
      '"/></svg>',
    ];
    expect(read('c4', undefined, around).problems).toMatchObject([
      { message: expect.stringContaining('#Д') },
    ]);
  });
});

describe('headings that are mapped', () => {
  const text = 'Thing,How often,Weight,Notes\nHealth,5,2 kg,x\n';

  test('go to their fields, and take them from headings that only look right', () => {
    const result = sheet(text, { columns: { thing: 'item', 'How often': 'weight (%)', D: '' } });
    expect(oddsIn(result)).toEqual({ health: 5, nothing: 95 });
    expect(result.warnings.match(/column \w \(\w+\)/g)).toEqual(['column C (Weight)']);
  });

  test('need no heading that is known', () => {
    const foreign = 'Gegner;Leben\nHealth;5\n';
    expect(sheet(foreign).errors).toMatch(/map "Gegner" and the others/);
    expect(
      sheet(foreign, { columns: { Gegner: 'name', Leben: 'Hit points' } }).enemies.health.hitPoints,
    ).toBe(5);
  });

  test('are refused by name if the heading or the field is not there', () => {
    expect(sheet(text, { columns: { Rarity: 'weight' } }).errors).toMatch(
      /no sheet has the heading "Rarity"/,
    );
    expect(sheet(text, { columns: { Notes: 'remark' } }).errors).toMatch(
      /"remark", which is no field of tables/,
    );
  });

  test.each(SHEET_KINDS)('every field that is offered for %s is read as that field', (kind) => {
    const project = projectWith({ customFields: [{ on: kind, key: 'tier', type: 'number' }] });
    const files = [{ path: 'a', bytes: Buffer.from('name,Odd\na,1\n') }];
    const sheets = sheetsIn(readFiles(files, sourcesAmong(files)));
    const offered = [...fieldsOf(project, kind).keys()].filter((field) => field !== 'kind');
    expect(offered).toContain('custom.tier');
    for (const field of offered)
      expect(reportSheets(project, sheets, { kind, columns: { Odd: field } })[0].columns[1].field).toBe(
        field.replace(' (%)', ''),
      );
  });
});
