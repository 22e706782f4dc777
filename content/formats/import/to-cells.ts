// A level's layers and shapes as the rows of a room.
//
// A rectangle, polygon, ellipse or tile object takes the cells whose centres lie in it. An open polyline takes the
// cells that it runs through, or those below or to the right of an edge that it follows. A tile with a collision
// shape takes its whole cell.

import { cached } from '../../data/memo.ts';
import { problemsOf, refuse } from '../../data/problem.ts';
import { counted } from '../../data/words.ts';
import { FLOOR, WALL } from '../../kinds/tiles/symbols.ts';
import { OUTSIDE } from '../../math/grid.ts';
import { add, centreOf } from '../../math/vector.ts';
import { bitmapIn } from '../read-png.ts';
import type { Draft } from './draft.ts';
import type { CellValue, Grid, Layer, Level, Outline } from './importer.ts';
import { isHelper } from './map-names.ts';
import { givesAny, type Mapping, NOTHING, ONLY_FLOOR, OWN_TILE } from './mapping.ts';
import { boundsOf, firstFrom, scan, shapesOn, stepsFor } from './shapes.ts';
import { ownTileFor } from './to-tile.ts';

/** @limit Steps of scanning shapes in one import. A step is one edge of a shape in one row of cells. */
const MOST_STEPS = 200_000_000;

export interface CellMapping {
  mapping: Mapping;
  becomesOf: (layer: Layer, value: CellValue) => string;
  /** How many steps the shapes of this import have taken. */
  steps: number;
}

/** The layers of a level that the mapping has this said of, in whole or in part. */
function layersThatGive({ layers }: Level, { mapping }: CellMapping, symbols: string[]): Layer[] {
  const known = new Set(mapping.layers.filter((layer) => givesAny(layer, symbols)).map(({ path }) => path));
  return layers.filter(({ path, decor }) => known.has(path) && !decor);
}

const isGridded = ({ sort }: Layer): boolean => sort === 'values' || sort === 'tiles';

/** That of the finest layer with walls; else the level's own, unless only helper layers have it. */
export function roomGridOf(level: Level, cells: CellMapping): Grid {
  const walls = layersThatGive(level, cells, [WALL, ONLY_FLOOR]).filter(isGridded).reverse();
  const [finest] = walls.sort((a, b) => a.grid.cell.width - b.grid.cell.width);
  if (finest) return finest.grid;
  const painted = level.layers.filter((layer) => isGridded(layer) && layer.cells[0] && !isHelper(layer.path));
  const { width, height } = level.grid.cell;
  if (painted.some(({ grid: { cell } }) => cell.width === width && cell.height === height)) return level.grid;
  return painted.sort((a, b) => b.cells.length - a.cells.length)[0]?.grid ?? level.grid;
}

/** The cells of a room while they are painted, as character codes. */
class Canvas {
  readonly grid: Grid;
  private readonly lines: Uint16Array[];

  constructor(grid: Grid, symbol: string) {
    this.grid = grid;
    this.lines = Array.from({ length: grid.rows }, () =>
      new Uint16Array(grid.columns).fill(symbol.charCodeAt(0)),
    );
  }

  fill(symbol: string, row: number, from: number, to: number): void {
    this.lines[row]!.fill(symbol.charCodeAt(0), from, to);
  }

  get rows(): string[] {
    return this.lines.map((line) => String.fromCharCode(...line));
  }
}

/** Whether it gave any cell. */
function paintOutline(canvas: Canvas, outline: Outline, symbol: string, cells: CellMapping): boolean {
  const { grid } = canvas;
  const shapes = shapesOn(grid, outline);
  let hasPainted = false;
  for (const shape of shapes) {
    if ((cells.steps += stepsFor(shape, grid)) > MOST_STEPS)
      refuse('has collision shapes with too many edges; simplify them, or import fewer maps at once');
    scan(shape, grid, (row, from, to) => {
      canvas.fill(symbol, row, from, to);
      hasPainted = true;
    });
  }
  if (hasPainted || !outline.isTiles) return hasPainted;
  const { type, points } = shapes[0]!;
  const bounds = boundsOf(type === 'ellipse' ? points.slice(0, 1) : points);
  const { x, y } = add(bounds, centreOf(bounds));
  const isInside = x >= 0 && y >= 0 && x < grid.columns && y < grid.rows;
  if (isInside) canvas.fill(symbol, Math.floor(y), Math.floor(x), Math.floor(x) + 1);
  return isInside;
}

/** An image covers the cells whose centres lie on a pixel that is more than half opaque. */
function paintImage(
  canvas: Canvas,
  { art, path }: Layer,
  symbol: string,
  note: (message: string) => void,
): void {
  const { origin, cell, columns, rows } = canvas.grid;
  const { image, imageName = '' } = art[0]?.tileset ?? {};
  try {
    const { width, height, pixels } = bitmapIn(image ?? refuse('was not found'));
    for (const stamp of art) {
      const [left, top] = [(stamp.x - origin.x) / cell.width, (stamp.y - origin.y) / cell.height];
      const [across, down] = [stamp.width / cell.width, stamp.height / cell.height];
      for (let y = firstFrom(top, rows); y < firstFrom(top + down, rows); y++)
        for (let x = firstFrom(left, columns); x < firstFrom(left + across, columns); x++) {
          const line = Math.floor(((y + 0.5 - top) / down) * height);
          const pixel = line * width + Math.floor(((x + 0.5 - left) / across) * width);
          if (pixels[pixel * 4 + 3]! > 127) canvas.fill(symbol, y, x, x + 1);
        }
    }
  } catch (thrown) {
    note(`the image ${imageName} ${problemsOf(thrown)[0]!.message}, so "${path}" gives no cells`);
  }
}

/** A layer's cell covers those cells of the room whose centres lie in it. `symbolOf` gives nothing for what is not painted now. */
function paintLayer(
  canvas: Canvas,
  layer: Layer,
  symbolOf: (value: CellValue) => string,
  cells: CellMapping,
  note: (message: string) => void,
): void {
  const { grid } = canvas;
  const { origin, cell } = layer.grid;
  const column = (x: number) =>
    Math.ceil((origin.x - grid.origin.x + x * cell.width) / grid.cell.width - 0.5);
  const row = (y: number) => Math.ceil((origin.y - grid.origin.y + y * cell.height) / grid.cell.height - 0.5);
  let [isPainted, isCut] = [false, false];
  for (const { x, y, value, outline } of layer.cells) {
    const symbol = symbolOf(value);
    if (!symbol) continue;
    if (layer.sort === 'image') paintImage(canvas, layer, symbol, note);
    else if (outline) paintOutline(canvas, outline, symbol, cells);
    else {
      isPainted = true;
      isCut ||= column(x) < 0 || row(y) < 0 || column(x) >= grid.columns || row(y) >= grid.rows;
      for (let at = Math.max(0, row(y)); at < Math.min(grid.rows, row(y + 1)); at++)
        canvas.fill(symbol, at, Math.max(0, column(x)), Math.max(0, column(x + 1)));
    }
  }
  if (isPainted && (cell.width < grid.cell.width || cell.height < grid.cell.height))
    note(`"${layer.path}" has a finer grid than the room, so some of its cells are left out`);
  else if (isCut) note(`cells of "${layer.path}" that lie outside the room are left out`);
  let lost = 0;
  for (const { value, outline } of layer.things) {
    const symbol = outline && symbolOf(value);
    if (symbol && !paintOutline(canvas, outline, symbol, cells)) lost++;
  }
  if (lost > 0)
    note(
      `"${layer.path}" has ${counted(lost, 'shape')} too thin or too far out to hold the centre of a cell`,
    );
}

/** Tiles lie over a painted floor, and walls over tiles, whatever the order of their layers. Otherwise the higher layer wins. */
const turnOf = (becomes: string): number =>
  becomes === ONLY_FLOOR ? 0 : [WALL, OUTSIDE, FLOOR].includes(becomes) ? 2 : 1;

export function rowsOf(draft: Draft, level: Level, grid: Grid, cells: CellMapping): string[] {
  const note = (message: string) => draft.note(level.file, message);
  const canvas = new Canvas(grid, layersThatGive(level, cells, [ONLY_FLOOR])[0] ? WALL : FLOOR);
  const unused = new Set(
    cells.mapping.layers.filter(({ becomes }) => becomes === NOTHING).map(({ path }) => path),
  );
  for (const turn of [0, 1, 2])
    for (const layer of level.layers.filter(({ path }) => !unused.has(path))) {
      const symbols = new Map<CellValue, string>();
      const symbolOf = (value: CellValue) =>
        cached(symbols, value, () => {
          const becomes = cells.becomesOf(layer, value);
          if (becomes === NOTHING || turnOf(becomes) !== turn) return NOTHING;
          if (becomes === OWN_TILE) return ownTileFor(draft, level.file, layer, value);
          return becomes === ONLY_FLOOR ? FLOOR : becomes;
        });
      paintLayer(canvas, layer, symbolOf, cells, note);
    }
  return canvas.rows;
}
