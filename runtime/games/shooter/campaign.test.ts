import { describe, expect, test } from 'vitest';
import { createFlights } from '../../../content/index.ts';
import { partOfWhole } from '../../../tests/packs.ts';
import {
  has,
  playOut,
  recordFrame,
  startSession,
  stepTimes,
  stepUntil,
  SURE_GUN,
  textsOf,
} from '../../../tests/play.ts';

const arcadePack = partOfWhole('campaigns/arcade');
const plain = arcadePack();
const start = (pack = plain, from = {}, seed = 1) =>
  startSession(pack, { play: 'campaigns/arcade', seed, from });
const edited = (edit) => arcadePack((pack) => edit(pack.campaigns.arcade, pack));
const peaceful = (edit = (_campaign, _pack) => {}) =>
  edited((campaign, pack) => {
    Object.assign(campaign.fire, { shotsPerSecond: 0 });
    Object.assign(campaign.swoops, { patterns: [] });
    Object.assign(campaign.ufo, { everySeconds: 0 });
    Object.assign(campaign.drops, { table: undefined });
    edit(campaign, pack);
  });
const inPhase = (phase) => (game) => game.state.stage.phase === phase;

/** Goes for drops, else for the lowest alien, with fire held. It does not dodge. */
const hunt = ({ state: { stage } }) => ({
  pointerX: (stage.drops?.[0] ?? stage.aliens?.at(-1))?.x,
  fire: true,
});

function countEvents(game, ticks, type, input?) {
  let count = 0;
  for (let tick = 0; tick < ticks; tick++)
    count += stepTimes(game, 1, input).events.filter((event) => event.type === type).length;
  return count;
}

test('levels 1 to 21 meet sets A, B, C, D, A; nothing hostile happens in them, and nothing is left over', () => {
  const game = start(edited((campaign) => (campaign.lives = 99)));
  const levels = [];
  while (game.state.level <= 21) {
    const { level, stage, lives, bullets } = game.state;
    // What happened on the last tick of the level before is not this one's.
    game.events.length = 0;
    const seen = { level, plays: stage.address, events: new Set(), sprites: new Set(), livesLost: 0 };
    expect([bullets, stage.shots ?? [], stage.drops ?? [], stage.aliens ?? [], stage.ufo]).toEqual([
      [],
      [],
      [],
      [],
      undefined,
    ]);
    expect(recordFrame(game).sprites.filter(({ name }) => !name.endsWith('capsule'))).toMatchObject([
      { name: 'Interceptor' },
    ]);
    const watch = () => {
      for (const { type } of game.events) seen.events.add(type);
      if (game.tick % 10 === 0)
        for (const { name, y } of recordFrame(game).sprites) if (y < 770) seen.sprites.add(name);
      return hunt(game);
    };
    stepUntil(game, ({ state }) => state.level !== level, watch);
    levels.push({ ...seen, livesLost: Math.max(0, lives - game.state.lives) });
  }

  expect(levels.map(({ level }) => level)).toEqual(Array.from({ length: 21 }, (_, index) => index + 1));
  const bonus = levels.filter(({ plays }) => plays);
  expect(bonus.map(({ level, plays }) => `${level} ${plays}`)).toEqual([
    '4 rounds/set-a',
    '8 rounds/set-b',
    '12 rounds/set-c',
    '16 rounds/set-d',
    '20 rounds/set-a',
  ]);
  const HOSTILE = ['enemy-shot', 'swoop', 'ufo', 'pickup', 'death'];
  for (const { events, sprites, livesLost } of bonus) {
    expect([HOSTILE.filter((type) => events.has(type)), livesLost]).toEqual([[], 0]);
    expect(sprites).toEqual(new Set(['Interceptor', 'Bolt', 'Moth', 'Jelly', 'Beetle', 'Watcher']));
  }
  expect(HOSTILE.filter((type) => levels.some(({ events }) => events.has(type)))).toEqual(HOSTILE);
});

describe('an ordinary level', () => {
  test('opens with "LEVEL N" for 2.5 s, and then a formation of four types arrives', () => {
    const game = stepTimes(start(peaceful(), { level: 3 }), 149);
    expect(textsOf(game)).toEqual(['SCORE 0', 'LEVEL 3', 'SHIPS 3', 'LEVEL 3']);
    expect(game.state.stage.aliens).toEqual([]);
    expect(textsOf(stepTimes(game, 1))).toHaveLength(3);
    const names = recordFrame(stepTimes(game, 90)).sprites.map(({ name }) => name);
    expect(
      ['Watcher', 'Beetle', 'Jelly', 'Moth'].map((type) => names.filter((name) => name === type).length),
    ).toEqual([6, 6, 6, 12]);
  });

  test('its size and its rates rise with the level', () => {
    const pack = edited(
      (campaign) =>
        Object.assign(campaign.timing, { safeSeconds: 60, respawnSeconds: 0 }) && (campaign.lives = 99),
    );
    const fightAt = (level) => stepUntil(start(pack, { level }), inPhase('fight'));
    expect([1, 5, 11, 31].map((level) => fightAt(level).state.stage.aliens.length)).toEqual([30, 35, 45, 50]);
    // Over 300 s: 0.9 shots a second and a swoop every 4.5 s in level 1, and 1.9 times as many in level 11.
    for (const [level, shots, swoops] of [
      [1, 270, 66.7],
      [11, 513, 126.7],
    ]) {
      const game = fightAt(level);
      const events = Array.from({ length: 18_000 }, () => [...stepTimes(game, 1).events]).flat();
      const countOf = (wanted) => events.filter(({ type }) => type === wanted).length;
      expect(Math.abs(countOf('enemy-shot') / shots - 1)).toBeLessThan(0.1);
      expect(Math.abs(countOf('swoop') / swoops - 1)).toBeLessThan(0.1);
    }
  });

  test('the formation stays on the field, however wide it grows', () => {
    const game = stepTimes(start(peaceful((campaign) => (campaign.formation.columns = 24))), 300);
    for (let tick = 0; tick < 500; tick++)
      expect(stepTimes(game, 1).state.stage.aliens.every(({ x }) => x > 19 && x < 581)).toBe(true);
  });

  test('each type takes its hit points and gives its points; then the next level begins', () => {
    const game = start(peaceful((_, pack) => Object.assign(pack.ships.interceptor.gun, SURE_GUN)));
    expect(countEvents(game, 260, 'graze', { fire: true })).toBe(6);
    expect(game.score).toBe(6 * (150 + 80 + 60 + 2 * 40));
    expect(stepTimes(game, 60).state.level).toBe(2);
  });

  test('a swoop leaves the formation, merges into the authored pattern, and comes back to its place', () => {
    const pack = peaceful((campaign) =>
      Object.assign(campaign.swoops, { patterns: ['dive-hook'], everySeconds: 10 }),
    );
    const game = stepUntil(start(pack), has('swoop'), () => ({ moveX: -1 }));
    const alien = game.state.stage.aliens.find(({ doing }) => doing.type === 'swooping');
    const { y: homeY, doing } = alien;
    stepTimes(game, 1);
    expect(Math.hypot(alien.x - alien.previous.x, alien.y - alien.previous.y)).toBeLessThan(8);
    stepTimes(game, 199);
    const { x, y } = createFlights(pack, 'dive-hook')[0].poseAt(200 / 60);
    expect([alien.x, alien.y]).toEqual([
      expect.closeTo(doing.mirrored ? 600 - x : x, 0),
      expect.closeTo(y, 0),
    ]);
    stepUntil(game, () => alien.doing.type === 'resting');
    expect([alien.y, alien.turn]).toEqual([homeY, 0]);
  });

  test('a UFO passes, harmless, and is worth its points', () => {
    const withUfo = (gun) =>
      stepUntil(
        start(
          peaceful((campaign, pack) => {
            Object.assign(campaign, {
              ufo: { ...campaign.ufo, everySeconds: 2 },
              formation: { ...campaign.formation, top: 2000, arriveSeconds: 0.1 },
            });
            Object.assign(pack.ships.interceptor.gun, gun);
          }),
        ),
        has('ufo'),
      );
    // 600 px and twice its width of 54, at 150 px/s.
    const passing = withUfo({});
    expect(stepTimes(passing, 280).state.stage.ufo.y).toBe(78);
    expect([stepTimes(passing, 5).state.stage.ufo, passing.state.lives]).toEqual([undefined, 3]);
    expect(stepUntil(withUfo(SURE_GUN), has('hit'), () => ({ fire: true })).score).toBe(500);
  });
});

describe('lives', () => {
  test('a hit costs a life and the power-ups; the next ship comes after 1.5 s, safe for 2 s', () => {
    const pack = edited(
      (campaign, { pickups }) =>
        Object.assign(campaign.fire, { shotsPerSecond: 30, bulletSpeed: 3000, aimDegrees: 80 }) &&
        (pickups['rapid-fire'].effect.seconds = 600),
    );
    const game = stepUntil(start(pack, { pickups: ['rapid-fire'] }), has('death'));
    expect(game.state).toMatchObject({ lives: 2, powerUps: [] });
    expect(countEvents(game, 90, 'shot', { fire: true })).toBe(0);
    expect(countEvents(game, 119, 'death')).toBe(0);
    expect(countEvents(game, 10, 'death')).toBe(1);
  });

  test('a swooping alien that crashes into the ship costs a life, and dies', () => {
    const game = stepUntil(
      start(peaceful((campaign) => (campaign.swoops.patterns = ['dive-weave']))),
      has('death'),
    );
    expect([game.state.lives, game.state.stage.aliens.length]).toEqual([2, 29]);
    expect([80, 120, 160, 400]).toContain(game.score);
  });

  test('with the last one gone, "GAME OVER" shows for 3 s and the game is lost', () => {
    const game = stepUntil(start(), has('lost'));
    expect([textsOf(stepTimes(game, 179)), game.outcome]).toEqual([
      expect.arrayContaining(['GAME OVER', 'SHIPS 0']),
      undefined,
    ]);
    expect(stepTimes(game, 1).outcome).toBe('lost');
  });

  test('score earns extra lives, and clearing the last level wins', () => {
    const pack = peaceful(
      (campaign, { ships }) =>
        Object.assign(campaign, { levels: 4, extraLifePoints: 10_000 }) &&
        Object.assign(ships.interceptor.gun, SURE_GUN),
    );
    const game = playOut(start(pack), () => ({ fire: true }));
    expect([game.outcome, game.score, game.state.lives]).toEqual(['won', 3 * 2220 + 16_000, 5]);
    expect(textsOf(game)).toContain('ALL CLEAR!');
  });
});

describe('power-ups', () => {
  const withActive = (...pickups) => start(peaceful(), { pickups });

  test('drop from kills as the table says, and are collected by touch', () => {
    const pack = peaceful((campaign, { tables }) => {
      campaign.drops.table = 'power-ups';
      tables['power-ups'].entries = [{ item: 'pickups/spread-shot', weight: 1 }];
    });
    const game = stepUntil(start(pack), has('hit'), hunt);
    expect(game.state.stage.drops).toMatchObject([{ pickup: 'spread-shot' }]);
    stepUntil(game, has('pickup'), (each) => ({ pointerX: hunt(each).pointerX }));
    expect(game.state.powerUps).toEqual([{ pickup: 'spread-shot', ticksLeft: 720 }]);
    // Every kill dropped one, and one of those was caught.
    expect(game.state.stage.drops).toHaveLength(30 - game.state.stage.aliens.length - 1);
  });

  test('rapid fire doubles the rate until its 12 s are over', () => {
    const game = start(
      peaceful((campaign) => (campaign.timing.openingSeconds = 60)),
      { pickups: ['rapid-fire'] },
    );
    expect([
      countEvents(game, 720, 'shot', { fire: true }),
      countEvents(game, 720, 'shot', { fire: true }),
    ]).toEqual([120, 60]);
  });

  test('spread shot fires three bullets 10° apart, with rapid fire too', () => {
    const game = stepTimes(withActive('spread-shot', 'rapid-fire'), 7, { fire: true });
    const degrees = game.state.bullets.map(
      ({ speedX, speedY }) => (Math.atan2(speedX, -speedY) * 180) / Math.PI,
    );
    expect(degrees).toEqual([-10, 0, 10, -10, 0, 10].map((value) => expect.closeTo(value)));
  });

  test('are carried into a bonus round with their timers running', () => {
    const pack = peaceful((_, { ships }) => Object.assign(ships.interceptor.gun, SURE_GUN));
    const game = stepUntil(
      start(pack, { level: 3, pickups: ['rapid-fire'] }),
      ({ state }) => state.level === 4,
      () => ({ fire: true }),
    );
    expect(stepTimes(game, 200).state).toMatchObject({
      stage: { type: 'bonus', phase: 'waves' },
      powerUps: [{ ticksLeft: 720 - game.tick }],
    });
    expect(stepTimes(game, 720 - game.tick).state.powerUps).toEqual([]);
  });
});

describe('the options of a bonus round', () => {
  const setAWith = (options) =>
    edited((campaign, { rounds }) => {
      campaign.levels = 0;
      Object.assign(rounds['set-a'], options);
    });
  const waveTicks = (pack, level) => stepUntil(start(pack, { level }), inPhase('results')).tick - 150;

  test('change nothing while they are off', () => {
    expect(waveTicks(plain, 20)).toBe(687);
  });

  test('later cycles fly faster or tighter, and the first does not', () => {
    // The last wave starts at 8 s; its ships enter over 0.45 s and fly for 3 s.
    const faster = setAWith({ laterCycles: { fasterPercent: 50 } });
    expect([4, 20, 36].map((level) => waveTicks(faster, level))).toEqual(
      [687, (8 + 0.45 + 2) * 60, (8 + 0.45 + 1.5) * 60].map(Math.round),
    );
    expect(waveTicks(setAWith({ laterCycles: { tighterPercent: 50 } }), 20)).toBe(
      Math.round((8 + 0.3 + 3) * 60),
    );
  });

  test('hits without a miss raise a multiplier, and a miss resets it', () => {
    const pack = edited((_, { rounds, ships }) => {
      rounds['set-a'].streak = { maxMultiplier: 3, hitsPerStep: 2 };
      Object.assign(ships.interceptor.gun, SURE_GUN);
    });
    const game = start(pack, { level: 4 });
    const isAlienInView = () =>
      recordFrame(game).sprites.some(
        ({ name, x, y }) => name !== 'Interceptor' && y > 20 && y < 700 && x > 20 && x < 580,
      );
    const nextHit = () =>
      stepUntil(game, isAlienInView) &&
      stepTimes(game, 1, { fire: true }).events.find(({ type }) => type === 'hit').points;
    expect(Array.from({ length: 8 }, nextHit)).toEqual([150, 150, 300, 300, 450, 450, 450, 450]);
    expect(textsOf(game)).toContain('STREAK ×3');
    stepTimes(game, 1, { fire: true });
    expect(nextHit()).toBe(150);
  });

  test('a tint is washed over the background', () => {
    expect(recordFrame(start(setAWith({ look: { tint: '#5500aa' } }), { level: 4 })).fills).toEqual([
      '#090b16',
      '#5500aa',
    ]);
  });
});

describe('edits during play', () => {
  test('what is gone from the pack goes from the game, which plays on', () => {
    const rich = edited((campaign, { tables }) => {
      tables['power-ups'].entries[2].weight = 0;
      campaign.lives = 99;
    });
    const game = stepUntil(
      start(rich, { pickups: ['rapid-fire'] }),
      ({ state: { stage } }) =>
        stage.drops.length > 0 && stage.aliens.some(({ doing }) => doing.type === 'swooping'),
      hunt,
    );
    const bare = peaceful((campaign, pack) => {
      campaign.aliens.length = 1;
      Object.assign(pack, {
        pickups: {},
        tables: {},
        rounds: {},
        patterns: {},
        dungeons: {},
        enemies: {},
        boards: {},
        menus: {},
      });
      campaign.bonus.rounds = [];
    });
    game.swapPack(bare);
    expect(game.state).toMatchObject({ powerUps: [], stage: { phase: 'fight', drops: [] } });
    expect(new Set(recordFrame(stepTimes(game, 200)).sprites.map(({ name }) => name))).toEqual(
      new Set(['Watcher', 'Interceptor']),
    );
  });

  test('a level that is given something else to play starts again with it', () => {
    const game = stepTimes(start(plain, { level: 4 }), 300);
    game.swapPack(edited((campaign) => campaign.bonus.rounds.reverse()));
    expect(game.state.stage).toMatchObject({ address: 'rounds/set-d', phase: 'opening' });
    game.swapPack(edited((campaign) => (campaign.bonus.every = 5)));
    expect(textsOf(game)).toContain('LEVEL 4');
  });
});

test('the seed decides the fight, and the state is plain data', () => {
  const [one, again, other] = [1, 1, 2].map((seed) =>
    stepUntil(start(plain, {}, seed), ({ tick }) => tick === 800, hunt),
  );
  expect(one.hash()).toBe(again.hash());
  expect(one.state.stage).not.toEqual(other.state.stage);
  Object.assign(again.state, JSON.parse(JSON.stringify(one.state)));
  expect(playOut(again, hunt).hash()).toBe(playOut(one, hunt).hash());
});
