import { expect, test } from 'vitest';
import { png } from '../../tests/media.ts';
import { packWith, rawPack, refusal, textOf } from '../../tests/packs.ts';
import { loadPack } from '../index.ts';
import { builtInKinds } from '../kinds/kinds.ts';
import { buildPack } from '../project/build.ts';
import { findProblems } from '../project/checks.ts';
import { keptFile, projectOfPack } from '../project/kept-files.ts';
import { rootField } from './format.ts';
import { refuseCrowded, valuesIn } from './size.ts';

const counted = (value) =>
  typeof value === 'object' ? Object.values(value).reduce((sum, each) => sum + counted(each), 1) : 1;

test('values are counted as the loader will fill them in', () => {
  const table = { entries: [{}, { item: 'loot/a', when: { zone: 'z' } }], custom: { list: [1, [2]] } };
  const loaded = packWith({ loot: { a: {} }, tables: { t: table } }).tables.t;
  expect(valuesIn(rootField(builtInKinds, 'tables'), table)).toBe(counted(loaded));
});

test('a small file of many empty rows is refused by the limit that it is past', () => {
  const table = `{"entries":[${Array(1000).fill('{}').join()}]}`;
  const textOf = (length) =>
    `{"format":"setpiece","formatVersion":1,"tables":{${Array.from({ length }, (_, at) => `"t${at}":${table}`).join()}}}`;
  expect(refusal(() => loadPack(textOf(4000)))[0].message).toContain('2,500,000 objects');
  expect(refusal(() => loadPack(textOf(510)))[0].message).toContain('6,000,000 values');
});

test('brackets in texts and comments are not objects', () => {
  const brackets = '['.repeat(2_600_000);
  for (const text of [`["\\"${brackets}"]`, `[/* ${brackets} */]`, `[// ${brackets}\n]`])
    expect(() => refuseCrowded(text)).not.toThrow();
  expect(refusal(() => refuseCrowded(`/* " */ // "\n"\\\\"${brackets}`))).toHaveLength(1);
});

test('a sheet that too many sprites share is named by the check, and refused by the build', () => {
  const sheet = new Uint8Array(3 * 1024 * 256);
  sheet.set(png(1, 1));
  const projectOf = (length) => {
    const project = projectOfPack(builtInKinds, rawPack({ sprites: { s: {} } }));
    const image = {
      file: 'sheet.png',
      width: 1,
      height: 1,
      columns: 1,
      count: 1,
      margin: 0,
      spacing: 0,
      cells: [],
    };
    const sprites = Array.from({ length }, (_, at) => [`s${at}`, { ...project.items.sprites.s, image }]);
    const kept = { 'sprites/sheet.png': keptFile(builtInKinds, 'sprites/sheet.png', sheet) };
    return { ...project, items: { ...project.items, sprites: Object.fromEntries(sprites) }, kept };
  };
  const problem = {
    item: 'sprites/s0',
    path: 'image.file',
    message: expect.stringMatching(/sheet\.png .* 2000 items .* 2001 MB .* the limit is 256 MB/),
  };
  expect(refusal(() => buildPack(projectOf(2000)))).toEqual([{ ...problem, severity: 'error' }]);
  expect(findProblems(projectOf(2000))).toEqual([{ ...problem, severity: 'warning' }]);
  expect(findProblems(projectOf(255))).toEqual([]);
});

test('a shared sheet is in the file once and in every loaded sprite, and another file of that name keeps its own', () => {
  const [one, other] = [png(1, 1), png(2, 2)].map(
    (bytes) => `data:image/png;base64,${Buffer.from(bytes).toString('base64')}`,
  );
  const on = (data?) => ({ image: { file: 'sheet.png', data } });
  const whole = packWith({ sprites: { a: on(one), b: on(one), c: on(one) } });
  const { bytes } = buildPack(projectOfPack(builtInKinds, whole));
  expect(textOf(bytes).split(one)).toHaveLength(2);
  expect(loadPack(bytes)).toEqual(whole);
  const { sprites } = packWith({ sprites: { a: on(), b: on(one), c: on(other) } });
  expect(Object.values(sprites).map(({ image }) => image.data)).toEqual([one, one, other]);
});

test('a small file cannot make a huge pack by sharing', () => {
  const data = `data:image/png;base64,${'A'.repeat(1024 * 1024)}`;
  const sprites = Array.from({ length: 300 }, (_, at) => [
    `s${at}`,
    { image: { file: 'a.png', data: at ? undefined : data } },
  ]);
  expect(refusal(() => packWith({ sprites: Object.fromEntries(sprites) }))[0].message).toContain(
    'the limit is 256 MB',
  );
});
