import { expect, onTestFinished, test, vi } from 'vitest';
import { builtInKinds } from '../../content/kinds/kinds.ts';
import { projectFiles, readProject } from '../../content/project/folder.ts';
import { starterProject } from '../../content/starter/templates.ts';
import { textOf } from '../../tests/packs.ts';
import { EditorDocument } from '../document/document.ts';
import { startAutosave } from './autosave.ts';
import { OutdatedWrite } from './project-store.ts';

/** A store whose writes wait until the test settles them. */
function setUp(project = starterProject(builtInKinds)) {
  const writes = [];
  const store = {
    watch: (_key, watcher) => ((store.watcher = watcher), () => {}),
    write: (_entry, files) => new Promise((resolve, reject) => writes.push({ files, resolve, reject })),
    readNote: async () => undefined,
    writeNote: async () => {},
  };
  const document = new EditorDocument(project, () => {});
  const autosave = startAutosave(document, store, 'key', true);
  const settled = () => new Promise((resolve) => setImmediate(resolve));
  const rename = (id, name) => {
    document.commit('Edit', {
      [`patterns/${id}`]: name && { ...document.state.project.items.patterns[id], name },
    });
    return settled();
  };
  return {
    store,
    document,
    writes,
    autosave,
    rename,
    settled,
    status: () => autosave.state.getState().status,
  };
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

const RAIN = 'patterns/rain.json';
const nameIn = ({ files }) => JSON.parse(textOf(files.get(RAIN))).name;

test('a write that arrived with no answer is no conflict with the next edit', async () => {
  const { store, writes, autosave, rename } = setUp();
  await rename('rain', 'One');
  await rename('rain', 'Two');
  writes[0].reject(new Error('No answer'));
  store.watcher.onFiles(writes[0].files);
  await vi.waitFor(() => expect(nameIn(writes[1])).toBe('Two'));
  expect(autosave.ledger.conflicts.getState()).toEqual([]);
});

test.each(
  ['before the reload', 'after the reload', 'never'].flatMap((arrives) => [
    [arrives, 'Two'],
    [arrives, 'Rain'],
  ]),
)('a write that arrives %s leaves the last name, %s, and no conflict', async (arrives, last) => {
  const kept = new Map();
  vi.stubGlobal('localStorage', {
    getItem: (name) => kept.get(name) ?? null,
    setItem: (name, text) => kept.set(name, text),
    removeItem: (name) => kept.delete(name),
  });
  onTestFinished(() => void vi.unstubAllGlobals());
  const first = setUp();
  await first.rename('rain', 'One');
  if (last === 'Rain') first.document.undo();
  else await first.rename('rain', last);
  first.autosave.leave();

  const late = first.writes[0].files;
  const disk = new Map([
    ...projectFiles(starterProject(builtInKinds)),
    ...(arrives === 'before the reload' ? late : []),
  ]);
  const next = setUp(readProject(builtInKinds, disk));
  next.store.write = async (_entry, files) => files.forEach((bytes, path) => disk.set(path, bytes));
  const resuming = next.autosave.resume(false);
  if (arrives === 'after the reload') {
    // The folder refuses a write over a change that this page has not heard of.
    const { write } = next.store;
    next.store.write = () => Promise.reject(new OutdatedWrite());
    await resuming;
    disk.set(RAIN, late.get(RAIN));
    next.store.watcher.onFiles(late);
    next.store.write = write;
  }
  await resuming;
  await vi.waitFor(() =>
    expect([nameIn({ files: disk }), next.status(), kept.size]).toEqual([last, 'saved', 0]),
  );
});
