import { describe, expect, test } from 'vitest';
import { withValueAt } from '../../content/data/path.ts';
import { editedRun, EDITS, playEdited, randomInputs } from '../../tests/edited-runs.ts';
import { wholePack } from '../../tests/packs.ts';
import { catalogue } from '../../tests/play.ts';
import { restore } from '../core/copy-state.ts';
import { createGame } from '../index.ts';
import { MOST_MARKS, MOST_SNAPSHOTS, Timeline } from './timeline.ts';

const pack = wholePack();

/** The hash after each tick, from a game that knows nothing of snapshots. */
function plainHashes(play, isEdited = true) {
  const game = createGame(pack, { play, seed: 3 });
  const hashes = [game.hash()];
  playEdited(pack, play, 900, {
    swap: (next) => isEdited && game.swapPack(next),
    step: (input) => game.outcome || (game.step(input), hashes.push(game.hash())),
  });
  return hashes;
}

describe.each(Object.keys(EDITS))('%s, edited as it is played', (play) => {
  const hashes = plainHashes(play);
  const { timeline } = editedRun(pack, play);

  test('from every snapshot, it replays to the same hashes', () => {
    expect(hashes.at(-1)).not.toBe(plainHashes(play, false).at(-1));
    expect(timeline.swaps.size).toBe(Object.keys(EDITS[play]).length);
    const session = timeline.sessionAt(0);
    for (const snapshot of timeline.snapshots.toReversed()) {
      restore(session, snapshot);
      while (session.tick < timeline.head.tick) {
        if (session.tick % 25 === 0) expect(session.hash()).toBe(hashes[session.tick]);
        timeline.advance(session);
      }
      expect(session.hash()).toBe(hashes.at(-1));
    }
  });

  test('it seeks to any tick, and a branch from there plays on as the run did', () => {
    for (const tick of [0, 1, 59, 60, 201, 202, 360, 431, 556]) {
      expect(timeline.sessionAt(tick).hash()).toBe(hashes[tick]);
      expect(timeline.branchAt(tick).head.hash()).toBe(hashes[tick]);
    }
    const branch = timeline.branchAt(570);
    for (const input of randomInputs(5, 900).slice(570)) branch.record(input);
    expect([branch.head.hash(), branch.sessionAt(300).hash()]).toEqual([hashes.at(-1), hashes[300]]);
  });
});

test('an edit that is taken back between two ticks leaves no trace, and new art is no swap', () => {
  const timeline = new Timeline(catalogue, pack, { play: 'rounds/set-a', seed: 1 });
  for (let tick = 0; tick < 400; tick++) timeline.record({ fire: true });
  const [hash, tally] = [timeline.head.hash(), timeline.result().tally];
  timeline.swap(withValueAt(pack, ['rounds', 'set-a', 'waves'], []));
  expect(timeline.head.hash()).not.toBe(hash);
  expect(timeline.result().tally).toBe(tally);
  const redrawn = withValueAt(pack, ['sprites', 'moth', 'scale'], 9);
  timeline.swap(redrawn);
  expect(timeline.head.hash()).toBe(hash);
  timeline.record({});
  expect([timeline.swaps.size, timeline.head.content]).toEqual([0, redrawn]);
});

test('an hour of play keeps a bounded number of snapshots and events, and can still be sought in', () => {
  const endless = wholePack(({ campaigns: { arcade } }) =>
    Object.assign(arcade, { levels: 0, extraLifePoints: 100 }),
  );
  const timeline = new Timeline(catalogue, endless, { play: 'campaigns/arcade', seed: 1 });
  let early;
  for (let tick = 0; tick < 216_000; tick++) {
    timeline.record({ pointerX: Math.abs(((tick * 5) % 1200) - 600), fire: true });
    if (tick === 100_000) early = timeline.head.hash();
  }
  expect(timeline.head.tick).toBe(216_000);
  expect(timeline.snapshots.length).toBeLessThanOrEqual(MOST_SNAPSHOTS);
  expect(timeline.marks.length).toBeLessThanOrEqual(MOST_MARKS);
  expect(timeline.marks[0].tick).toBeGreaterThan(1000);
  expect(timeline.sessionAt(100_001).hash()).toBe(early);
});
