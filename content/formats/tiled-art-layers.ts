// A room's art in drawing order, with what follows its cells frozen into layers of decoration, which Tiled can show.

import { intersection } from 'es-toolkit';
import { cached } from '../data/memo.ts';
import { refuse } from '../data/problem.ts';
import type { GeneratedDungeon } from '../kinds/dungeons/dungeon.ts';
import { decorCells, decorRows, gridTiles, onGrid } from '../kinds/rooms/decor.ts';
import type { DecorLayer } from '../kinds/rooms/schema.ts';
import {
  type ArtStep,
  artSteps,
  coveredBy,
  isFloor as drawsFloor,
  type RoomTile,
} from '../kinds/tilesets/layers.ts';
import { layersOfScene, type RoomLayer, roomLayers, TOO_MUCH_ART } from '../kinds/tilesets/room-layers.ts';
import { sceneOf } from '../kinds/tilesets/scene.ts';
import { sizeOf } from '../math/grid.ts';
import { add, type Size } from '../math/vector.ts';
import type { Content } from '../pack/content.ts';
import { pictureOf, stacked } from './decor-stacks.ts';
import { Budget } from './exporter.ts';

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

export interface ShownArt {
  layers: ShownLayer[];
  /** The symbols whose plain look is replaced. */
  covered: string;
}

const isFloorStep = (step: ArtStep): boolean => !step.isAbove && drawsFloor(step);

export function shownArt(content: Content, id: string): ShownArt {
  const scene = sceneOf(content, id);
  const steps = artSteps(content, scene);
  const made = layersOfScene(content, scene) ?? refuse(TOO_MUCH_ART, 'tilesets', `rooms/${id}`);
  const floors = steps.findLastIndex(isFloorStep);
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

/** The rooms' layers are joined where they are alike, and at the same height in their rooms. */
export function shownFloorArt(content: Content, dungeon: GeneratedDungeon): ShownArt {
  const joined = new Map<
    string,
    Omit<RoomLayer, 'tiles'> & { height: number; isFloor: boolean; tiles: Map<string, RoomTile> }
  >();
  const budget = new Budget();
  let covered: string[] | undefined;
  for (const room of dungeon.rooms) {
    const steps = artSteps(content, sceneOf(content, room));
    const floors = steps.flatMap((step) => (isFloorStep(step) && 'id' in step ? `tilesets/${step.id}` : []));
    covered = intersection(covered ?? coveredBy(steps).split(''), coveredBy(steps).split(''));
    let below = 0;
    const layers = roomLayers(content, room);
    const lastFloor = layers.findLastIndex(({ from = '' }) => floors.includes(from));
    for (const [at, { tiles, ...layer }] of layers.entries()) {
      budget.spend(2 * tiles.length);
      // A room has a layer only for the tiles that it holds, so those add no height.
      const fields = {
        ...layer,
        height: layer.from?.startsWith('tiles/') ? below - 0.5 : below++,
        isFloor: at <= lastFloor,
      };
      const whole = cached(joined, JSON.stringify(fields), () => ({ ...fields, tiles: new Map() }));
      // Neighbours both have a dual grid's corners along their shared edge.
      for (const tile of tiles.map((each) => ({ ...each, ...add(each, room) })))
        whole.tiles.set(JSON.stringify(tile), tile);
    }
  }
  const layers = [...joined.values()]
    .sort((a, b) => a.height - b.height)
    .flatMap((layer) =>
      frozen({ ...layer, tiles: [...layer.tiles.values()] }, dungeon).map((each) => ({
        ...each,
        isFloor: layer.isFloor,
      })),
    );
  budget.spend(2 * dungeon.width * dungeon.height * layers.length);
  return { layers, covered: covered!.join('') };
}
