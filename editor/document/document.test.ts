import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { builtInKinds } from '../../content/kinds/kinds.ts';
import { allItems } from '../../content/pack/content.ts';
import { projectFiles } from '../../content/project/folder.ts';
import { formatProblems } from '../../content/project/project.ts';
import { starterProject } from '../../content/starter/templates.ts';
import { EditorDocument } from './document.ts';
import { deleteItem, duplicateItem, freeName, idFault, renameItem } from './item-edits.ts';

const starter = starterProject(builtInKinds);
const open = (onRefusal = () => {}) => new EditorDocument(starter, onRefusal);
const rainFor = (flightSeconds) => ({ 'patterns/rain': { ...starter.items.patterns.rain, flightSeconds } });
const bytesOf = (project) =>
  Object.fromEntries(
    [...projectFiles(project)].map(([path, bytes]) => [path, Buffer.from(bytes).toString()]),
  );

test('a gesture is one step, however many times it moves', () => {
  const document = open();
  const gesture = document.begin('Drag');
  for (const seconds of [4, 5, 6]) gesture.update(rainFor(seconds));
  gesture.finish();
  expect([document.state.past.length, document.state.project.items.patterns.rain.flightSeconds]).toEqual([
    1, 6,
  ]);
  document.undo();
  expect(document.state.project.items.patterns.rain).toBe(starter.items.patterns.rain);
});

test('a gesture that is cancelled, or ends where it began, leaves no step and keeps what can be redone', () => {
  const document = open();
  document.commit('Edit', rainFor(9));
  document.undo();
  const { project } = document.state;
  const cancelled = document.begin('Drag');
  cancelled.update(rainFor(4));
  cancelled.cancel();
  const returned = document.begin('Drag');
  returned.update(rainFor(4));
  returned.update(rainFor(3));
  returned.finish();
  expect(document.state.project).toBe(project);
  expect([document.state.past.length, document.state.future.length]).toEqual([0, 1]);
});

test('a value that could not be read back is refused, by name', () => {
  const onRefusal = vi.fn();
  const document = open(onRefusal);
  document.commit('Edit', rainFor(NaN));
  expect(document.state.project).toBe(starter);
  expect(onRefusal).toHaveBeenCalledWith(
    'patterns/rain: flightSeconds: must be a number from 0.1 to 60, not NaN',
  );
});

test('undo returns to the item and the selection of the edit', () => {
  const document = open();
  document.open('patterns/rain', ['lanes[0]']);
  document.commit('Edit', rainFor(4));
  document.open('rounds/set-a');
  document.undo();
  expect(document.state.place).toEqual({ address: 'patterns/rain', selection: ['lanes[0]'] });
});

test('deleting with its uses removes waves and resets optional references', () => {
  const document = open();
  for (const address of ['patterns/x-cross', 'sprites/moth'])
    document.commit('Delete', deleteItem(document.state.project, address, 'remove'));
  expect(document.state.project.items.rounds['set-a'].waves).toEqual([
    { pattern: 'top-split', startSeconds: 0 },
    { pattern: 'right-s-curve', startSeconds: 2, sprite: 'jelly' },
    { pattern: 'spiral', startSeconds: 6, sprite: 'watcher' },
    { pattern: 'braid', startSeconds: 8 },
  ]);
});

test('new ids are safe and free, whatever the name', () => {
  const idOf = (name) => freeName(starter, 'patterns', name).address;
  expect(['Spiral', 'Café Wave!', 'Зал 一', 'CON', 'constructor'].map(idOf)).toEqual(
    ['spiral-2', 'cafe-wave', 'patterns', 'con-1', 'constructor-1'].map((id) => `patterns/${id}`),
  );
  expect(idFault({ ...starter, kept: { 'patterns/Torn.json': {} } }, 'patterns/rain', 'torn')).toMatch(
    /already/,
  );
});

test('after any renames, copies and deletions nothing is broken, undoing all restores every byte, and redoing all repeats them', () => {
  const edits = {
    rename: (project, address, number) => renameItem(project, address, 'Renamed', `item-${number}`).edits,
    duplicate: (project, address) => duplicateItem(project, address).edits,
    remove: (project, address) => deleteItem(project, address, 'remove'),
  };
  const steps = fc.array(fc.tuple(fc.constantFrom(...Object.keys(edits)), fc.nat()), { maxLength: 25 });
  const property = fc.property(steps, (chosen) => {
    const document = open();
    chosen.forEach(([name, pick], number) => {
      const { project } = document.state;
      const items = allItems(builtInKinds, project.items);
      document.commit(name, edits[name](project, items[pick % items.length][0], number));
    });
    const edited = document.state.project;
    // Deleting all that a table gave leaves it empty, which is an error of its own.
    expect(formatProblems(edited).filter(({ path }) => path !== 'entries')).toEqual([]);
    document.travelTo(0);
    expect(bytesOf(document.state.project)).toEqual(bytesOf(starter));
    document.travelTo(chosen.length);
    expect(bytesOf(document.state.project)).toEqual(bytesOf(edited));
  });
  fc.assert(property, { seed: 4, numRuns: 40 });
});

test('a change from outside is never undone, ends no drag of another item, and outlasts that drag’s cancelling', () => {
  const document = new EditorDocument(starterProject(builtInKinds), () => {});
  const { gold } = document.state.project.items.loot;
  const points = () => ['gold', 'point', 'new'].map((id) => document.state.project.items.loot[id]?.points);
  document.commit('Mine', { 'loot/gold': { ...gold, points: 2 } });
  document.commit('Overtaken', { 'loot/point': { ...gold, points: 3 } });
  const drag = document.begin('Drag');
  drag.update({ 'loot/gold': { ...gold, points: 4 } });
  document.receive({ 'loot/point': { ...gold, points: 7 }, 'loot/new': { ...gold, points: 8 } });
  drag.update({ 'loot/gold': { ...gold, points: 5 } });
  expect(points()).toEqual([5, 7, 8]);
  drag.cancel();
  document.travelTo(0);
  expect(points()).toEqual([10, 7, 8]);
});

test('a locked document makes no edit, and tells the caller and the designer', () => {
  const onRefusal = vi.fn();
  const document = open(onRefusal);
  expect(document.tryCommit('Edit', rainFor(4))).toBe(true);
  document.lock(true);
  expect(document.tryCommit('Edit', rainFor(5))).toBe(false);
  document.travelTo(0);
  expect(document.state.project.items.patterns.rain.flightSeconds).toBe(4);
  expect(onRefusal.mock.calls.join()).toMatch(/^Another tab.*Another tab/);
});

test('item 20,001 is refused by name, even from an undo, and a project past the limit can be cut down', () => {
  const { gold } = starter.items.loot;
  const room = 20_000 - allItems(builtInKinds, starter.items).length;
  const extra = Object.fromEntries(Array.from({ length: room - 1 }, (_, at) => [`l${at}`, gold]));
  const onRefusal = vi.fn();
  const items = { ...starter.items, loot: { ...starter.items.loot, ...extra } };
  const document = new EditorDocument({ ...starter, items }, onRefusal);
  const made = (edits) => document.tryCommit('Edit', edits);
  expect([
    made({ 'loot/a': gold, 'loot/b': gold }),
    made({ 'loot/a': gold }),
    made({ 'loot/b': gold }),
    made({ 'loot/a': undefined, 'loot/b': gold }),
    made({ 'file:sprites/a.png': { bytes: new Uint8Array(), problems: [] } }),
  ]).toEqual([false, true, false, true, true]);
  expect(onRefusal.mock.calls[0][0]).toContain('limit of 20,000 items');
  document.receive({ 'loot/x': gold, 'loot/y': gold });
  expect(made({ 'loot/l0': undefined })).toBe(true);
  document.travelTo(0);
  expect(document.state.project.items.loot.l0).toBeUndefined();
});
