// The part of a room in which the ball plays. The checks and the game both ask.

import { memoByItem } from '../../data/memo.ts';
import { OUTSIDE, sizeOf } from '../../math/grid.ts';
import { nearestPlace, type Regions } from '../../math/regions.ts';
import { add, type Point, scale } from '../../math/vector.ts';
import type { Content } from '../../pack/content.ts';
import type { Tile } from '../tiles/schema.ts';
import { WALL } from '../tiles/symbols.ts';
import type { Door } from './schema.ts';
import { axisOf, type Side } from './shape.ts';

export const INWARD: Record<Side, Point> = {
  top: { x: 0, y: 1 },
  right: { x: -1, y: 0 },
  bottom: { x: 0, y: -1 },
  left: { x: 1, y: 0 },
};

export const tilesBySymbol = memoByItem(
  (tiles: Content['tiles']) => new Map(Object.values(tiles).map((tile) => [tile.symbol, tile])),
);

/** Row by row, 1 for each wall, each cell outside, and each solid tile that counts as there. */
export function solidCells(
  rows: readonly string[],
  tiles: Content['tiles'],
  isThere = (_tile: Tile) => true,
): Uint8Array {
  const byCode = new Uint8Array(128);
  const solidTiles = Object.values(tiles).filter((tile) => tile.solid && isThere(tile));
  for (const symbol of [WALL, OUTSIDE, ...solidTiles.map((tile) => tile.symbol)])
    byCode[symbol.charCodeAt(0)] = 1;
  const { width, height } = sizeOf(rows);
  const solid = new Uint8Array(width * height).fill(1);
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) solid[y * width + x] = byCode[row.charCodeAt(x)] ?? 0;
  });
  return solid;
}

/** The middle of a door, in cells. */
export const doorCentre = (door: Door): Point =>
  add(door, axisOf(door) === 'x' ? { x: door.width / 2, y: 0.5 } : { x: 0.5, y: door.width / 2 });

/** Where a ball of this radius, in cells, rests just inside a door. */
export const thresholdOf = (door: Door, radius: number): Point =>
  add(doorCentre(door), scale(INWARD[door.side], 1 + Math.floor(2 * radius) / 2));

export function regionsAtDoor(regions: Regions, door: Door, radius: number): Set<number> {
  const [middle, axis] = [thresholdOf(door, radius), axisOf(door)];
  const found = new Set<number>();
  for (let along = 0.5; along < door.width; along += 0.5) {
    const place =
      along >= radius &&
      door.width - along >= radius &&
      nearestPlace(regions, { ...middle, [axis]: door[axis] + along }, 0);
    if (place) found.add(place.region);
  }
  return found;
}

/** The region that the most of these doors open on, and of those the largest. It is 0 if the ball fits nowhere. */
export function mainRegion(regions: Regions, doors: readonly Door[], radius: number): number {
  const scores = [...regions.sizes];
  for (const door of doors)
    for (const region of regionsAtDoor(regions, door, radius)) scores[region]! += regions.labels.length;
  return scores.reduce((best, score, region) => (score > scores[best]! ? region : best), 0);
}

/** Where the ball fights in a room of a run. The way on counts for more than the way back, which is the first door. */
export const fightRegion = (
  regions: Regions,
  doors: readonly Door[],
  radius: number,
  isFirst: boolean,
): number => mainRegion(regions, isFirst ? doors : [...doors, ...doors.slice(1)], radius);
