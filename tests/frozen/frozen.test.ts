// What users stored in format 1. Never edit or remake these files: every later version must open them whole.

import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openPath, readFolder } from '../../cli/server/disk.ts';
import { withValueAt } from '../../content/data/path.ts';
import { loadPack } from '../../content/index.ts';
import { builtInKinds } from '../../content/kinds/kinds.ts';
import { allItems } from '../../content/pack/content.ts';
import { buildPack } from '../../content/project/build.ts';
import { projectFiles, readProject } from '../../content/project/folder.ts';
import { formatProblems } from '../../content/project/project.ts';
import { upgradedFiles } from '../../content/project/upgrade-files.ts';
import { openFile } from '../../content/project/zip.ts';
import { readRecording } from '../../content/recording/recording.ts';
import { openSaved } from '../../runtime/player/shell/saved.ts';
import { verdictOn } from '../../runtime/replay/verdict.ts';
import { checkPin, timelineOf } from '../play.ts';

const FOLDER = 'tests/frozen/format-1';
const bytes = (path) => readFileSync(`${FOLDER}/${path}`);
const json = (path) => JSON.parse(bytes(path));
/** A later format has another number. A field that it adds to a released kind has no default, so the hash stays. */
const contentIn = ({ formatVersion: _version, ...content }) => content;

test('a pack loads with every value that it has, and opens as a project with no problem', () => {
  const pack = loadPack(bytes('pack.json'));
  expect(allItems(builtInKinds, pack)).toHaveLength(187);
  expect(pack).toMatchObject(contentIn(json('pack.json')));
  expect(formatProblems(openFile(builtInKinds, bytes('pack.json')))).toEqual([]);
});

test('a field that was left out has the default that it had', () => {
  expect(loadPack(bytes('defaults/left-out.json'))).toMatchObject(contentIn(json('defaults/filled-in.json')));
});

test('a project folder opens with no problem, builds that pack, and is written back as it was', () => {
  const { project } = openPath(builtInKinds, `${FOLDER}/project`);
  expect(formatProblems(project)).toEqual([]);
  expect(buildPack(project).pack).toEqual(loadPack(bytes('pack.json')));
  const files = readFolder(builtInKinds, `${FOLDER}/project`);
  expect(files.size).toBe(191);
  const written = projectFiles(project);
  for (const [path, file] of files) expect(Buffer.compare(written.get(path), file), path).toBe(0);
});

test('a folder may mix formats: only an edited file is written in the newest', () => {
  const { project } = openPath(builtInKinds, `${FOLDER}/project`);
  const edited = withValueAt(project, ['items', 'loot', 'gold', 'points'], 7);
  const files = projectFiles(edited);
  const newer = [...files].filter(([, file]) => /"formatVersion": 2/.test(Buffer.from(file).toString()));
  expect(newer.map(([path]) => path)).toEqual(['loot/gold.json']);
  expect(buildPack(readProject(builtInKinds, files)).pack).toEqual(buildPack(edited).pack);
});

test('a migrated folder builds a pack of the same hash, and so does a release with one more kind', () => {
  const files = readFolder(builtInKinds, `${FOLDER}/project`);
  const upgraded = upgradedFiles(builtInKinds, files);
  expect(upgraded.size).toBe(188);
  const later = { ...builtInKinds, weather: builtInKinds.loot };
  for (const kinds of [builtInKinds, later])
    expect(buildPack(readProject(kinds, new Map([...files, ...upgraded]))).pack.hash).toBe(
      '93b49a80c8054279',
    );
});

const recordings = [
  ...readdirSync(`${FOLDER}/recordings`).map((name) => `recordings/${name}`),
  'project/recordings/set-a.json',
];

test.each(recordings)(
  '%s plays as it did, unless the rules have a new version, which it then says',
  (path) => {
    const recording = readRecording(builtInKinds, bytes(path));
    const timeline = timelineOf(recording, loadPack(bytes('pack.json'))).playOut();
    expect(verdictOn(recording, timeline)).toMatchObject(
      timeline.head.mode.rulesVersion === recording.rulesVersion
        ? { matches: true, message: undefined }
        : { message: expect.stringContaining('under other rules') },
    );
  },
);

// A pin is judged by its tally too, so the tally's wording is part of the format.
test.each(recordings)(
  '%s, as a pin, has the outcome that it had, unless the rules have a new version',
  (path) => {
    const { status, message } = checkPin(
      loadPack(bytes('pack.json')),
      path,
      readRecording(builtInKinds, bytes(path)),
    );
    expect(status === 'same' || message.includes('under other rules'), message).toBe(true);
  },
);

test('a player keeps their high scores and settings', () => {
  const stored = json('high-scores.json');
  const keeper = { getItem: (key) => stored[key] ?? null, setItem: (key, text) => (stored[key] = text) };
  const saved = openSaved(() => keeper, { id: 'frozen' }, 'boards/classic', true);
  expect(saved.settings).toMatchObject({
    volume: 0.4,
    shake: false,
    reducedFlashing: false,
    showsFps: true,
    hasSeenTutorial: true,
  });
  expect(saved.record(100, 'lost')).toBe(1);
  expect(saved.scores()).toMatchObject([
    { score: 4200, outcome: 'won', date: '2026-12-25' },
    { score: 100 },
    { score: 31, outcome: 'lost' },
  ]);
});
