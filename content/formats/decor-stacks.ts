// A layer of decoration has one sheet and one frame in a cell, so a map's layer with mixed or stacked tiles takes several.

import { DECOR_LIMITS } from '../data/limits.ts';
import { cached } from '../data/memo.ts';
import { cellNear, type DecorCell, decorRows, type DecorTile, tidy } from '../kinds/rooms/decor.ts';
import type { DecorLayer, DecorPicture } from '../kinds/rooms/schema.ts';
import { eachCell } from '../math/grid.ts';
import { type Box, roundTo } from '../math/vector.ts';

export interface PlacedFrame extends DecorTile {
  sprite: string;
  /** In percent. */
  opacity: number;
  /** Whether the frame itself is square, so that it fills a cell without being stretched. */
  isSquare: boolean;
}

export const pictureOf = ({
  sprite,
  frame,
  x,
  y,
  width,
  height,
  angle,
  mirrored,
}: DecorTile & { sprite: string }): DecorPicture => ({
  sprite,
  frame,
  x: tidy(x),
  y: tidy(y),
  width: tidy(width),
  height: tidy(height),
  angle,
  mirrored,
});

/** Tiles that are nudged in more ways than this are pictures, unless many share a way. */
const MOST_GRIDS = 4;
/** A frame that covers more cells than this is taken to cover them all. */
const MOST_COVERED = 256;

interface LayerGrid {
  cellSize: number;
  offsetX: number;
  offsetY: number;
  /** How many frames lie on it. */
  count: number;
}

interface Stack {
  sprite: string;
  opacity: number;
  grid: LayerGrid | undefined;
  isSquare: boolean;
  cells: Map<number, DecorCell>;
  pictures: DecorPicture[];
}

/** For each frame, the grid of which it fills one cell, if that grid is worth a layer. `side` is that of the map's layer. */
function gridsOf(frames: PlacedFrame[], side: number | undefined): (LayerGrid | undefined)[] {
  const known = new Map<string, LayerGrid>();
  let last: LayerGrid | undefined;
  const grids = frames.map(({ x, y, width, height, angle }) => {
    const cellSize = roundTo(width, 1e6);
    const { min, max } = DECOR_LIMITS.cellSize;
    const isCell = side !== undefined && (cellSize === 1 || Math.abs(width - side) < 1e-6);
    if (!isCell || angle % 90 || Math.abs(width - height) > 1e-6 || width < min || width > max)
      return undefined;
    const offsetX = tidy(x - Math.round(x / width + 1e-6) * width);
    const offsetY = tidy(y - Math.round(y / width + 1e-6) * width);
    if (last?.cellSize !== cellSize || last.offsetX !== offsetX || last.offsetY !== offsetY)
      last = cached(known, `${cellSize} ${offsetX} ${offsetY}`, () => ({
        cellSize,
        offsetX,
        offsetY,
        count: 0,
      }));
    last.count++;
    return last;
  });
  const isWorth = ({ offsetX, offsetY, count }: LayerGrid) =>
    known.size <= MOST_GRIDS || !(offsetX || offsetY) || count * 2 * MOST_GRIDS >= frames.length;
  return grids.map((grid) => (grid && isWorth(grid) ? grid : undefined));
}

/** How high the art is piled on each cell: twice the number of a stack, plus 1 for its pictures, which lie over its rows. */
class Pile {
  private readonly heights = new Map<number, number>();
  private readonly side: number;
  private lowest = 0;
  private highest = 0;

  constructor(side: number) {
    this.side = side;
  }

  private cellsUnder({ x, y, width, height, angle }: PlacedFrame): Box | undefined {
    const [across, down] =
      angle % 180 && width !== height ? [width + height, width + height] : [width, height];
    const span = (centre: number, length: number) => {
      const first = Math.floor((centre - length / 2) / this.side + 1e-6);
      return [first, Math.ceil((centre + length / 2) / this.side - 1e-6) - first] as const;
    };
    const [[left, columns], [top, rows]] = [span(x + width / 2, across), span(y + height / 2, down)];
    return columns * rows > MOST_COVERED ? undefined : { x: left, y: top, width: columns, height: rows };
  }

  /** `place` is told the height under a frame, and gives that of the frame. */
  add(frame: PlacedFrame, place: (under: number) => number): void {
    const box = this.cellsUnder(frame);
    let under = box ? this.lowest : this.highest;
    if (box) eachCell(box, (x, y) => (under = Math.max(under, this.heights.get(y * 8192 + x) ?? 0)));
    const height = Math.max(under, place(under));
    this.highest = Math.max(this.highest, height);
    if (box) eachCell(box, (x, y) => this.heights.set(y * 8192 + x, height));
    else this.lowest = height;
  }
}

/**
 * At most `most` layers that draw these frames, with all that overlap in their order. What fits no layer's rows is a
 * picture. `side` is the size of the cells of the map's layer, if it has any.
 */
export function stacked(frames: PlacedFrame[], side: number | undefined, most: number) {
  const stacks: Stack[] = [];
  const grids = gridsOf(frames, side);
  const pile = new Pile(Math.max(DECOR_LIMITS.cellSize.min, Math.min(1, side ?? 1)));
  let lost = 0;

  /** The first stack from `from` up that will do, or a new one; −1 if there may be no more. */
  function stackFor(
    frame: PlacedFrame,
    from: number,
    willDo: (stack: Stack) => boolean,
    grid?: LayerGrid,
  ): number {
    const { sprite, opacity, isSquare } = frame;
    for (let at = from; at < stacks.length; at++)
      if (stacks[at]!.opacity === opacity && willDo(stacks[at]!)) return at;
    if (stacks.length >= most) return -1;
    return stacks.push({ sprite, opacity, grid, isSquare, cells: new Map(), pictures: [] }) - 1;
  }

  function inRows(frame: PlacedFrame, grid: LayerGrid, under: number): number {
    const cell = cellNear(grid, frame);
    if (Math.min(cell.x, cell.y) < 0 || Math.max(cell.x, cell.y) >= DECOR_LIMITS.side) return -1;
    const key = cell.y * DECOR_LIMITS.side + cell.x;
    const fits = (stack: Stack) =>
      stack.sprite === frame.sprite && stack.grid === grid && !stack.cells.has(key);
    const index = stackFor(frame, Math.ceil(under / 2), fits, grid);
    stacks[index]?.cells.set(key, cell);
    return index;
  }

  frames.forEach((frame, at) =>
    pile.add(frame, (under) => {
      const grid = grids[at];
      const row = grid ? inRows(frame, grid, under) : -1;
      if (row >= 0) return 2 * row;
      const hasRoom = ({ pictures }: Stack) => pictures.length < DECOR_LIMITS.pictures;
      const found = stackFor(frame, under >> 1, hasRoom);
      const index = found < 0 ? stacks.findLastIndex(hasRoom) : found;
      if (index < 0) lost++;
      stacks[index]?.pictures.push(pictureOf(frame));
      return 2 * index + 1;
    }),
  );

  const layers = stacks.map(
    ({ sprite, opacity, grid, isSquare, cells, pictures }): Omit<DecorLayer, 'name' | 'isAbove'> => ({
      sprite,
      ...(opacity < 100 && { opacity }),
      ...(grid && (grid.cellSize !== 1 || !isSquare) && { cellSize: grid.cellSize }),
      ...(grid?.offsetX && { offsetX: grid.offsetX }),
      ...(grid?.offsetY && { offsetY: grid.offsetY }),
      rows: decorRows([...cells.values()]),
      ...(pictures[0] && { pictures }),
    }),
  );
  return { layers, lost };
}
