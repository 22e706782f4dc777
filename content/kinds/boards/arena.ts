// A room as the grid of a board. The checks and the game both ask.

import { own } from '../../data/address.ts';
import { memoByItem } from '../../data/memo.ts';
import { eachCell, sizeOf } from '../../math/grid.ts';
import type { Box, Point, Size } from '../../math/vector.ts';
import type { Content } from '../../pack/content.ts';
import { DEFAULT_ARENA } from '../rooms/built-in.ts';
import { solidCells, tilesBySymbol } from '../rooms/reach.ts';
import { cutDoors, rollCells } from '../rooms/roll.ts';
import type { Room } from '../rooms/schema.ts';
import type { Board } from './schema.ts';

/** A cell is one number. The grid has a rim of wall, so every open cell has four neighbours. */
export interface Arena extends Size {
  rows: string[];
  /** From a cell to the one below it. */
  stride: number;
  /** From a cell to its neighbours: up, right, down, left. */
  steps: number[];
  /** 1 for each cell that cannot be entered, pockets that are cut off from the main floor among them. */
  walls: Uint8Array;
  open: number[];
  starts: number[];
}

export const cellIn = ({ stride }: Pick<Arena, 'stride'>, { x, y }: Point): number =>
  (y + 1) * stride + x + 1;

export const placeIn = ({ stride }: Pick<Arena, 'stride'>, cell: number): Point => ({
  x: (cell % stride) - 1,
  y: Math.floor(cell / stride) - 1,
});

function largestPatch(isOpen: Uint8Array, steps: number[]): number[] {
  let largest: number[] = [];
  for (let first = isOpen.indexOf(1); first >= 0; first = isOpen.indexOf(1, first)) {
    const patch = [first];
    isOpen[first] = 0;
    for (const cell of patch)
      for (const step of steps)
        if (isOpen[cell + step]) {
          isOpen[cell + step] = 0;
          patch.push(cell + step);
        }
    if (patch.length > largest.length) largest = patch;
  }
  return largest.sort((a, b) => a - b);
}

const arenaIn = memoByItem((room: Room, tiles: Content['tiles'], seed: number): Arena => {
  const rows = cutDoors(rollCells(room.rows, tiles, seed), room.doors);
  const size = sizeOf(rows);
  const stride = size.width + 2;
  const steps = [-stride, 1, stride, -1];
  const solid = solidCells(rows, tiles);
  const bySymbol = tilesBySymbol(tiles);
  const isOpen = new Uint8Array(stride * (size.height + 2));
  eachCell({ x: 0, y: 0, ...size }, (x, y) => {
    if (!solid[y * size.width + x] && !bySymbol.get(rows[y]![x]!)?.damage)
      isOpen[cellIn({ stride }, { x, y })] = 1;
  });
  const open = largestPatch(isOpen, steps);
  const walls = new Uint8Array(isOpen.length).fill(1);
  for (const cell of open) walls[cell] = 0;
  const starts = room.markers
    .filter(({ type, x }) => type === 'start' && x < size.width)
    .map((marker) => cellIn({ stride }, marker));
  return { ...size, rows, stride, steps, walls, open, starts };
});

export const arenaOf = (content: Pick<Content, 'rooms' | 'tiles'>, board: Board, seed: number): Arena =>
  arenaIn(own(content.rooms, board.room) ?? DEFAULT_ARENA, content.tiles, seed);

export function liesIn(arena: Arena, cell: number, region: Box): boolean {
  const { x, y } = placeIn(arena, cell);
  return x >= region.x && y >= region.y && x < region.x + region.width && y < region.y + region.height;
}

export const openCellsIn = (arena: Arena, region: Box | undefined): number[] =>
  region ? arena.open.filter((cell) => liesIn(arena, cell, region)) : arena.open;
