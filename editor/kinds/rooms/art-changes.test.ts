import { expect, test } from 'vitest';
import { artSteps, reachOfStep } from '../../../content/kinds/tilesets/layers.ts';
import { roomLayers } from '../../../content/kinds/tilesets/room-layers.ts';
import { sceneOf } from '../../../content/kinds/tilesets/scene.ts';
import { createRng, nextRandom } from '../../../content/math/rng.ts';
import { packWith, walledRoom } from '../../../tests/packs.ts';
import { holds, withSymbols } from '../../canvas/cells.ts';
import { changedBox } from './art-changes.ts';

test('every frame that a painted cell adds or takes away lies in the box that is drawn again', () => {
  const rules = [
    { when: [{ cells: '.' }, { x: 1, cells: '.' }], chance: 40, variants: [{ rows: ['0 1', '2 3'] }] },
    { when: [{ cells: '.' }, { y: -3, cells: '#' }], flipY: true, offsetX: { min: -2, max: 2 } },
  ];
  let pack = packWith({
    formatVersion: 2,
    sprites: { s: { frames: Array(16).fill({ rows: ['..', '..'] }) } },
    tilesets: { t: { sprite: 's', groups: [{ rules }] } },
    rooms: { r: { ...walledRoom(20, 20), tilesets: [{ tileset: 't' }] } },
  });
  const { spill, sight } = reachOfStep(artSteps(pack, sceneOf(pack, 'r'))[0]);
  const framesIn = (content) =>
    new Set(roomLayers(content, 'r')[0].tiles.map((tile) => JSON.stringify(tile)));
  const rng = createRng(1);
  for (let stroke = 0; stroke < 60; stroke++) {
    const { rows } = pack.rooms.r;
    const old = framesIn(pack);
    const cell = { x: Math.floor(20 * nextRandom(rng)), y: Math.floor(20 * nextRandom(rng)) };
    const painted = withSymbols(rows, [cell], () => (rows[cell.y][cell.x] === '#' ? '.' : '#'));
    pack = { ...pack, rooms: { r: { ...pack.rooms.r, rows: painted } } };
    const now = framesIn(pack);
    const box = changedBox(pack, sceneOf(pack, 'r'), rows, spill + sight);
    const differing = [...old, ...now]
      .filter((tile) => old.has(tile) !== now.has(tile))
      .map((tile) => JSON.parse(tile));
    expect(differing.length).toBeGreaterThan(0);
    expect(
      differing.filter(({ x, y }) => !holds(box, { x, y }) || !holds(box, { x: x + 0.99, y: y + 0.99 })),
    ).toEqual([]);
  }
});
