import { expect, test } from 'vitest';
import { diffContent } from '../../content/diff/diff.ts';
import { packOf } from '../../content/project/build.ts';
import { contentOf } from '../../content/project/project.ts';
import { shopProject } from '../../tests/own-kinds.ts';
import { isHiddenField, shownKinds } from './hidden.ts';

const hiding = (hidden, more = {}) => shopProject({ setpiece: { id: 'town', hidden }, ...more });

test('a hidden field hides what is in it, and nothing beside it', () => {
  const project = hiding(['dungeons.feel', 'shops.stock.price', 'shops.mark', 'ships']);
  expect(isHiddenField(project, 'dungeons', ['feel', 'shake'])).toBe(true);
  expect(isHiddenField(project, 'boards', ['feel'])).toBe(false);
  expect(isHiddenField(project, 'shops/smith', ['stock', 0, 'price'])).toBe(true);
  expect(isHiddenField(project, 'shops/smith', ['stock'])).toBe(false);
  expect(isHiddenField(project, 'shops/smith', ['markUp'])).toBe(false);
  expect(shownKinds(project)).toContain('shops');
  expect(shownKinds(project)).not.toContain('ships');
});

test('it shows again in the item where it has a problem, and in the sheet', () => {
  const project = hiding(['shops.stock'], { 'shops/fence': { stock: [{ item: 'gone' }] } });
  const isHidden = (address) => isHiddenField(project, address, ['stock']);
  expect(['shops/smith', 'shops/fence', 'shops'].map(isHidden)).toEqual([true, false, false]);
});

test('hiding changes neither the hash nor the next version', () => {
  const [plain, hidden] = [hiding(undefined), hiding(['shops'])];
  expect(packOf(hidden).hash).toBe(packOf(plain).hash);
  expect(diffContent(plain.kinds, contentOf(plain), contentOf(hidden)).changes).toEqual([]);
});
