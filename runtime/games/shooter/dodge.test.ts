import { expect, test } from 'vitest';
import { createBullets, createRng, fireAttack, nextRandom, stepBullets } from '../../../content/index.ts';
import { fixed, packWith, refusal, starterPack } from '../../../tests/packs.ts';
import { catalogue, checkPin, timelineOf } from '../../../tests/play.ts';
import { sized } from '../../../tests/soak.ts';
import { createGame } from '../../index.ts';
import { verdictOn } from '../../replay/verdict.ts';
import { dodge } from './dodge.ts';

const down = (x, rest = {}) => ({ do: 'fire', aim: 'absolute', degrees: 90, speed: 300, x, ...rest });
/** Bullets of radius 5 right across the field, but for a gap of this width about this place. */
const wall = (middle, gap) =>
  [-1, 1].flatMap((side) => [
    { do: 'repeat', times: 60 },
    down(`${middle - 300} + ${side} * (${gap / 2 + 5} + 10 * i)`, { depth: 1 }),
  ]);
const packOf = (script, more = {}) =>
  packWith({ attacks: { a: { shape: 'script', shotRadius: 5, lifeSeconds: 10, script } }, ...more });
const judge = (pack, isQuick = true, address = 'attacks/a', phase?) =>
  dodge(catalogue, pack, { address, phase }, isQuick);

function livesLost(pack, { recording }) {
  const timeline = timelineOf(recording, pack).playOut();
  expect(verdictOn(recording, timeline).matches).toBe(true);
  return 3 - timeline.head.state.lives;
}

test('a gap of 70 px takes a hit box of 60 and not of 75, and a player can wait in it', () => {
  const pack = packOf(wall(75, 70));
  const found = judge(pack, false);
  // The wall takes 1.88 s to come, and the 205 px to the gap take 0.46 s.
  expect(found).toMatchObject({
    dodged: true,
    hits: 0,
    largestHitBox: { width: 60 },
    slowestReactionSeconds: 1,
    standStillAt: expect.closeTo(75, -1),
  });
  expect(livesLost(pack, found)).toBe(0);
});

test('a gap that is too narrow has no way, and the recording ends at the moment', () => {
  const pack = packOf(wall(300, 26));
  const found = judge(pack, false);
  expect(found).toMatchObject({
    dodged: false,
    hits: 1,
    seconds: expect.closeTo(2.9, 1),
    largestHitBox: { width: 22.5 },
  });
  expect(livesLost(pack, found)).toBe(1);
});

test.each([
  [61, true],
  [46, false],
])('gaps 440 px apart, with %d ticks between them: %s', (ticks, dodged) => {
  // Each wall takes 8 ticks to pass, and 370 px of the way, at 7.5 px a tick, lie outside both gaps.
  expect(judge(packOf([...wall(80, 100), { do: 'wait', ticks }, ...wall(520, 100)])).dodged).toBe(dodged);
});

test('an aimed stream must be led, and one that hits at once must be learnt', () => {
  const aimed = (times, speed) =>
    packOf([
      { do: 'repeat', times },
      { depth: 1, do: 'fire', speed },
      { depth: 1, do: 'wait', ticks: 6 },
    ]);
  expect(judge(aimed(60, 400))).toMatchObject({ dodged: true, standStillAt: undefined });
  expect(judge(packOf([down(0, { speed: 60_000 })]), false)).toMatchObject({
    dodged: true,
    slowestReactionSeconds: undefined,
  });
});

test('every rank must have a way', () => {
  const byRank = [-1, 1].flatMap((side) => [
    { do: 'repeat', times: 60 },
    down(`${side} * (15 + 60 * rank + 10 * i)`, { depth: 1 }),
  ]);
  expect(judge(packOf(byRank))).toMatchObject({ dodged: false, rank: 0, trials: 3 });
});

test("each phase of a boss is judged alone, with its stage's ship", () => {
  const enemies = {
    boss: { phases: [{ healthPercent: 40, attackEvery: fixed(9), attacks: [{ attack: 'a' }] }] },
  };
  const stages = { s: { ship: 'slim', waves: [{ enemy: 'boss', slots: [{ column: 0, row: 0 }] }] } };
  const slim = { enemies, stages, ships: { slim: { hitBox: { width: 10, height: 10 } } } };
  const answers = (more) =>
    [1, 2].map((phase) => judge(packOf(wall(300, 26), more), true, 'enemies/boss', phase).dodged);
  expect([answers({ enemies }), answers(slim)]).toEqual([
    [true, false],
    [true, true],
  ]);
});

test('a proof can be pinned, and says so when an edit spoils it', () => {
  const { recording } = judge(packOf(wall(75, 70)));
  expect([75, 500].map((middle) => checkPin(packOf(wall(middle, 70)), 'pin', recording).status)).toEqual([
    'same',
    'changed',
  ]);
});

/** Every place that a ship can be in, tick by tick, with its hit box grown or shrunk by a margin. */
function hasWay(pack, margin) {
  const [bullets, rng] = [createBullets({ x: 0, y: 0, ...pack.field }), createRng(1)];
  fireAttack(bullets, pack, 'a', { x: 300, y: 160 });
  let reached = Array.from({ length: 571 }, () => true);
  do {
    stepBullets(bullets, pack, { x: 0, y: 0 }, rng);
    const low = [...bullets.x.keys()].filter(
      (at) => at < bullets.count && Math.abs(bullets.y[at] - 744) < 60,
    );
    const isHit = (x) =>
      low.some(
        (at) =>
          Math.hypot(
            Math.max(0, Math.abs(bullets.x[at] - x) - 15),
            Math.max(0, Math.abs(bullets.y[at] - 744) - 15),
          ) <=
          bullets.radius[at] + margin,
      );
    const [before, stride] = [reached, margin > 0 ? 7 : 8];
    if (low.length > 0 || before.includes(false))
      reached = before.map(
        (_, cell) =>
          before.slice(Math.max(0, cell - stride), cell + stride + 1).includes(true) && !isHit(cell + 15),
      );
  } while (bullets.count > 0);
  return reached.includes(true);
}

test('on random rain it agrees with trying every way, and the game agrees with it', () => {
  const rng = createRng(5);
  const any = (from, to) => Math.round(from + (to - from) * nextRandom(rng));
  const answers = new Set();
  for (let trial = 0; trial < sized({ short: 6, long: 300 }); trial++) {
    const drops = Array.from({ length: trial % 2 ? 40 : 110 }, () => [
      down(any(-300, 300), { degrees: any(80, 100), speed: any(220, 300), radius: any(4, 14) }),
      { do: 'wait', ticks: any(0, 1) },
    ]);
    const pack = packOf(drops.flat());
    const found = judge(pack);
    answers.add(found.dodged);
    expect(livesLost(pack, found), `trial ${trial}`).toBe(found.dodged ? 0 : 1);
    expect(hasWay(pack, found.dodged ? -0.01 : 8), `trial ${trial}`).toBe(found.dodged);
  }
  expect(answers.size).toBe(2);
});

const starter = starterPack();

test.each(sized({ short: ['porch-light'], long: Object.keys(starter.stages) }))(
  '%s can be cleared with no hit',
  (id) => {
    const { dodged, recording } = judge(starter, true, `stages/${id}`);
    const { stage, lives } = timelineOf(recording, starter).playOut().head.state;
    expect([dodged, stage.phase, lives]).toEqual([true, 'cleared', 4]);
  },
);

test("a project's own kind `stages` is refused by name, in a campaign's order and in a trial", () => {
  const plain = packOf([down(0)], { campaigns: { c: {} } });
  const pack = packOf([down(0)], {
    formatVersion: 2,
    kinds: { stages: { fields: [] } },
    own: { stages: { first: {} } },
    campaigns: { c: { order: ['stages/first'] } },
  });
  const message = "plays stages/first, which is of the project's own kind";
  expect(refusal(() => createGame(pack, { play: 'campaigns/c' }))).toMatchObject([
    { item: 'campaigns/c', message },
  ]);
  expect(() => createGame(plain, { play: 'campaigns/c' }).swapPack(pack)).toThrow(message);
  for (const address of ['attacks/a', 'stages/first'])
    expect(refusal(() => judge(pack, true, address))[0].message).toContain('own kind "stages"');
});
