// A game with nothing but start, step and draw, among the built-in ones.

import { expect, test } from 'vitest';
import { withValueAt } from '../../content/data/path.ts';
import { readRecording, recordingBytes } from '../../content/recording/recording.ts';
import { heatOf, summaryOf } from '../../runtime/balance/report.ts';
import { createRunner, runTrials } from '../../runtime/balance/trial.ts';
import { playableAddresses, startSession } from '../../runtime/core/catalogue.ts';
import { completeGame } from '../../runtime/core/complete-game.ts';
import { recordingOf, timelineOf } from '../../runtime/replay/replay.ts';
import { Timeline } from '../../runtime/replay/timeline.ts';
import { verdictOn } from '../../runtime/replay/verdict.ts';
import { packWith } from '../../tests/packs.ts';
import { catalogue as builtIn, recordFrame } from '../../tests/play.ts';
import { foresee } from './overlays.ts';
import { Playback } from './playback.ts';

/** A walk to the right, with a gate every 100 pixels. Whoever stands still is bitten. */
const walk = completeGame({
  id: 'walk',
  rulesVersion: 1,
  plays: ['ships'],
  start: (_pack, { from }) => ({ score: 0, x: from?.x ?? 0, bites: 0 }),
  step(state, pack, input, emit) {
    state.score = state.x += input.moveX * pack.ships.a.speed;
    if (!input.moveX) emit({ type: 'damage', amount: 2, by: 'ships/a', x: state.x + 45, y: 70 });
    else emit({ type: state.x % 100 === 0 ? 'stage' : 'footstep' });
    if (state.x === 150) emit({ type: 'loot', item: 'loot/gem' });
    if (!input.moveX && ++state.bites === 3) state.outcome = 'lost';
    if (state.x >= 350) state.outcome = 'won';
  },
  draw: (screen, state) => screen.disc(state.x, 70, 5, '#ffffff'),
  bots: { walker: () => ({ moveX: 1 }) },
});

const catalogue = { ...builtIn, games: [...builtIn.games, walk] };
const pack = packWith({ ships: { a: { name: 'Adder', speed: 50 } }, loot: { gem: { name: 'Gem' } } });
const play = 'ships/a';

function played(from?) {
  const playback = new Playback(pack, new Timeline(catalogue, pack, { play, seed: 1, from }), () => {});
  for (const moveX of [1, 1, 0, 1, 1]) playback.step({ moveX }, () => {});
  return playback;
}

test('it is played, drawn and listed, and its ticks are counted for it', () => {
  const playback = played();
  expect(playableAddresses(catalogue.games, pack)).toEqual([play]);
  expect([playback.tick, playback.session.state]).toEqual([5, { score: 200, x: 200, bites: 1 }]);
  expect(recordFrame(playback.session).discs).toMatchObject([{ x: 200 }]);
  expect(playback.state.timeline.marks.map(({ tick, tone, text }) => `${tick} ${tone} ${text}`)).toEqual([
    '1 plain Footstep',
    '2 stage Stage',
    '3 bad Took 2 damage: Adder',
    '4 plain Footstep',
    '4 good Loot: Gem',
    '5 stage Stage',
  ]);
  expect(foresee(playback.state.timeline, playback.session)).toEqual([]);
});

test('it is rewound, its past is edited, and it is taken over', () => {
  const playback = played();
  playback.seek(2);
  expect([playback.session.tick, playback.session.score]).toEqual([2, 100]);
  playback.edit(withValueAt(pack, ['ships', 'a', 'speed'], 10));
  while (playback.work(100));
  expect([playback.state.was.score, playback.state.now.score, playback.session.score]).toEqual([200, 40, 20]);
  playback.takeOver();
  playback.step({ moveX: -1 }, () => {});
  expect([playback.tick, playback.session.score]).toEqual([3, 10]);
});

test('its recording keeps its own start options, replays, and names the edit that changes it', () => {
  const recording = readRecording(
    catalogue.kinds,
    recordingBytes(recordingOf(played({ x: 7 }).state.timeline)),
  );
  const verdict = (content) => verdictOn(recording, timelineOf(catalogue, recording, content).playOut());
  expect(recording).toMatchObject({ from: { x: 7 }, result: { ticks: 5, score: 207 } });
  expect(verdict(pack)).toEqual({ matches: true, changedItems: [] });
  expect(verdict(withValueAt(pack, ['ships', 'a', 'speed'], 10))).toMatchObject({
    firstDifferentTick: 1,
    changedItems: [play],
  });
});

test('the lab reports its damage, stages and loot, and counts its other events', async () => {
  const trials = ['idle', 'walker'].map((bot) => ({ content: pack, play, bot, maxTicks: 60 }));
  const runner = createRunner(catalogue.games);
  const { runs } = await runTrials(trials, { first: 1, last: 2 }, [async (order) => runner(order)]);
  const [idle, walker] = runs;
  expect(summaryOf(idle)).toMatchObject({ lost: 2, causes: [{ by: play, deaths: 2, damage: 12 }] });
  // The field is 600 pixels wide, so a cell is 30.
  expect(heatOf(idle)).toEqual([{ room: '', visits: 2, damage: 12, cells: [{ x: 1, y: 2, damage: 12 }] }]);
  expect(summaryOf(walker)).toMatchObject({ won: 2, events: [{ type: 'footstep', count: { value: 4 } }] });
  expect(walker[0].stages.map(({ ticks }) => ticks)).toEqual([2, 2, 1]);
  expect(walker[0].chests).toEqual([{ table: '', upgrades: ['loot/gem'] }]);
});

test('another catalogue knows nothing of it', () => {
  expect(() => startSession(builtIn.games, pack, { play })).toThrow('"ships/a" cannot be played');
});
