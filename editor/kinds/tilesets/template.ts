// A blank sheet of a layout, to draw over.

import { paintedPng } from '../../../content/formats/png.ts';
import { LAYOUTS } from '../../../content/kinds/tilesets/layouts.ts';
import type { TilesetLayout } from '../../../content/kinds/tilesets/schema.ts';
import { blockOf } from '../sprites/slicing.ts';
import { shapeOf } from './cases.ts';

/** Neighbouring frames differ a little, so that their borders show. */
const BODY = ['#66728c', '#5b667e'];
const EDGE = '#c9d3e8';

/** Each frame has its case's shape, with a light edge. The rest is clear, so the sheet works as it is. */
export function templatePng(layout: TilesetLayout, side: number): Uint8Array {
  const block = blockOf(layout);
  const shapes = LAYOUTS[layout].sheet.map((serves) => (serves < 0 ? undefined : shapeOf(layout, serves)));
  const rim = Math.max(1, Math.round(side / 8));
  const partAt = (pixel: number) =>
    layout === 'dual-16' ? Number(pixel >= side / 2) : Number(pixel >= rim) + Number(pixel >= side - rim);
  return paintedPng({ width: block.width * side, height: block.height * side }, (x, y) => {
    const [column, row] = [Math.floor(x / side), Math.floor(y / side)];
    const shape = shapes[row * block.width + column];
    const isIn = (right: number, down: number) =>
      shape?.[partAt((y % side) + down)]![partAt((x % side) + right)];
    if (!isIn(0, 0)) return undefined;
    return [-1, 1].every((step) => isIn(step, 0) && isIn(0, step)) ? BODY[(column + row) % 2] : EDGE;
  });
}
