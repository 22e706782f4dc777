import { describe, expect, test } from 'vitest';
import { createRng, generateDungeon, nextRandom } from '../../../content/index.ts';
import { fixed, packWith, wholePack, walledRoom } from '../../../tests/packs.ts';
import { playOut, recordFrame, runBot, startSession, stepTimes, stepUntil } from '../../../tests/play.ts';
import { isSolid } from '../../rooms/grid.ts';
import { settingOf } from './setting.ts';

const whole = wholePack();
const ball = ({ state: { bodies } }) => ({ x: bodies.x[0], y: bodies.y[0] });
const withRows = (pack, id, rows) => ({
  ...pack,
  rooms: { ...pack.rooms, [id]: { ...pack.rooms[id], rows } },
});

function flingRight(game) {
  game.step({ pointerX: 300, pointerY: 400, pointerDown: true });
  game.step({ pointerX: 170, pointerY: 400 });
  return game;
}

/** Two rooms side by side, each with one harmless enemy out of the ball's line. */
function corridor(rest = {}) {
  const enemy = { x: 7, y: 1, item: 'enemies/e' };
  return packWith({
    rooms: {
      a: walledRoom(9, 9, ['right'], { markers: [{ type: 'start', x: 4, y: 4 }, enemy] }),
      b: walledRoom(15, 9, ['left'], { markers: [enemy] }),
    },
    enemies: { e: { size: fixed(12), speed: fixed(0), attacks: [] } },
    dungeons: { d: { zones: [{ rooms: 2, chests: 0 }], feel: { openingSeconds: 0 }, ...rest } },
  });
}

test('doors are shut during a fight, open when the room is clear, and shut behind the ball in the next', () => {
  const game = stepTimes(flingRight(startSession(corridor(), { play: 'dungeons/d' })), 300);
  expect(game.state.run).toMatchObject({ room: 0, cleared: [], isFighting: true });

  const bot = runBot();
  stepUntil(game, ({ state }) => state.run.cleared.length > 0, bot);
  const gateIsSolid = (x) => isSolid(settingOf(game.state, game.content).grid, x, 4);
  expect(gateIsSolid(8)).toBe(false);
  stepUntil(game, ({ state }) => state.run.isFighting, bot);
  expect([game.state.run.room, gateIsSolid(0)]).toEqual([1, true]);
  expect(playOut(game, bot).outcome).toBe('won');
});

test('the score counts enemies, rooms and the hearts that are left', () => {
  const scoreWith = (rewards) =>
    playOut(startSession(corridor({ rewards }), { play: 'dungeons/d' }), runBot()).score;
  expect(scoreWith({ roomPoints: 1000, heartPoints: 7 }) - scoreWith({ roomPoints: 0, heartPoints: 0 })).toBe(
    2 * 1000 + 5 * 7,
  );
});

test('an upgrade lasts into the next room, and to the end of the run', () => {
  const pack = structuredClone(corridor());
  pack.upgrades = packWith({
    upgrades: { big: { changes: [{ stat: 'radius', operation: 'add', amount: 3 }] } },
  }).upgrades;
  const game = startSession(pack, { play: 'dungeons/d' });
  game.state.player.upgrades = { big: 1 };
  const { outcome, state } = playOut(game, runBot());
  expect([outcome, state.run.room, state.player.upgrades, state.bodies.radius[0]]).toEqual([
    'won',
    1,
    { big: 1 },
    15 + 3,
  ]);
});

test('an enemy and a chest that are off screen are not drawn', () => {
  const drawnAt = (x) => {
    const markers = [
      { type: 'start', x: 2, y: 2 },
      { x, y: 4 },
      { type: 'chest', x, y: 6 },
    ];
    const game = startSession(packWith({ rooms: { r: walledRoom(100, 9, [], { markers }) } }), {
      play: 'rooms/r',
    });
    return recordFrame(game)
      .sprites.map(({ name }) => name)
      .filter((name) => name !== 'Heart');
  };
  expect([drawnAt(4), drawnAt(90)]).toEqual([['Chest', 'Clod', 'Ball'], ['Ball']]);
});

test('playing from a room starts with the enemies that the generator put there', () => {
  const { rooms } = generateDungeon(whole, 'descent', 4);
  const { state } = startSession(whole, { play: 'dungeons/descent', seed: 4, from: { room: 4 } });
  expect(state.foes.map(({ enemy }) => `enemies/${enemy}`)).toEqual(
    rooms[4].markers.filter(({ type }) => type === 'enemy').map(({ item }) => item),
  );
});

test('a well draws the ball in, one with a pull below 0 pushes it, and neither is felt beyond its reach', () => {
  const movedBy = (well) => {
    const markers = [
      { type: 'start', x: 5, y: 7 },
      { type: 'well', x: 8, y: 7, ...well },
    ];
    const game = startSession(packWith({ rooms: { r: walledRoom(15, 15, [], { markers }) } }), {
      play: 'rooms/r',
    });
    return Math.sign(Math.round(ball(stepTimes(game, 90)).x - 220));
  };
  expect(
    [
      { pull: 900, reach: 200 },
      { pull: -900, reach: 200 },
      { pull: 900, reach: 110 },
    ].map(movedBy),
  ).toEqual([1, -1, 0]);
});

test('a frame of a 256 × 256 room draws no more than one of a 40 × 40 room', () => {
  const shapesIn = (side) => {
    const room = walledRoom(side, side, [], { markers: [{ type: 'start', x: side / 2, y: side / 2 }] });
    const { boxes, polygons } = recordFrame(
      startSession(packWith({ rooms: { r: room } }), { play: 'rooms/r' }),
    );
    return boxes.length + polygons.length;
  };
  expect(shapesIn(256)).toBeGreaterThan(15 * 15);
  expect(shapesIn(256)).toBeLessThanOrEqual(shapesIn(40));
});

describe('painting during play', () => {
  const pack = packWith({
    rooms: {
      r: walledRoom(15, 15, undefined, {
        markers: [
          { type: 'start', x: 4, y: 7 },
          { x: 12, y: 2 },
        ],
      }),
    },
  });
  const painted = (isWall) =>
    withRows(
      pack,
      'r',
      pack.rooms.r.rows.map((row, y) =>
        Array.from(row, (symbol, x) => (isWall(x, y) ? '#' : symbol)).join(''),
      ),
    );

  test('a new wall stops the ball at once', () => {
    const game = flingRight(stepTimes(startSession(pack, { play: 'rooms/r' }), 70));
    game.swapPack(painted((x, y) => x === 8 && y > 3));
    const xs = Array.from({ length: 60 }, () => ball(stepTimes(game, 1)).x);
    expect(Math.max(...xs)).toBeGreaterThan(290);
    expect(Math.max(...xs)).toBeLessThanOrEqual(320 - 15 + 1e-6);
  });

  test('a new enemy marker joins the fight at once, and painting leaves the fight alone', () => {
    const game = stepTimes(startSession(pack, { play: 'rooms/r' }), 5);
    const [foe] = game.state.foes;
    game.swapPack(painted((x, y) => x === 2 && y === 2));
    expect(game.state.foes[0]).toBe(foe);
    const { r } = pack.rooms;
    game.swapPack({ ...pack, rooms: { r: { ...r, markers: [...r.markers, { ...r.markers[1], x: 9 }] } } });
    expect(game.state.foes).toHaveLength(2);
  });

  test('a wall on the ball, or a ring round it, puts it where it can reach the doors', () => {
    for (const isWall of [
      (x, y) => x === 4 && y === 7,
      (x, y) => Math.max(Math.abs(x - 4), Math.abs(y - 7)) === 1,
    ]) {
      const game = startSession(pack, { play: 'rooms/r' });
      game.swapPack(painted(isWall));
      const { x, y } = ball(stepTimes(game, 1));
      expect(Math.max(Math.abs(x - 180), Math.abs(y - 300))).toBeGreaterThanOrEqual(
        isWall(4, 7) ? 20 + 15 : 60 + 15,
      );
    }
  });

  test('under a storm of random walls in a run, the ball is never in one, and the run stays in its room', () => {
    const rng = createRng(11);
    const harmless = wholePack(({ dungeons }) => (dungeons.descent.player.damage = 0));
    const game = startSession(harmless, { play: 'dungeons/descent', seed: 2 });
    const { template } = generateDungeon(whole, 'descent', 2).rooms[0];
    const bot = runBot();
    for (let edit = 0; edit < 60; edit++) {
      const rows = whole.rooms[template].rows.map((row) =>
        row.replaceAll('.', () => (nextRandom(rng) < 0.3 ? '#' : '.')),
      );
      game.swapPack(withRows(harmless, template, rows));
      for (let tick = 0; tick < 3; tick++) {
        game.step(bot(game));
        const { x, y } = ball(game);
        expect(
          isSolid(settingOf(game.state, game.content).grid, Math.floor(x / 40), Math.floor(y / 40)),
        ).toBe(false);
      }
    }
    expect(game.state.run.room).toBe(0);
  });
});
