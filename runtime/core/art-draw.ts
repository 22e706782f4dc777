// A room's art as `roomLayers` gives it, over the plain look of the cells that have none, at a cost that grows with what is in view.

import { memoByItem } from '../../content/data/memo.ts';
import type { RoomLook } from '../../content/fields/look.ts';
import { WALL } from '../../content/kinds/tiles/symbols.ts';
import {
  artBudget,
  artSteps,
  coveredBy,
  framesOf,
  isFloor,
  type RoomTile,
  type TilesetStep,
  type TileStep,
} from '../../content/kinds/tilesets/layers.ts';
import type { ArtContent, ArtScene } from '../../content/kinds/tilesets/scene.ts';
import { grown, sizeOf } from '../../content/math/grid.ts';
import type { Box } from '../../content/math/vector.ts';
import { drawCells } from './cells-draw.ts';
import { drawDecor } from './decor-draw.ts';
import type { Screen } from './screen.ts';

export interface ArtView {
  content: ArtContent;
  /** Keep it from frame to frame: what is worked out is kept with it. */
  scene: ArtScene;
  look: RoomLook;
  /** A cell's side. */
  cell: number;
  /** How far plain cells overlap, so that no seam shows between them: about half a pixel of the screen. */
  hair: number;
  /** For the tiles whose sprites play. */
  seconds?: number;
  /** How many cells around the range are worked out too, so that a moving camera seldom asks again. */
  ahead?: number;
}

const planOf = memoByItem((scene: ArtScene, content: ArtContent) => {
  const steps = artSteps(content, scene);
  const known = { box: { x: 0, y: 0, width: 0, height: 0 }, budget: artBudget(), frames: [] as RoomTile[][] };
  return { steps, covered: coveredBy(steps), known };
});

const holds = (outer: Box, { x, y, width, height }: Box) =>
  x >= outer.x && y >= outer.y && x + width <= outer.x + outer.width && y + height <= outer.y + outer.height;

function drawFrames(
  screen: Screen,
  view: ArtView,
  step: TilesetStep | TileStep,
  tiles: RoomTile[],
  range: Box,
) {
  const { cell, scene, seconds = 0 } = view;
  const { context } = screen;
  // A dual grid reaches half a cell past the room, where the next room draws the same corners.
  const isCut = step.type === 'tileset' && step.tileset.layout === 'dual-16';
  if (isCut) {
    const { width, height } = sizeOf(scene.rows);
    const { offsetX, offsetY } = step.tileset;
    const rim = view.hair;
    context.save();
    context.beginPath();
    context.rect(offsetX * cell - rim, offsetY * cell - rim, width * cell + 2 * rim, height * cell + 2 * rim);
    context.clip();
  }
  const opacity = step.type === 'tileset' ? step.tileset.opacity / 100 : 1;
  const plays = step.type === 'tile' && step.isAnimated;
  screen.tiles(tiles, { sprite: step.sprite, cell, range, opacity, seconds: plays ? seconds : undefined });
  if (isCut) context.restore();
}

/**
 * Draws the cells in `range`, with the room's top left corner at the origin: what lies under all that moves, or what
 * lies above it. `only` picks the layers up to the last that follows the cells, or the decoration over those.
 */
export function drawArt(
  screen: Screen,
  view: ArtView,
  range: Box,
  isAbove: boolean,
  only?: 'cells' | 'decor',
): void {
  const { content, scene, look, cell, hair, ahead = 8 } = view;
  const { steps, covered, known } = planOf(scene, content);
  if (range.width * range.height === 0) return;
  if (!holds(known.box, range))
    Object.assign(known, { box: grown(range, ahead), budget: artBudget(), frames: [] });
  const side = steps.filter((step) => step.isAbove === isAbove);
  const floors = side.findLastIndex(isFloor) + 1;
  const tilesets = side.findLastIndex(({ type }) => type === 'tileset') + 1;
  const following = side.findLastIndex(({ type }) => type !== 'decor') + 1;

  function drawSteps(from: number, to: number): void {
    for (const step of side.slice(from, to))
      if (step.type === 'decor') drawDecor(screen, content, step.layer, scene, cell, range);
      else {
        const frames = (known.frames[steps.indexOf(step)] ??= framesOf(step, scene, known.box, known.budget));
        drawFrames(screen, view, step, frames, range);
      }
  }
  function drawPlain(part?: 'floor' | 'walls' | 'tiles'): void {
    if (!isAbove)
      drawCells(screen, scene.rows, { tiles: content.tiles, look, cell, hair, covered, part }, range);
  }

  if (only !== 'decor') {
    drawPlain(tilesets > 0 ? 'floor' : undefined);
    drawSteps(0, floors);
    if (tilesets > 0 && !covered.includes(WALL)) drawPlain('walls');
    drawSteps(floors, tilesets);
    if (tilesets > 0) drawPlain('tiles');
    drawSteps(tilesets, following);
  }
  if (only !== 'cells') drawSteps(following, side.length);
}
