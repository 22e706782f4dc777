import { expect, test } from 'vitest';
import { describeKeys, matchesKeys } from './keys.ts';

const press = (key, code, held = {}) => ({
  key,
  code,
  ctrlKey: false,
  metaKey: false,
  shiftKey: false,
  altKey: false,
  ...held,
});
const CTRL = { ctrlKey: true };

test.each([
  ['QWERTY', press('z', 'KeyZ', CTRL), false, true],
  ['Caps Lock', press('Z', 'KeyZ', CTRL), false, true],
  ['the Z of AZERTY', press('z', 'KeyW', CTRL), false, true],
  ['the W of AZERTY, where QWERTY has Z', press('w', 'KeyZ', CTRL), false, false],
  ['Cyrillic', press('я', 'KeyZ', CTRL), false, true],
  ['⌘ on a Mac', press('z', 'KeyZ', { metaKey: true }), true, true],
  ['Ctrl on a Mac', press('z', 'KeyZ', CTRL), true, false],
  ['with Shift, which is redo', press('Z', 'KeyZ', { ...CTRL, shiftKey: true }), false, false],
])('undo: %s', (_, keyPress, isMac, expected) => {
  expect(matchesKeys('Mod+Z', keyPress, isMac)).toBe(expected);
});

test('digits go by position and signs by what they type', () => {
  expect(matchesKeys('2', press('é', 'Digit2'), false)).toBe(true);
  expect(matchesKeys('Shift+1', press('!', 'Digit1', { shiftKey: true }), false)).toBe(true);
  expect(matchesKeys('+', press('+', 'Equal', { shiftKey: true }), false)).toBe(true);
  expect(matchesKeys('.', press('ю', 'Period'), false)).toBe(true);
  expect([describeKeys('Mod+K', true), describeKeys('Mod++', false)]).toEqual(['⌘ K', 'Ctrl +']);
});
