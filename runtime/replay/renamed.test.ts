import { expect, test } from 'vitest';
import { withValueAt } from '../../content/data/path.ts';
import { builtInKinds } from '../../content/kinds/kinds.ts';
import { renamesBetween, withRenames } from '../../content/project/renames.ts';
import { randomInputs } from '../../tests/edited-runs.ts';
import { refusal, wholePack } from '../../tests/packs.ts';
import { catalogue, checkPin, timelineOf } from '../../tests/play.ts';
import { recordingOf } from './replay.ts';
import { Timeline } from './timeline.ts';
import { ownCopies, verdictOn } from './verdict.ts';

const pack = wholePack();
const SPIRAL_SECONDS = ['patterns', 'spiral', 'flightSeconds'];

function recorded(play, edit?) {
  const timeline = new Timeline(catalogue, pack, { play, seed: 1 });
  randomInputs(1, 300).forEach((input, tick) => {
    if (edit && tick === 100) timeline.swap(edit);
    timeline.record(input);
  });
  return recordingOf(timeline);
}

/** Each gets a name that its old id does not lead to, so its hash is of no help. */
const renamed = (renames, content = pack) =>
  Object.values(renames).reduce(
    (next, to) => withValueAt(next, [...to.split('/'), 'name'], 'Other'),
    withRenames(builtInKinds, content, new Map(Object.entries(renames))),
  );

function replayed(recording, content) {
  const timeline = timelineOf(recording, content).playOut();
  const copies = ownCopies(recording, timeline, content);
  return { play: timeline.options.play, ...verdictOn(recording, timeline), copies };
}

test.each(['rounds/set-a', 'boards/classic', 'enemies/clod', 'dungeons/descent', 'campaigns/arcade'])(
  'a recording of %s plays the same after a rename, whether or not its hash is known',
  (play) => {
    const to = play.replace(/\/.*/, '/zed');
    const [recording, content] = [recorded(play), renamed({ [play]: to })];
    expect([...renamesBetween(builtInKinds, pack, content)]).toEqual([[play, to]]);
    const unknown = { ...recording, content: { ...recording.content, [play]: '00000000' } };
    for (const each of [recording, unknown, { ...recording, play: to }])
      expect(replayed(each, content)).toMatchObject({
        play: to,
        matches: true,
        message: expect.stringContaining(`${play} is now ${to}`),
      });
  },
);

test('a round that was deleted is not taken for another', () => {
  const without = withValueAt(pack, ['rounds', 'set-a'], undefined);
  expect(refusal(() => replayed(recorded('rounds/set-a'), without))[0].message).toMatch(/no rounds\/set-a/);
});

test('a recording that brings its round follows the renaming of that round and of a pattern in it', () => {
  const edit = withValueAt(pack, ['rounds', 'set-a', 'waves', 4, 'startSeconds'], 9);
  const content = renamed({ 'rounds/set-a': 'rounds/zed', 'patterns/spiral': 'patterns/coil' }, edit);
  expect(replayed(recorded('rounds/set-a', edit), content)).toMatchObject({
    play: 'rounds/zed',
    matches: true,
    copies: { areOutdated: false },
  });
});

test('a recording says that it plays its own copy, and as a pin it warns once that copy is outdated', () => {
  const edit = withValueAt(pack, SPIRAL_SECONDS, 7);
  const recording = recorded('rounds/set-a', edit);
  const message = "plays its own copy of patterns/spiral, and not the project's";
  expect(replayed(recording, edit).copies.message).toBe(message);
  expect(checkPin(edit, 'a.json', recording).status).toBe('same');
  expect(checkPin(withValueAt(pack, SPIRAL_SECONDS, 9), 'a.json', recording)).toMatchObject({
    status: 'changed',
    message,
  });
});
