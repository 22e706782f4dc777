import assert from 'node:assert/strict';
import { importLibrary } from '../lab.js';
import { sideBySide, timeOf } from '../measure.js';
import { inEditor, vastRows } from './paint.js';

const wall = (x, y, isNot) => ({ x, y, cells: '#', isNot });

/** Each looks at three cells, most are flipped, and they use chance, noise, a lattice and a stamp. */
const rules = Array.from({ length: 20 }, (_, at) => ({
  when: [{ cells: '.' }, wall((at % 3) - 1, -1, at % 2 > 0), wall(1, at % 2, true)],
  flipX: at % 3 > 0,
  ...[{ chance: 3 }, { noise: { size: 4, cover: 6, seed: at } }, { every: { columns: 5, rows: 3 + at } }][
    at % 3
  ],
  variants: [{ rows: at === 0 ? ['22 23', '30 31'] : [`${20 + (at % 2)}`] }],
}));

export async function* measure(lab) {
  const { roomLayers, starterPack } = await importLibrary();
  const packOf = (side, count) =>
    starterPack(({ rooms, tilesets }) => {
      tilesets['earth-floor'].groups = [{ rules: rules.slice(0, count) }];
      tilesets['earth-walls'].groups = [];
      const chosen = ['earth-floor', 'earth-walls'].map((tileset) => ({ tileset }));
      rooms.vast = { name: 'Vast', rows: vastRows(side), weight: 0, tilesets: chosen };
    });

  const painting = {};
  for (const count of [20, 0])
    painting[`${count} rules`] = (await inEditor(lab, packOf(128, count), 16)).figures.Setpiece;
  yield {
    work: 'A frame of painting a 128 × 128 room that has tilesets, in the whole editor',
    unit: 'ms',
    figures: painting,
    ratio: painting['20 rules'] / painting['0 rules'],
    target: { atMost: 1.5 },
  };

  const timed = (side) => {
    const pack = packOf(side, 20);
    return () =>
      Array.from({ length: 10 }, () =>
        timeOf(() => assert.ok(roomLayers(pack, 'vast')[0].tiles.length > side * side)),
      );
  };
  yield {
    work: 'roomLayers, with a floor, walls and 20 rules',
    unit: 'ms',
    figures: await sideBySide(7, { '64 × 64': timed(64), '128 × 128': timed(128), '256 × 256': timed(256) }),
    target: { atMost: 5 },
  };
}
