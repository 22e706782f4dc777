import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { importLibrary } from '../lab.js';
import { sideBySide } from '../measure.js';

const ROT = createRequire(import.meta.url)('rot-js');

const BATCH = 200;

const timed = (fewestRooms, make) => (round) =>
  Array.from({ length: BATCH }, (_, index) => {
    const start = performance.now();
    const rooms = make(round * BATCH + index);
    const time = performance.now() - start;
    assert.ok(rooms >= fewestRooms);
    return time;
  });

/** No library joins templates as Setpiece does. rot.js digs plain rooms and corridors, here over as many cells. */
export async function* measure() {
  const { generateDungeon, starterPack } = await importLibrary();
  const pack = starterPack();
  const figures = await sideBySide(10, {
    Setpiece: timed(9, (seed) => generateDungeon(pack, 'descent', seed).rooms.length),
    'rot.js Digger': timed(1, (seed) => {
      ROT.RNG.setSeed(seed + 1);
      const cells = new Uint8Array(64 * 40);
      return new ROT.Map.Digger(64, 40, { dugPercentage: 0.3 })
        .create((x, y, wall) => (cells[y * 64 + x] = wall))
        .getRooms().length;
    }),
  });
  yield { work: 'Generating the starter dungeon', unit: 'ms', figures };
}
