// The tools that put a tile in cells.

import { Brush, Eraser, PaintBucket, Pipette, Slash, Square } from 'lucide-react';
import { decorCells, inRoom } from '../../../../content/kinds/rooms/decor.ts';
import type { Room } from '../../../../content/kinds/rooms/schema.ts';
import { doorBox } from '../../../../content/kinds/rooms/shape.ts';
import { FLOOR } from '../../../../content/kinds/tiles/symbols.ts';
import { cellMiddle, overlaps, symbolAt } from '../../../../content/math/grid.ts';
import { add, type Point, type Size } from '../../../../content/math/vector.ts';
import {
  boxBetween,
  cellAt,
  cellBox,
  diagonal,
  holds,
  outlineOf,
  patchAt,
  sameCell,
  straightened,
  withSymbols,
} from '../../../canvas/cells.ts';
import type { Gesture, Pointer } from '../../../canvas/tool.ts';
import { notify } from '../../../ui/notices.tsx';
import { onLayerGrid } from './layer-grid.ts';
import { landingMarks, type RoomScene, type RoomTool, thingsAt, withCopies } from './scene.ts';
import {
  begunAt,
  cellsOf,
  decorated,
  figure,
  landing,
  paint,
  paintCells,
  strokeOf,
  tipAt,
  trail,
} from './strokes.ts';
import { touchesOutside } from './walls.ts';

const hoverTip: NonNullable<RoomTool['hover']> = (scene, { at }) => ({
  marks: landingMarks(scene, tipAt(scene, cellAt(at))),
});
const hoverCell: RoomTool['hover'] = (scene, { at }) => ({ marks: landingMarks(scene, cellBox(cellAt(at))) });

function pick(scene: RoomScene, { at }: Pointer): Gesture<Room> {
  const { room, size, decor } = scene;
  const cell = cellAt(at);
  const found = decor && decorCells(room.decor[decor.layer]!.rows).find((each) => sameCell(each, cell));
  if (found)
    scene.hold({
      decor: { ...decor, frame: found.frame, mirrored: found.mirrored, turns: found.turns, stamp: undefined },
    });
  else if (!decor && holds(size, cell)) scene.hold({ symbol: symbolAt(room.rows, cell.x, cell.y) });
  return { label: 'Pick' };
}

/** As the ground of an imported map does. */
const hidesCells = ({ rows, opacity = 100, cellSize = 1 }: Room['decor'][number], size: Size): boolean =>
  opacity === 100 && 2 * decorCells(rows).length * cellSize * cellSize > size.width * size.height;

const painter = (tool: Omit<RoomTool, 'cursor'>): RoomTool =>
  onLayerGrid({
    ...tool,
    cursor: 'crosshair',
    hint: `${tool.hint} · Alt picks a tile`,
    press(scene, pointer) {
      if (pointer.alt) return pick(scene, pointer);
      const cell = cellAt(pointer.at);
      const door = scene.decor ? -1 : scene.room.doors.findIndex((each) => holds(doorBox(each), cell));
      if (door >= 0)
        notify(
          `Door ${door + 1} lies over this cell, which is wall until a dungeon opens it. To remove the door, erase it (E).`,
        );
      const cover =
        !scene.decor && door < 0 && scene.room.decor.find((layer) => hidesCells(layer, scene.size));
      if (cover)
        notify(
          `“${cover.name || cover.sprite}” is drawn over the cells. To see what you paint, lower its opacity under Decoration.`,
        );
      return tool.press(begunAt(scene, cell), pointer);
    },
  });

export const brushTool = painter({
  id: 'brush',
  label: 'Brush',
  icon: Brush,
  key: 'B',
  hint: 'Drag to paint · Shift-click goes on in a line · [ and ] size the brush',
  hover: hoverTip,
  press: (scene, pointer) => trail('Paint', scene, pointer, (room, boxes) => paint(scene, room, boxes)),
});

export const lineTool = painter({
  id: 'line',
  label: 'Line',
  icon: Slash,
  key: 'L',
  hint: 'Drag a line · Shift keeps it straight or diagonal',
  hover: hoverTip,
  press: (scene, pointer) =>
    figure('Paint a line', scene, pointer, (from, by, { shift }) => {
      const to = add(from, shift ? straightened(by) : by);
      return { to, boxes: strokeOf(scene, from, to) };
    }),
});

export const rectangleTool = painter({
  id: 'rectangle',
  label: 'Rectangle',
  icon: Square,
  key: 'U',
  hint: 'Drag a rectangle · Shift makes a square · Ctrl or ⌘ leaves it hollow',
  hover: hoverCell,
  press: (scene, pointer) =>
    figure('Paint a rectangle', scene, pointer, (from, by, { shift, mod }) => {
      const to = add(from, shift ? diagonal(by) : by);
      const box = boxBetween(from, to);
      return { to, boxes: mod ? outlineOf(box) : [box] };
    }),
});

/** The room's symbol under each cell of a layer's grid. */
const symbolsUnder = (rows: string[], { width, height }: Size, inCells: (cell: Point) => Point): string[] =>
  Array.from({ length: height }, (_row, y) =>
    Array.from({ length: width }, (_column, x) => {
      const cell = inCells({ x, y });
      return symbolAt(rows, cell.x, cell.y);
    }).join(''),
  );

export const fillTool = painter({
  id: 'fill',
  label: 'Fill',
  icon: PaintBucket,
  key: 'F',
  hint: 'Click to fill the cells that join this one and are like it, within the selection if there is one',
  hover: hoverCell,
  press(scene, { at }) {
    const { room, box } = scene;
    const layer = scene.decor && room.decor[scene.decor.layer];
    const inCells = (cell: Point) => (layer ? cellAt(inRoom(layer, cellMiddle(cell))) : cell);
    const rows = layer ? symbolsUnder(room.rows, scene.size, inCells) : room.rows;
    const cells = withCopies(scene, cellBox(cellAt(at)))
      .flatMap((start) => patchAt(rows, start))
      .filter((cell) => !box || holds(box, inCells(cell)));
    return { label: 'Fill', item: paintCells(scene, room, cells) };
  },
});

const withoutStamp = (scene: RoomScene): RoomScene => ({
  ...scene,
  decor: scene.decor && { ...scene.decor, stamp: undefined },
});

export const eraserTool = onLayerGrid({
  id: 'eraser',
  label: 'Eraser',
  icon: Eraser,
  key: 'E',
  cursor: 'crosshair',
  hint: 'Drag to clear cells to floor, sparing the outer wall · begin on a marker or a door to erase only those',
  hover: (scene, pointer) => hoverTip(withoutStamp(scene), pointer),
  press(held, pointer) {
    const scene = withoutStamp(held);
    const erasesThings = thingsAt(scene.room, cellAt(pointer.at)).length > 0;
    return trail('Erase', scene, pointer, (room, boxes) => {
      if (scene.decor) return decorated(scene, room, cellsOf(scene, boxes), true);
      if (!erasesThings) {
        const cells = cellsOf(scene, boxes).filter((cell) => !touchesOutside(room.rows, cell));
        return { ...room, rows: withSymbols(room.rows, cells, () => FLOOR) };
      }
      const covered = landing(scene, boxes);
      return {
        ...room,
        markers: room.markers.filter((marker) => !covered.some((box) => holds(box, marker))),
        doors: room.doors.filter((door) => !covered.some((box) => overlaps(box, doorBox(door)))),
      };
    });
  },
});

export const pickerTool = onLayerGrid({
  id: 'picker',
  label: 'Picker',
  icon: Pipette,
  key: 'I',
  cursor: 'crosshair',
  hint: 'Click a cell to paint with its tile, or a marker to place more like it',
  hover: (scene, { at }) => ({ marks: landingMarks({ ...scene, symmetry: 'none' }, cellBox(cellAt(at))) }),
  press(scene, pointer) {
    const marker = !scene.decor && scene.room.markers.findLast((each) => sameCell(each, cellAt(pointer.at)));
    if (!marker) return { ...pick(scene, pointer), nextTool: brushTool.id };
    scene.hold({ marker });
    return { label: 'Pick', nextTool: 'marker' };
  },
});
