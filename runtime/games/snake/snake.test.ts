import { describe, expect, test } from 'vitest';
import { cellIn, placeIn } from '../../../content/kinds/boards/arena.ts';
import { spriteSize } from '../../../content/kinds/sprites/frames.ts';
import { partOfWhole, walledRoom } from '../../../tests/packs.ts';
import { playOut, recordFrame, startSession, stepTimes, stepUntil, textsOf } from '../../../tests/play.ts';
import { SOAK, sized } from '../../../tests/soak.ts';

const snakePack = partOfWhole('boards/classic', 'boards/garden');
const plain = snakePack();
const [UP, RIGHT, DOWN, LEFT] = [0, 1, 2, 3];
const [REGULAR, BONUS] = ['regular-fruit', 'bonus-fruit'];
const bots = (pack, play = 'boards/classic', seed = 1) =>
  startSession(pack, { play, seed, from: { autopilot: true } });
const countOf = ({ state }, pickup) => state.items.filter((item) => item.pickup === pickup).length;
const waitingFor = ({ state }, pickup) =>
  state.waiting.reduce((sum, due) => sum + (due.pickup === pickup ? due.count : 0), 0);

/** The classic board with only its rule for bonus fruit, at a move every 10 ticks, laid out by hand. */
function stage({ snakes, items = [], eaten = 0, edit = (_pack) => {}, ...board }) {
  const pack = snakePack((raw) => {
    const { classic } = raw.boards;
    Object.assign(
      classic,
      {
        speed: 6,
        botLapses: 0,
        bots: classic.bots.slice(0, snakes.length - 1),
        rules: [classic.rules[1]],
        end: { seconds: 0 },
        feel: { openingSeconds: 0 },
      },
      board,
    );
    edit(raw);
  });
  const game = startSession(pack, { play: 'boards/classic' });
  const { state } = game;
  const cell = ([x, y]) => cellIn(state, { x, y });
  snakes.forEach(([heading, ...body], index) =>
    Object.assign(state.snakes[index], { heading, growth: 0, body: body.map(cell) }),
  );
  state.items = items.map(([pickup, ...at]) => ({ pickup, cell: cell(at), bornTick: 0 }));
  state.spawns.counts = { [REGULAR]: eaten };
  return game;
}
const move = (game, times = 1) => stepTimes(game, 10 * times);
const headOf = ({ state }, index = 0) => Object.values(placeIn(state, state.snakes[index].body[0]));
// oxfmt-ignore
const runner = (y) => [RIGHT, [5, y], [4, y], [3, y]];

/** Plays on with a scene, as a page does, and gives what is heard and then seen. */
function watch(game, ticks) {
  const scene = game.createScene();
  const sounds = [];
  for (let tick = 0; tick < ticks; tick++) {
    game.step();
    for (const event of game.events)
      scene.react(event, game.state, game.content, ({ name }) => sounds.push(name));
  }
  return { sounds, ...recordFrame(game, scene) };
}

// oxfmt-ignore
describe('fruit', () => {
  test('a regular one gives a point and a segment', () => {
    const game = move(stage({ snakes: [runner(5)], items: [[REGULAR, 6, 5]] }), 4);
    expect([game.score, game.state.total, game.state.snakes[0].body.length]).toEqual([1, 1, 4]);
  });

  test("a bonus one gives 5 to the snake's score and to the global one, and 5 segments, one a move", () => {
    const game = stage({ snakes: [runner(5), runner(9)], items: [[BONUS, 6, 5], [REGULAR, 6, 9]] });
    expect(Array.from({ length: 7 }, () => move(game).state.snakes[0].body.length)).toEqual([3, 4, 5, 6, 7, 8, 8]);
    expect(game.score).toBe(5);
    expect(game.state.total).toBe(6);
  });

  test('the bonus one is drawn as a bright blue, shining ball of 32 × 32', () => {
    const sprite = plain.sprites[plain.pickups[BONUS].sprite];
    const [{ rows }] = sprite.frames;
    const [red, , blue] = sprite.palette.find(({ symbol }) => symbol === rows[8][8]).color.match(/\w\w/g).map((hex) => parseInt(hex, 16));
    expect(spriteSize(sprite)).toEqual({ width: 32, height: 32 });
    expect([blue, red < 64, rows[0][0], rows[8][0] !== '.']).toEqual([255, true, '.', true]);
    expect(new Set(sprite.frames.map((frame) => frame.rows.join())).size).toBeGreaterThan(2);
    expect(recordFrame(stage({ snakes: [runner(5)], items: [[BONUS, 9, 9]] })).sprites).toContainEqual(expect.objectContaining({ name: sprite.name, scale: 1 }));
  });

  test("its message has the snake's colour and the points", () => {
    const { texts } = watch(stage({ snakes: [runner(5), runner(9)], items: [[BONUS, 6, 9]] }), 20);
    expect(texts).toContainEqual(expect.objectContaining({ text: 'Red ate a BONUS fruit (+5 pts)!', color: '#ff6b6b' }));
  });

  test('a rotten one shrinks, but never below head and neck', () => {
    const long = [RIGHT, ...Array.from({ length: 6 }, (_, back) => [8 - back, 5])];
    const game = stage({ snakes: [long], items: [['rotten-fruit', 9, 5], ['rotten-fruit', 10, 5]] });
    expect([1, 2].map(() => move(game).state.snakes[0].body.length)).toEqual([3, 2]);
  });

  test('the power-up lets a snake through another for 8 s, and it eats bonus fruit like any other', () => {
    const fence = [DOWN, ...Array.from({ length: 12 }, (_, back) => [8, 14 - back])];
    const through = (first) => move(stage({ snakes: [runner(9), fence], items: [[first, 6, 9], [BONUS, 9, 9]] }), 4).state.snakes[0];
    expect(through(REGULAR).crashes).toBe(1);
    expect(through('wisp')).toMatchObject({ crashes: 0, score: 5, growth: 5, effects: [{ ticksLeft: 480 - 30 }] });
  });
});

// oxfmt-ignore
describe('bonus fruit appears', () => {
  test('at the 8th regular fruit, and not at 0, by time, or again while the count rests', () => {
    const ghostly = { end: { seconds: 0, lives: 0 }, edit: ({ pickups }) => (pickups[BONUS].onBoard.growth = 0) };
    const spawnsIn = (game) => Array.from({ length: 3600 }, () => stepTimes(game, 1).events.filter(({ type }) => type === 'spawn').length).reduce((a, b) => a + b);
    expect(spawnsIn(stage({ snakes: [runner(5)], ...ghostly }))).toBe(0);
    expect(spawnsIn(stage({ snakes: [runner(5)], items: [[REGULAR, 6, 5]], eaten: 6, ...ghostly }))).toBe(0);
    expect(spawnsIn(stage({ snakes: [runner(5)], items: [[REGULAR, 6, 5]], eaten: 7, ...ghostly }))).toBe(1);
  });

  test('when two snakes take the count from 7 to 9 in one tick', () => {
    const game = move(stage({ snakes: [runner(5), runner(9)], items: [[REGULAR, 6, 5], [REGULAR, 6, 9]], eaten: 7 }));
    expect([game.state.spawns.counts[REGULAR], countOf(game, BONUS)]).toEqual([9, 1]);
  });

  test('not for other fruit', () => {
    const game = move(stage({ snakes: [runner(5)], items: [['rotten-fruit', 6, 5], [BONUS, 7, 5], ['wisp', 8, 5]], eaten: 7 }), 3);
    expect(game.state.items).toEqual([]);
  });

  test('on top of the regular respawn, and beside those that already lie there', () => {
    const rules = plain.boards.classic.rules.slice(0, 2);
    const game = move(stage({ snakes: [runner(5)], items: [[REGULAR, 6, 5], [BONUS, 1, 1], [BONUS, 2, 1]], eaten: 15, rules }));
    expect([countOf(game, REGULAR), countOf(game, BONUS)]).toEqual([4, 3]);
  });

  test('on any of the free cells, as the seed has it', () => {
    const pack = snakePack(({ rooms, boards }) => {
      rooms['open-field'] = walledRoom(6, 6, []);
      Object.assign(boards.classic, { bots: [], length: 2, rules: [{ when: 'keep', count: 1, pickup: BONUS }] });
    });
    const games = Array.from({ length: 200 }, (_, seed) => stepUntil(bots(pack, 'boards/classic', seed), (game) => countOf(game, BONUS) > 0));
    expect(new Set(games.map(({ state }) => state.items[0].cell)).size).toBeGreaterThanOrEqual(4 * 4 - 2);
  });

  test('on the one free cell; and on a full board it waits for one', () => {
    const edit = ({ rooms }) => (rooms['open-field'] = walledRoom(7, 3, []));
    const snake = [RIGHT, [2, 1], [1, 1]];
    const roomy = move(stage({ snakes: [snake], items: [[REGULAR, 3, 1], ['wisp', 4, 1], ['wisp', 5, 1]], eaten: 7, edit }));
    expect(placeIn(roomy.state, roomy.state.items.at(-1).cell)).toEqual({ x: 1, y: 1 });

    const full = stage({ snakes: [snake], items: [[REGULAR, 3, 1], ['wisp', 4, 1], ['wisp', 5, 1]], eaten: 7, edit });
    full.state.snakes[0].growth = 1;
    expect([countOf(move(full, 2), BONUS), waitingFor(full, BONUS)]).toEqual([0, 1]);
    expect([countOf(move(full), BONUS), waitingFor(full, BONUS)]).toEqual([1, 0]);
  });

  test.each([['roomy', 25, 28], ['cramped', 6, 6]])('floor(N / 8) times in seeded bot games on a %s board, and always on a free cell', SOAK, (_, width, height) => {
    const pack = snakePack(({ rooms, boards }) => {
      rooms['open-field'] = walledRoom(width, height, []);
      boards.classic.end.lives = 0;
    });
    const faults = [];
    let [most, waited] = [0, false];
    for (let seed = 1; seed <= sized({ short: 4, long: 100 }); seed++) {
      const game = bots(pack, 'boards/classic', seed);
      let [regular, bonus] = [0, 0];
      while (!game.outcome) {
        game.step();
        for (const { type, pickup, cell } of game.events) {
          if (type === 'eat' && pickup === REGULAR) regular++;
          if (type !== 'spawn') continue;
          if (pickup === BONUS) bonus++;
          const { x, y } = placeIn(game.state, cell);
          const there = [...game.state.items.map((item) => item.cell), ...game.state.snakes.flatMap(({ body }) => body)].filter((each) => each === cell);
          if (there.length !== 1 || pack.rooms['open-field'].rows[y][x] !== '.') faults.push(`seed ${seed}: on ${x}, ${y}`);
        }
        waited ||= waitingFor(game, BONUS) > 0;
        if (bonus + waitingFor(game, BONUS) !== Math.floor(regular / 8)) faults.push(`seed ${seed}: ${bonus} after ${regular}`);
      }
      most = Math.max(most, regular);
    }
    expect(faults).toEqual([]);
    expect([most > 40, waited]).toEqual([true, width === 6]);
  });
});

// oxfmt-ignore
describe('the options', () => {
  test('make no sound while they are off', () => {
    expect(watch(stage({ snakes: [runner(5), runner(9)], items: [[BONUS, 6, 9]] }), 12).sounds).toEqual([]);
  });

  test('a lifetime of 7 s ends on tick 420', () => {
    const game = stage({ snakes: [runner(5)], items: [['lucky-fruit', 1, 1]], end: { seconds: 0, lives: 0 } });
    expect([countOf(stepTimes(game, 419), 'lucky-fruit'), countOf(stepTimes(game, 1), 'lucky-fruit')]).toEqual([1, 0]);
  });

  test('a value is drawn as 3, 5 or 10 by weight, and is what the fruit scores and grows', () => {
    const game = stepTimes(stage({ snakes: [runner(5)], rules: [{ when: 'keep', count: 590, pickup: 'lucky-fruit' }] }), 1);
    const shareOf = (value) => game.state.items.filter((item) => item.value === value).length / 590;
    expect([3, 5, 10].map(shareOf)).toEqual([0.5, 0.4, 0.1].map((share) => expect.closeTo(share, 1)));
    const { value } = game.state.items.find(({ cell }) => cell === game.state.snakes[0].body[0] + 1);
    expect(move(game).state.snakes[0]).toMatchObject({ score: value, growth: value });
  });

  test('a glow pulses, and eating gives a sound and particles', () => {
    const seen = (pickup, ticks) => watch(stage({ snakes: [runner(5)], items: [[pickup, 6, 5]] }), ticks);
    const glow = (ticks) => seen('lucky-fruit', ticks).discs.find(({ color }) => color === '#5cc8ff').radius;
    const sparks = (pickup) => seen(pickup, 14).boxes.filter(({ color }) => color === '#1fa2ff').length;
    expect(glow(2)).not.toBe(glow(8));
    expect([seen('lucky-fruit', 14).sounds, sparks('lucky-fruit') > 0, sparks(BONUS)]).toEqual([['Chime'], true, 0]);
  });

  test('two regions each keep their own, and one with no floor holds nothing up', () => {
    const keep = (x, width) => ({ when: 'keep', count: 3, pickup: BONUS, region: { x, y: 10, width, height: 5 } });
    const { state } = stepTimes(stage({ snakes: [runner(5)], rules: [keep(0, 1), keep(1, 5), keep(15, 5)] }), 3);
    expect([state.items.map(({ cell }) => placeIn(state, cell).x < 10).join(), state.waiting]).toEqual(['true,true,true,false,false,false', []]);
  });

  test('a region holds all that its rule spawns', () => {
    const game = stepTimes(stage({ snakes: [runner(5)], rules: [{ when: 'keep', count: 9, pickup: BONUS, region: { x: 0, y: 0, width: 3, height: 3 } }] }), 1);
    expect(game.state.items.map(({ cell }) => Object.values(placeIn(game.state, cell)).join()).sort()).toEqual(['1,1', '1,2', '2,1', '2,2']);
  });
});

// oxfmt-ignore
describe('bots', () => {
  const firstMeal = (game, onTick = (_game) => {}) =>
    stepUntil(game, (now) => (onTick(now), now.events.some(({ type, snake }) => type === 'eat' && snake === 1))).events.find(({ type }) => type === 'eat').pickup;
  const field = (items) => stage({ snakes: [runner(26), [RIGHT, [12, 12], [11, 12], [10, 12]]], items, end: { seconds: 0, lives: 0 }, respawnSeconds: 60 });

  test('pass a near regular fruit for a farther bonus, and leave a rotten one', () => {
    expect(firstMeal(field([[REGULAR, 13, 15], ['rotten-fruit', 13, 8], [BONUS, 13, 3]]))).toBe(BONUS);
  });

  test('learn of a fruit that appears, and of one that goes', () => {
    const appear = ({ tick, state }) => tick === 25 && state.items.push({ pickup: BONUS, cell: cellIn(state, { x: 14, y: 6 }), bornTick: 0 });
    expect(firstMeal(field([[REGULAR, 22, 12]]), appear)).toBe(BONUS);
    const game = field([[BONUS, 22, 12], [REGULAR, 14, 9]]);
    expect(firstMeal(game, ({ tick, state }) => tick === 15 && state.items.shift())).toBe(REGULAR);
    expect(game.tick).toBeLessThanOrEqual(50);
  });

  const alone = (rows, marker) => snakePack(({ rooms, boards }) => {
    rooms['open-field'] = { rows, markers: [{ type: 'start', ...marker }] };
    Object.assign(boards.classic, { bots: [], botLapses: 0, end: { seconds: 30 }, rules: [{ when: 'keep', count: 1, pickup: REGULAR, region: { x: 8, y: 1, width: 1, height: 1 } }] });
  });

  test('find the way round a wall, and do not follow a fruit into a dead end', () => {
    const round = ['###########', '#....#....#', '#....#....#', '#....#....#', '#.........#', '#.........#', '###########'];
    expect(stepUntil(bots(alone(round, { x: 2, y: 2 })), ({ score }) => score > 0).state.snakes[0].crashes).toBe(0);
    const trap = ['##########', '#........#', '#.....####', '#.....####', '#.....####', '##########'];
    expect(playOut(bots(alone(trap, { x: 2, y: 3 }))).state.snakes[0]).toMatchObject({ score: 0, crashes: 0 });
  });

  test('one alone grows past 60 segments without a crash, on each of 5 seeds', () => {
    const pack = snakePack(({ boards }) => Object.assign(boards.classic, { bots: [], botLapses: 0, end: { seconds: 0, lives: 1 } }));
    for (let seed = 1; seed <= 5; seed++)
      expect(stepUntil(bots(pack, 'boards/classic', seed), ({ state }) => state.snakes[0].body.length > 60).state.snakes[0].crashes).toBe(0);
  });
});

// oxfmt-ignore
describe('steering and crashing', () => {
  const tap = (game, input) => stepTimes(stepTimes(game, 1, input), 1);

  test('two quick turns are both taken, a cell apart, and a turn back is not', () => {
    const game = tap(tap(stepTimes(stage({ snakes: [runner(5)] }), 5), { moveY: -1 }), { moveX: -1 });
    expect([1, 10, 10].map((ticks) => headOf(stepTimes(game, ticks)))).toEqual([[6, 5], [6, 4], [5, 4]]);
    expect(headOf(stepTimes(tap(game, { moveX: 1 }), 8))).toEqual([4, 4]);
  });

  test('a turn just after a cell is taken at that cell, and so is a late one before a wall', () => {
    expect(headOf(stepTimes(tap(stepTimes(stage({ snakes: [runner(5)] }), 2), { moveY: 1 }), 6))).toEqual([5, 6]);
    expect(headOf(tap(stepTimes(stage({ snakes: [[RIGHT, [23, 5], [22, 5]]] }), 8), { moveY: 1 }))).toEqual([23, 6]);
  });

  test('a swipe turns, and so does a stick once it is well over', () => {
    const swiped = stepTimes(stage({ snakes: [runner(5)] }), 1, { pointerX: 300, pointerY: 400, pointerDown: true });
    expect(headOf(stepTimes(swiped, 9, { pointerX: 305, pointerY: 370, pointerDown: true }))).toEqual([5, 4]);
    expect([0.3, 0.8].map((moveY) => headOf(stepTimes(stage({ snakes: [runner(5)] }), 10, { moveX: 0.2, moveY })))).toEqual([[6, 5], [5, 6]]);
  });

  test('a slanted stick turns once', () => {
    expect(headOf(stepTimes(stage({ snakes: [runner(5)] }), 30, { moveX: 0.52, moveY: 0.85 }))).toEqual([5, 8]);
  });

  test('the head glides: it is drawn a tenth of a cell further on each tick', () => {
    const game = stage({ snakes: [runner(5)] });
    const xs = Array.from({ length: 15 }, () => recordFrame(stepTimes(game, 1)).discs.findLast(({ color }) => color === '#5fd98a').x);
    expect(xs.slice(1).map((x, at) => x - xs[at])).toEqual(Array(14).fill(expect.closeTo(2.4)));
  });

  test.each([
    ['a wall', [[UP, [5, 1], [5, 2]]], [1]],
    ['two heads in one cell', [runner(5), [LEFT, [7, 5], [8, 5]]], [1, 1]],
    ['two heads that would swap', [[RIGHT, [5, 5]], [LEFT, [6, 5]]], [1, 1]],
    ['its own body', [[UP, [5, 5], [6, 5], [6, 4], [5, 4], [4, 4]]], [1]],
    ['not the cell that its tail leaves', [[UP, [5, 5], [6, 5], [6, 4], [5, 4]]], [0]],
  ])('%s', (_, snakes, crashes) => {
    expect(move(stage({ snakes })).state.snakes.map((snake) => snake.crashes)).toEqual(crashes);
  });

  test('a snake that crashed comes back with its score, and the third crash loses the game', () => {
    const game = move(stage({ snakes: [[UP, [5, 2], [5, 3]]], items: [[BONUS, 5, 1]] }), 2);
    expect(stepTimes(game, 120).state.snakes[0].body).toEqual([]);
    expect([stepTimes(game, 1).state.snakes[0].body.length, game.score]).toEqual([4, 5]);
    expect([playOut(game).outcome, game.state.snakes[0].crashes]).toEqual(['lost', 3]);
  });
});

// oxfmt-ignore
describe('a game', () => {
  test('ends by the clock or at the target, is won by the first in the ranking, and shows it', () => {
    const race = (end, y) => playOut(stage({ snakes: [runner(5), runner(9)], items: [[BONUS, 6, y]], end }));
    expect(race({ seconds: 1 }, 5)).toMatchObject({ outcome: 'won', state: { clock: 60 } });
    const lost = race({ score: 5 }, 9);
    expect(lost).toMatchObject({ outcome: 'lost', state: { clock: 10 } });
    expect(textsOf(lost).slice(-6)).toEqual(['GAME OVER', '1  Red', '5', '2  Green', '0', 'ALL 5']);
  });

  test('alone, it is won only by reaching the target', () => {
    expect([5, 6].map((score) => playOut(stage({ snakes: [runner(5)], items: [[BONUS, 6, 5]], end: { seconds: 1, score } })).outcome)).toEqual(['won', 'lost']);
  });

  test('a bot that is removed takes its own score with it', () => {
    const game = stepTimes(bots(plain), 2000);
    const scores = () => game.state.snakes.map(({ score }) => score);
    const before = scores();
    game.swapPack(snakePack(({ boards }) => boards.classic.bots.shift()));
    expect(scores()).toEqual(before.toSpliced(1, 1));
  });

  test('does not hang when a snake fills the board, or when there is no floor at all', () => {
    const on = (rows, rest = {}) => snakePack(({ rooms, boards }) => {
      rooms['open-field'] = { rows };
      Object.assign(boards.classic, { end: { seconds: 20, lives: 0 }, ...rest });
    });
    const game = bots(on(['####', '#..#', '#..#', '####'], { bots: [], length: 2, botLapses: 0 }));
    let longest = 0;
    playOut(game, ({ state }) => void (longest = Math.max(longest, state.snakes[0].body.length)));
    expect(longest).toBe(4);
    expect(textsOf(playOut(bots(on(['##', '##']))))).toContain('ALL 0');
  });

  test('takes edits as it runs: a resized arena, fewer bots, a pickup that is gone', () => {
    const game = stepTimes(bots(plain), 2000);
    const before = headOf(game);
    game.swapPack(snakePack(({ rooms }) => (rooms['open-field'] = walledRoom(40, 30, []))));
    expect(headOf(game)).toEqual(before);
    const crashes = game.state.snakes[0].crashes;
    game.swapPack(snakePack(({ rooms, boards, pickups }) => {
      rooms['open-field'] = walledRoom(8, 8, []);
      boards.classic.bots.length = 1;
      boards.classic.rules.length = 2;
      delete pickups['rotten-fruit'];
 delete boards.garden;
    }));
    const places = stepTimes(game, 2).state.items.map(({ cell }) => placeIn(game.state, cell));
    expect([game.state.snakes.length, game.state.snakes[0].crashes, countOf(game, REGULAR), countOf(game, 'rotten-fruit')]).toEqual([2, crashes, 4, 0]);
    expect(places.filter(({ x, y }) => x < 1 || x > 6 || y < 1 || y > 6)).toEqual([]);
  });

  test('is the same for a seed, also after its state has been through JSON', () => {
    const [game, twin] = [1, 2].map(() => stepTimes(bots(plain, 'boards/garden', 7), 900));
    Object.assign(twin.state, JSON.parse(JSON.stringify(twin.state)));
    expect(stepTimes(twin, 900).hash()).toBe(stepTimes(game, 900).hash());
  });
});
