// The tools that put a tile in cells.

import { Brush, Eraser, PaintBucket, Pipette, Slash, Square } from 'lucide-react';
import type { Room } from '../../../../content/kinds/room.ts';
import { add, type Point, subtract } from '../../../../content/math/vector.ts';
import { decorCells, decorRows } from '../../../../content/sample/decor.ts';
import { type Box, doorBox, FLOOR, overlaps, symbolAt } from '../../../../content/sample/room-shape.ts';
import type { Draft, Gesture, Pointer } from '../../../canvas/tool.ts';
import {
  boxBetween,
  cellAt,
  cellBox,
  cellsIn,
  clipped,
  farCorner,
  holds,
  lineCells,
  painted,
  patchAt,
  sameCell,
  touchesOutside,
  withSymbols,
} from '../cells.ts';
import { useKit } from '../kit.ts';
import { type RoomScene, thingsAt, withCopies } from '../scene.ts';
import { landingMarks, type RoomTool, sizeMark } from './room-tool.ts';

const tipAt = ({ brushSize }: RoomScene, { x, y }: Point): Box => {
  const back = (brushSize - 1) >> 1;
  return { x: x - back, y: y - back, width: brushSize, height: brushSize };
};

const strokeOf = (scene: RoomScene, from: Point, to: Point): Box[] =>
  lineCells(from, to).map((cell) => tipAt(scene, cell));

const landing = (scene: RoomScene, boxes: Box[]): Box[] => boxes.flatMap((box) => withCopies(scene, box));

const cellsOf = (scene: RoomScene, boxes: Box[]): Point[] =>
  landing(scene, boxes).flatMap((box) => cellsIn(clipped(box, scene.size)));

/** Puts the held frame in these cells of its layer, or takes what is there away. */
function decorated({ decor }: RoomScene, room: Room, cells: Point[], erases = false): Room {
  const { layer, ...look } = decor!;
  const old = room.decor[layer]!;
  const covered = new Set(cells.map(({ x, y }) => `${x} ${y}`));
  const kept = decorCells(old.rows).filter(({ x, y }) => !covered.has(`${x} ${y}`));
  const rows = decorRows(erases ? kept : [...kept, ...cells.map((cell) => ({ ...cell, ...look }))]);
  return { ...room, decor: room.decor.with(layer, { ...old, rows }) };
}

const paintCells = (scene: RoomScene, room: Room, cells: Point[]): Room =>
  scene.decor
    ? decorated(scene, room, cells)
    : { ...room, rows: painted(room.rows, cells, scene.symbol, scene.tiles) };

const paint = (scene: RoomScene, room: Room, boxes: Box[]): Room =>
  paintCells(scene, room, cellsOf(scene, boxes));

const hoverTip: RoomTool['hover'] = (scene, { at }) => ({
  marks: landingMarks(scene, tipAt(scene, cellAt(at))),
});
const hoverCell: RoomTool['hover'] = (scene, { at }) => ({ marks: landingMarks(scene, cellBox(cellAt(at))) });

function pick({ room, size, decor }: RoomScene, { at }: Pointer): Gesture<Room> {
  const cell = cellAt(at);
  const found = decor && decorCells(room.decor[decor.layer]!.rows).find((each) => sameCell(each, cell));
  if (found)
    useKit.setState({
      decor: { ...decor, frame: found.frame, mirrored: found.mirrored, turns: found.turns },
    });
  else if (!decor && holds(size, cell)) useKit.setState({ symbol: symbolAt(room.rows, cell.x, cell.y) });
  return { label: 'Pick' };
}

/** Follows the pointer, leaving no gap however fast it moves. With Shift, it begins where the last stroke ended. */
function trail(
  label: string,
  scene: RoomScene,
  press: Pointer,
  apply: (room: Room, boxes: Box[]) => Room,
): Gesture<Room> {
  let last = (press.shift && scene.lastCell) || cellAt(press.at);
  let item = scene.room;
  const reach = ({ at }: Pointer, isPress = false): Draft<Room> => {
    const cell = cellAt(at);
    if (isPress || !sameCell(cell, last)) item = apply(item, strokeOf(scene, last, cell));
    last = cell;
    return { item, marks: landingMarks(scene, tipAt(scene, cell)) };
  };
  const release = () => {
    useKit.setState({ lastCell: last });
    return {};
  };
  return { label, selection: [], ...reach(press, true), move: (pointer) => reach(pointer), release };
}

/** A figure that is drawn anew from the press to wherever the pointer is. */
function figure(
  label: string,
  scene: RoomScene,
  press: Pointer,
  shape: (from: Point, by: Point, keys: Pointer) => { to: Point; boxes: Box[] },
): Gesture<Room> {
  const from = cellAt(press.at);
  const move = (pointer: Pointer): Draft<Room> => {
    const { to, boxes } = shape(from, subtract(cellAt(pointer.at), from), pointer);
    return { item: paint(scene, scene.room, boxes), marks: [sizeMark(boxBetween(from, to))] };
  };
  return { label, selection: [], ...move(press), move };
}

function diagonal({ x, y }: Point): Point {
  const length = Math.max(Math.abs(x), Math.abs(y));
  return { x: x < 0 ? -length : length, y: y < 0 ? -length : length };
}

function straightened(by: Point): Point {
  if (Math.abs(by.x) > 2 * Math.abs(by.y)) return { x: by.x, y: 0 };
  return Math.abs(by.y) > 2 * Math.abs(by.x) ? { x: 0, y: by.y } : diagonal(by);
}

function outlineOf(box: Box): Box[] {
  const far = farCorner(box);
  return [
    { ...box, height: 1 },
    { ...box, width: 1 },
    { ...box, y: far.y - 1, height: 1 },
    { ...box, x: far.x - 1, width: 1 },
  ];
}

const painter = (tool: Omit<RoomTool, 'cursor'>): RoomTool => ({
  ...tool,
  cursor: 'crosshair',
  hint: `${tool.hint} · Alt picks a tile`,
  press: (scene, pointer) => (pointer.alt ? pick(scene, pointer) : tool.press(scene, pointer)),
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

export const fillTool = painter({
  id: 'fill',
  label: 'Fill',
  icon: PaintBucket,
  key: 'F',
  hint: 'Click to fill the cells that join this one and are like it, within the selection if there is one',
  hover: hoverCell,
  press(scene, { at }) {
    const { room, box } = scene;
    const cells = withCopies(scene, cellBox(cellAt(at)))
      .flatMap((start) => patchAt(room.rows, start))
      .filter((cell) => !box || holds(box, cell));
    return { label: 'Fill', item: paintCells(scene, room, cells) };
  },
});

export const eraserTool: RoomTool = {
  id: 'eraser',
  label: 'Eraser',
  icon: Eraser,
  key: 'E',
  cursor: 'crosshair',
  hint: 'Drag to clear cells to floor, sparing the outer wall · begin on a marker or a door to erase only those',
  hover: hoverTip,
  press(scene, pointer) {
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
};

export const pickerTool: RoomTool = {
  id: 'picker',
  label: 'Picker',
  icon: Pipette,
  key: 'I',
  cursor: 'crosshair',
  hint: 'Click a cell to paint with its tile, or a marker to place more like it',
  hover: (scene, { at }) => ({ marks: landingMarks({ ...scene, symmetry: 'none' }, cellBox(cellAt(at))) }),
  press(scene, pointer) {
    const marker = scene.room.markers.findLast((each) => sameCell(each, cellAt(pointer.at)));
    if (!marker) return { ...pick(scene, pointer), nextTool: brushTool.id };
    useKit.setState({ marker });
    return { label: 'Pick', nextTool: 'marker' };
  },
};
