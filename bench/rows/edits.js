// What an edit costs when its kind is one that many checks read. The edited item is the open one.
import assert from 'node:assert/strict';
import { importLibrary } from '../lab.js';
import { cpuTimeOf, median, rounded, sideBySide } from '../measure.js';
import { growth, packOfSize, SIZES } from '../projects.js';

/** Each has the path of a value among the items, and that value in each round. */
const EDITS = {
  "a tile's bounce": [['tiles', 'bumper', 'bounce'], (round) => 1 + round / 100],
  "a tile's chance": [['tiles', 'rubble', 'chance'], (round) => 40 + round],
  "a table's weight": [['tables', 'earth-enemies', 'entries', 0, 'weight'], (round) => 50 + round],
  "a dungeon's zone": [['dungeons', 'descent', 'zones', 0, 'chests'], (round) => 1 + (round % 2)],
};

/** A copy of the library for each size, since some of what checks remember is for one project at a time. */
async function editorOf(size) {
  const library = await importLibrary();
  const { builtInKinds, EditorDocument, findProblems, followProblems, projectOfPack, withValueAt } = library;
  const document = new EditorDocument(projectOfPack(builtInKinds, packOfSize(library, size)), assert.fail);
  findProblems(document.state.project);
  const stop = followProblems(document);
  const afterwards = [];
  function edit([kind, id, ...path], value) {
    document.open(`${kind}/${id}`);
    const item = withValueAt(document.state.project.items[kind][id], path, value);
    const ms = cpuTimeOf(() => document.commit('Edit', { [`${kind}/${id}`]: item }));
    afterwards.push(cpuTimeOf(() => findProblems(document.state.project)));
    assert.ok(findProblems(document.state.project).every(({ severity }) => severity === 'warning'));
    return ms;
  }
  return { size, edit, afterwards, stop };
}

export async function* measure() {
  const editors = [];
  for (const size of SIZES) editors.push(await editorOf(size));
  for (const [work, [path, valueIn]] of Object.entries(EDITS)) {
    const sides = editors.map(({ size, edit }) => [`${size} items`, (round) => edit(path, valueIn(round))]);
    const figures = await sideBySide(21, Object.fromEntries(sides));
    const later = editors.map(({ afterwards }) => rounded(median(afterwards.splice(0))));
    yield {
      ...growth(`An edit of ${work}, with the checks that it waits for`, 'ms', figures, 1.5),
      note: `The other checks then take ${later.join(' and ')} ms, between frames.`,
    };
  }
  for (const { stop } of editors) stop();
}
