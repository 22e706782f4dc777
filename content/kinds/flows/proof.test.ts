import { describe, expect, test } from 'vitest';
import { flowOf, planarFlow } from '../../../tests/flows.ts';
import { packWith, warningsAbout } from '../../../tests/packs.ts';
import { sized, SOAK } from '../../../tests/soak.ts';
import { createRng, nextRandom } from '../../math/rng.ts';
import { proveFlow } from '../dungeons/flow-proof.ts';

const loot = { key: {}, red: {}, blue: {} };
const packOf = (flows, rest = {}) => packWith({ formatVersion: 2, loot, flows, ...rest });
const said = (pack, id = 'f') =>
  warningsAbout(pack, `flows/${id}`).map(({ check, message }) => `${check}: ${message}`);
const saidOf = (...parts) => said(packOf({ f: flowOf(...parts) }));

const KEY = { gives: ['loot/key'] };
const LOCK = { needs: 'loot/key', spends: true };

describe('findings', () => {
  test('a key before its lock is green, and the way through goes back for it', () => {
    const pack = packOf({
      f: flowOf('gate-vault gate-well gate-throne', { vault: KEY }, { 'gate-throne': LOCK }),
    });
    expect(proveFlow(pack, 'f')).toMatchObject({
      findings: [],
      through: { doors: 3, backtracking: 1, optional: ['well'], optionalShare: 0.25 },
    });
  });

  test('a key behind its own lock is an error', () => {
    const pack = packOf({ f: flowOf('gate-vault vault-throne', { vault: KEY }, { 'gate-vault': LOCK }) });
    expect(warningsAbout(pack, 'flows/f')).toEqual([
      {
        check: 'cannot-finish',
        severity: 'error',
        path: 'links[0]',
        message:
          '"throne" cannot be reached: the door from "gate" to "vault" needs loot/key, and it lies out of reach, in "vault"',
      },
    ]);
  });

  test('one key for two locks tells the way to get stuck', () => {
    expect(
      saidOf(
        'gate-vault gate-cellar gate-throne',
        { vault: KEY },
        { 'gate-cellar': LOCK, 'gate-throne': LOCK },
      ),
    ).toEqual([
      'soft-lock: a player can get stuck: take loot/key in "vault", open "cellar", and "throne" stays shut',
    ]);
  });

  test('a fault that only one variant has names that variant', () => {
    expect(
      saidOf('gate-vault gate-throne', { vault: { ...KEY, chance: 99 } }, { 'gate-throne': LOCK }),
    ).toEqual([
      expect.stringMatching(/^cannot-finish: when "vault" is not there, "throne" cannot be reached/),
    ]);
  });

  test.each([
    ['lock-bypassed', 'a-b b-c a-c', { a: KEY }, { 'a-c': LOCK }],
    ['unused-key', 'a-b', { a: KEY }, {}],
    ['secret-goal', 'a-b b-c', {}, { 'a-b': { secret: true } }],
  ])('%s', (check, ...parts) => {
    expect(saidOf(...parts)).toEqual([expect.stringMatching(`^${check}: `)]);
  });

  test('a key of an earlier zone opens a later one, and is missed if it can be left behind', () => {
    const zones = [
      { id: 'one', flow: 'flows/first' },
      { id: 'two', flow: 'flows/f' },
    ];
    const checksWith = (links) =>
      said(
        packOf(
          { first: flowOf('a-b a-c', { b: KEY }, links), f: flowOf('d-e', {}, { 'd-e': LOCK }) },
          { dungeons: { d: { zones } } },
        ),
      ).map((each) => each.split(':')[0]);
    expect(checksWith({})).toEqual([]);
    expect(checksWith({ 'a-c': { oneWay: true } })).toEqual(['soft-lock']);
  });

  test('a flow with too many orders says that its proof is partial', () => {
    const cells = Array.from({ length: 40 }, (_, at) => `c${at}`);
    const pack = packOf({
      f: flowOf(
        `${cells.map((cell) => `hub-${cell}`).join(' ')} hub-end`,
        { hub: KEY, ...Object.fromEntries(cells.map((cell) => [cell, KEY])) },
        Object.fromEntries(cells.map((cell) => [`hub-${cell}`, LOCK])),
      ),
    });
    expect(said(pack)).toEqual([expect.stringMatching(/^partial-proof: .*5,000,000 steps/)]);
  });
});

describe('against brute force', () => {
  function randomFlow(seed) {
    const rng = createRng(seed, 'proof');
    const odds = (chance) => nextRandom(rng) < chance;
    const key = () => (odds(0.6) ? 'loot/red' : 'loot/blue');
    const contents = () => ({ gives: [0.5, 0.1].filter(odds).map(key), chance: odds(0.12) ? 50 : 100 });
    const lock = () => odds(0.35) && { needs: key(), spends: odds(0.7) };
    const flow = planarFlow(seed, 3 + (seed % 5), seed % 4);
    return {
      ...flow,
      rooms: flow.rooms.map((room) => ({ ...room, ...contents() })),
      links: flow.links.map((link) => ({ ...link, ...lock(), oneWay: odds(0.2) })),
      sideRooms: [0.4, 0.2].filter(odds).map((_, at) => ({ id: `s${at}`, ...contents(), ...lock() })),
    };
  }

  const everyPick = ([first, ...rest]) =>
    first ? everyPick(rest).flatMap((others) => first.map((one) => [one, ...others])) : [[]];

  /** Each is a list of links. */
  function variantsOf({ start, goal, rooms, links, sideRooms }) {
    const options = ({ id, chance }) => (chance < 100 && id !== start && id !== goal ? [id, ''] : [id]);
    return everyPick(rooms.map(options)).flatMap((there) => {
      const kept = links.filter(({ from, to }) => there.includes(from) && there.includes(to));
      const joined = new Set([start]);
      for (const id of joined)
        for (const { from, to } of kept) if (from === id || to === id) joined.add(from).add(to);
      const hosts = [...joined].filter((id) => id !== goal);
      const ways = sideRooms.map((side) => [
        ...hosts.map((from) => [{ ...side, from, to: side.id }]),
        ...(side.chance < 100 ? [[]] : []),
      ]);
      return everyPick(ways).map((hung) => [...kept, ...hung.flat()]);
    });
  }

  /** Takes one door at a time from every state. One who lingers opens a lock and goes through in two moves. */
  function play({ start, goal, rooms, sideRooms }, links, lingers) {
    const all = [...rooms, ...sideRooms];
    const held = ({ seen, open }, item) =>
      all.flatMap(({ id, gives }) => (seen.includes(id) ? gives : [])).filter((each) => each === item)
        .length - open.filter((at) => links[at].spends && links[at].needs === item).length;
    const first = { room: start, seen: [start], open: [] };
    const states = new Map([[JSON.stringify(first), { state: first, doors: 0, before: [] }]]);
    for (const here of states.values())
      for (const [at, { from, to, needs, oneWay }] of links.entries()) {
        const { room, seen, open } = here.state;
        const isShut = needs && !open.includes(at);
        if (room === goal || (room !== from && (room !== to || oneWay))) continue;
        if (isShut && held(here.state, needs) === 0) continue;
        const there = isShut && lingers ? room : room === from ? to : from;
        const state = {
          room: there,
          seen: all.map(({ id }) => id).filter((id) => id === there || seen.includes(id)),
          open: isShut ? [...open, at].sort((a, b) => a - b) : open,
        };
        const name = JSON.stringify(state);
        if (!states.has(name)) states.set(name, { state, doors: here.doors + 1, before: [] });
        states.get(name).before.push(here);
      }
    const hopeful = new Set([...states.values()].filter(({ state }) => state.room === goal));
    const doors = [...hopeful][0]?.doors;
    for (const { before } of hopeful) for (const each of before) hopeful.add(each);
    return { doors, isStuck: doors !== undefined && hopeful.size < states.size };
  }

  test('the verdict over every variant, and the length of the shortest way', SOAK, () => {
    const verdicts = new Set();
    for (let seed = 1; seed <= sized({ short: 300, long: 20_000 }); seed++) {
      const flow = randomFlow(seed);
      const variants = variantsOf(flow);
      const plays = variants.map((links) => play(flow, links, false));
      const isStuck = plays.some((each) => each.isStuck);
      const expected = [
        plays.some(({ doors }) => doors === undefined) && 'cannot-finish',
        isStuck && 'soft-lock',
        !isStuck && variants.some((links) => play(flow, links, true).isStuck) && 'wasted-key',
      ].filter(Boolean);
      const { findings, through } = proveFlow(packOf({ f: flow }), 'f');
      const found = ['cannot-finish', 'soft-lock', 'wasted-key', 'partial-proof'].filter((name) =>
        findings.some(({ check }) => check === name),
      );
      expect([seed, found]).toEqual([seed, expected]);
      if (flow.sideRooms.length === 0) expect([seed, through?.doors]).toEqual([seed, plays[0].doors]);
      verdicts.add(expected[0] ?? 'green');
    }
    expect([...verdicts]).toEqual(expect.arrayContaining(['green', 'cannot-finish', 'soft-lock']));
  });
});
