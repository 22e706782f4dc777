// The twin-stick example, played: its doors, its shop, and edits that reach it during a run.

import { expect, test } from 'vitest';
import { openPath } from '../cli/server/disk.ts';
import { withValueAt } from '../content/data/path.ts';
import { builtInKinds } from '../content/kinds/kinds.ts';
import { buildPack } from '../content/project/build.ts';
import { findProblems } from '../content/project/checks.ts';
import game from '../examples/twin-stick/src/game.ts';
import { startSession } from '../runtime/core/catalogue.ts';
import { mapOf, onward, wallsOf } from '../runtime/game.ts';
import { sized, SOAK } from './soak.ts';

const { project } = openPath(builtInKinds, 'examples/twin-stick/content');
const { pack } = buildPack(project);
const TOWER = 'dungeons/tower';

/** With no enemies and no nails, so that only doors stand in the way. */
const peaceful = Object.keys(pack.rooms).reduce(
  (next, id) =>
    withValueAt(
      next,
      ['rooms', id, 'markers'],
      pack.rooms[id].markers.map((marker) =>
        ['enemy', 'boss'].includes(marker.type) ? { ...marker, item: 'loot/coin' } : marker,
      ),
    ),
  withValueAt(pack, ['tiles', 'nails', 'damage'], 0),
);

function runOf(content, play, seed = 1, from = {}) {
  const session = startSession([game], content, { play, seed, from });
  const { state } = session;
  const map = () => mapOf(session.content, state.options);
  function stepTo(place) {
    const { x, y } = wallsOf(map(), state.trail).way(state.hero, place);
    session.step({ moveX: x, moveY: y });
  }
  const times = (ticks, step) => Array.from({ length: ticks }, step);
  return {
    session,
    state,
    map,
    stepTo,
    walkTo: (place) => times(300, () => stepTo(place)),
    wait: (ticks, input = {}) => times(ticks, () => session.step(input)),
  };
}

/** A run that begins beside the first door of a sort, and pushes against it. */
function atDoor(isWanted) {
  const { rooms } = mapOf(peaceful, { play: TOWER, seed: 1 });
  const room = rooms.findIndex(({ doors }) => doors.some(isWanted));
  const door = rooms[room].doors.find(isWanted);
  const run = runOf(peaceful, TOWER, 1, { room });
  const beyond = rooms[door.to].doors.find(({ to }) => to === room).inside;
  function push() {
    Object.assign(run.state.hero, door.inside);
    run.wait(40, { moveX: Math.sign(beyond.x - door.inside.x), moveY: Math.sign(beyond.y - door.inside.y) });
    return run.state.trail.room !== room;
  }
  return { ...run, door, push };
}

test('the content has nothing to warn of', () => {
  expect(findProblems(project)).toEqual([]);
});

test('walking onward fetches each key, spends it, and reaches the top of the tower', SOAK, () => {
  for (let seed = 1; seed <= sized({ short: 2, long: 300 }); seed++) {
    const { session, state, map, stepTo } = runOf(peaceful, TOWER, seed);
    while (!session.outcome && session.tick < 20_000) stepTo(onward(map(), state.trail)?.place ?? state.hero);
    const { held, unlocked } = state.trail;
    // The three flows have four locks between them.
    expect([seed, session.outcome, unlocked.length, held['loot/brass-key'], held['loot/silver-key']]).toEqual(
      [seed, 'won', 4, 0, 0],
    );
  }
});

test('a lock opens only to its own key', () => {
  const { state, push } = atDoor(({ needs }) => needs === 'loot/brass-key');
  state.trail.held = { 'loot/silver-key': 1 };
  expect(push()).toBe(false);
  state.trail.held['loot/brass-key'] = 2;
  expect([push(), state.trail.held]).toEqual([true, { 'loot/silver-key': 1, 'loot/brass-key': 1 }]);
});

test('a one-way door opens from one side, and a secret one to a touch', () => {
  expect(atDoor(({ oneWay }) => oneWay).push()).toBe(true);
  expect(atDoor(({ entryOnly }) => entryOnly).push()).toBe(false);
  const { state, map, door, push } = atDoor(({ secret }) => secret);
  const middle = { x: door.x + door.width / 2, y: door.y + door.height / 2 };
  expect(wallsOf(map(), state.trail).isClear(door.inside, middle)).toBe(false);
  expect(push()).toBe(true);
});

test('a shop sells at the price that the pack has now, to one who can pay', () => {
  const priced = (price) =>
    withValueAt(pack, ['own', 'shops', 'pedlar', 'stock'], [{ item: 'weapons/bellows', price }]);
  const { session, state, walkTo, wait } = runOf(priced(41), 'rooms/pedlars-nook');
  wait(1);
  walkTo(state.prizes[0]);
  expect([state.weapon, state.trail.held]).toEqual([undefined, { 'loot/coin': 40 }]);
  session.swapPack(priced(15));
  wait(1);
  expect(state.trail.held['loot/coin']).toBe(25);
});

test('a weapon is play-tested by holding it, and an edit changes its next volley', () => {
  const { session, state, wait } = runOf(peaceful, 'weapons/bellows');
  wait(1, { fire: true });
  expect(state.sparks).toHaveLength(5);
  wait(60);
  session.swapPack(withValueAt(peaceful, ['own', 'weapons', 'bellows', 'count'], 9));
  wait(1, { fire: true });
  expect(state.sparks).toHaveLength(9);
});

test('a fight goes on through an edit of a number, and begins again when its markers change', () => {
  const { session, state, wait } = runOf(pack, 'rooms/wine-racks');
  wait(30);
  const rolls = state.foes.map(({ roll }) => roll);
  session.swapPack(withValueAt(pack, ['enemies', 'moth', 'hitPoints'], 99));
  wait(1);
  expect(session.state.foes.map(({ roll }) => roll)).toEqual(rolls);
  const bat = { type: 'enemy', x: 3, y: 5, item: 'enemies/bat', chance: 100 };
  session.swapPack(withValueAt(pack, ['rooms', 'wine-racks', 'markers'], [bat]));
  wait(1);
  expect([session.state.foes.map(({ enemy }) => enemy), session.state.trail.isShut]).toEqual([['bat'], true]);
});

test('the scout plays every run to its end, and wins some', SOAK, () => {
  const outcomes = Array.from({ length: sized({ short: 3, long: 200 }) }, (_, seed) => {
    const { session, state } = runOf(pack, TOWER, seed + 1);
    while (!session.outcome && session.tick < 60_000) session.step(game.bots.scout(state, pack));
    return session.outcome;
  });
  expect(new Set(outcomes)).toEqual(new Set(['won', 'lost']));
});
