// The frames of a tileset's layout: one for each of its cells, or on a dual grid, one for each corner.

import { grown } from '../../math/grid.ts';
import { FLOOR, WALL } from '../tiles/symbols.ts';
import { cellDice, pickByRoll } from './dice.ts';
import { blobCase, framesByCase, LAYOUTS } from './layouts.ts';
import { cellWindow, type Sampling, symbolTable, withinRoom } from './scene.ts';
import type { Tileset } from './schema.ts';

/** The floor runs on under every tile, and where it has no edges to show, under the walls too. */
function tableOf({ cells, layout, outside }: Tileset, also: string): Uint8Array {
  if (!cells.includes(FLOOR)) return symbolTable(cells + also, outside);
  return symbolTable(layout === 'single' || (cells + also).includes(WALL) ? '' : WALL, outside, true);
}

/** Each frame is put `by` its case. */
export function sampleCases(tileset: Tileset, { scene, range, seed, origin, put }: Sampling): void {
  const { layout } = tileset;
  if (layout === 'none') return;
  const isDual = layout === 'dual-16';
  const box = withinRoom(scene, range, Number(isDual));
  const { codes, isOwn, width } = cellWindow(scene, grown(box, 1));
  const [drawn, joined] = [tableOf(tileset, ''), tableOf(tileset, tileset.joins)];
  const steps = LAYOUTS[layout].neighbours.map(([x, y]) => y * width + x);
  const byCase = framesByCase(tileset);
  const shift = isDual ? 0.5 : 0;
  for (let y = box.y; y < box.y + box.height; y++)
    for (let x = box.x, at = (y - box.y + 1) * width + 1; x < box.x + box.width; x++, at++) {
      let bits = 0;
      let isMine = isDual ? 0 : isOwn[at]! & drawn[codes[at]!]!;
      let hasDrawn = 0;
      if (!isDual && !isMine) continue;
      for (let bit = 0; bit < steps.length; bit++) {
        const other = at + steps[bit]!;
        bits |= joined[codes[other]!]! << bit;
        hasDrawn |= drawn[codes[other]!]!;
        isMine |= isOwn[other]!;
      }
      // A corner among cells that it only joins is not its to fill.
      const which = layout === 'blob-47' ? blobCase(bits) : isDual && !hasDrawn ? 0 : bits;
      const frames = isMine && byCase[which];
      if (!frames) continue;
      const { frame, mirrored, turns } = pickByRoll(frames, cellDice(seed, origin.x + x, origin.y + y));
      put(x - shift, y - shift, frame, 2 * turns + Number(mirrored), which);
    }
}
