// A room's cells on the canvas, at a cost that does not grow with the room.

import { LIMITS } from '../../../content/data/limits.ts';
import { memoByItem } from '../../../content/data/memo.ts';
import { percentText } from '../../../content/data/words.ts';
import type { RoomLook } from '../../../content/fields/look.ts';
import { tilesBySymbol } from '../../../content/kinds/rooms/reach.ts';
import { eachCell, sizeOf, symbolAt } from '../../../content/math/grid.ts';
import type { Box } from '../../../content/math/vector.ts';
import type { Content } from '../../../content/pack/content.ts';
import { screenOn } from '../../../runtime/browser/canvas-screen.ts';
import { drawCells } from '../../../runtime/core/cells-draw.ts';
import { clipped, farCorner } from '../../canvas/cells.ts';
import { COLORS, FONT } from '../../ui/colors.ts';
import { flatPicture } from './flat-picture.ts';

interface CellArt {
  rows: readonly string[];
  tiles: Content['tiles'];
  look: RoomLook;
}

/** In cells. A stroke redraws only the blocks that it touches. */
const BLOCK = 8;
/** In pixels of the device. Smaller cells are flat colour, and larger ones are few enough to draw afresh. */
const CACHED_CELL = { min: 9, max: 96 };
const MOST_BLOCKS = 1000;

/** The game's own art, with the cells that are left to chance veiled and labelled. `cell` is in pixels of the context. */
export function drawArt(
  context: CanvasRenderingContext2D,
  { rows, tiles, look }: CellArt,
  cell: number,
  range: Box,
): void {
  const size = sizeOf(rows);
  drawCells(screenOn(context, size, 1), rows, { tiles, look, cell, hair: 0.5 }, range);
  const bySymbol = tilesBySymbol(tiles);
  context.save();
  const isLabelled = cell >= 22;
  if (isLabelled)
    Object.assign(context, { font: `${cell * 0.33}px ${FONT}`, textAlign: 'center', textBaseline: 'middle' });
  Object.assign(context, { lineWidth: Math.max(1, cell / 32), strokeStyle: `${COLORS.text}88` });
  context.setLineDash([cell / 9, cell / 11]);
  eachCell(range, (x, y) => {
    const chance = bySymbol.get(symbolAt(rows, x, y))?.chance ?? 100;
    if (chance === 100) return;
    context.fillStyle = `${look.floorColor}88`;
    context.fillRect(x * cell, y * cell, cell, cell);
    context.strokeRect((x + 0.04) * cell, (y + 0.04) * cell, cell * 0.92, cell * 0.92);
    context.fillStyle = COLORS.text;
    if (isLabelled) context.fillText(percentText(chance / 100, 0), (x + 0.5) * cell, (y + 0.53) * cell);
  });
  context.restore();
}

interface Block {
  context: CanvasRenderingContext2D;
  /** Those that it was last drawn from. */
  rows: readonly string[];
}

/** One set for each canvas, begun afresh when the art or the zoom changes. */
const blocksOf = memoByItem(
  (_canvas: HTMLCanvasElement, _tiles: CellArt['tiles'], _look: RoomLook, _cell: number) =>
    new Map<number, Block>(),
);

function looksAlike(one: readonly string[], other: readonly string[], { x, y, width, height }: Box): boolean {
  const part = (row: string | undefined) => row?.slice(Math.max(0, x), x + width);
  for (let row = y; row < y + height; row++)
    if (one[row] !== other[row] && part(one[row]) !== part(other[row])) return false;
  return true;
}

function blockAt(
  blocks: Map<number, Block>,
  art: CellArt,
  cell: number,
  x: number,
  y: number,
): HTMLCanvasElement {
  const { rows } = art;
  if (blocks.size > MOST_BLOCKS) blocks.clear();
  const key = y * LIMITS.roomCells + x;
  let block = blocks.get(key);
  if (!block) {
    const canvas = Object.assign(document.createElement('canvas'), {
      width: BLOCK * cell,
      height: BLOCK * cell,
    });
    blocks.set(key, (block = { context: canvas.getContext('2d')!, rows: [] }));
    block.context.translate(-x * cell, -y * cell);
  }
  // Walls are shaped by their neighbours, so a block depends on a rim of cells around it.
  const range = { x: x - 1, y: y - 1, width: BLOCK + 2, height: BLOCK + 2 };
  if (!looksAlike(block.rows, rows, range)) {
    block.context.clearRect(x * cell, y * cell, BLOCK * cell, BLOCK * cell);
    drawArt(block.context, art, cell, range);
  }
  block.rows = rows;
  return block.context.canvas;
}

/** The cells that show on a context whose unit is one cell. */
export function rangeInView(context: CanvasRenderingContext2D, rows: readonly string[]): Box | undefined {
  const { a: scale, e: left, f: top } = context.getTransform();
  const { width, height } = context.canvas;
  return clipped(
    {
      x: Math.floor(-left / scale),
      y: Math.floor(-top / scale),
      width: Math.ceil(width / scale) + 1,
      height: Math.ceil(height / scale) + 1,
    },
    sizeOf(rows),
  );
}

/** The context's unit is one cell. */
export function drawCellLayer(context: CanvasRenderingContext2D, art: CellArt): void {
  const range = rangeInView(context, art.rows);
  if (!range) return;
  const { a: scale, e: left, f: top } = context.getTransform();
  context.save();
  if (scale < CACHED_CELL.min) {
    context.imageSmoothingEnabled = scale < 2;
    context.drawImage(flatPicture(art.rows, art.tiles, art.look), 0, 0);
  } else if (scale > CACHED_CELL.max) {
    context.setTransform(1, 0, 0, 1, left, top);
    drawArt(context, art, scale, range);
  } else {
    // Blocks land on whole pixels, so that no seam shows.
    context.resetTransform();
    const cell = Math.ceil(scale);
    const blocks = blocksOf(context.canvas, art.tiles, art.look, cell);
    const far = farCorner(range);
    const snapped = (origin: number, cells: number) => Math.round(origin + cells * scale);
    for (let y = range.y - (range.y % BLOCK); y < far.y; y += BLOCK)
      for (let x = range.x - (range.x % BLOCK); x < far.x; x += BLOCK) {
        const [fromX, fromY] = [snapped(left, x), snapped(top, y)];
        context.drawImage(
          blockAt(blocks, art, cell, x, y),
          fromX,
          fromY,
          snapped(left, x + BLOCK) - fromX,
          snapped(top, y + BLOCK) - fromY,
        );
      }
  }
  context.restore();
}
