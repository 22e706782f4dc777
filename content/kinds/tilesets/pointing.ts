// What drew the art at a place, for the editor to say.

import type { Point } from '../../math/vector.ts';
import { artBudget, artSteps, type FrameSource, framesOf, type RoomTile } from './layers.ts';
import type { ArtContent, ArtScene } from './scene.ts';

/** The frames of tilesets that lie over a point of a room, which is in cells. The topmost comes first. */
export function drawnAt(
  content: ArtContent,
  scene: ArtScene,
  { x, y }: Point,
): (FrameSource & { tileset: string; tile: RoomTile })[] {
  const cell = { x: Math.floor(x), y: Math.floor(y), width: 1, height: 1 };
  return artSteps(content, scene)
    .flatMap((step) => {
      if (step.type !== 'tileset') return [];
      const sources: FrameSource[] = [];
      return framesOf(step, scene, cell, artBudget(), sources)
        .map((tile, index) => ({ ...sources[index]!, tileset: step.id, tile }))
        .filter(
          ({ tile }) => x >= tile.x && y >= tile.y && x < tile.x + tile.width && y < tile.y + tile.height,
        );
    })
    .reverse();
}
