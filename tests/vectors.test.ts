// The published vectors, run as a port would run them: from the files alone.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as setpiece from '../content/index.ts';
import { samplers } from './vectors/samplers.ts';

const read = (name) => readFileSync(`public/vectors/${name}.json`, 'utf8');
const casesOf = (name) => JSON.parse(read(name)).cases;

test.each(Object.keys(samplers))('the published %s vectors hold, to the last bit', (name) => {
  const pack = setpiece.loadPack(read('pack'));
  expect(casesOf(name).length).toBeGreaterThan(1);
  for (const { input, output } of casesOf(name))
    expect(JSON.parse(JSON.stringify(samplers[name].run(pack, input))), JSON.stringify(input)).toEqual(
      output,
    );
});

test('the published pack leaves nothing to defaults, which a port does not know', () => {
  const written = JSON.parse(read('pack'));
  const loaded = setpiece.loadPack(read('pack'));
  for (const [key, value] of Object.entries(written)) expect(loaded[key], key).toEqual(value);
});

test('the porting guide covers every public function and every file of vectors', () => {
  const guide = readFileSync('docs/porting.md', 'utf8');
  const names = [
    ...Object.keys(setpiece).filter((name) => name !== 'PackError'),
    ...readdirSync('public/vectors'),
  ];
  expect(names.filter((name) => !guide.includes(name))).toEqual([]);
});

test('vectors agree with values worked out on paper', () => {
  const outputOf = (name, input) =>
    casesOf(name).find((each) => Object.entries(input).every(([key, value]) => each.input[key] === value))
      .output;
  // The diagonal of 600 × 800 is 1000 px. The second ship has flown 1.05 s of its 2 s at 1.3 s.
  const [, second] = outputOf('flights', { pattern: 'line' });
  expect([second.length, ...Object.values(second.poses[2])]).toEqual(
    [1000, 315, 420, Math.atan2(4, 3)].map((value) => expect.closeTo(value, 3)),
  );
  // Four hits at ×1, four at ×2 and six at ×3.
  expect(outputOf('score', { round: 'streak', hits: 14 })).toEqual({
    perfect: true,
    points: 3000,
    bonus: 5000,
    total: 8000,
  });
  // Two stacks of nine count.
  expect(outputOf('upgrades', { base: 2 })).toBe(3);
  expect(outputOf('shots', { attack: 'fan' }).map(({ angle }) => angle)).toEqual(
    [-Math.PI / 6, 0, Math.PI / 6].map((value) => expect.closeTo(value, 12)),
  );
});
