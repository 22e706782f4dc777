// What is drawn in a room, in which order, and the frames of the layers that follow its cells.

import { own } from '../../data/address.ts';
import { memoByItem } from '../../data/memo.ts';
import { eachCell, grown, sizeOf } from '../../math/grid.ts';
import { hashWords } from '../../math/hash.ts';
import type { Box } from '../../math/vector.ts';
import { sortedIds } from '../../pack/content.ts';
import { placedDecor } from '../rooms/decor.ts';
import type { DecorLayer } from '../rooms/schema.ts';
import { frameAt, frameCount, spriteGrid } from '../sprites/frames.ts';
import type { Sprite } from '../sprites/schema.ts';
import type { Tile } from '../tiles/schema.ts';
import { FLOOR } from '../tiles/symbols.ts';
import { cellDice, pickByRoll } from './dice.ts';
import { reachOf, readyRules } from './rules.ts';
import { sampleCases } from './sample-cases.ts';
import { FRAME_STEPS, sampleRules } from './sample-rules.ts';
import { type ArtContent, type ArtScene, type Sampling, withinRoom } from './scene.ts';
import type { Tileset } from './schema.ts';

/** A frame fills its box, which is in cells from the room's corner. It is flipped, and then turned about its centre. */
export interface RoomTile extends Box {
  frame: number;
  flipX: boolean;
  flipY: boolean;
  /** In degrees, clockwise, from 0 up to 180. */
  angle: number;
  /** From 0 to 1, times its layer's. With none, 1. */
  opacity?: number;
}

interface Drawn {
  id: string;
  sprite: Sprite;
  isAbove: boolean;
}

export type TilesetStep = Drawn & { type: 'tileset'; tileset: Tileset; seed: number | undefined };
export type TileStep = Drawn & { type: 'tile'; tile: Tile; isAnimated: boolean };
export type ArtStep = TilesetStep | TileStep | { type: 'decor'; layer: DecorLayer; isAbove: boolean };

export const isFloor = (step: ArtStep): boolean =>
  step.type === 'tileset' && step.tileset.cells.includes(FLOOR);

/** The lowest first: the floor's tilesets, the other tilesets, tiles' sprites, decoration; and then again what lies above. */
export function artSteps({ tilesets, tiles, sprites }: ArtContent, scene: ArtScene): ArtStep[] {
  const chosen = scene.template?.tilesets?.length ? scene.template.tilesets : (scene.tilesets ?? []);
  const sets = chosen.flatMap(({ tileset: id, seed }): TilesetStep[] => {
    const tileset = own(tilesets, id);
    const sprite = own(sprites, tileset?.sprite);
    return tileset && sprite
      ? [{ type: 'tileset', id, tileset, sprite, seed, isAbove: tileset.isAbove }]
      : [];
  });
  const steps: ArtStep[] = [...sets.filter(isFloor), ...sets.filter((step) => !isFloor(step))];
  for (const id of sortedIds(tiles)) {
    const tile = tiles[id]!;
    const sprite = own(sprites, tile.sprite);
    if (!sprite) continue;
    const isAnimated = !tile.variants?.length && frameCount(sprite) > 1 && sprite.framesPerSecond > 0;
    steps.push({ type: 'tile', id, tile, sprite, isAnimated, isAbove: false });
  }
  for (const layer of scene.template?.decor ?? []) {
    const over = steps.findIndex((step) => step.type === 'tileset' && step.id === layer.under);
    steps.splice(over < 0 ? steps.length : over, 0, { type: 'decor', layer, isAbove: layer.isAbove });
  }
  return [...steps.filter(({ isAbove }) => !isAbove), ...steps.filter(({ isAbove }) => isAbove)];
}

/** The symbols whose plain look these replace. */
export const coveredBy = (steps: ArtStep[]): string =>
  steps
    .map((step) =>
      step.type === 'tileset' ? step.tileset.cells : step.type === 'tile' ? step.tile.symbol : '',
    )
    .join('');

/** A frame's size in cells, and the pixels of its sheet that make one. */
function measure(step: TilesetStep | TileStep) {
  const { width, height } = spriteGrid(step.sprite);
  const cellPixels = (step.type === 'tileset' && step.tileset.cellPixels) || width;
  return { cellPixels, width: width / cellPixels, height: height / cellPixels };
}

/** In cells: how far a frame may reach from the cell that makes it, and how far off a cell may change what another makes. */
export function reachOfStep(step: TilesetStep | TileStep): { spill: number; sight: number } {
  const { cellPixels, width, height } = measure(step);
  const size = Math.max(1, width, height) - 1;
  if (step.type === 'tile') return { spill: Math.ceil(size), sight: 0 };
  const { offsetX, offsetY, layout } = step.tileset;
  const { spill, sight, spacing } = reachOf(step.tileset, cellPixels);
  const shift = Math.max(offsetX, -offsetX, offsetY, -offsetY);
  return {
    spill: Math.max(spill, Number(layout === 'dual-16')) + Math.ceil(size + shift),
    sight: Math.max(1, 3 * spacing + sight),
  };
}

const paintedCells = memoByItem(
  (layer: DecorLayer, width: number, height: number, mirrored: boolean, turns: number) =>
    new Set(
      placedDecor(layer, { width, height }, { mirrored, turns }).tiles.map(
        ({ x, y }) => `${Math.round(x)} ${Math.round(y)}`,
      ),
    ),
);

function sparedBy({ template, mirrored, turns }: ArtScene, name: string | undefined) {
  const layer = name !== undefined && template?.decor.find((each) => each.name === name);
  if (!layer) return undefined;
  const { width, height } = sizeOf(template!.rows);
  const painted = paintedCells(layer, width, height, mirrored, turns);
  return (x: number, y: number) => painted.has(`${x} ${y}`);
}

/** What one room's art may cost: about a million frames. */
export const artBudget = () => ({ left: 1_000_000 * FRAME_STEPS });

/** What made a frame: a case of the layout, or a rule by its place in the tileset. */
export type FrameSource = { case: number } | { group: number; rule: number };

/** In drawing order, at least all the frames that show in a range of cells. `sources` is given one entry for each of a tileset's. */
export function framesOf(
  step: TilesetStep | TileStep,
  scene: ArtScene,
  range: Box,
  budget = artBudget(),
  sources?: FrameSource[],
): RoomTile[] {
  const frames: RoomTile[] = [];
  const { cellPixels, width, height } = measure(step);
  const { offsetX, offsetY } = step.type === 'tileset' ? step.tileset : { offsetX: 0, offsetY: 0 };
  // A tall frame stands on its cell.
  const down = offsetY + 1 - height;
  const count = frameCount(step.sprite);
  /** A frame that the sheet lacks is left out. */
  function put(x: number, y: number, frame: number, way: number): boolean {
    budget.left -= FRAME_STEPS;
    if (frame >= count) return false;
    // Half a turn is both flips, which any engine can draw.
    const flipY = way > 3;
    const flipX = (way & 1) > 0 !== flipY;
    frames.push({ x: x + offsetX, y: y + down, width, height, frame, flipX, flipY, angle: way & 2 ? 90 : 0 });
    return true;
  }
  const near = grown(range, reachOfStep(step).spill);
  if (step.type === 'tile') {
    const { symbol, variants = [] } = step.tile;
    const usable = variants.filter(({ weight }) => weight > 0);
    const [seed, first] = [scene.seed + symbol.charCodeAt(0) * 0x1_0001, frameAt(step.sprite, 0)];
    eachCell(withinRoom(scene, near), (x, y) => {
      if (scene.rows[y]![x] === symbol)
        put(x, y, usable[0] ? pickByRoll(usable, cellDice(seed, scene.x + x, scene.y + y)).frame : first, 0);
    });
    return frames;
  }

  const { tileset } = step;
  const rules = readyRules(tileset);
  const sampling: Omit<Sampling, 'put'> = {
    scene,
    range: near,
    budget,
    seed: step.seed ?? scene.seed,
    origin: step.seed === undefined ? scene : { x: 0, y: 0 },
  };
  sampleCases(tileset, {
    ...sampling,
    seed: sampling.seed + hashWords(tileset.layout + tileset.cells)[0],
    put(x, y, frame, way, by) {
      if (put(x, y, frame, way)) sources?.push({ case: by });
    },
  });
  const groupsOn = [...(scene.ruleGroups ?? []), ...(scene.template?.ruleGroups ?? [])];
  sampleRules(
    tileset,
    {
      ...sampling,
      put(x, y, frame, way, by) {
        const { rule, group, index } = rules[by]!;
        if (!put(x, y, frame, way)) return;
        if (rule.opacity < 100) frames.at(-1)!.opacity = rule.opacity / 100;
        sources?.push({ group, rule: index });
      },
    },
    { cellPixels, groupsOn, isSpared: sparedBy(scene, tileset.yieldsTo) },
  );
  return frames;
}
