// What users stored in format 2. Never edit or remake these files: every later version must open them whole.

import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadPack, localize } from '../../content/index.ts';
import { builtInKinds } from '../../content/kinds/kinds.ts';
import { hashData } from '../../content/math/hash.ts';
import { buildPack } from '../../content/project/build.ts';
import { formatProblems } from '../../content/project/project.ts';
import { openFile } from '../../content/project/zip.ts';
import { readRecording } from '../../content/recording/recording.ts';
import { readRunsFile } from '../../content/recording/runs.ts';
import { runsIn } from '../../runtime/people/runs-file.ts';
import { verdictOn } from '../../runtime/replay/verdict.ts';
import { imported } from '../imports.ts';
import { catalogue, timelineOf } from '../play.ts';
import { samplers } from '../vectors/samplers.ts';

const FOLDER = 'tests/frozen/format-2';
const bytes = (path) => readFileSync(`${FOLDER}/${path}`);
const json = (path) => JSON.parse(bytes(path));
const contentIn = ({ formatVersion: _version, ...content }) => content;
const pack = loadPack(bytes('pack.json'));

test('a pack loads with every value and the hash that it has, and its zipped project builds it', () => {
  expect(pack).toMatchObject(contentIn(json('pack.json')));
  const project = openFile(builtInKinds, bytes('project.zip'));
  expect([formatProblems(project), buildPack(project).pack.hash]).toEqual([[], pack.hash]);
});

test('a field that was left out has the default that it had', () => {
  expect(loadPack(bytes('defaults/left-out.json'))).toMatchObject(contentIn(json('defaults/filled-in.json')));
});

test.each(readdirSync(`${FOLDER}/recordings`))(
  '%s plays as it did, unless the rules have a new version, which it then says',
  (name) => {
    const recording = readRecording(builtInKinds, bytes(`recordings/${name}`));
    const timeline = timelineOf(recording, pack).playOut();
    expect(verdictOn(recording, timeline)).toMatchObject(
      timeline.head.mode.rulesVersion === recording.rulesVersion
        ? { matches: true }
        : { message: expect.stringContaining('under other rules') },
    );
  },
);

test("a play-tester's runs open, and a translator's file still finds its texts", () => {
  expect(runsIn(catalogue, pack, readRunsFile(builtInKinds, bytes('runs.json')), 'Tester')).toMatchObject([
    { ticks: 300 },
  ]);
  const { languages } = imported(
    { 'fr.po': bytes('fr.po') },
    {},
    openFile(builtInKinds, bytes('project.zip')),
  );
  expect(localize({ ...pack, languages }, 'fr').own.shops.smith.name).toBe('Forgeron');
});

test('each sampler gives what it gave', () => {
  const sampled = loadPack(bytes('samplers/pack.json'));
  for (const { name, input, hash } of json('samplers/results.json'))
    expect(hashData(JSON.parse(JSON.stringify(samplers[name].run(sampled, input)))), name).toBe(hash);
});
