// For each file of vectors: the inputs, and how a sampler is called with one. docs/porting.md links to this file.
import * as setpiece from '../../content/index.ts';
import { vectorPack } from './pack.ts';

const { createRng } = setpiece;
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const DRAWN = { width: 600, height: 800 };
const PHONE = { width: 390, height: 844 };

/** `tolerance` is how far a port's numbers may lie from these. */
export const samplers = {
  rng: {
    tolerance: 0,
    inputs: [
      [0, ''],
      [1, ''],
      [42, 'loot'],
      [-7, ''],
      [4_294_967_295, 'cell 0 3 2'],
      [5, 'Зал 😀'],
    ].map(([seed, stream]) => ({ seed, stream, draws: 8 })),
    run(_pack, { seed, stream, draws }) {
      const rng = createRng(seed, stream);
      return { state: { ...rng }, values: times(draws, () => setpiece.nextRandom(rng)) };
    },
  },

  weighted: {
    tolerance: 0,
    inputs: [[5, 3, 2], [0, 1], [0, 0], [], [0.25, -4, 0.5, 0]].map((weights, seed) => ({
      seed,
      weights,
      picks: 20,
    })),
    run(_pack, { seed, weights, picks }) {
      const rng = createRng(seed);
      const entries = weights.map((weight, index) => ({ weight, index }));
      return { picked: times(picks, () => setpiece.pickWeighted(entries, rng)?.index ?? null), rng };
    },
  },

  flights: {
    tolerance: 0.01,
    inputs: Object.keys(vectorPack.patterns)
      .sort()
      .flatMap((pattern) =>
        [DRAWN, PHONE].map((size) => ({
          pattern,
          size,
          fractions: [0, 0.1, 0.45, 0.8, 1],
          seconds: [-1, 0.4, 1.3, 2.2, 2.9, 9],
        })),
      ),
    run: (pack, { pattern, size, fractions, seconds }) =>
      setpiece.createFlights(pack, pattern, size).map((flight) => ({
        length: flight.length,
        startSeconds: flight.startSeconds,
        durationSeconds: flight.durationSeconds,
        points: fractions.map((fraction) => flight.pointAt(fraction)),
        poses: seconds.map((time) => flight.poseAt(time)),
      })),
  },

  schedule: {
    tolerance: 1e-9,
    inputs: [{ round: 'plain' }, { round: 'streak' }],
    run(pack, { round }) {
      const { waves, ...totals } = setpiece.createSchedule(pack, round);
      return {
        ...totals,
        waves: waves.map(({ flights, ...wave }) => ({
          ...wave,
          shipStartSeconds: flights.map((flight) => flight.startSeconds),
        })),
      };
    },
  },

  score: {
    tolerance: 0,
    inputs: [
      ...[0, 1, 16, 17].map((hits) => ({ round: 'plain', hits })),
      ...[4, 5, 13, 14].map((hits) => ({ round: 'streak', hits })),
    ],
    run: (pack, { round, hits }) => setpiece.scoreRound(pack, round, hits),
  },

  tables: {
    tolerance: 0,
    inputs: [
      ['coins', {}],
      ['foes', {}],
      ['chest', {}],
      ['chest', { zone: 'deep', upgrades: { edge: 1 } }],
      ['chest', { zone: 'deep', upgrades: { edge: 2, rage: 1 } }],
      ['chest', { variables: { luck: 2 } }],
    ].map(([table, context], seed) => ({ table, context, seed, rolls: 12 })),
    run(pack, { table, context, seed, rolls }) {
      const [rng, memory] = [createRng(seed), {}];
      return {
        drops: times(rolls, () => setpiece.rollTable(pack, table, rng, context, memory)),
        memory,
        rng,
      };
    },
  },

  attacks: {
    tolerance: 1e-9,
    inputs: [
      ['imp', {}],
      ['imp', { lineOfSight: false }],
      ['ogre', { distance: 100 }],
      ['ogre', { distance: 101, health: 0.51 }],
      ['ogre', { health: 0.5 }],
      ['ogre', { health: 0.3 }],
    ].map(([enemy, situation], seed) => ({ enemy, situation, seed, ticks: 900 })),
    run(pack, { enemy, situation, seed, ticks }) {
      const [rng, memory] = [createRng(seed), {}];
      const chosen = times(ticks, (tick) => ({
        tick,
        attack: setpiece.chooseAttack(pack, enemy, { ...situation, seconds: tick / 60 }, rng, memory),
      }));
      return { chosen: chosen.filter(({ attack }) => attack), memory, rng };
    },
  },

  shots: {
    tolerance: 1e-9,
    inputs: Object.keys(vectorPack.attacks)
      .sort()
      .map((attack) => ({ attack })),
    run: (pack, { attack }) => setpiece.createShots(pack, attack),
  },

  upgrades: {
    tolerance: 0,
    inputs: [
      { stat: 'damage', base: 1, held: {} },
      { stat: 'damage', base: 1, held: { rage: 2, edge: 1 } },
      { stat: 'damage', base: 2, held: { edge: 9, unknown: 1 } },
      { stat: 'mass', base: 3, held: { edge: 1, rage: 3 } },
    ],
    run: (pack, { stat, base, held }) => setpiece.upgradedStat(pack, stat, base, held),
  },

  spawns: {
    tolerance: 0,
    inputs: times(3, (seed) => ({
      board: 'lawn',
      seed,
      situations: [
        { seconds: 0 },
        { seconds: 0.1, present: { apple: 1 }, collected: [{ pickup: 'apple', by: 0 }] },
        { seconds: 0.3, present: { apple: 2 }, collected: [{ pickup: 'apple', by: 1 }] },
        {
          seconds: 0.5,
          present: { apple: 1, star: 1 },
          collected: [
            { pickup: 'apple', by: 0 },
            { pickup: 'star', by: 1 },
          ],
        },
        { seconds: 1.5, present: { apple: 3, star: 1 } },
        { seconds: 1.8, present: { apple: 2, star: 2 }, collected: [{ pickup: 'apple', by: 1 }] },
      ],
    })),
    run(pack, { board, seed, situations }) {
      const [rng, memory] = [createRng(seed), {}];
      return {
        due: situations.map((situation) => setpiece.pickupsDue(pack, board, situation, rng, memory)),
        memory,
        rng,
      };
    },
  },

  dungeons: {
    tolerance: 0,
    inputs: [
      ...times(3, (seed) => ({ dungeon: 'short', seed })),
      ...times(12, (seed) => ({ dungeon: 'long', seed })),
      // Some of these take several attempts, and the last is planned modestly.
      ...[1, 7, 6, 10].map((seed) => ({ dungeon: 'cramped', seed })),
    ],
    run: (pack, { dungeon, seed }) => setpiece.generateDungeon(pack, dungeon, seed),
  },

  flows: {
    tolerance: 0,
    inputs: times(6, (seed) => ({ dungeon: 'keep', seed })),
    run: (pack, { dungeon, seed }) => setpiece.generateDungeon(pack, dungeon, seed),
  },

  bullets: {
    tolerance: 0,
    inputs: [
      ...['fan', 'spiral', 'burst', 'stomp', 'seeker'].map((attack) => ({
        attack,
        rank: 0.5,
        ticks: [1, 30],
      })),
      ...[0, 1].map((rank) => ({ attack: 'tour', rank, ticks: [1, 20, 45, 90] })),
    ].map((input, seed) => ({ ...input, seed, from: { x: 300, y: 160 }, target: { x: 200, y: 700 } })),
    run(pack, { attack, rank, ticks, seed, from, target }) {
      const [bullets, rng, fired] = [
        setpiece.createBullets({ x: 0, y: 0, ...pack.field }),
        createRng(seed),
        [],
      ];
      setpiece.fireAttack(bullets, pack, attack, { ...from, rank });
      const note = ({ generation, heading, speed }) => fired.push([bullets.tick, generation, heading, speed]);
      const places = ticks.map((tick) => {
        while (bullets.tick < tick) setpiece.stepBullets(bullets, pack, target, rng, note);
        return times(bullets.count, (at) => [bullets.x[at], bullets.y[at], bullets.radius[at]]);
      });
      return { fired, places, rng };
    },
  },

  stages: {
    tolerance: 0.001,
    inputs: times(2, (seed) => ({
      stage: 'raid',
      seed,
      seconds: [0.7, 1.5, 2.2, 3, 6],
      divesAt: [3, 4, 5, 8, 12],
      after: [0.5, 2, 3.4],
    })),
    run(pack, { stage, seed, seconds, divesAt, after }) {
      const [ships, rng, memory] = [setpiece.createStageShips(pack, stage), createRng(seed), {}];
      const plain = (flight, moments) => {
        const { startSeconds, pathEndSeconds, endSeconds, keys } = flight;
        return {
          startSeconds,
          pathEndSeconds,
          endSeconds,
          keys,
          poses: moments.map((at) => flight.poseAt(at)),
        };
      };
      const dives = divesAt.map((now) => {
        const chosen = setpiece.chooseDive(
          pack,
          stage,
          now,
          ships.filter(({ slot }) => slot),
          rng,
          memory,
        );
        if (!chosen) return null;
        const flight = setpiece.createDive(pack, stage, chosen.ships[0], chosen.dive);
        return {
          ...chosen.dive,
          ships: chosen.ships.map((ship) => ships.indexOf(ship)),
          ...plain(
            flight,
            after.map((later) => now + later),
          ),
        };
      });
      return { ships: ships.map((ship) => plain(ship, seconds)), dives, memory, rng };
    },
  },

  languages: {
    tolerance: 0,
    inputs: ['de', 'de-AT', 'de_CH.UTF-8', 'JA', 'fr'].map((locale) => ({ locale, menu: 'main' })),
    run(pack, { locale, menu }) {
      const { texts, menus } = setpiece.localize(pack, locale);
      const {
        title,
        hint = null,
        intro,
        texts: { play, quit, back },
      } = menus[menu];
      return { paused: texts.paused, title, hint, intro: intro.map(({ text }) => text), play, quit, back };
    },
  },

  art: {
    tolerance: 0,
    inputs: times(2, (seed) => ({ dungeon: 'tiled', seed, room: seed })),
    run: (pack, { dungeon, seed, room }) =>
      setpiece.roomLayers(pack, setpiece.generateDungeon(pack, dungeon, seed).rooms[room]),
  },
};
