import { expect, test } from 'vitest';
import { decodeText, textIn } from './decode.ts';

const SHEET = 'id,name\na,Café’s €\n';
const utf16 = (text) => Buffer.from(text, 'utf16le');
const WINDOWS = Buffer.from('id,name\na,Caf\xe9\x92s \x80\n', 'latin1');

test.each([
  ['UTF-8', Buffer.from(SHEET)],
  ['UTF-8 with two marks', Buffer.from(`\uFEFF\uFEFF${SHEET}`)],
  ['UTF-16', utf16(SHEET)],
  ['UTF-16 with a mark', utf16(`\uFEFF${SHEET}`)],
  ['big-endian UTF-16', utf16(SHEET).swap16()],
  ['big-endian UTF-16 with a mark', utf16(`\uFEFF${SHEET}`).swap16()],
])('%s is read', (_, bytes) => expect([textIn(bytes), decodeText(bytes)]).toEqual([SHEET, SHEET]));

test.each([
  ['Windows-1252', WINDOWS, SHEET],
  ['UTF-16 that is cut short', utf16('ab').subarray(0, 3), 'a\uFFFD'],
])('%s is shown, but refused as a file of a project', (_, bytes, text) => {
  expect(textIn(bytes)).toBe(text);
  expect(() => decodeText(bytes)).toThrow('save it as UTF-8');
});
