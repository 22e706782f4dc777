// Packs within every field's limit whose limits multiply. Each is made only when it is asked for.
import { fixed, rawPack, walledRoom } from '../packs.ts';

const many = (length, make) => Array.from({ length }, (_, index) => make(index));
const items = (count, make) => Object.fromEntries(many(count, (index) => [`i${index}`, make(index)]));

const wideTables = {
  loot: items(1000, () => ({})),
  tables: {
    wide: {
      rolls: fixed(100),
      noRepeats: true,
      entries: many(1000, (at) => ({ item: `loot/i${at}`, weight: 1 + (at % 17), pity: at % 3 ? 0 : 50 })),
    },
    all: { rolls: fixed(99), entries: [{ item: 'tables/wide' }] },
  },
};

const roomOf = (side, markers) => walledRoom(side, side, [], { markers });
const foes = (count, side) =>
  many(count, (at) => ({ x: 1 + (at % (side - 2)), y: 1 + ((at * 7) % (side - 2)), item: 'enemies/e' }));

const gunners = {
  attacks: { a: { shape: 'ring', count: 200, lifeSeconds: 60, speed: 1, windUpSeconds: 0, damage: 0 } },
  enemies: { e: { attackEvery: fixed(0.05), attacks: [{ attack: 'a' }] } },
};

const boardOf = (rule, pickup, rest = {}) =>
  rawPack({
    rooms: { arena: roomOf(256, []) },
    pickups: { p: pickup },
    boards: {
      b: {
        room: 'arena',
        speed: 30,
        feel: { openingSeconds: 0 },
        bots: many(7, () => ({})),
        rules: many(32, () => ({ count: 1000, pickup: 'p', ...rule })),
      },
    },
    ...rest,
  });

const emptyRows = (tables) => {
  const entries = many(1000, () => ({}));
  return rawPack({ tables: items(tables, () => ({ entries })) });
};

export const KNOWN = {
  'wide table': () => rawPack(wideTables),
  'shots that pile up': () => rawPack({ ...gunners, rooms: { a: roomOf(64, foes(10, 64)) } }),
  'shots among wells': () =>
    rawPack({
      ...gunners,
      rooms: { a: roomOf(64, [...foes(10, 64), ...many(990, () => ({ type: 'well', pull: 1 }))]) },
    }),
  'giants in a cupboard': () =>
    rawPack({
      enemies: { e: { size: fixed(200), movement: 'chase' } },
      rooms: { a: roomOf(12, foes(1000, 12)) },
    }),
  '4,000 tables of empty rows': () => emptyRows(4000),
  '2,000 tables of empty rows': () => emptyRows(2000),
  'the most empty rows that load': () => emptyRows(495),
  'many tables around one great one': () =>
    rawPack({
      upgrades: { u: {} },
      tables: {
        ...items(5000, (index) => ({
          entries:
            index < 50
              ? many(1000, (at) => ({ item: 'upgrades/u', when: { zone: `z${at}` } }))
              : [{ item: 'tables/great' }],
        })),
        great: { entries: many(50, (index) => ({ item: `tables/i${index}` })) },
      },
    }),
  'tables that all loop': () =>
    rawPack({
      tables: items(60, (index) => ({
        entries: many(1000, (at) => ({ item: `tables/i${(index + at + 1) % 60}` })),
      })),
    }),
  'a board that fills': () =>
    boardOf({ when: 'timer', seconds: 0.1, region: { x: 0, y: 0, width: 256, height: 256 } }, { points: 1 }),
  'a board that fills and empties': () =>
    boardOf({ when: 'timer', seconds: 0.1 }, { points: 1, onBoard: { lifetimeSeconds: 0.2 } }),
  'fruit valued by a wide table': () => boardOf({}, { onBoard: { valueTable: 'all' } }, wideTables),
  'custom fields on every marker': () =>
    rawPack({
      customFields: many(256, (at) => ({ on: 'markers', marker: 'note', key: `k${at}` })),
      rooms: items(100, () =>
        roomOf(
          8,
          many(1000, () => ({ type: 'note' })),
        ),
      ),
    }),
  'many dungeons and many upgrades': () =>
    rawPack({
      dungeons: items(5000, () => ({})),
      upgrades: items(7000, () => ({})),
      attacks: items(7000, () => ({ shape: 'area' })),
    }),
  'many fitted enemies': () =>
    rawPack({
      attacks: items(32, () => ({ cooldownSeconds: 600 })),
      enemies: items(1000, () => ({ attacks: many(32, (at) => ({ attack: `i${at}`, written: 1 })) })),
    }),
  'the longest sound': () =>
    rawPack({
      sounds: {
        s: { wave: 'sine', attackSeconds: 2, releaseSeconds: 5, notes: many(64, () => ({ holdSeconds: 5 })) },
      },
    }),
};
