// This folder adds a kind and a game, and nothing outside it knows of them. tests/browser/extension.spec.ts opens its editor.

import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { build } from '../../cli/build.ts';
import { check } from '../../cli/check.ts';
import { replaceFile } from '../../cli/server/disk.ts';
import { unpack } from '../../cli/unpack.ts';
import { diffContent } from '../../content/diff/diff.ts';
import { builtInKinds } from '../../content/kinds/kinds.ts';
import { buildPack } from '../../content/project/build.ts';
import { findProblems } from '../../content/project/checks.ts';
import { projectOfPack } from '../../content/project/kept-files.ts';
import { contentOf } from '../../content/project/project.ts';
import { toolState } from '../../editor/canvas/tool-host.ts';
import { EditorDocument } from '../../editor/document/document.ts';
import { deleteItem, renameItem } from '../../editor/document/item-edits.ts';
import { summaryOf } from '../../runtime/balance/report.ts';
import { createRunner, runTrials } from '../../runtime/balance/trial.ts';
import { Timeline } from '../../runtime/replay/timeline.ts';
import { rawPack, refusal } from '../packs.ts';
import { catalogue } from './catalogue.ts';

const { kinds } = catalogue;
const play = 'storms/squall';
const stormy = (storm = {}, gem = { points: 50 }) =>
  projectOfPack(kinds, rawPack({ storms: { squall: { prize: 'gem', ...storm } }, loot: { gem } }));

test('its items are files, which the command line unpacks, checks and builds to the same bytes', () => {
  const folder = mkdtempSync(join(tmpdir(), 'setpiece-extension-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const at = (path) => join(folder, path);
  const { bytes } = buildPack(stormy());
  replaceFile(at('first.json'), bytes);
  unpack(kinds, at('first.json'), at('project'));
  expect(JSON.parse(readFileSync(at('project/storms/squall.json'), 'utf8'))).toMatchObject({
    bolts: 3,
    prize: 'gem',
  });
  expect(check(catalogue, at('project')).summary).toBe('Checked 2 items: 0 errors, 0 warnings.');
  build(kinds, at('project'), at('second.json'));
  expect(new Uint8Array(readFileSync(at('second.json')))).toEqual(bytes);
});

test('its fields and references are checked, and its references follow a rename and a deletion', () => {
  expect(refusal(() => stormy({ bolts: 100 }))).toMatchObject([{ item: play, path: 'bolts' }]);
  expect(refusal(() => stormy({ prize: 'ruby' }))[0].message).toBe(
    'refers to loot/ruby, which does not exist',
  );
  expect(findProblems(stormy({}, { points: 0 }))).toMatchObject([{ item: play, check: 'worthless' }]);
  expect(renameItem(stormy(), 'loot/gem', 'Ruby', 'ruby').edits[play].prize).toBe('ruby');
  expect(deleteItem(stormy(), 'loot/gem', 'remove')[play]).toEqual({ name: '', bolts: 3 });
});

test('a diff speaks of it in its own words', () => {
  const { changes } = diffContent(kinds, contentOf(stormy()), contentOf(stormy({ bolts: 5 })));
  expect(changes).toMatchObject([{ item: play, text: 'Bolts 3 → 5 bolts' }]);
});

test('its game is rewound', () => {
  const timeline = new Timeline(catalogue, contentOf(stormy()), { play, seed: 1 });
  for (let tick = 0; tick < 200; tick++) timeline.record({ moveX: Number(tick >= 60) });
  expect(timeline.result()).toMatchObject({ outcome: 'won', ticks: 180, score: 50 });
  expect(timeline.sessionAt(59).state).toMatchObject({ x: 300, hits: 0 });
  expect(timeline.sessionAt(100).state).toMatchObject({ x: 340, hits: 1 });
});

test('the lab reports on its game', async () => {
  const trials = ['idle', 'runner'].map((bot) => ({
    content: contentOf(stormy()),
    play,
    bot,
    maxTicks: 600,
  }));
  const runner = createRunner(catalogue.games);
  const { runs } = await runTrials(trials, { first: 1, last: 3 }, [async (order) => runner(order)]);
  expect(summaryOf(runs[0])).toMatchObject({ lost: 3, causes: [{ by: play, deaths: 3, damage: 6 }] });
  expect(summaryOf(runs[1])).toMatchObject({ won: 3, causes: [] });
});

test('two projects of different kinds are open at once, and share nothing', () => {
  const refusals = [];
  const open = (project) => new EditorDocument(project, (message) => refusals.push(message));
  const [first, second] = [open(stormy()), open(projectOfPack(builtInKinds, rawPack({ loot: { gem: {} } })))];
  const problems = () => [first, second].map(({ state }) => findProblems(state.project).length);
  expect(problems()).toEqual([0, 0]);

  first.commit('Cheapen the gem', { 'loot/gem': second.state.project.items.loot.gem });
  first.view(toolState).setState({ toolId: 'pen' });
  second.undo();
  expect(problems()).toEqual([1, 0]);
  expect([first, second].map(({ state }) => state.past.length)).toEqual([1, 0]);
  expect([first, second].map((each) => each.view(toolState).getState().toolId)).toEqual(['pen', '']);
  expect(Object.keys(second.state.project.items)).not.toContain('storms');
  expect(refusals).toEqual([]);
});
