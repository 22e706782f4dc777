// A layer's stamps as frames of sprites, in the cells of a room.

import { DECOR_LIMITS } from '../../data/limits.ts';
import { tidy } from '../../kinds/rooms/decor.ts';
import { clamp, roundTo } from '../../math/vector.ts';
import type { PlacedFrame } from '../decor-stacks.ts';
import type { Draft } from './draft.ts';
import type { Grid, Layer, Level } from './importer.ts';
import type { Sprites } from './tileset-sprites.ts';

export interface RoomArt {
  draft: Draft;
  level: Level;
  /** The room's. */
  grid: Grid;
  sprites: Sprites;
}

export const percentOf = (opacity: number): number => clamp(roundTo(opacity * 100, 1e4), 0, 100);

/** Those that lie wholly outside the room are left out, unless an export put them there. */
export function framesOf({ draft, level, grid, sprites }: RoomArt, layer: Layer): PlacedFrame[] {
  const { origin, cell, columns, rows } = grid;
  const frames: PlacedFrame[] = [];
  const faults = new Set<string>();
  for (const stamp of layer.art) {
    const { mirrored } = stamp;
    const angle = tidy(((stamp.angle % 360) + 360) % 360);
    const isOnSide = angle % 180 === 90;
    const width = stamp.width / (isOnSide ? cell.height : cell.width);
    const height = stamp.height / (isOnSide ? cell.width : cell.height);
    const x = (stamp.x + stamp.width / 2 - origin.x) / cell.width;
    const y = (stamp.y + stamp.height / 2 - origin.y) / cell.height;
    const [across, down] =
      angle % 90 ? [width + height, width + height] : isOnSide ? [height, width] : [width, height];
    const isOutside = Math.abs(2 * x - columns) >= columns + across || Math.abs(2 * y - rows) >= rows + down;
    if ((isOutside && !layer.decor) || Math.min(width, height) < 0.001) continue;
    const found =
      Math.max(width, height) > DECOR_LIMITS.reach / 2
        ? `pictures of "${layer.path}" that are over ${DECOR_LIMITS.reach / 2} cells across are left out`
        : sprites.frameOf(stamp, level.file);
    if (typeof found === 'string') faults.add(found);
    else
      frames.push({
        sprite: found.sprite(),
        frame: found.frame,
        x: x - width / 2,
        y: y - height / 2,
        width,
        height,
        angle,
        mirrored,
        opacity: percentOf(layer.opacity * (stamp.opacity ?? 1)),
        isSquare: found.size.width === found.size.height,
      });
  }
  for (const fault of faults) draft.note(level.file, fault);
  return frames;
}
