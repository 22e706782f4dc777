import { own } from '../../data/address.ts';
import { refuse } from '../../data/problem.ts';
import { sizeOf } from '../../math/grid.ts';
import type { Box } from '../../math/vector.ts';
import { type DecorTile, placedDecor } from './decor.ts';
import type { Room } from './schema.ts';
import type { Orientation } from './shape.ts';

/** A frame fills its box, which is in cells from the room's corner. It is flipped, and then turned about its centre. */
export interface RoomTile extends Box {
  frame: number;
  flipX: boolean;
  flipY: boolean;
  /** In degrees, clockwise, from 0 up to 180. */
  angle: number;
}

export interface RoomLayer {
  name: string;
  sprite: string;
  isAbove: boolean;
  /** From 0 to 1. */
  opacity: number;
  tiles: RoomTile[];
}

/** Half a turn is both flips, which any engine can draw. */
function flipped({ x, y, width, height, frame, mirrored, angle }: DecorTile): RoomTile {
  const flipY = angle >= 180;
  return { x, y, width, height, frame, flipX: mirrored !== flipY, flipY, angle: flipY ? angle - 180 : angle };
}

/** All of a room's art in drawing order: of a template by its id, or of a generated room as it lies. */
export function roomLayers(
  { rooms }: { rooms: Record<string, Room> },
  room: string | (Orientation & { template: string; isCorridor?: boolean }),
): RoomLayer[] {
  if (typeof room !== 'string' && room.isCorridor) return [];
  const placed = typeof room === 'string' ? { template: room, mirrored: false, turns: 0 } : room;
  const { rows, decor } =
    own(rooms, placed.template) ?? refuse('does not exist', '', `rooms/${placed.template}`);
  const layers = decor.flatMap((layer) => {
    const { name, sprite, isAbove, opacity = 100 } = layer;
    const { tiles, pictures } = placedDecor(layer, sizeOf(rows), placed);
    const runs = [{ name, sprite, isAbove, opacity: opacity / 100, tiles: tiles.map(flipped) }];
    for (const picture of pictures) {
      if (picture.sprite !== runs.at(-1)!.sprite)
        runs.push({ ...runs[0]!, sprite: picture.sprite, tiles: [] });
      runs.at(-1)!.tiles.push(flipped(picture));
    }
    return runs;
  });
  return [...layers.filter(({ isAbove }) => !isAbove), ...layers.filter(({ isAbove }) => isAbove)];
}
