import { describe, expect, test } from 'vitest';
import { createRng, nextRandom } from '../../../content/index.ts';
import { fixed, packWith, wholePack } from '../../../tests/packs.ts';
import {
  catalogue,
  has,
  playOut,
  recordFrame,
  runBot,
  startSession,
  stepTimes,
  stepUntil,
  textsOf,
} from '../../../tests/play.ts';
import { SOAK, sized } from '../../../tests/soak.ts';
import { playableAddresses } from '../../core/catalogue.ts';
import { isSolid } from '../../rooms/grid.ts';
import { bounce } from './game.ts';
import { heartsOf } from './player.ts';
import { settingOf } from './setting.ts';

const whole = wholePack();
const hearts = ({ state, content }) => heartsOf(settingOf(state, content), state);
const ball = ({ state: { bodies } }) => ({
  x: bodies.x[0],
  y: bodies.y[0],
  speedX: bodies.speedX[0],
  speedY: bodies.speedY[0],
});
const gapTo = ({ state: { bodies } }) => Math.hypot(bodies.x[1] - bodies.x[0], bodies.y[1] - bodies.y[0]);

/** An open room 1,200 px square. The ball is at (220, 620), and one still enemy `cells` to its right. */
function stage({ enemy = {}, attack, player = {}, cells = 5, markers = [], ...rest } = {}) {
  const attacks = attack ? [{ attack: 'a' }] : [];
  const room = {
    rows: Array(30).fill('.'.repeat(30)),
    markers: [{ type: 'start', x: 5, y: 15 }, { x: 5 + cells, y: 15, item: 'enemies/e' }, ...markers],
  };
  const e = { size: fixed(20), speed: fixed(0), attackEvery: fixed(1), attacks, ...enemy };
  return packWith({
    rooms: { r: room },
    enemies: { e },
    attacks: { a: attack ?? {} },
    dungeons: { d: { player, feel: { openingSeconds: 0 } } },
    ...rest,
  });
}
const start = (options?) => startSession(stage(options), { play: 'rooms/r' });

/** Drags by (−x, −y) and lets go. */
function fling(game, x, y) {
  game.step({ pointerX: 300, pointerY: 400, pointerDown: true });
  game.step({ pointerX: 300 - x, pointerY: 400 - y });
  return game;
}

describe('flinging', () => {
  const speedAfter = (game) =>
    [ball(game).speedX, ball(game).speedY].map((speed) => Math.round(speed * (1 + 1.7 / 60)) + 0);

  test('the ball goes opposite to the drag, with a power that grows up to a full drag; a tiny drag does nothing', () => {
    expect(
      [
        [0, 65],
        [0, -500],
        [5, 5],
      ].map(([x, y]) => speedAfter(fling(start(), x, y))),
    ).toEqual([
      [0, 475],
      [0, -950],
      [0, 0],
    ]);
  });

  test('keys turn the aim, and holding fire charges it', () => {
    const game = stepTimes(stepTimes(start(), 60, { moveY: 1 }), 30, { fire: true });
    expect(speedAfter(stepTimes(game, 1))).toEqual([0, 950]);
  });

  test('an aim line shows the way while the pointer is down', () => {
    const game = stepTimes(start(), 1, { pointerX: 300, pointerY: 400, pointerDown: true });
    const dots = () => recordFrame(game).discs.filter(({ x, y }) => Math.abs(x - 220) < 0.01 && y < 600);
    expect(dots()).toEqual([]);
    game.step({ pointerX: 300, pointerY: 600, pointerDown: true });
    expect(dots().length).toBeGreaterThan(10);
  });

  test('a fling during the reload waits for it', () => {
    const game = fling(fling(start(), 0, 130), 0, -130);
    expect([ball(stepTimes(game, 15)).speedY > 0, ball(stepTimes(game, 1)).speedY < 0]).toEqual([true, true]);
  });
});

describe('hitting', () => {
  test('the player has five hearts and a bar; an enemy has a bar; and their touching hurts neither', () => {
    const game = stepTimes(start({ enemy: { movement: 'chase', speed: fixed(200) } }), 200);
    expect([gapTo(game) < 40, hearts(game), game.state.foes[0].damage]).toEqual([true, 5, 0]);
    const { sprites, boxes } = recordFrame(game);
    expect(sprites.filter(({ name }) => name === 'Heart').map(({ frame }) => frame)).toEqual([0, 0, 0, 0, 0]);
    for (const [color, body] of [
      ['#78e0a0', 0],
      ['#ff6b7f', 1],
    ]) {
      expect(boxes.findLast((box) => box.color === color).y).toBeLessThan(
        game.state.bodies.y[body] - game.state.bodies.radius[body],
      );
    }
  });

  test('a hit freezes the game for a moment, and throws the lighter enemy farther than the ball', () => {
    const game = stepUntil(fling(start(), 130, 0), has('hit'));
    const { x } = ball(game);
    expect([ball(stepTimes(game, 3)).x, ball(stepTimes(game, 1)).x > x]).toEqual([x, true]);
    expect(game.state.bodies.speedX[1]).toBeGreaterThan(2 * ball(game).speedX);
  });

  test('a contact counts once however long it lasts, and again only after they part', () => {
    const game = stepUntil(
      fling(start({ player: { bounce: 0, friction: 0 }, enemy: { mass: 0.1 } }), 130, 0),
      has('hit'),
    );
    expect([gapTo(stepTimes(game, 40)) < 36, ball(game).speedX > 500, game.state.foes[0].damage]).toEqual([
      true,
      true,
      1,
    ]);
    stepUntil(fling(stepTimes(fling(game, -60, 0), 40), 130, 0), has('hit'));
    expect(game.state.foes[0].damage).toBe(2);
  });

  test('a quarter heart that is lost shows in the row of hearts', () => {
    const game = start();
    game.state.player.heartsLost = 0.25;
    const last = recordFrame(game)
      .sprites.filter(({ name }) => name === 'Heart')
      .slice(4);
    expect(last).toMatchObject([{ frame: 1 }, { frame: 0, scale: Math.SQRT1_2 }]);
  });

  test('three hits defeat an enemy, score its points and win the room', () => {
    const game = start();
    const [seen, bot] = [[], runBot()];
    playOut(
      game,
      (each) => (
        seen.push(...each.events.filter(({ type }) => type === 'hit' || type === 'kill')),
        bot(each)
      ),
    );
    expect([seen.map(({ type }) => type), game.score, game.outcome]).toEqual([
      ['hit', 'hit', 'kill'],
      100,
      'won',
    ]);
  });
});

describe('enemies', () => {
  test('no two are alike in size, speed or gait', () => {
    const { foes, bodies } = startSession(whole, { play: 'enemies/clod' }).state;
    for (const key of ['size', 'speed', 'gait']) expect(foes[0].rolls[key]).not.toBe(foes[1].rolls[key]);
    expect([
      bodies.radius[1] !== bodies.radius[2],
      bodies.radius.slice(1).every((radius) => radius >= 18 && radius <= 24),
    ]).toEqual([true, true]);
  });

  const moving = (movement, cells, rest = {}) =>
    start({ cells, enemy: { movement, speed: fixed(100), gait: fixed(0), distance: 160, ...rest } });

  test('one that chases closes in at its speed, and one that keeps away backs off to its distance', () => {
    const chase = stepTimes(moving('chase', 20), 180);
    expect(gapTo(chase) - gapTo(stepTimes(chase, 60))).toBeCloseTo(100, -1.1);
    expect(gapTo(stepTimes(moving('keep-away', 2), 400))).toBeCloseTo(160, -1);
  });

  test('one that orbits goes all the way round, and one that wanders gets about', () => {
    const orbit = moving('orbit', 4);
    const places = Array.from({ length: 70 }, () =>
      [
        stepTimes(orbit, 10).state.bodies.x[1] > 220,
        orbit.state.bodies.y[1] > 620,
        Math.abs(gapTo(orbit) - 160) < 20,
      ].join(),
    );
    expect(new Set(places)).toEqual(
      new Set(['true,true,true', 'true,false,true', 'false,true,true', 'false,false,true']),
    );
    const wander = moving('wander', 10);
    expect(
      new Set(Array.from({ length: 20 }, () => Math.round(stepTimes(wander, 120).state.foes[0].heading)))
        .size,
    ).toBeGreaterThan(3);
  });

  test('one that follows a pattern runs along it, there and back', () => {
    const patterns = {
      p: {
        lanes: [
          {
            path: [
              { x: 0.25, y: 0.25 },
              { x: 0.75, y: 0.25 },
            ],
          },
        ],
      },
    };
    const game = stepTimes(
      start({ patterns, enemy: { movement: 'pattern', pattern: 'p', speed: fixed(200), gait: fixed(0) } }),
      400,
    );
    const places = Array.from({ length: 80 }, () => [
      stepTimes(game, 5).state.bodies.x[1],
      game.state.bodies.y[1],
    ]);
    expect([
      Math.min(...places.map(([x]) => x)) < 350,
      Math.max(...places.map(([x]) => x)) > 850,
      places.every(([, y]) => Math.abs(y - 300) < 10),
    ]).toEqual([true, true, true]);
  });

  test('a boss changes its ways when its health falls', () => {
    const game = start({
      attack: {},
      enemy: { mass: 99, attacks: [], phases: [{ healthPercent: 70, attacks: [{ attack: 'a' }] }] },
    });
    expect(stepTimes(game, 300).state.foes[0].memory.chosenSeconds).toEqual({});
    expect(stepUntil(fling(game, 130, 0), has('loose')).state.foes[0].damage).toBe(1);
  });
});

describe('attacks', () => {
  test('a shot is telegraphed, flies at its speed and hurts; then the ball is safe for a second', () => {
    const game = stepTimes(
      start({
        attack: { shape: 'burst', count: 200, gapSeconds: 0.1, speed: 300, damage: 1, color: '#123456' },
      }),
      70,
    );
    expect([
      game.state.projectiles,
      recordFrame(game).discs.some(({ color }) => color === '#123456'),
    ]).toEqual([[], true]);
    const loosed = stepUntil(game, has('loose')).state.clock;
    // 200 px, less the two radii, at 5 px a tick.
    const hurt = stepUntil(game, has('hurt')).state.clock;
    expect([hurt - loosed + 1, hearts(game)]).toEqual([Math.ceil((200 - 15 - 6) / 5), 4]);
    expect(stepUntil(stepTimes(game, 1), has('hurt')).state.clock - hurt).toBe(60);
    expect([playOut(game).outcome, hearts(game)]).toEqual(['lost', 0]);
  });

  test('for a blast the enemy stands still, wobbles and flashes for 0.5 s; it hurts, unless it is dodged', () => {
    const blastAt = () =>
      stepUntil(
        start({
          cells: 3,
          attack: { shape: 'area', radius: 125, windUpSeconds: 0.5, damage: 2 },
          enemy: { movement: 'chase', speed: fixed(60) },
        }),
        has('windUp'),
      );
    const game = blastAt();
    const frames = Array.from({ length: 29 }, () => recordFrame(stepTimes(game, 1)));
    const bodies = frames.map(({ sprites }) => sprites.find(({ name }) => name === 'Clod'));
    expect(new Set(bodies.map(({ x, y }) => `${x} ${y}`)).size).toBe(1);
    expect([bodies.some(({ turn }) => turn > 0.2), bodies.some(({ turn }) => turn < -0.2)]).toEqual([
      true,
      true,
    ]);
    expect(new Set(frames.map(({ discs }) => discs.some(({ color }) => color === '#ffffff')))).toEqual(
      new Set([true, false]),
    );
    expect([hearts(game), hearts(stepTimes(game, 1))]).toEqual([5, 3]);
    expect(hearts(stepUntil(fling(stepTimes(blastAt(), 15), -130, 0), has('blast')))).toBe(5);
  });

  test('a homing shot finds a ball that has moved, and a plain one does not', () => {
    const dodged = (homing) =>
      hearts(
        stepUntil(
          fling(
            stepUntil(start({ cells: 15, attack: { homing, cooldownSeconds: 99 } }), has('loose')),
            0,
            50,
          ),
          has('fizzle'),
        ),
      );
    expect([dodged(0), dodged(90)]).toEqual([5, 4.5]);
  });

  test('a pull draws the ball in, and a wall blocks shots and sight', () => {
    expect(
      ball(stepUntil(start({ attack: { shape: 'area', radius: 300, pull: 500 } }), has('blast'))).x,
    ).toBeGreaterThan(230);
    const walled = (when) => {
      const pack = structuredClone(stage({ attack: { when } }));
      pack.rooms.r.rows[15] = `${'.'.repeat(7)}#${'.'.repeat(22)}`;
      const game = stepTimes(startSession(pack, { play: 'rooms/r' }), 300);
      return [Object.keys(game.state.foes[0].memory.chosenSeconds), hearts(game)];
    };
    expect([walled({}), walled({ lineOfSight: true })]).toEqual([
      [['a'], 5],
      [[], 5],
    ]);
  });
});

describe('chests', () => {
  const upgrade = (sign, changes) => ({ name: 'Secret', category: 'Body', sign, maxStacks: 2, changes });
  const withChests = (u, count = 1) =>
    start({
      cells: 20,
      attack: { damage: 0 },
      upgrades: { u },
      loot: { gold: { name: 'Gold', points: 10 } },
      tables: {
        t: {
          entries: [
            { item: 'upgrades/u' },
            { item: 'loot/gold', guaranteed: true, quantity: { min: 5, max: 500 } },
          ],
        },
      },
      markers: Array.from({ length: count }, (_, index) => ({
        type: 'chest',
        x: 5,
        y: 12 - 3 * index,
        item: 'tables/t',
      })),
    });
  const ask = (game) => stepTimes(stepUntil(fling(stepTimes(game, 30), 0, -130), has('chest')), 20);
  const answer = (game, moveX) => stepTimes(stepTimes(game, 1, { moveX, fire: true }), 1);

  test('a touch pauses the game, warns and asks; the hint is the category, the same for a buff and a debuff', () => {
    const [buff, debuff] = ['buff', 'debuff'].map((sign) => ask(withChests(upgrade(sign))));
    const { clock, bodies } = structuredClone(buff.state);
    expect(stepTimes(buff, 300).state).toMatchObject({ clock, bodies });
    expect(textsOf(buff)).toEqual(
      expect.arrayContaining(['Open the chest?', 'It may help you, or harm you.', 'It has to do with: Body']),
    );
    expect(recordFrame(buff)).toEqual(recordFrame(stepTimes(debuff, 300)));
    expect(textsOf(buff).join()).not.toContain('Secret');
  });

  test('declining is allowed, gives nothing, and does not roll again', () => {
    const game = ask(withChests(upgrade('buff')));
    const { chests, loot } = structuredClone(game.state);
    expect(answer(game, 1).state).toMatchObject({ prompt: undefined, player: { upgrades: {} }, score: 0 });
    ask(stepTimes(fling(stepTimes(game, 30), 0, 40), 60));
    expect([game.state.chests[0].drops, game.state.loot]).toEqual([chests[0].drops, loot]);
    expect(answer(game, -1).score).toBe(chests[0].drops[0].count * 10);
  });

  test('upgrades stack up to their limit, and are listed', () => {
    const game = withChests(upgrade('debuff', [{ stat: 'hearts', operation: 'add', amount: -1 }]), 3);
    expect([1, 2, 3].map(() => hearts(answer(ask(game), -1)))).toEqual([4, 3, 3]);
    expect(textsOf(game)).toContain('▼ Secret ×2');
  });
});

describe('a whole game', () => {
  const fights = playableAddresses(catalogue.games, whole).filter((address) =>
    bounce.plays.includes(address.split('/')[0]),
  );

  test(
    'in seeded random play of every room, enemy, attack, table and upgrade, no body leaves the room',
    SOAK,
    () => {
      expect(fights.length).toBeGreaterThan(45);
      fights.forEach((play, seed) => {
        const game = startSession(whole, { play, seed });
        const rng = createRng(seed);
        for (let tick = 0; tick < sized({ short: 400, long: 6000 }); tick++) {
          game.step({
            pointerX: nextRandom(rng) * 600,
            pointerY: nextRandom(rng) * 800,
            pointerDown: nextRandom(rng) < 0.1,
            fire: nextRandom(rng) < 0.02,
          });
          // A run goes on into other rooms.
          const { grid } = settingOf(game.state, whole);
          const { x, y } = game.state.bodies;
          if (
            x.some(
              (each, body) =>
                !Number.isFinite(each + y[body]) ||
                isSolid(grid, Math.floor(each / 40), Math.floor(y[body] / 40)),
            )
          )
            throw new Error(`${play} at tick ${tick}`);
        }
      });
    },
  );

  test('a play-test shows the item that was asked for', () => {
    const stateOf = (play) => startSession(whole, { play }).state;
    expect(stateOf('enemies/black-hole').foes.map(({ enemy }) => enemy)).toEqual(['black-hole']);
    expect(stateOf('tables/solar-chest')).toMatchObject({
      foes: [],
      chests: Array(3).fill({ table: 'solar-chest' }),
    });
    expect(stateOf('upgrades/muddy').player.upgrades).toEqual({ muddy: 1 });
    expect(
      Object.keys(
        stepTimes(startSession(whole, { play: 'attacks/boulder' }), 900).state.foes[0].memory.chosenSeconds,
      ),
    ).toEqual(['boulder']);
    const whenHurt = wholePack(({ attacks }) => (attacks.pebble.when.health.max = 50));
    expect(
      stepUntil(startSession(whenHurt, { play: 'attacks/pebble' }), has('loose')).state.foes[0].damage,
    ).toBe(1.5);
    expect(
      startSession(whole, { play: 'enemies/black-hole', from: { health: 0.25 } }).state.foes[0].damage,
    ).toBe(22 * 0.75);
    expect(() => stateOf('tables/power-ups')).toThrow(/cannot be played/);
  });

  test('a room with no enemy and no chest stays open to bounce in', () => {
    const empty = wholePack(({ rooms }) => (rooms['proving-ground'].markers = []));
    const game = stepTimes(startSession(empty, { play: 'rooms/proving-ground' }), 600);
    expect([game.state.clock, game.state.ending]).toEqual([600, undefined]);
  });

  test('edits apply at once: a new size, a wall on the ball, and items that are gone', () => {
    const game = stepUntil(
      startSession(whole, { play: 'rooms/proving-ground' }),
      ({ state }) => state.projectiles.length > 0,
    );
    game.swapPack(
      wholePack(({ enemies, rooms }) => {
        for (const enemy of Object.values(enemies)) enemy.size = fixed(30);
        rooms['proving-ground'].rows[13] = '#......#......#';
      }),
    );
    expect([game.state.bodies.radius.slice(1), Math.hypot(ball(game).x - 300, ball(game).y - 540)]).toEqual([
      [30, 30, 30],
      40,
    ]);
    game.swapPack(packWith({ rooms: { 'proving-ground': whole.rooms['proving-ground'] } }));
    expect(
      recordFrame(stepTimes(game, 5))
        .sprites.filter(({ name }) => name !== 'Heart')
        .map(({ name }) => name),
    ).toEqual(['Chest', 'Ball']);
  });
});
