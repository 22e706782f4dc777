import { expect, test } from 'vitest';
import { starterProject } from '../../content/starter/templates.ts';
import { textOf } from '../../tests/packs.ts';
import { EditorDocument } from '../document/document.ts';
import { startAutosave } from './autosave.ts';

/** A store whose writes wait until the test settles them. */
function setUp() {
  const writes = [];
  const store = {
    watch: () => () => {},
    write: (_entry, files) => new Promise((resolve, reject) => writes.push({ files, resolve, reject })),
  };
  const document = new EditorDocument(starterProject(), () => {});
  const autosave = startAutosave(document, store, 'key', true);
  const settled = () => new Promise((resolve) => setImmediate(resolve));
  const rename = (id, name) => {
    document.commit('Edit', {
      [`patterns/${id}`]: name && { ...document.state.project.items.patterns[id], name },
    });
    return settled();
  };
  return { writes, autosave, rename, settled, status: () => autosave.state.getState().status };
}

test('saves in quick succession go one at a time, with only what changed, and "saved" waits for the last', async () => {
  const { writes, rename, settled, status } = setUp();
  await rename('rain', 'One');
  await rename('rain', 'Two');
  await rename('orbit', undefined);
  expect([writes.length, status()]).toEqual([1, 'saving']);
  writes[0].resolve();
  await settled();
  expect([[...writes[1].files.keys()], status()]).toEqual([
    ['patterns/orbit.json', 'patterns/rain.json'],
    'saving',
  ]);
  expect([
    writes[1].files.get('patterns/orbit.json'),
    JSON.parse(textOf(writes[1].files.get('patterns/rain.json'))).name,
  ]).toEqual([undefined, 'Two']);
  writes[1].resolve();
  await settled();
  expect([writes.length, status()]).toEqual([2, 'saved']);
});

test('what a failed write held goes with the next one', async () => {
  const { writes, autosave, rename, settled, status } = setUp();
  await rename('rain', 'One');
  writes[0].reject(new DOMException('Full', 'QuotaExceededError'));
  await settled();
  expect(autosave.state.getState()).toEqual({
    status: 'failed',
    reason: "the browser's storage is full",
    isKept: false,
  });
  await rename('orbit', 'Two');
  expect(new Set(writes[1].files.keys())).toEqual(new Set(['patterns/orbit.json', 'patterns/rain.json']));
  writes[1].resolve();
  await settled();
  expect(status()).toBe('saved');
});
