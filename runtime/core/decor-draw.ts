import { own } from '../../content/data/address.ts';
import { memoByItem } from '../../content/data/memo.ts';
import { type DecorCell, decorCells, orientDecor } from '../../content/kinds/rooms/decor.ts';
import type { Room } from '../../content/kinds/rooms/schema.ts';
import type { Orientation } from '../../content/kinds/rooms/shape.ts';
import { spriteSize } from '../../content/kinds/sprites/frames.ts';
import { sizeOf } from '../../content/math/grid.ts';
import type { Box } from '../../content/math/vector.ts';
import type { Content } from '../../content/pack/content.ts';
import type { Screen } from './screen.ts';

/** A template, and how it lies. */
export interface Decorated extends Orientation {
  room: Room;
}

/** By row, so that only the rows in view are looked at. */
const placedCells = memoByItem(
  (rows: string[], width: number, height: number, mirrored: boolean, turns: number) => {
    const lines: DecorCell[][] = [];
    for (const cell of decorCells(rows)) {
      const placed = orientDecor(cell, { width, height }, { mirrored, turns });
      if (cell.x < width && cell.y < height) (lines[placed.y] ??= []).push(placed);
    }
    return lines;
  },
);

/** The layers that lie under all that moves, or those above it. Each frame fills a cell. */
export function drawDecor(
  screen: Screen,
  { sprites }: Pick<Content, 'sprites'>,
  decorated: Decorated | undefined,
  cell: number,
  range: Box,
  isAbove: boolean,
): void {
  if (!decorated?.room.decor.length) return;
  const { width, height } = sizeOf(decorated.room.rows);
  for (const layer of decorated.room.decor) {
    const sprite = own(sprites, layer.sprite);
    if (!sprite || layer.isAbove !== isAbove) continue;
    const lines = placedCells(layer.rows, width, height, decorated.mirrored, decorated.turns);
    const scale = cell / spriteSize(sprite).width;
    for (let y = range.y; y < range.y + range.height; y++)
      for (const { x, frame, mirrored, turns } of lines[y] ?? [])
        if (x >= range.x && x < range.x + range.width)
          screen.sprite(sprite, (x + 0.5) * cell, (y + 0.5) * cell, 0, (turns * Math.PI) / 2, {
            scale,
            frame,
            mirrored,
            isTile: true,
          });
  }
}
