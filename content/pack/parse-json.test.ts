import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { createRng, nextRandom, pickOne } from '../math/rng.ts';
import { parseJson } from './parse-json.ts';
import { PackError } from './problem.ts';

const SAMPLE = `// a note
{ "a": [1, -2.5e3, true, null, [], {},], /* b: */ "url": "http://x/*y*/", "q": "\\"\\u00e9\\\\", "o": { "deep": [0.5] }, }`;

function outcome(text) {
  try {
    return { value: parseJson(text).value };
  } catch (thrown) {
    if (thrown instanceof PackError) return { message: thrown.problems[0].message };
    throw thrown;
  }
}

test('it accepts and refuses just what jsonc-parser does, over 5,000 damaged texts', () => {
  const rng = createRng(7);
  const signs = Array.from('{}[],:"\\/*\n\t 0-.e+tn');
  let accepted = 0;
  for (let round = 0; round < 5000; round++) {
    let text = SAMPLE;
    for (let edit = round % 3; edit > 0; edit--) {
      const at = Math.floor(nextRandom(rng) * text.length);
      text = text.slice(0, at) + pickOne(['', ...signs], rng) + text.slice(at + pickOne([0, 1], rng));
    }
    const errors = [];
    const theirs = parse(text, errors, { allowTrailingComma: true });
    const ours = outcome(text);
    if (ours.message?.includes('written twice')) continue;
    expect(ours.value, text).toEqual(errors.length > 0 ? undefined : theirs);
    if (errors.length === 0) accepted++;
  }
  expect(accepted).toBeGreaterThan(2000);
  expect(accepted).toBeLessThan(4000);
});

test.each([
  ['{\r\n  "a": 1\r\n  "b": 2\r\n}', 'comma or } expected at line 3, column 3, near "b": 2'],
  ['{ a: 1 }', 'property name expected at line 1, column 3, near a: 1 }'],
  ['[1, 0,5x]', 'value expected at line 1, column 7, near 5x]'],
  ['["C:\\games"]', 'text with no end, or with a stray \\ or tab, at line 1, column 2, near "C:\\games"]'],
  ['{"a": [1', 'comma or ] expected at line 1, column 9'],
])('%j is refused with its place', (text, message) => {
  expect(outcome(text).message).toBe(`is not JSON: ${message}`);
});

test('long texts, escapes and comments do not overflow anything', () => {
  const long = '\\n'.repeat(1_000_000);
  expect(parseJson(`/*${'*'.repeat(2_000_000)}*/ "${long}"`)).toEqual({
    value: '\n'.repeat(1_000_000),
    hasComments: true,
  });
});
