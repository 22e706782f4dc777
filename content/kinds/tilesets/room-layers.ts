import { refuse } from '../../data/problem.ts';
import { grown, sizeOf } from '../../math/grid.ts';
import type { Content } from '../../pack/content.ts';
import { type DecorTile, placedDecor } from '../rooms/decor.ts';
import type { DecorLayer } from '../rooms/schema.ts';
import { artBudget, artSteps, framesOf, type RoomTile } from './layers.ts';
import { type ArtContent, type ArtScene, type PlacedRoom, sceneOf } from './scene.ts';

export interface RoomLayer {
  name: string;
  sprite: string;
  isAbove: boolean;
  /** From 0 to 1. */
  opacity: number;
  /** The address of the tileset or the tile that makes it. Decoration has none. */
  from?: string;
  /** Whether its sprite plays. Each tile's `frame` is then the first. */
  isAnimated?: boolean;
  tiles: RoomTile[];
}

export const TOO_MUCH_ART =
  'has art past the limit of 1,000,000 frames a room, or as much work in its rules. Use fewer rules, or make more of them stop on a match';

/** Half a turn is both flips, which any engine can draw. */
function flipped({ x, y, width, height, frame, mirrored, angle }: DecorTile): RoomTile {
  const flipY = angle >= 180;
  return { x, y, width, height, frame, flipX: mirrored !== flipY, flipY, angle: flipY ? angle - 180 : angle };
}

/** One for each run of frames from one sprite. */
function decorLayers(layer: DecorLayer, scene: ArtScene): RoomLayer[] {
  const { name, sprite, isAbove, opacity = 100 } = layer;
  const { tiles, pictures } = placedDecor(layer, sizeOf(scene.template!.rows), scene);
  const runs = [{ name, sprite, isAbove, opacity: opacity / 100, tiles: tiles.map(flipped) }];
  for (const picture of pictures) {
    if (picture.sprite !== runs.at(-1)!.sprite) runs.push({ ...runs[0]!, sprite: picture.sprite, tiles: [] });
    runs.at(-1)!.tiles.push(flipped(picture));
  }
  return runs;
}

/** Nothing, if they are past the limit. */
export function layersOfScene(content: ArtContent, scene: ArtScene): RoomLayer[] | undefined {
  const budget = artBudget();
  const whole = grown({ x: 0, y: 0, ...sizeOf(scene.rows) }, 1);
  const layers = artSteps(content, scene).flatMap((step): RoomLayer[] => {
    if (step.type === 'decor') return decorLayers(step.layer, scene);
    const { id, isAbove } = step;
    const tiles = budget.left > 0 ? framesOf(step, scene, whole, budget) : [];
    if (step.type === 'tileset') {
      const { name, sprite, opacity } = step.tileset;
      return [
        { name: name || id, sprite: sprite!, isAbove, opacity: opacity / 100, from: `tilesets/${id}`, tiles },
      ];
    }
    const { tile, isAnimated } = step;
    const layer = { name: tile.name || id, sprite: tile.sprite!, isAbove, opacity: 1, from: `tiles/${id}` };
    return tiles.length > 0 ? [{ ...layer, isAnimated, tiles }] : [];
  });
  return budget.left > 0 ? layers : undefined;
}

/**
 * All of a room's art in drawing order: of a template by its id, or of a generated room as it lies. It depends only
 * on the pack and that room, so call it once for a room and keep the result.
 */
export const roomLayers = (pack: Content, room: string | PlacedRoom): RoomLayer[] =>
  layersOfScene(pack, sceneOf(pack, room)) ??
  refuse(TOO_MUCH_ART, 'tilesets', `rooms/${typeof room === 'string' ? room : room.template}`);
