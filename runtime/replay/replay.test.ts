import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { withValueAt } from '../../content/data/path.ts';
import { builtInKinds } from '../../content/kinds/kinds.ts';
import { readRecording, recordingBytes } from '../../content/recording/recording.ts';
import { editedRun, EDITS, randomInputs } from '../../tests/edited-runs.ts';
import { refusal, wholePack, textOf } from '../../tests/packs.ts';
import { catalogue, checkPin, timelineOf } from '../../tests/play.ts';
import { roundInput } from '../core/input.ts';
import { recordingOf } from './replay.ts';
import { Tape } from './tape.ts';
import { Timeline } from './timeline.ts';
import { verdictOn } from './verdict.ts';

const pack = wholePack();

function replayed(source, content = pack) {
  const recording = readRecording(builtInKinds, source);
  return verdictOn(recording, timelineOf(recording, content).playOut());
}

/** Set A: still for 100 ticks, then to the left and firing to the end. */
const recording = recordingOf(
  new Timeline(
    catalogue,
    pack,
    { play: 'rounds/set-a', seed: 1 },
    Tape.of(
      Array.from({ length: 2000 }, (_, tick) =>
        tick < 100 ? {} : { moveX: tick < 125 ? -1 : 0, fire: true },
      ),
    ),
  ),
);
const text = textOf(recordingBytes(recording));
const edited = (change) => JSON.stringify({ ...JSON.parse(text), ...change });
const why = (source, content?) => refusal(() => replayed(source, content))[0].message;

test('inputs are written as runs, and read back as they were played', () => {
  expect(recording.inputs).toBe(`100 25x-64f ${recording.result.ticks - 125}f`);
  expect(text.length).toBeLessThan(3000);
  const inputs = [
    ...randomInputs(1, 3000),
    { pointerX: -5.4 },
    { pointerY: 2e9, moveX: 0.013 },
    { pointerX: NaN },
  ];
  const read = Tape.read(Tape.of(inputs).toText(), inputs.length);
  expect(inputs.map((_, tick) => read.at(tick))).toEqual(inputs.map((input) => roundInput(input)));
});

test.each(Object.keys(EDITS))(
  'a recording of %s with swaps replays on the content before them and after them',
  (play) => {
    const { timeline, last } = editedRun(pack, play);
    const bytes = recordingBytes(recordingOf(timeline));
    for (const content of [pack, last])
      expect(replayed(bytes, content)).toEqual({ matches: true, changedItems: [] });
  },
);

describe('it names the first tick that differs', () => {
  test('on other content', () => {
    expect(replayed(text, withValueAt(pack, ['ships', 'interceptor', 'speed'], 451))).toEqual({
      matches: false,
      firstDifferentTick: 101,
      changedItems: ['ships/interceptor'],
      message: 'was made with other content (ships/interceptor); it first differs at tick 101 (1.68 s)',
    });
  });

  test('under other rules, which alone do not stop it', () => {
    expect(replayed(edited({ rulesVersion: 7 }))).toMatchObject({
      matches: true,
      message: 'was made under other rules (version 7; these are version 1), and plays the same',
    });
    expect(
      replayed(edited({ rulesVersion: 7, checks: `${recording.checks.slice(0, 598)}??` })).message,
    ).toMatch(/other rules .* tick 300 /);
  });

  test('with damaged inputs, or a forged result', () => {
    expect(replayed(text.replace('100 25x', '110 15x')).message).toMatch(/^is damaged.* tick 101 /);
    expect(replayed(edited({ result: { ...recording.result, score: 16_000 } }))).toMatchObject({
      matches: false,
      firstDifferentTick: recording.result.ticks,
    });
    expect(why(text.replace('25x-64f', '25x-6?f'))).toBe(
      'is a damaged recording: its inputs cannot be read from tick 101',
    );
    expect(why(edited({ inputs: '100' }))).toMatch(/missing from tick 101 of/);
  });
});

test('an edit to content that it does not use, or to art, changes nothing', () => {
  const other = withValueAt(
    withValueAt(pack, ['patterns', 'rain', 'flightSeconds'], 9),
    ['sprites', 'moth', 'scale'],
    9,
  );
  expect(replayed(text, other)).toEqual({ matches: true, changedItems: [] });
});

test('what cannot be played is refused with its cause', () => {
  const swap = (path, value) =>
    edited({ swaps: [{ tick: 50, changes: [{ address: 'rounds/set-a', path, value }] }] });
  expect(why(text.slice(0, 500))).toMatch(/^is not JSON/);
  expect(why(JSON.stringify(pack))).toMatch(/^is not a recording/);
  expect(why(edited({ formatVersion: 3 }))).toMatch(/newer than this Setpiece/);
  expect(why(edited({ seed: undefined }))).toBe('is a damaged recording: "seed" is missing');
  expect(
    why(edited({ result: { ...recording.result, ticks: 1e12 }, inputs: '9999999 '.repeat(1000) })),
  ).toMatch(/limit of two hours/);
  expect(why(edited({ play: 'rounds/none' }))).toBe(
    'cannot be played from tick 1: the content has no rounds/none',
  );
  expect(why(edited({ play: 'ships/interceptor' }))).toMatch(/cannot be played alone/);
  expect(why(swap(['waves', 0, 'pattern'], 'none'))).toBe(
    'cannot be played from tick 51: the content has no patterns/none',
  );
  expect(why(swap(['scoring'], 'high'))).toMatch(/tick 51: rounds\/set-a: scoring: must be an object/);
  expect(why(swap(['timing']))).toMatch(/tick 51: rounds\/set-a: timing: is missing/);
});

test('whatever value is damaged, the answer is a verdict or a problem', () => {
  const original = JSON.parse(
    textOf(recordingBytes(recordingOf(editedRun(pack, 'campaigns/arcade', 560).timeline))),
  );
  const paths = [];
  const list = (value, path) => {
    paths.push(path);
    if (value && typeof value === 'object')
      for (const key of Object.keys(value).slice(0, 12))
        list(value[key], [...path, Array.isArray(value) ? Number(key) : key]);
  };
  list(original, []);
  const values = fc.constantFrom(
    undefined,
    null,
    -1,
    0,
    1e9,
    '',
    'x',
    'rooms/none',
    'project',
    [],
    {},
    [[]],
    true,
  );
  fc.assert(
    fc.property(fc.constantFrom(...paths.slice(1)), values, (path, value) => {
      try {
        expect(replayed(JSON.stringify(withValueAt(original, path, value))).matches).toBeTypeOf('boolean');
      } catch (error) {
        if (error.name !== 'PackError') throw error;
      }
    }),
    { seed: 4, numRuns: 200 },
  );
});

test('a pin reports a changed outcome, and not a change that leaves the outcome alone', () => {
  const status = (path, value) => checkPin(withValueAt(pack, path, value), 'recordings/a.json', recording);
  const hits = parseInt(recording.result.tally);
  expect(hits).toBeGreaterThan(0);
  expect(status(['rounds', 'set-a', 'timing', 'resultsSeconds'], 9).status).toBe('same');
  expect(status(['rounds', 'set-a', 'scoring', 'pointsPerHit'], 0)).toMatchObject({
    status: 'changed',
    message: expect.stringContaining(
      `${(hits * 300).toLocaleString('en')} points → ${hits} / 40, ${(hits * 150).toLocaleString('en')} points`,
    ),
  });
});

test('a start option is checked by the game that has it', () => {
  expect(why(edited({ from: { level: 0 } }))).toBe('is a damaged recording: "from.level" is not valid');
  expect(why(edited({ from: { pickups: [1] } }))).toBe(
    'is a damaged recording: "from.pickups[0]" is not valid',
  );
  expect(why(edited({ from: 3 }))).toBe('is a damaged recording: "from" is not valid');
  expect(replayed(edited({ from: { room: 2 } })).matches).toBe(true);
});

test('a difference that a corrected rule could explain is not put down to damage alone', () => {
  const partingAt = (play, tick) => {
    const made = recordingOf(editedRun(pack, play, 450).timeline);
    return replayed(recordingBytes({ ...made, checks: made.checks.slice(0, 2 * (tick - 1)) })).message;
  };
  // Its ship is edited at tick 200, its patterns at 201, and a wave is deleted at 420.
  expect(partingAt('rounds/set-a', 201)).toMatch(/^is damaged/);
  expect(partingAt('rounds/set-a', 421)).toMatch(
    /^was made by an earlier Setpiece, which kept hits .* tick 421 /,
  );
  expect(partingAt('dungeons/descent', 9)).toMatch(/^was made by an earlier Setpiece, which had no limits/);
});
