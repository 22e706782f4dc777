// A room's cells on the canvas, at a cost that does not grow with the room.

import { memoize } from 'es-toolkit';
import { LIMITS } from '../../../content/data/limits.ts';
import { memoByItem } from '../../../content/data/memo.ts';
import { percentText } from '../../../content/data/words.ts';
import type { RoomLook } from '../../../content/fields/look.ts';
import { tilesBySymbol } from '../../../content/kinds/rooms/reach.ts';
import { artSteps, reachOfStep } from '../../../content/kinds/tilesets/layers.ts';
import type { ArtContent, ArtScene } from '../../../content/kinds/tilesets/scene.ts';
import { eachCell, grown, sizeOf, symbolAt } from '../../../content/math/grid.ts';
import type { Box } from '../../../content/math/vector.ts';
import { screenOn } from '../../../runtime/browser/canvas-screen.ts';
import { drawArt as drawRoomArt } from '../../../runtime/core/art-draw.ts';
import { clipped, farCorner } from '../../canvas/cells.ts';
import { COLORS, FONT } from '../../ui/colors.ts';
import { decodedImages } from '../../ui/Picture.tsx';
import { changedBox } from './art-changes.ts';
import { flatPicture } from './flat-picture.ts';

export interface CellArt {
  content: ArtContent;
  scene: ArtScene;
  look: RoomLook;
}

/** In cells. A stroke redraws only the parts of blocks that it changes. */
const BLOCK = 8;
/** In pixels of the device. Smaller cells are flat colour, and larger ones are few enough to draw afresh. */
const CACHED_CELL = { min: 9, max: 96 };
const MOST_BLOCKS = 1000;

/** The game's own art, with the cells that are left to chance veiled and labelled. `cell` is in pixels of the context. */
export function drawArt(
  context: CanvasRenderingContext2D,
  art: CellArt,
  cell: number,
  range: Box,
  sides = [false, true],
  only?: 'cells',
): void {
  const { content, scene, look } = art;
  const { rows } = scene;
  const { width, height } = sizeOf(rows);
  const screen = screenOn(context, { width: width * cell, height: height * cell }, 1);
  for (const isAbove of sides)
    drawRoomArt(screen, { ...art, cell, hair: 0.5, ahead: 0 }, range, isAbove, only);
  if (!sides.includes(false)) return;
  const bySymbol = tilesBySymbol(content.tiles);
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
  (_canvas: HTMLCanvasElement, ..._drawnFrom: unknown[]) => new Map<number, Block>(),
);

/** All but the rows that blocks are drawn from, and how far off a cell can change one. */
function groundsOf({ content, scene, look }: CellArt) {
  const steps = artSteps(content, scene);
  const reaches = steps.flatMap((step) => (step.type === 'decor' ? [] : reachOfStep(step)));
  const yielded = steps.map((step) => step.type === 'tileset' && step.tileset.yieldsTo);
  const { decor = [], tilesets, ruleGroups } = scene.template ?? {};
  const among = decor.filter(({ under, name }) => under !== undefined || yielded.includes(name));
  const { tiles, sprites } = content;
  return {
    drawnFrom: [
      tiles,
      content.tilesets,
      sprites,
      look,
      tilesets,
      ruleGroups,
      scene.seed,
      decodedImages(),
      ...among,
    ],
    // Even plain walls are shaped by their neighbours.
    rim: Math.max(1, ...reaches.map(({ spill, sight }) => spill + sight)),
    hasAbove: steps.some(({ type, isAbove }) => isAbove && type !== 'decor'),
  };
}

function blockAt(
  blocks: Map<number, Block>,
  art: CellArt,
  cell: number,
  x: number,
  y: number,
  changedSince: (rows: readonly string[]) => Box | undefined,
  isAbove: boolean,
): HTMLCanvasElement {
  const { rows } = art.scene;
  if (blocks.size > MOST_BLOCKS) blocks.clear();
  const key = y * LIMITS.roomCells + x + Number(isAbove);
  let block = blocks.get(key);
  if (!block) {
    const canvas = Object.assign(document.createElement('canvas'), {
      width: BLOCK * cell,
      height: BLOCK * cell,
    });
    blocks.set(key, (block = { context: canvas.getContext('2d')!, rows: [] }));
    block.context.translate(-x * cell, -y * cell);
  }
  const changed = block.rows === rows ? undefined : changedSince(block.rows);
  const stale =
    changed && clipped({ ...changed, x: changed.x - x, y: changed.y - y }, { width: BLOCK, height: BLOCK });
  if (stale) {
    const { context } = block;
    const box = { ...stale, x: x + stale.x, y: y + stale.y };
    const pixels = [box.x * cell, box.y * cell, box.width * cell, box.height * cell] as const;
    context.save();
    context.beginPath();
    context.rect(...pixels);
    context.clip();
    context.clearRect(...pixels);
    drawArt(context, art, cell, grown(box, 1), [isAbove], 'cells');
    context.restore();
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

/** What follows the cells, under all that moves or above it. The context's unit is one cell. */
export function drawCellLayer(context: CanvasRenderingContext2D, art: CellArt, isAbove = false): void {
  const range = rangeInView(context, art.scene.rows);
  const { drawnFrom, rim, hasAbove } = groundsOf(art);
  if (!range || (isAbove && !hasAbove)) return;
  const { a: scale, e: left, f: top } = context.getTransform();
  context.save();
  if (scale < CACHED_CELL.min) {
    context.imageSmoothingEnabled = scale < 2;
    if (!isAbove) context.drawImage(flatPicture(art.scene.rows, art.content.tiles, art.look), 0, 0);
  } else if (scale > CACHED_CELL.max) {
    context.setTransform(1, 0, 0, 1, left, top);
    drawArt(context, art, scale, range, [isAbove], 'cells');
  } else {
    // Blocks land on whole pixels, so that no seam shows.
    context.resetTransform();
    const cell = Math.ceil(scale);
    const blocks = blocksOf(context.canvas, cell, ...drawnFrom);
    const changedSince = memoize((rows: readonly string[]) => changedBox(art.content, art.scene, rows, rim));
    const far = farCorner(range);
    const snapped = (origin: number, cells: number) => Math.round(origin + cells * scale);
    for (let y = range.y - (range.y % BLOCK); y < far.y; y += BLOCK)
      for (let x = range.x - (range.x % BLOCK); x < far.x; x += BLOCK) {
        const [fromX, fromY] = [snapped(left, x), snapped(top, y)];
        context.drawImage(
          blockAt(blocks, art, cell, x, y, changedSince, isAbove),
          fromX,
          fromY,
          snapped(left, x + BLOCK) - fromX,
          snapped(top, y + BLOCK) - fromY,
        );
      }
  }
  context.restore();
}
