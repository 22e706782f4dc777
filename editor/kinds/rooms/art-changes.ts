// Where a room's art differs after some of its cells were painted. Rules can see far, but seldom change much.

import { artSteps, framesOf, type RoomTile } from '../../../content/kinds/tilesets/layers.ts';
import type { ArtContent, ArtScene } from '../../../content/kinds/tilesets/scene.ts';
import { grown, overlaps, sizeOf } from '../../../content/math/grid.ts';
import type { Box } from '../../../content/math/vector.ts';
import { boxAround } from '../../canvas/cells.ts';

/** Past this many cells, comparing the frames costs more than drawing them. */
const MOST_COMPARED = 32 * 32;

function paintedBox(before: readonly string[], after: readonly string[]): Box | undefined {
  const spans = after.flatMap((row, y) => {
    const old = before[y]!;
    if (row === old) return [];
    let [x, end] = [0, Math.max(row.length, old.length)];
    while (row[x] === old[x]) x++;
    while (row[end - 1] === old[end - 1]) end--;
    return { x, y, width: end - x, height: 1 };
  });
  return spans[0] && boxAround(spans);
}

const keyOf = ({ x, y, frame, flipX, flipY, angle, opacity }: RoomTile): string =>
  `${x} ${y} ${frame} ${flipX} ${flipY} ${angle} ${opacity}`;

/** It makes each key once, where `xorBy` makes it several times. */
function inOnlyOne(some: RoomTile[], others: RoomTile[]): RoomTile[] {
  const [a, b] = [some, others].map((tiles) => new Map(tiles.map((tile) => [keyOf(tile), tile])));
  for (const key of a!.keys()) if (b!.delete(key)) a!.delete(key);
  return [...a!.values(), ...b!.values()];
}

/** The whole cells that a frame may touch, however it is turned. */
function cellsUnder({ x, y, width, height }: Box): Box {
  const side = Math.max(width, height);
  const [left, top] = [x + (width - side) / 2, y + (height - side) / 2];
  const corner = { x: Math.floor(left), y: Math.floor(top) };
  return { ...corner, width: Math.ceil(left + side) - corner.x, height: Math.ceil(top + side) - corner.y };
}

/** Nothing if all is as it was. `rim` is how far off a cell can change the art. */
export function changedBox(
  content: ArtContent,
  scene: ArtScene,
  before: readonly string[],
  rim: number,
): Box | undefined {
  const size = sizeOf(scene.rows);
  if (before.length !== size.height || sizeOf(before).width !== size.width)
    return { x: 0, y: 0, width: Infinity, height: Infinity };
  const painted = paintedBox(before, scene.rows);
  if (!painted) return undefined;
  const range = grown(painted, rim);
  if (range.width * range.height > MOST_COMPARED) return range;
  const differing = artSteps(content, scene).flatMap((step) => {
    if (step.type === 'decor') return [];
    const [old, now] = [before, scene.rows].map((rows) => framesOf(step, { ...scene, rows }, range));
    return inOnlyOne(old!, now!).map(cellsUnder);
  });
  // Plain cells are shaded by their neighbours.
  return boxAround([grown(painted, 1), ...differing.filter((box) => overlaps(box, range))]);
}
