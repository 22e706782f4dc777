import { describe, expect, test } from 'vitest';
import { packWith, pathOf, partOfWhole } from '../../../tests/packs.ts';
import {
  playOut,
  recordFrame,
  startSession,
  stepTimes,
  stepUntil,
  SURE_GUN,
  sweep,
  textsOf,
} from '../../../tests/play.ts';
import { createGame } from '../../index.ts';

const roundsPack = partOfWhole('rounds/set-a', 'rounds/set-b', 'rounds/set-c', 'rounds/set-d');
const plain = roundsPack();
const sure = roundsPack((pack) => Object.assign(pack.ships.interceptor.gun, SURE_GUN));
const GOLD = '#ffc94d';
const setA = (pack = plain) => startSession(pack, { play: 'rounds/set-a' });
const hitsUpTo = (hits) => (game) => ({ fire: game.score < hits * 150 });
const resultsAfter = (hits) =>
  stepUntil(setA(sure), (game) => game.state.stage.phase === 'results', hitsUpTo(hits));

/** A game of one pattern, with a ship and lanes of the test's choosing. */
function arena(lanes, { ship = {}, pattern = {} } = {}) {
  const round = {
    ship: 's',
    waves: [{ pattern: 'p' }],
    timing: { openingSeconds: 0, resultsSeconds: 0 },
    scoring: { pointsPerHit: 1, bonusPerHit: 0, perfectBonus: 0 },
  };
  return startSession(
    packWith({ ships: { s: ship }, patterns: { p: { ...pattern, lanes } }, rounds: { r: round } }),
    { play: 'rounds/r' },
  );
}
const hovering = (x, y, ships = 1) => ({ ships, start: 'with-previous', path: pathOf([[x, y]]) });

describe('a bonus round', () => {
  test.each([
    [0, 0],
    [32, 9600],
    [39, 11_700],
    [40, 16_000],
  ])('%i hits score %i in all, in every set', (hits, total) => {
    for (const play of ['rounds/set-a', 'rounds/set-b', 'rounds/set-c', 'rounds/set-d']) {
      expect(playOut(createGame(sure, { play, seed: 1 }), hitsUpTo(hits))).toMatchObject({
        score: total,
        outcome: 'won',
      });
    }
  });

  test('left alone, it takes 2.5 s, then 723 ticks (687 in set A), then 3.5 s, and harms nobody', () => {
    expect(playOut(createGame(plain, { play: 'rounds/set-b' }))).toMatchObject({
      tick: 150 + 723 + 210,
      outcome: 'won',
    });
    expect(playOut(setA()).tick).toBe(150 + 687 + 210);
  });

  test('it ends as soon as the last alien is destroyed', () => {
    const game = stepUntil(setA(sure), ({ score }) => score === 6000, hitsUpTo(40));
    expect(game.state.stage).toMatchObject({ phase: 'results', phaseTicks: 0 });
    expect(game.tick).toBeLessThan(150 + 687);
  });

  test('it opens with a gold title over its subtitle, with "BONUS" in the HUD and no alien', () => {
    const game = stepTimes(setA(), 149);
    const { texts, sprites } = recordFrame(game);
    expect(texts.map(({ text }) => text)).toEqual([
      'SCORE 0',
      'BONUS',
      '0 / 40',
      'BONUS ROUND',
      'Take them out!',
    ]);
    expect(texts[3].color).toBe(GOLD);
    expect(sprites.map(({ name }) => name)).toEqual(['Interceptor']);
    expect(recordFrame(stepTimes(game, 1)).sprites.map(({ name }) => name)).toEqual(['Moth', 'Interceptor']);
    expect(textsOf(game)).toHaveLength(3);
  });

  test('the bonus counts up for 1 s, and only then is added', () => {
    const game = resultsAfter(32);
    expect(textsOf(game).slice(3)).toEqual(['BONUS ROUND COMPLETE', 'HIT: 32 / 40', 'BONUS: 0']);
    expect(textsOf(stepTimes(game, 30)).at(-1)).toBe('BONUS: 2,400');
    expect(stepTimes(game, 29).score).toBe(4800);
    expect(stepTimes(game, 1).score).toBe(9600);
    expect(textsOf(game).at(-1)).toBe('BONUS: 4,800');
  });

  test('forty hits show a pulsing gold "PERFECT!" and 10,000', () => {
    const game = stepTimes(resultsAfter(40), 60);
    const [first, later] = [recordFrame(game).texts[4], recordFrame(stepTimes(game, 10)).texts[4]];
    expect(first).toMatchObject({ text: 'PERFECT!', color: GOLD });
    expect(later.size).not.toBeCloseTo(first.size);
    expect(textsOf(game).at(-1)).toBe('BONUS: 10,000');
  });

  test.each([
    [39, 'Fanfare'],
    [40, 'Perfect fanfare'],
  ])('%i hits sound the opening, a pop for each, and the %s', (hits, fanfare) => {
    const game = setA(sure);
    const scene = game.createScene();
    const heard = [];
    while (!game.outcome) {
      game.step(hitsUpTo(hits)(game));
      for (const event of game.events)
        scene.react(event, game.state, game.content, ({ name }) => heard.push(name));
    }
    expect(heard.filter((name) => name !== 'Shot')).toEqual(['Ready', ...Array(hits).fill('Pop'), fanfare]);
  });

  test('a gold shimmer trails an alien, and ends with it', () => {
    const game = stepTimes(
      arena(
        [
          {
            ships: 1,
            path: pathOf([
              [0, 300],
              [600, 300],
            ]),
          },
          hovering(0, -500),
        ],
        { ship: { gun: SURE_GUN } },
      ),
      90,
    );
    const glints = () => recordFrame(game).boxes.filter(({ color, y }) => color === GOLD && y > 0);
    expect(glints().length).toBeGreaterThan(10);
    expect(glints().every(({ x }) => x > 240 && x < 310)).toBe(true);
    game.step({ fire: true });
    expect([game.score, glints().length]).toEqual([1, 0]);
  });
});

test('aliens stay upright, or turn so that their lower edge leads', () => {
  const turnOf = (facing) =>
    recordFrame(
      stepTimes(
        arena(
          [
            {
              path: pathOf([
                [0, 300],
                [600, 300],
              ]),
            },
          ],
          { pattern: { facing } },
        ),
        5,
      ),
    ).sprites[0].turn;
  expect([turnOf('upright'), turnOf('heading')]).toEqual([0, -Math.PI / 2]);
});

describe('hits', () => {
  const oneShot = (game) => playOut(game, ({ tick }) => ({ fire: tick === 0 })).score;

  test('one bullet takes one alien, the nearest', () => {
    const game = arena([hovering(300, 200), hovering(300, 400, 3)], {
      ship: { gun: { bulletSpeed: 90_000 } },
      pattern: { staggerSeconds: 0 },
    });
    expect(oneShot(game)).toBe(1);
    expect(game.state.stage.destroyed).toEqual([[1]]);
  });

  test('stay with their ships when a wave or a lane is deleted or moved in play', () => {
    const packOf = (waves, lanes = [hovering(100, 300), hovering(300, 300)]) =>
      packWith({
        patterns: {
          hit: { flightSeconds: 9, lanes },
          aside: { flightSeconds: 9, lanes: [hovering(500, 300, 2)] },
        },
        rounds: { r: { waves: waves.map((pattern) => ({ pattern })), timing: { openingSeconds: 0 } } },
      });
    const hitsAfter = (pack) => {
      const game = stepTimes(startSession(packOf(['aside', 'hit', 'aside']), { play: 'rounds/r' }), 60, {
        fire: true,
      });
      game.swapPack(pack);
      return game.state.stage.destroyed;
    };
    expect(hitsAfter(packOf(['aside', 'aside']))).toEqual([[], []]);
    expect(hitsAfter(packOf(['hit', 'aside']))).toEqual([[1], []]);
    expect(hitsAfter(packOf(['aside', 'aside', 'hit']))).toEqual([[], [], [1]]);
    expect(hitsAfter(packOf(['hit'], [hovering(300, 300)]))).toEqual([[0]]);
    expect(hitsAfter(packOf(['hit'], [hovering(100, 300)]))).toEqual([[]]);
  });

  test('an alien off screen cannot be hit', () => {
    expect([oneShot(arena([hovering(300, -1)])), oneShot(arena([hovering(300, 1)]))]).toEqual([0, 1]);
  });

  test('the boxes decide: half of 40 px and half of 8 px reach 24 px', () => {
    expect([oneShot(arena([hovering(323.9, 300)])), oneShot(arena([hovering(324.1, 300)]))]).toEqual([1, 0]);
  });
});

describe('the ship', () => {
  test('moves at its own speed by key or pointer, and stays on the field', () => {
    expect(stepTimes(setA(), 30, { moveX: 1 }).state.player.x).toBe(525);
    expect(stepTimes(setA(), 30, { pointerX: 0 }).state.player.x).toBe(75);
    expect(stepTimes(setA(), 30, { pointerX: 333 }).state.player.x).toBe(333);
    expect(stepTimes(setA(), 99, { moveX: 50 }).state.player.x).toBe(585);
    expect(stepTimes(setA(), 9, { moveX: NaN, pointerX: NaN }).state.player.x).toBe(300);
  });

  test('fires at exactly its rate, even one that does not divide 60', () => {
    const game = setA(roundsPack((pack) => (pack.ships.interceptor.gun.shotsPerSecond = 7)));
    let shots = 0;
    for (let tick = 0; tick < 595; tick++)
      shots += stepTimes(game, 1, { fire: true }).events.filter(({ type }) => type === 'shot').length;
    expect(shots).toBe(70);
  });
});

describe('createGame', () => {
  test('the same inputs give the same hash, and other inputs another', () => {
    const hashOf = (inputFor?) =>
      playOut(createGame(plain, { play: 'rounds/set-c', seed: 5 }), inputFor).hash();
    expect(hashOf(sweep)).toBe(hashOf(sweep));
    expect(hashOf(sweep)).not.toBe(hashOf());
  });

  test('a finished game stays as it is', () => {
    const game = playOut(setA(), sweep);
    const hash = game.hash();
    expect(stepTimes(game, 5, { fire: true }).hash()).toBe(hash);
  });

  test('a pack of one pattern plays with the built-in ship and art', () => {
    const pack = packWith({
      patterns: {
        p: {
          lanes: [
            {
              path: pathOf([
                [300, -50],
                [300, 850],
              ]),
            },
          ],
        },
      },
    });
    expect(playOut(createGame(pack, { play: 'patterns/p' }), () => ({ fire: true })).score).toBe(
      8 * 150 + 10_000,
    );
  });

  test('a swapped pack shows on the next frame, with no restart', () => {
    const game = stepTimes(arena([hovering(100, 100)]), 30);
    game.swapPack(arena([hovering(450, 200)]).content);
    expect(recordFrame(game).sprites[0]).toMatchObject({ x: 450, y: 200 });
    expect(game.tick).toBe(30);
  });

  test('hits on waves that a swap removes are forgotten', () => {
    const game = stepUntil(setA(sure), ({ score }) => score === 12 * 150, hitsUpTo(12));
    game.swapPack(roundsPack((pack) => (pack.rounds['set-a'].waves.length = 1)));
    expect(textsOf(game)).toContain('8 / 8');
  });

  test('what cannot be played is refused by name, and a bad swap changes nothing', () => {
    expect(() => createGame(plain, { play: 'rounds/nope' })).toThrow(/no rounds\/nope.*set-a/);
    expect(() => createGame(plain, { play: 'sprites/moth' })).toThrow(/cannot be played/);
    const game = setA();
    expect(() => game.swapPack(packWith({}))).toThrow(/no rounds\/set-a/);
    expect(playOut(game).tick).toBe(1047);
  });
});
