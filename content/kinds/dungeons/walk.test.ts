import { expect, test } from 'vitest';
import { packWith, walledRoom } from '../../../tests/packs.ts';
import { generateDungeon } from '../../index.ts';
import { createRng, nextRandom, pickOne } from '../../math/rng.ts';
import { checkDungeon } from './checks.ts';
import { layOut } from './layout.ts';
import { ballOf, dungeonOdds } from './odds.ts';
import { walk } from './walk.ts';

const oddsOf = (pack, id, seeds) =>
  dungeonOdds(pack, pack.dungeons[id].zones, ballOf(pack.dungeons[id]), seeds);
const painted = (room, symbolAt) => ({
  ...room,
  rows: room.rows.map((row, y) => row.replace(/\./g, (floor, x) => symbolAt(x, y) ?? floor)),
});

/**
 * Rolls a disc over the finished dungeon in quarters of a cell, from its start until it lies wholly within the walls
 * of the last room. It knows only cells and distances.
 */
function canBeWalked({ width, height, rooms }, radius) {
  const floor = new Uint8Array(width * height);
  for (const { x, y, rows } of rooms)
    rows.forEach((row, down) => {
      for (let along = 0; along < row.length; along++)
        floor[(y + down) * width + x + along] = +(row[along] === '.');
    });
  function fits(x, y) {
    for (let row = Math.floor(y - radius); row <= y + radius; row++)
      for (let column = Math.floor(x - radius); column <= x + radius; column++) {
        const [dx, dy] = [Math.max(column - x, 0, x - column - 1), Math.max(row - y, 0, y - row - 1)];
        const isFloor = column >= 0 && column < width && floor[row * width + column];
        if (!isFloor && dx * dx + dy * dy < radius * radius) return false;
      }
    return true;
  }
  const [first, last] = [rooms[0], rooms.at(-1)];
  const start = first.markers.find(({ type }) => type === 'start');
  const queue = [[first.x + start.x + 0.5, first.y + start.y + 0.5]];
  const seen = new Uint8Array(16 * (width + 1) * (height + 1));
  const isWithin = (at, from, length) => at >= from + 1 + radius && at <= from + length - 1 - radius;
  for (const [x, y] of queue) {
    if (isWithin(x, last.x, last.width) && isWithin(y, last.y, last.height)) return true;
    for (const dx of [-0.25, 0, 0.25])
      for (const dy of [-0.25, 0, 0.25])
        if (!seen[16 * (y + dy) * (width + 1) + 4 * (x + dx)]++ && fits(x + dx, y + dy))
          queue.push([x + dx, y + dy]);
  }
  return false;
}

/** Two templates with doors of any width, and walls and chance cells anywhere but around the start. */
function randomPack(seed) {
  const rng = createRng(seed, 'walk');
  const whole = (least, most) => least + Math.floor(nextRandom(rng) * (most - least + 1));
  const radius = pickOne([8, 15, 24, 33, 45, 55], rng);
  const clutter = (pickOne([0.1, 1, 2, 4], rng) * 25) / (radius * radius);
  function room() {
    const plain = walledRoom(whole(11, 14), whole(11, 14));
    const doors = plain.doors.map((door) => {
      const width = whole(Math.ceil(radius / 21), 6);
      return { ...door, width, [/top|bottom/.test(door.side) ? 'x' : 'y']: whole(1, 10 - width) };
    });
    const isByStart = (x, y) => Math.max(Math.abs(x - 5), Math.abs(y - 5)) <= radius / 40 + 0.5;
    return {
      ...painted(plain, (x, y) =>
        nextRandom(rng) < Math.min(0.3, clutter) && !isByStart(x, y) ? pickOne(['#', '?'], rng) : undefined,
      ),
      doors,
      markers: [{ type: 'start', x: 5, y: 5 }],
      mayBe: pickOne(['fixed', 'mirrored', 'turned'], rng),
    };
  }
  const branches = { count: { min: 0, max: 1 } };
  return packWith({
    tiles: { rubble: { symbol: '?', solid: true, chance: 50 } },
    rooms: { a: room(), b: room() },
    dungeons: { d: { player: { radius }, zones: [{ rooms: 3, chests: 0, branches }] } },
  });
}

test('a seed counts as good just when its ball can be rolled to the end', () => {
  const SEEDS = 3;
  const tally = { perfect: 0, blocked: 0 };
  for (let packSeed = 1; packSeed <= 50; packSeed++) {
    const pack = randomPack(packSeed);
    const radius = ballOf(pack.dungeons.d);
    const { failures, blocked } = oddsOf(pack, 'd', SEEDS);
    let stopped = 0;
    for (let seed = 1; seed <= SEEDS; seed++) {
      const { blockage } = walk(pack, layOut(pack, pack.dungeons.d.zones, seed).rooms, seed, radius);
      const isWalked = canBeWalked(generateDungeon(pack, 'd', seed), radius);
      expect(!blockage, `pack ${packSeed}, seed ${seed}`).toBe(isWalked);
      if (blockage) stopped++;
    }
    expect([failures, blocked]).toEqual([0, stopped]);
    tally.blocked += blocked;
    if (blocked === 0) tally.perfect++;
  }
  expect(Math.min(tally.perfect, tally.blocked)).toBeGreaterThan(15);
}, 60_000);

test('a wide door that is blocked in its middle stops the ball only where a narrow one meets it', () => {
  const wide = (side, x, tag) => ({
    ...walledRoom(9, 9, [], { tags: [tag] }),
    doors: [{ side, x, y: 2, width: 5 }],
  });
  const blockedIn = painted(wide('left', 0, 'b'), (x, y) => (x === 1 && y >= 3 && y <= 5 ? '#' : undefined));
  const packOf = (a) =>
    packWith({
      rooms: { a, b: blockedIn },
      dungeons: { d: { zones: ['a', 'b'].map((id) => ({ id, rooms: 1, chests: 0, tags: [id] })) } },
    });
  expect(oddsOf(packOf(wide('right', 8, 'a')), 'd', 20).blocked).toBe(0);
  const pack = packOf(walledRoom(9, 9, ['right'], { tags: ['a'] }));
  expect(oddsOf(pack, 'd', 20).blocked).toBe(20);
  expect(checkDungeon(pack, 'd')).toEqual([
    {
      check: 'cannot-finish',
      path: 'zones[1]',
      message:
        'seed 1 cannot be finished: the ball cannot get from rooms/a into rooms/b (room 2), where their doors meet',
    },
  ]);
});

test('each dungeon is walked with its own ball and cells', () => {
  const zones = [{ chests: 0 }];
  const pack = packWith({
    rooms: { hall: walledRoom(9, 9) },
    dungeons: { a: { zones }, b: { zones, player: { radius: 61 } }, c: { zones, cellSize: 10 } },
  });
  expect(['a', 'b', 'c'].map((id) => oddsOf(pack, id, 10).blocked)).toEqual([0, 10, 10]);
  expect(checkDungeon(pack, 'b')[0].message).toContain('too narrow for the ball');
});
