// A room's cells in a zone's look. Each wall is shaped by its neighbours, so that walls join up.

import { own } from '../../content/data/address.ts';
import { memoByItem } from '../../content/data/memo.ts';
import type { RoomLook } from '../../content/fields/look.ts';
import { type DecorCell, decorCells, orientDecor } from '../../content/kinds/rooms/decor.ts';
import { tilesBySymbol } from '../../content/kinds/rooms/reach.ts';
import type { Room } from '../../content/kinds/rooms/schema.ts';
import type { Orientation } from '../../content/kinds/rooms/shape.ts';
import { spriteSize } from '../../content/kinds/sprites/frames.ts';
import type { Tile } from '../../content/kinds/tiles/schema.ts';
import { WALL } from '../../content/kinds/tiles/symbols.ts';
import { eachCell, OUTSIDE, sizeOf, symbolAt } from '../../content/math/grid.ts';
import type { Box } from '../../content/math/vector.ts';
import type { Content } from '../../content/pack/content.ts';
import { drawTileSign, WALL_STYLES } from './cell-art.ts';
import { type Screen, tinted } from './screen.ts';

interface CellLook {
  tiles: Content['tiles'];
  look: RoomLook;
  /** A cell's side. */
  cell: number;
  /** How far cells overlap, so that no seam shows between them: about half a pixel of the screen. */
  hair: number;
}

/** The share of a wall's cell that its front takes, where it stands above floor. */
const FRONT = 0.24;

export const tileColor = (tile: Pick<Tile, 'color' | 'solid'>, look: RoomLook): string =>
  tile.color ?? (tile.solid ? look.wallColor : look.floorColor);

/** Draws the cells in `range`, with the room's top left corner at the origin. */
export function drawCells(screen: Screen, rows: readonly string[], cellLook: CellLook, range: Box): void {
  const { look, cell, hair } = cellLook;
  const bySymbol = tilesBySymbol(cellLook.tiles);
  const style = WALL_STYLES[look.walls];
  const isOpen = (x: number, y: number) => {
    const symbol = symbolAt(rows, x, y);
    return symbol !== WALL && symbol !== OUTSIDE && !bySymbol.get(symbol)?.solid;
  };
  const cells: { x: number; y: number; tile: Tile | undefined }[] = [];
  eachCell(range, (x, y) => {
    const symbol = symbolAt(rows, x, y);
    if (symbol !== OUTSIDE) cells.push({ x, y, tile: bySymbol.get(symbol) });
  });

  for (const { x, y, tile } of cells) {
    const [centreX, centreY] = [(x + 0.5) * cell, (y + 0.5) * cell];
    const color = tile && !tile.solid && tile.damage === 0 ? tileColor(tile, look) : look.floorColor;
    const side = isOpen(x, y) ? cell + 2 * hair : cell - 2 * hair;
    const floor = (x + y) % 2 ? tinted(color, 0.025) : color;
    screen.box(centreX, centreY, side, side, floor);
    if (isOpen(x, y) && !isOpen(x, y - 1))
      screen.box(centreX, (y + 0.08) * cell, side, cell * 0.16, tinted(floor, -0.3));
  }

  const walls = cells
    .filter(({ x, y }) => !isOpen(x, y))
    .map(({ x, y, tile }) => ({
      column: x,
      row: y,
      tile,
      color: tile ? tileColor(tile, look) : look.wallColor,
      open: [isOpen(x, y - 1), isOpen(x + 1, y), isOpen(x, y + 1), isOpen(x - 1, y)],
    }));
  // Three coats, each over all the walls before the next: the front, the lit rim, and the top.
  const coats = [
    { tint: -0.42, insets: [0, 0, 0, 0] },
    { tint: style.rimTint, insets: [0, 0, FRONT, 0] },
    { tint: 0, insets: [0.09, style.rim, FRONT + style.rim, style.rim] },
  ];
  coats.forEach(({ tint, insets }, coat) => {
    for (const { column, row, color, open } of walls) {
      if (coat < 2 && !open.includes(true)) continue;
      const inset = (side: number) => (open[side] ? insets[side]! * cell : -hair * (1 + coat / 2));
      const [top, right] = [row * cell + inset(0), (column + 1) * cell - inset(1)];
      const [bottom, left] = [(row + 1) * cell - inset(2), column * cell + inset(3)];
      // A corner is cut where both of its sides stand in the open.
      const [a, b, c, d] = open.map((isOpenHere, side) =>
        isOpenHere && open[(side + 3) % 4] ? style.bevel * cell : 0,
      ) as [number, number, number, number];
      // oxfmt-ignore
      const outline = [left, top + a, left + a, top, right - b, top, right, top + b, right, bottom - c, right - c, bottom, left + d, bottom, left, bottom - d];
      screen.polygon(outline, tinted(color, tint));
    }
  });
  for (const { column, row, tile, color, open } of walls)
    if (!tile?.color) style.decorate(screen, { column, row, cell, color, height: open[2] ? 1 - FRONT : 1 });
  for (const { x, y, tile } of cells)
    if (tile)
      drawTileSign(screen, tile, {
        column: x,
        row: y,
        cell,
        color: tileColor(tile, look),
        height: tile.solid && isOpen(x, y + 1) ? 1 - FRONT : 1,
      });
}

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
