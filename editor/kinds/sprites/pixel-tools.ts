// The tools of the pixel editor. They work in pixels of the sprite.

import { Crosshair, Eraser, PaintBucket, Pencil, Pipette, Slash } from 'lucide-react';
import { type Address, splitAddress } from '../../../content/data/address.ts';
import { spriteGrid } from '../../../content/kinds/sprites/frames.ts';
import type { Sprite } from '../../../content/kinds/sprites/schema.ts';
import { symbolAt } from '../../../content/math/grid.ts';
import { clamp, type Point, roundTo, type Size } from '../../../content/math/vector.ts';
import { boxMark, cellAt, cellBox, holds, lineCells, patchAt, withSymbols } from '../../canvas/cells.ts';
import { handTool } from '../../canvas/tool-host.ts';
import type { Draft, Pointer, Tool } from '../../canvas/tool.ts';
import { type EditorDocument, type Step, viewState } from '../../document/document.ts';

export const CLEAR = '.';

export const pixelKitState = viewState<{
  frame: number;
  animation: number;
  symbol: string;
  isMirrored: boolean;
}>(() => ({
  frame: 0,
  animation: 0,
  symbol: '',
  isMirrored: false,
}));

interface PixelScene {
  sprite: Sprite;
  frame: number;
  symbol: string;
  isMirrored: boolean;
  hold(symbol: string): void;
}

type PixelTool = Tool<PixelScene, Sprite>;

/** Every frame at this size, cut or filled out at the right and the bottom. */
const withGrid = (sprite: Sprite, { width, height }: Size): Sprite => ({
  ...sprite,
  frames: sprite.frames.map((frame) => ({
    ...frame,
    rows: Array.from({ length: height }, (_, y) =>
      (frame.rows[y] ?? '').replaceAll(' ', CLEAR).padEnd(width, CLEAR).slice(0, width),
    ),
  })),
});

const rowsOf = ({ sprite, frame }: PixelScene): string[] =>
  withGrid(sprite, spriteGrid(sprite)).frames[frame]!.rows;

function painted(scene: PixelScene, cells: Point[], symbol: string): Draft<Sprite> {
  const { sprite, frame, isMirrored } = scene;
  const { width } = spriteGrid(sprite);
  const all = isMirrored ? cells.flatMap((cell) => [cell, { ...cell, x: width - 1 - cell.x }]) : cells;
  const rows = withSymbols(rowsOf(scene), all, () => symbol);
  return { item: { ...sprite, frames: sprite.frames.with(frame, { ...sprite.frames[frame], rows }) } };
}

const hover: PixelTool['hover'] = ({ sprite }, { at }) => ({
  marks: holds(spriteGrid(sprite), at) ? [boxMark(cellBox(cellAt(at)))] : [],
});

function pick(scene: PixelScene, { at }: Pointer) {
  const { x, y } = cellAt(at);
  const symbol = symbolAt(rowsOf(scene), x, y);
  if (scene.sprite.palette.some((entry) => entry.symbol === symbol)) scene.hold(symbol);
  return { label: 'Pick' };
}

const freehand =
  (label: string, erases: boolean): PixelTool['press'] =>
  (scene, press) => {
    if (press.alt) return pick(scene, press);
    const cells = [cellAt(press.at)];
    const move = ({ at }: Pointer) => {
      cells.push(...lineCells(cells.at(-1)!, cellAt(at)));
      return painted(scene, cells, erases ? CLEAR : scene.symbol);
    };
    return { label, ...move(press), move };
  };

const tool = (info: Omit<PixelTool, 'cursor'>): PixelTool => ({
  cursor: 'crosshair',
  hover,
  ...info,
  id: `pixel-${info.id}`,
});

export const pencilTool = tool({
  id: 'pencil',
  label: 'Pencil',
  icon: Pencil,
  key: 'B',
  hint: 'Drag to draw · Alt picks a colour · drop an image to use your own art',
  press: freehand('Draw', false),
});

export const pivotTool: PixelTool = {
  id: 'pivot',
  label: 'Pivot',
  icon: Crosshair,
  key: 'P',
  cursor: 'crosshair',
  hint: "Click to set the point that stands on the sprite's position",
  press({ sprite }, press) {
    const { width, height } = spriteGrid(sprite);
    const share = (at: number, length: number) =>
      clamp(roundTo((100 * roundTo(at, 2)) / length, 100), -100, 200);
    const move = ({ at }: Pointer) => ({
      item: { ...sprite, pivot: { x: share(at.x, width), y: share(at.y, height) } },
    });
    return { label: 'Set the pivot', ...move(press), move };
  },
};

export const imageTools: PixelTool[] = [pivotTool, handTool];

export const pixelTools: PixelTool[] = [
  pencilTool,
  tool({
    id: 'line',
    label: 'Line',
    icon: Slash,
    key: 'L',
    hint: 'Drag a line',
    press(scene, press) {
      const move = ({ at }: Pointer) => painted(scene, lineCells(cellAt(press.at), cellAt(at)), scene.symbol);
      return { label: 'Draw a line', ...move(press), move };
    },
  }),
  tool({
    id: 'fill',
    label: 'Fill',
    icon: PaintBucket,
    key: 'F',
    hint: 'Click to fill the pixels that join this one and are like it',
    press: (scene, { at }) => ({
      label: 'Fill',
      ...painted(scene, patchAt(rowsOf(scene), cellAt(at)), scene.symbol),
    }),
  }),
  tool({
    id: 'eraser',
    label: 'Eraser',
    icon: Eraser,
    key: 'E',
    hint: 'Drag to clear pixels',
    press: freehand('Erase', true),
  }),
  tool({
    id: 'picker',
    label: 'Picker',
    icon: Pipette,
    key: 'I',
    hint: 'Click a pixel to draw in its colour',
    press: (scene, press) => ({ ...pick(scene, press), nextTool: pencilTool.id }),
  }),
  ...imageTools,
];

const LABEL = 'Resize the sprite';

/** The frames as they were last drawn, before any resizing since. */
function uncutFrames(past: readonly Step[], address: Address, { frames }: Sprite): Sprite['frames'] {
  for (const { label, changes } of past.toReversed()) {
    const change = changes.find((each) => each.address === address);
    const [before, after] = [change?.before, change?.after] as (Sprite | undefined)[];
    if (before?.frames === after?.frames) continue;
    if (label !== LABEL) break;
    frames = before!.frames;
  }
  return frames;
}

/** Pixels that a smaller size cut off come back with a larger one, until the sprite is drawn on. */
export function resizeSprite(document: EditorDocument, address: Address, size: Size): void {
  const { project, past } = document.state;
  const sprite = project.items.sprites[splitAddress(address).id]!;
  document.commit(LABEL, {
    [address]: withGrid({ ...sprite, frames: uncutFrames(past, address, sprite) }, size),
  });
}
