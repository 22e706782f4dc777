import { describe, expect, test } from 'vitest';
import { createRng, generateDungeon, nextRandom } from '../../../content/index.ts';
import { builtInKinds } from '../../../content/kinds/kinds.ts';
import { INWARD, thresholdOf } from '../../../content/kinds/rooms/reach.ts';
import { findProblems } from '../../../content/project/checks.ts';
import { projectOfPack } from '../../../content/project/kept-files.ts';
import { eightDoors, flowOf, planarFlow } from '../../../tests/flows.ts';
import { packWith } from '../../../tests/packs.ts';
import {
  catalogue,
  playOut,
  recordFrame,
  runBot,
  startSession,
  stepUntil,
  textsOf,
} from '../../../tests/play.ts';
import { SOAK, sized } from '../../../tests/soak.ts';
import { playRun } from '../../balance/trial.ts';
import { restore, snapshotOf } from '../../core/copy-state.ts';
import { settingOf } from './setting.ts';

const play = 'dungeons/d';

/** Its rooms have no enemies, so only doors stand in the way. */
const packOf = (flow) =>
  packWith({
    formatVersion: 2,
    rooms: { hall: eightDoors(11, 11) },
    loot: { red: { name: 'Red key', points: 7 }, blue: { name: 'Blue key' } },
    flows: { f: flow },
    dungeons: { d: { zones: [{ flow: 'flows/f', chests: 0 }] } },
  });

const roomsOf = ({ state, content }) => settingOf(state, content).map.rooms;
const nodeOf = (game) => roomsOf(game)[game.state.run.room].node;

/** Rolls the ball at a door from just inside, and on until it is in the next room or has bounced off. */
function rollAt(game, door) {
  const { bodies, run } = game.state;
  const [from, { x, y }, inward] = [run.room, thresholdOf(door, 0.5), INWARD[door.side]];
  const cell = game.content.dungeons.d.cellSize;
  [bodies.x[0], bodies.y[0]] = [x * cell, y * cell];
  for (let tick = 0; tick < 8 && !game.state.ending; tick++) {
    [bodies.speedX[0], bodies.speedY[0]] = [-1200 * inward.x, -1200 * inward.y];
    game.step();
    if (game.events.some(({ type }) => type === 'bounce')) break;
  }
  return run.room !== from;
}

/** Toward a room of the flow that is next to this one. Tells whether the ball got there, at the first try. */
function goTo(game, node) {
  const rooms = roomsOf(game);
  const leadsThere = (from, to) =>
    rooms[to].isCorridor
      ? rooms[to].doors.some((door) => door.to !== from && leadsThere(to, door.to))
      : rooms[to].node === node;
  while (nodeOf(game) !== node) {
    const { room } = game.state.run;
    if (
      !rollAt(
        game,
        rooms[room].doors.find(({ to }) => leadsThere(room, to)),
      )
    )
      return false;
  }
  return true;
}

const KEEP = flowOf(
  'gate-hall hall-cellar cellar-gate gate-den hall-throne',
  { cellar: { gives: ['loot/red'] } },
  {
    'cellar-gate': { oneWay: true },
    'gate-den': { secret: true },
    'hall-throne': { needs: 'loot/red', spends: true },
  },
);

test('a lock waits for its key and uses it up, a one-way door lets nobody back, and a knock finds a secret door', () => {
  const game = startSession(packOf(KEEP), { play });
  const tries = (...nodes) => nodes.map((node) => goTo(game, node));
  expect(tries('den', 'den', 'gate')).toEqual([false, true, true]);
  expect(tries('hall', 'throne', 'throne', 'cellar')).toEqual([true, false, false, true]);
  expect([game.state.run.keys.held, game.state.score]).toEqual([{ 'loot/red': 1 }, 7]);
  expect(textsOf(game)).toContain('Red key');
  expect(tries('gate', 'cellar', 'cellar')).toEqual([true, false, false]);
  expect(tries('gate', 'hall', 'throne', 'throne')).toEqual([true, true, false, true]);
  expect([game.state.run.keys.held, playOut(game).outcome]).toEqual([{ 'loot/red': 0 }, 'won']);
});

test('neither the room nor the map gives away what is behind a secret door', () => {
  const pack = packOf(flowOf('gate-den gate-end', {}, { 'gate-den': { secret: true } }));
  const game = startSession(pack, { play });
  const { accentColor, wellColor } = pack.dungeons.d.look;
  const marks = () => recordFrame(game).boxes.filter(({ color }) => [accentColor, wellColor].includes(color));
  const door = roomsOf(game)[0].doors.find(({ secret }) => secret);
  const cell = () => settingOf(game.state, pack).grid.lines[door.y][door.x];
  expect([cell(), marks()]).toEqual(['#', []]);
  rollAt(game, door);
  expect([cell(), marks().length > 0]).toEqual(['.', true]);
});

test('the bots fetch the key, and the lab counts rooms and no corridors', () => {
  const content = packOf(KEEP);
  for (const bot of ['novice', 'expert']) {
    const { outcome, stages } = playRun(catalogue.games, { content, play, bot, maxTicks: 20_000 }, 1);
    expect([outcome, stages.map(({ index }) => index)]).toEqual(['won', [0, 1, 2, 3]]);
  }
});

test('a rewind hides a found door again, and takes back a key', () => {
  const game = startSession(packOf(KEEP), { play });
  const start = snapshotOf(game);
  const round = () =>
    ['den', 'den', 'gate', 'hall', 'throne', 'cellar', 'hall', 'throne', 'throne'].map((node) =>
      goTo(game, node),
    );
  const first = [round(), game.hash()];
  restore(game, start);
  expect([round(), game.hash()]).toEqual(first);
});

test('a run begins at the start, even where that is the goal', () => {
  const game = startSession(packOf(flowOf('a-b b-c c-a')), { play });
  expect([nodeOf(game), playOut(game).outcome]).toEqual(['a', 'won']);
});

test('a play-test from any room can be finished', () => {
  const pack = packOf(KEEP);
  for (const room of generateDungeon(pack, 'd', 1).rooms.keys())
    expect(playOut(startSession(pack, { play, from: { room } }), runBot()).outcome).toBe('won');
});

test('an edit of the flow keeps the ball in its room, and a new lock stops it', () => {
  const game = startSession(packOf(flowOf('a-b b-c')), { play });
  goTo(game, 'b');
  game.swapPack(packOf(flowOf('a-x a-b b-c', {}, { 'b-c': { needs: 'loot/blue' } })));
  expect([nodeOf(game), goTo(game, 'c'), goTo(game, 'c')]).toEqual(['b', false, false]);
});

describe('on random flows', () => {
  function randomFlow(seed) {
    const rng = createRng(seed, 'locks');
    const odds = (chance) => nextRandom(rng) < chance;
    const key = () => (odds(0.6) ? 'loot/red' : 'loot/blue');
    const flow = planarFlow(seed, 4 + (seed % 3), seed % 3);
    return {
      ...flow,
      rooms: flow.rooms.map((room) => ({ ...room, gives: odds(0.5) ? [key()] : [] })),
      links: flow.links.map((link) => ({
        ...link,
        ...(odds(0.4) && { needs: key(), spends: odds(0.6) }),
        oneWay: odds(0.2),
        secret: odds(0.1),
      })),
    };
  }

  /** Rolls at every door from every situation that the ball can get into. */
  function verdictOfPlay(pack) {
    const game = startSession(pack, { play });
    const nameOf = ({ run: { room, cleared, keys } }) =>
      cleared.some((at) => roomsOf(game)[at].node === pack.flows.f.goal)
        ? 'won'
        : JSON.stringify([
            room,
            keys.found.toSorted(),
            keys.unlocked.toSorted(),
            cleared.filter((at) => roomsOf(game)[at].gives?.[0]).sort(),
          ]);
    const situations = new Map([[nameOf(game.state), game.state]]);
    const sources = new Map();
    for (const [name, state] of situations)
      for (const door of name === 'won' ? [] : roomsOf(game)[state.run.room].doors) {
        game.state = structuredClone(state);
        rollAt(game, door);
        const next = nameOf(game.state);
        if (!situations.has(next)) situations.set(next, game.state);
        sources.set(next, [...(sources.get(next) ?? []), name]);
      }
    if (!situations.has('won')) return 'cannot-finish';
    const hopeful = new Set(['won']);
    for (const name of hopeful) for (const source of sources.get(name) ?? []) hopeful.add(source);
    return hopeful.size < situations.size ? 'soft-lock' : 'green';
  }

  function verdictOfProof(pack) {
    const checks = findProblems(projectOfPack(builtInKinds, pack)).map(({ check }) => check);
    if (checks.includes('cannot-finish')) return 'cannot-finish';
    return checks.includes('soft-lock') || checks.includes('wasted-key') ? 'soft-lock' : 'green';
  }

  test(
    'the proof says what playing every way shows, and a bot finishes each that it calls safe',
    SOAK,
    () => {
      const verdicts = new Set();
      for (let seed = 1; seed <= sized({ short: 6, long: 200 }); seed++) {
        const pack = packOf(randomFlow(seed));
        const verdict = verdictOfProof(pack);
        expect([seed, verdictOfPlay(pack)]).toEqual([seed, verdict]);
        verdicts.add(verdict);
        if (verdict !== 'green') continue;
        const game = stepUntil(
          startSession(pack, { play, seed }),
          ({ outcome, tick }) => outcome || tick > 30_000,
          runBot(),
        );
        expect([seed, game.outcome]).toEqual([seed, 'won']);
      }
      expect(verdicts.size).toBe(3);
    },
  );
});
