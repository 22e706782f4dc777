import { expect, test } from 'vitest';
import { packWith, packWithLane, pathOf, refusal, textOf, walledRoom } from '../../tests/packs.ts';
import { createSchedule, generateDungeon, scoreRound } from '../index.ts';
import { builtInKinds } from '../kinds/kinds.ts';
import { isFlying } from '../kinds/rounds/schedule.ts';
import { exportContent } from './formats.ts';

const bake = (pack, options = {}) => JSON.parse(textOf(exportContent(builtInKinds, pack, 'baked', options)));

/** Two ships that fall 600 px in 1 s, which is 10 px a tick. */
const fall = {
  flightSeconds: 1,
  staggerSeconds: 0.5,
  lanes: [
    {
      ships: 2,
      path: pathOf([
        [150, 0],
        [150, 600],
      ]),
    },
  ],
};
const withRound = (round, rest = {}) =>
  packWith({ patterns: { fall }, rounds: { r: { waves: [{ pattern: 'fall' }], ...round } }, ...rest });

const swoop = {
  flightSeconds: 3,
  staggerSeconds: 0.15,
  lanes: [
    {
      ships: 4,
      mirror: 'left-right',
      path: pathOf([
        [-40, 100, undefined, [700, 0]],
        [300, 500, [200, 0], [-200, 0]],
        [640, 90],
      ]),
    },
  ],
};
const markers = [
  { type: 'start', x: 2, y: 2 },
  { x: 4, y: 4, item: 'enemies/clod' },
];
/** Two games, of which an export takes one. */
const both = packWith({
  patterns: { fall, swoop },
  sprites: { moth: { name: 'Moth' }, clod: {} },
  rounds: {
    a: { waves: [0, 2.01].map((startSeconds) => ({ pattern: 'swoop', sprite: 'moth', startSeconds })) },
    b: { waves: [{ pattern: 'fall' }] },
  },
  campaigns: { c: { bonus: { rounds: ['a', 'b'] } } },
  tiles: { ice: { symbol: '~' } },
  enemies: { clod: { sprite: 'clod' } },
  rooms: { wide: walledRoom(11, 9, undefined, { markers }), tall: walledRoom(9, 11, undefined, { markers }) },
  dungeons: { d: { zones: [{ rooms: 4, chests: 0 }] } },
});

test('a ship has a pose for each tick of its flight, and ships in single file share them', () => {
  const { rounds, tracks } = bake(withRound({ waves: [{ pattern: 'fall', startSeconds: 2 }] }));
  expect(rounds.r).toMatchObject({ shipCount: 2, openingTicks: 150, durationTicks: 210 });
  expect(rounds.r.waves[0].ships).toEqual([
    { track: 0, startTick: 120, endTick: 180 },
    { track: 0, startTick: 150, endTick: 210 },
  ]);
  expect(tracks).toEqual([
    {
      x: Array(60).fill(150),
      y: Array.from({ length: 60 }, (_, tick) => 10 * tick),
      heading: Array(60).fill(1.5708),
    },
  ]);
});

test('a ship that enters between two ticks is already under way at the next', () => {
  const { rounds, tracks } = bake(withRound({ waves: [{ pattern: 'fall', startSeconds: 0.01 }] }));
  const [{ track, startTick }] = rounds.r.waves[0].ships;
  expect([startTick, ...tracks[track].y.slice(0, 2)]).toEqual([1, 4, 14]);
});

test('another field and y up move the poses and turn the headings', () => {
  const { tracks, field } = bake(withRound({}), { size: { width: 300, height: 1600 }, yAxis: 'up' });
  expect(field).toEqual({ width: 300, height: 1600 });
  expect([tracks[0].x[3], tracks[0].y[3], tracks[0].heading[3]]).toEqual([75, 1540, -1.5708]);
  expect(
    bake(
      packWithLane([
        [600, 0],
        [0, 0],
      ]),
      { yAxis: 'up' },
    ).tracks[0].heading[0],
  ).toBe(3.1416);
});

test("a campaign's rounds, played from the file, are the game's on every tick", () => {
  const size = { width: 390, height: 844 };
  const { rounds, tracks } = bake(both, { address: 'campaigns/c', size });
  let worst = 0;
  for (const id of Object.keys(both.rounds)) {
    createSchedule(both, id, size).waves.forEach((wave, waveIndex) =>
      wave.flights.forEach((flight, index) => {
        const { track, startTick } = rounds[id].waves[waveIndex].ships[index];
        for (let tick = 0; tick <= rounds[id].durationTicks; tick++) {
          const [x, y] = [tracks[track].x[tick - startTick], tracks[track].y[tick - startTick]];
          const seconds = tick / 60 - wave.startSeconds;
          const pose = flight.poseAt(seconds);
          if (isFlying(flight, seconds)) worst = Math.max(worst, Math.hypot(pose.x - x, pose.y - y));
          else if (x !== undefined) worst = Infinity;
        }
      }),
    );
  }
  expect(worst).toBeLessThan(0.0072);
  // Each of 16 ships is 150 points and 150 more at the end, unless all are hit, which adds 10,000 instead.
  expect([10, 15, 16].map((hits) => rounds.a.scores[hits].total)).toEqual([3000, 4500, 12_400]);
});

test('scores follow a streak', () => {
  const pack = withRound({ streak: { maxMultiplier: 2, hitsPerStep: 1 } });
  const { scores } = bake(pack).rounds.r;
  expect(scores.map(({ total }) => total)).toEqual([0, 300, 10_450]);
  expect(scores).toEqual([0, 1, 2].map((hits) => scoreRound(pack, 'r', hits)));
});

test('the schedule names a faster copy of a round for each later cycle', () => {
  const campaigns = { c: { levels: 6, bonus: { every: 2, rounds: ['r'] } } };
  const baked = bake(withRound({ laterCycles: { fasterPercent: 100 } }, { campaigns }));
  expect(baked.campaigns.c.schedule.map(({ round, columns }) => round ?? columns)).toEqual([
    6,
    'r',
    6,
    'r:1',
    7,
    'r:2',
  ]);
  expect(['r', 'r:1', 'r:2'].map((key) => baked.rounds[key].durationTicks)).toEqual([90, 60, 50]);
  expect(Object.keys(bake(withRound({}, { campaigns })).rounds)).toEqual(['r']);
});

test('an endless campaign ends with one whole period to repeat', () => {
  const campaigns = { c: { levels: 0, rise: { untilLevel: 5 }, bonus: { every: 3, rounds: ['r', 'r'] } } };
  const { schedule, repeatFromLevel } = bake(withRound({}, { campaigns })).campaigns.c;
  expect([schedule.length, repeatFromLevel]).toEqual([10, 5]);
});

test('every sprite and ship that a round names is in the file, built-in or not', () => {
  const { rounds, ships, sprites } = bake(withRound({}));
  const ship = ships[rounds.r.ship];
  for (const key of [rounds.r.waves[0].sprite, ship.sprite, ship.gun.sprite])
    expect(sprites[key]).toBeDefined();
  const baked = bake(both, { address: 'rounds/a' });
  for (const { sprite } of baked.rounds.a.waves) expect(baked.sprites[sprite]).toEqual(both.sprites[sprite]);
  expect([Object.keys(baked.rounds), baked.dungeons, baked.enemies, baked.sprites.clod]).toEqual([
    ['a'],
    {},
    {},
    undefined,
  ]);
});

test('dungeons are those of their seeds, and bring their tiles and whatever stands in them', () => {
  const baked = bake(both, { address: 'dungeons/d', seeds: { first: 7, last: 9 } });
  const { layouts } = baked.dungeons.d;
  expect(layouts).toMatchObject([7, 8, 9].map((seed) => ({ seed, ...generateDungeon(both, 'd', seed) })));
  expect([baked.tiles, baked.rounds]).toEqual([both.tiles, {}]);
  for (const { item } of layouts.flatMap(({ rooms }) => rooms.flatMap(({ markers }) => markers)))
    if (item) expect(baked).toHaveProperty(item.split('/'));
});

test('with y up, a dungeon counts its rows from the bottom', () => {
  const pack = packWith({
    rooms: {
      a: walledRoom(5, 6, ['right'], {
        markers: [{ type: 'start', x: 1, y: 1 }],
        decor: [{ sprite: 'moss', rows: ['', '. . 7:3'] }],
      }),
      b: walledRoom(5, 9, ['left']),
    },
    sprites: { moss: {} },
    dungeons: { d: { zones: [{ rooms: 2, chests: 0 }] } },
  });
  // Room a lies 2 rows below the top of room b, and so 1 above its bottom. Its door is in rows 1 to 3 of 6.
  const { dungeons, sprites } = bake(pack, { yAxis: 'up' });
  expect(Object.keys(sprites)).toEqual(['moss']);
  expect(dungeons.d.layouts[0].rooms[0]).toMatchObject({
    y: 1,
    rows: ['#####', '#...#', '#....', '#....', '#....', '#####'],
    markers: [{ x: 1, y: 4 }],
    decor: [{ sprite: 'moss', cells: [{ x: 2, y: 4, frame: 7, mirrored: true, turns: 1 }] }],
    doors: [{ side: 'right', x: 4, y: 2, width: 3 }],
  });
});

test('a dungeon that cannot be made is refused with its seed', () => {
  const pack = packWith({
    rooms: { a: walledRoom(5, 5, ['top']) },
    dungeons: { d: { zones: [{ rooms: 2, chests: 0 }] } },
  });
  expect(refusal(() => bake(pack, { seeds: { first: 4, last: 5 } }))).toMatchObject([
    { item: 'dungeons/d', message: expect.stringMatching(/^with seed 4, in zone/) },
  ]);
});

test('too many poses or cells are refused before they are worked out', () => {
  const long = { flightSeconds: 60, lanes: [{ ...fall.lanes[0], ships: 256, fanDegrees: 1 }] };
  const patterns = Object.fromEntries(Array.from({ length: 100 }, (_, index) => [`p${index}`, long]));
  const vast = { rooms: { a: walledRoom(256, 256) }, dungeons: { d: { zones: [{ rooms: 20, chests: 0 }] } } };
  // In full, these are 92 million poses and 1.3 billion cells: far more than a test has the time or memory for.
  for (const content of [{ patterns }, vast])
    expect(refusal(() => bake(packWith(content), { seeds: { first: 1, last: 1000 } }))[0].message).toMatch(
      /limit of 64 MB/,
    );
});
