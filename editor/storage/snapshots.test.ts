import { afterEach, expect, test, vi } from 'vitest';
import { builtInKinds } from '../../content/kinds/kinds.ts';
import { projectFiles } from '../../content/project/folder.ts';
import { createProject } from '../../content/starter/templates.ts';
import { EditorDocument } from '../document/document.ts';
import { startSnapshots } from './snapshots.ts';

afterEach(() => vi.useRealTimers());

function setUp() {
  const notes = new Map();
  const store = {
    isFull: false,
    readNote: async (_key, name) => structuredClone(notes.get(name)),
    async writeNote(_key, name, value) {
      if (store.isFull) throw new DOMException('Full', 'QuotaExceededError');
      if (value === undefined) notes.delete(name);
      else notes.set(name, value);
    },
  };
  const document = new EditorDocument(createProject(builtInKinds, 'snake', 'Game'), () => {});
  const speed = () => document.state.project.items.boards.classic.speed;
  const setSpeed = (value) =>
    document.commit('Edit', {
      'boards/classic': { ...document.state.project.items.boards.classic, speed: value },
    });
  return { notes, store, document, speed, setSpeed, snapshots: startSnapshots(document, store, 'key') };
}

test('automatic ones come every 10 minutes of editing, and only the last 20 stay; named ones all stay', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const { notes, snapshots, setSpeed } = setUp();
  await snapshots.take('Mine');
  for (let minute = 0; minute < 300; minute++) {
    setSpeed(1 + (minute % 2));
    vi.setSystemTime(Date.now() + 60_000);
    if (minute === 25)
      expect((await snapshots.list()).map(({ name }) => name)).toEqual([
        'Automatic',
        'Automatic',
        'As opened',
        'Mine',
      ]);
  }
  expect((await snapshots.list()).map(({ name }) => name)).toEqual([...Array(20).fill('Automatic'), 'Mine']);
  expect(notes.size).toBe(21 + 1);
});

test('a restore gives back every byte, is one undo step, and keeps the state that it replaces', async () => {
  const { document, snapshots, speed, setSpeed } = setUp();
  const opened = projectFiles(document.state.project);
  setSpeed(20);
  document.commit('Edit', { 'boards/garden': undefined, 'loot/extra': { name: '', points: 1 } });
  const replaced = projectFiles(document.state.project);

  await snapshots.restore((await snapshots.list())[0]);
  expect(projectFiles(document.state.project)).toEqual(opened);
  const [kept] = await snapshots.list();
  expect([kept.name, await snapshots.filesOf(kept)]).toEqual(['Before restoring “As opened”', replaced]);
  document.undo();
  expect(speed()).toBe(20);
});

test('a restore that cannot keep the present state does not happen', async () => {
  const { store, snapshots, speed, setSpeed } = setUp();
  setSpeed(20);
  const [opened] = await snapshots.list();
  store.isFull = true;
  await expect(snapshots.restore(opened)).rejects.toThrow('Full');
  expect(speed()).toBe(20);
});

test('a restore that the document refuses says why, and leaves no snapshot', async () => {
  const { document, snapshots, setSpeed } = setUp();
  setSpeed(20);
  const [opened] = await snapshots.list();
  document.lock(true);
  await expect(snapshots.restore(opened)).rejects.toThrow('Another tab');
  expect(await snapshots.list()).toEqual([opened]);
});
