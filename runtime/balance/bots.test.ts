import { describe, expect, test } from 'vitest';
import { createRng } from '../../content/index.ts';
import { withoutArt } from '../../content/recording/changes.ts';
import { fixed, packWith, wholePack, walledRoom } from '../../tests/packs.ts';
import { catalogue, playOut, runBot, startSession, stepTimes } from '../../tests/play.ts';
import { createEyes, scatter } from '../core/bot.ts';
import { createGame } from '../index.ts';
import { headlineOf } from './report.ts';
import { playRun } from './trial.ts';

const whole = wholePack();
const runsOf = (play, bot, seeds, seconds = 600, content = whole) =>
  Array.from({ length: seeds }, (_, index) =>
    playRun(catalogue.games, { content, play, bot, maxTicks: 60 * seconds }, index + 1),
  );

describe.each([
  ['rounds/set-b', 6, 60],
  ['campaigns/arcade', 3, 90],
  ['enemies/black-hole', 12, 90],
  ['boards/classic', 6, 100],
])('%s', (play, seeds, seconds) => {
  test('the expert outscores the novice, who outscores idle', () => {
    const [idle, novice, expert] = ['idle', 'novice', 'expert'].map(
      (bot) => headlineOf(runsOf(play, bot, seeds, seconds)).score.mean.value,
    );
    expect(novice).toBeGreaterThan(idle);
    expect(expert).toBeGreaterThan(novice);
  });

  test.each(['novice', 'expert'])(
    'the %s’s inputs alone, in a game with no bot, give the same end',
    (bot) => {
      const inputs = [];
      const run = playRun(
        catalogue.games,
        { content: withoutArt(catalogue.kinds, whole), play, bot, maxTicks: 1500 },
        7,
        inputs,
      );
      const game = createGame(whole, { play, seed: 7 });
      for (const input of inputs) game.step(input);
      expect([game.tick, game.score, game.hash()]).toEqual([run.ticks, run.score, run.hash]);
    },
  );
});

test('a run that does not end is stopped at the limit', () => {
  const content = packWith({ rooms: { empty: walledRoom(9, 9) } });
  expect(runsOf('rooms/empty', 'expert', 1, 5, content)).toMatchObject([{ outcome: 'timeout', ticks: 300 }]);
});

test('a bot goes into each side branch and comes back out', () => {
  const room = walledRoom(11, 11, undefined, { markers: [{ x: 2, y: 2, item: 'enemies/e' }] });
  const content = packWith({
    rooms: { a: room, b: room, c: room, d: room, e: room },
    enemies: { e: { attacks: [] } },
    dungeons: { d: { zones: [{ rooms: 3, chests: 0, branches: { count: fixed(1), length: fixed(2) } }] } },
  });
  for (const { outcome, stages } of runsOf('dungeons/d', 'novice', 3, 300, content))
    expect([outcome, stages.map(({ index }) => index)]).toEqual(['won', [0, 1, 2, 3, 4]]);
});

test('a bot crosses spikes when there is no way round', () => {
  const markers = [
    { type: 'start', x: 2, y: 3 },
    { type: 'chest', x: 12, y: 3 },
  ];
  const { rows } = walledRoom(15, 7);
  const content = packWith({
    tiles: { spikes: { symbol: '^', damage: 0.5 } },
    rooms: { r: { markers, rows: rows.map((row) => row.replace(/^#\.{8}/, '#......^^')) } },
  });
  expect(runsOf('rooms/r', 'expert', 3, 60, content).map(({ outcome }) => outcome)).toEqual([
    'won',
    'won',
    'won',
  ]);
});

describe('human limits', () => {
  test.each([
    ['novice', 24],
    ['expert', 14],
  ])('the %s sees nothing newer than %i ticks', (skill, delay) => {
    const see = createEyes(skill);
    const ages = Array.from({ length: 100 }, (_, tick) => tick - see(tick, () => tick)?.seen).slice(delay);
    expect([Math.min(...ages), Math.max(...ages)]).toEqual([delay, delay + 2]);
  });

  test('errors have the stated deviation', () => {
    const rng = createRng(1);
    const errors = Array.from({ length: 20_000 }, () => scatter(rng, 9));
    expect(Math.hypot(...errors) / Math.sqrt(errors.length)).toBeCloseTo(9, 0.5);
  });

  test('a fling goes where the enemy was when the bot looked', () => {
    const markers = [
      { type: 'start', x: 7, y: 7 },
      { x: 12, y: 7, item: 'enemies/e' },
    ];
    const content = packWith({
      rooms: { r: walledRoom(15, 15, [], { markers }) },
      enemies: { e: { speed: fixed(0), attacks: [] } },
    });
    const game = startSession(content, { play: 'rooms/r' });
    const bot = runBot();
    game.step(bot(game));
    game.state.bodies.x[1] = 100;
    while (game.state.player.flings === 0) game.step(bot(game));
    expect([game.tick, game.state.bodies.speedX[0] > 800]).toEqual([15, true]);
    expect(playOut(stepTimes(game, 1), bot).outcome).toBe('won');
  });
});
