import { expect, test } from 'vitest';
import {} from '../../../content/kinds/kinds.ts';
import { builtInKinds } from '../../../content/kinds/kinds.ts';
import { projectOfPack } from '../../../content/project/kept-files.ts';
import { packWith } from '../../../tests/packs.ts';
import { EditorDocument } from '../../document/document.ts';
import { resizeSprite } from './pixel-tools.ts';

test('pixels that a smaller size cut off come back, until the sprite is drawn on', () => {
  const document = new EditorDocument(projectOfPack(builtInKinds, packWith({})), () => {});
  const sprite = () => document.state.project.items.sprites.s;
  const draw = (rows) =>
    document.commit('Draw', { 'sprites/s': builtInKinds.sprites.schema.parse({ frames: [{ rows }] }) });
  function resized(width, height) {
    resizeSprite(document, 'sprites/s', { width, height });
    return sprite().frames[0].rows;
  }
  draw(['abc', 'def']);
  expect([resized(2, 2), resized(1, 1)]).toEqual([['ab', 'de'], ['a']]);
  document.commit('Scale', { 'sprites/s': { ...sprite(), scale: 7 } });
  expect([resized(4, 2), sprite().scale]).toEqual([['abc.', 'def.'], 7]);
  resized(1, 1);
  draw(['x']);
  expect(resized(2, 1)).toEqual(['x.']);
});
