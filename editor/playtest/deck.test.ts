import { expect, test } from 'vitest';
import { withValueAt } from '../../content/data/path.ts';
import { solve } from '../../runtime/games/shooter/solver.ts';
import { Timeline } from '../../runtime/replay/timeline.ts';
import { starterPack } from '../../tests/packs.ts';
import { catalogue, timelineOf } from '../../tests/play.ts';
import { Deck } from './deck.ts';
import { foresee } from './overlays.ts';

const pack = starterPack();
const silent = () => {};
const finish = (deck) => {
  while (deck.work(100));
  return deck;
};

function playing(play, ticks, input = {}, content = pack) {
  const left = [];
  const deck = new Deck(content, new Timeline(catalogue, content, { play, seed: 1 }), (run) =>
    left.push(run),
  );
  const hashes = [deck.session.hash()];
  while (hashes.length <= ticks) hashes.push((deck.step(input, silent), deck.session.hash()));
  return { deck, hashes, left };
}

test('stepping back opens the run for review, which plays the recorded inputs and stops at their end', () => {
  const { deck, hashes } = playing('dungeons/descent', 200, { moveX: 1, fire: true });
  deck.stepBy(-1);
  expect([deck.state.isLive, deck.state.paused, deck.session.hash()]).toEqual([false, true, hashes[199]]);
  deck.seek(20);
  deck.setPaused(false);
  for (let tick = 0; tick < 300; tick++) deck.step({ moveX: -1 }, silent);
  expect([deck.tick, deck.state.paused, deck.session.hash()]).toEqual([200, true, hashes[200]]);
});

test('taking over drops what followed, keeps it as the last run, and records on', () => {
  const { deck, left } = playing('rounds/set-a', 30, { moveX: -1 });
  deck.seek(10);
  deck.takeOver();
  for (let tick = 0; tick < 4; tick++) deck.step({ moveX: 1 }, silent);
  // 7.5 px a tick, from the middle.
  expect(deck.session.state.player.x).toBe(300 - 6 * 7.5);
  expect([deck.state.isLive, deck.state.timeline.tape.toText()]).toEqual([true, '10x-64 4x64']);
  expect(left.map(({ timeline }) => timeline.head.tick)).toEqual([30]);
});

test('an edit in review plays the same inputs again, and undoing it brings back the run', () => {
  const { recording } = solve(catalogue, pack, 'rounds/set-a');
  const deck = finish(
    new Deck(
      pack,
      { title: 'Best', recording, content: pack, timeline: timelineOf(recording, pack) },
      silent,
    ),
  );
  deck.seek(500);
  const hash = deck.session.hash();
  expect([deck.state.was.tally, deck.state.now, deck.state.note]).toEqual(['40 / 40', undefined, undefined]);

  deck.edit(withValueAt(pack, ['patterns', 'rain', 'flightSeconds'], 1));
  expect(deck.state.isBusy).toBe(false);
  // The last wave now comes when the inputs have ended.
  deck.edit(withValueAt(pack, ['rounds', 'set-a', 'waves', 4, 'startSeconds'], 30));
  expect(finish(deck).state.now).toMatchObject({ tally: '32 / 40', score: 9600, outcome: 'won' });
  expect(deck.session.tick).toBe(500);
  deck.edit(pack);
  expect([finish(deck).state.now, deck.session.hash()]).toEqual([undefined, hash]);
});

test('a run that nobody touched does not replace the last run', () => {
  const { deck, left } = playing('rounds/set-a', 30);
  deck.restart();
  expect([left, deck.tick]).toEqual([[], 0]);
});

test('an enemy’s next attack is foreseen with its time, and looking changes nothing', () => {
  const certain = starterPack(({ enemies: { clod }, attacks }) => {
    attacks.only = { name: 'Only', windUpSeconds: 0 };
    Object.assign(clod, { attackEvery: { min: 2, max: 2 }, attacks: [{ attack: 'only', weight: 1 }] });
  });
  // A fight opens with a second in which nothing attacks.
  const { deck, hashes } = playing('enemies/clod', 31, {}, certain);
  expect(foresee(deck.state.timeline, deck.session).map(({ text }) => text)).toEqual([
    'Only in 2.5 s',
    'Only in 2.5 s',
  ]);
  expect(deck.session.hash()).toBe(hashes[31]);
});

test('a run that is stepped to its end opens for review, and can be played from its start', () => {
  const { deck } = playing('patterns/rain', 0);
  deck.stepBy(1000);
  deck.setPaused(false);
  expect([deck.state.was.outcome, deck.state.paused, deck.tick]).toEqual(['won', false, 0]);
});

test('after a loop the run to keep is the one that ended, until the next is played', () => {
  const { deck, left } = playing('patterns/rain', 1000, { fire: true });
  const ended = deck.state.timeline;
  deck.loop();
  // The key is still down, and then the pointer rests on the game through a whole run.
  for (let tick = 0; tick < 1000; tick++) deck.step({ fire: tick < 30, pointerX: 5, pointerY: 5 }, silent);
  deck.loop();
  expect([!!ended.head.outcome, deck.runToKeep === ended, left.length]).toEqual([true, true, 1]);
  for (let tick = 0; tick < 130; tick++) deck.step({ moveX: 1 }, silent);
  expect(deck.runToKeep.tape.length).toBe(130);
});
