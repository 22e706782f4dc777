import { expect, test } from 'vitest';
import { packWith } from '../../../tests/packs.ts';
import { checkEnemy } from './checks.ts';

test.each([
  [[100], 'phases[0].healthPercent', 'begins at full health, so phase 1 never plays'],
  [[50, 50], 'phases[1].healthPercent', 'never begins: its health is that of phase 2'],
  [[0], 'phases[0].healthPercent', 'never begins: its health is 0'],
])('phases at %j get one warning, at the health to blame', (healths, path, message) => {
  const attacks = [{ attack: 'a' }];
  const phases = healths.map((healthPercent) => ({ healthPercent, attacks }));
  const pack = packWith({ attacks: { a: {} }, enemies: { e: { attacks, phases } } });
  expect(checkEnemy(pack, 'e')).toMatchObject([{ path, message }]);
});
