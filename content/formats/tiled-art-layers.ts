// A room's art in drawing order, with what follows its cells frozen into layers of decoration, which Tiled can show.

import { refuse } from '../data/problem.ts';
import { decorCells, decorRows, gridTiles, onGrid } from '../kinds/rooms/decor.ts';
import type { DecorLayer } from '../kinds/rooms/schema.ts';
import { FLOOR } from '../kinds/tiles/symbols.ts';
import { artSteps, coveredBy } from '../kinds/tilesets/layers.ts';
import { layersOfScene, type RoomLayer, TOO_MUCH_ART } from '../kinds/tilesets/room-layers.ts';
import { sceneOf } from '../kinds/tilesets/scene.ts';
import { sizeOf } from '../math/grid.ts';
import type { Size } from '../math/vector.ts';
import type { Content } from '../pack/content.ts';
import { pictureOf, stacked } from './decor-stacks.ts';

/** For one layer of art. Each more frame on a cell, and each opacity, takes one. */
const MOST_STACKS = 256;

export interface ShownLayer extends DecorLayer {
  /** The address of the tileset or the tile that makes it. An import passes over such a layer. */
  from?: string | undefined;
  /** Whether it lies under the plain cells. */
  isFloor?: boolean;
}

/** A tile layer ends where the map does, and a dual grid has one more column and row. Those become pictures. */
function withinMap(layer: DecorLayer, size: Size): DecorLayer {
  const isInside = ({ x, y }: { x: number; y: number }) => x < size.width - 0.5 && y < size.height - 0.5;
  const beyond = gridTiles(layer, { width: Infinity, height: Infinity })
    .filter((tile) => !isInside(onGrid(layer, tile)))
    .map((tile) => pictureOf({ ...tile, sprite: layer.sprite }));
  const rows = decorRows(decorCells(layer.rows).filter(isInside));
  return { ...layer, rows, pictures: [...beyond, ...(layer.pictures ?? [])] };
}

function frozen({ name, sprite, isAbove, opacity, tiles }: RoomLayer, size: Size): DecorLayer[] {
  const frames = tiles.map(({ flipX, flipY, angle, opacity: own = 1, ...box }) => ({
    ...box,
    sprite,
    mirrored: flipX !== flipY,
    angle: flipY ? angle + 180 : angle,
    opacity: 100 * opacity * own,
    isSquare: box.width === box.height,
  }));
  const { layers, lost } = stacked(frames, 1, MOST_STACKS);
  if (lost > 0)
    refuse(`the art of "${name}" needs more than the limit of ${MOST_STACKS} layers in a Tiled map`);
  return layers.map((layer, at) =>
    withinMap({ ...layer, name: at > 0 ? `${name} ${at + 1}` : name, isAbove }, size),
  );
}

/** With the symbols whose plain look is replaced. */
export function shownArt(content: Content, id: string): { layers: ShownLayer[]; covered: string } {
  const scene = sceneOf(content, id);
  const steps = artSteps(content, scene);
  const made = layersOfScene(content, scene) ?? refuse(TOO_MUCH_ART, 'tilesets', `rooms/${id}`);
  const floors = steps.findLastIndex(
    (step) => step.type === 'tileset' && !step.isAbove && step.tileset.cells.includes(FLOOR),
  );
  const layers = steps.flatMap((step, at): ShownLayer[] => {
    const isFloor = at <= floors;
    if (step.type === 'decor') return [{ ...step.layer, isFloor }];
    const from = `${step.type}s/${step.id}`;
    const index = made.findIndex((layer) => layer.from === from);
    const [layer] = index < 0 ? [] : made.splice(index, 1);
    return layer ? frozen(layer, sizeOf(scene.rows)).map((each) => ({ ...each, from, isFloor })) : [];
  });
  return { layers, covered: coveredBy(steps) };
}
