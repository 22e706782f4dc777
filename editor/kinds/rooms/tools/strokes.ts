// What the painting tools share: where a stroke lands, what it leaves there, and how it follows the pointer.

import { decorCells, decorRows, onGrid } from '../../../../content/kinds/rooms/decor.ts';
import type { Room } from '../../../../content/kinds/rooms/schema.ts';
import { type Box, type Point, subtract } from '../../../../content/math/vector.ts';
import {
  boxBetween,
  cellAt,
  cellsIn,
  clipped,
  lineCells,
  sameCell,
  sizeMark,
} from '../../../canvas/cells.ts';
import type { Draft, Gesture, Pointer } from '../../../canvas/tool.ts';
import { middleOf } from './pictures.ts';
import { landingMarks, type RoomScene, withCopies } from './scene.ts';
import { painted } from './walls.ts';

export const tipAt = ({ brushSize }: RoomScene, { x, y }: Point): Box => {
  const back = (brushSize - 1) >> 1;
  return { x: x - back, y: y - back, width: brushSize, height: brushSize };
};

export const strokeOf = (scene: RoomScene, from: Point, to: Point): Box[] =>
  lineCells(from, to).map((cell) => tipAt(scene, cell));

export const landing = (scene: RoomScene, boxes: Box[]): Box[] =>
  boxes.flatMap((box) => withCopies(scene, box));

export const cellsOf = (scene: RoomScene, boxes: Box[]): Point[] =>
  landing(scene, boxes).flatMap((box) => cellsIn(clipped(box, scene.size)));

/** Puts the held frame in these cells of its layer, or takes what is there away, with the pictures whose centres are. */
export function decorated({ decor }: RoomScene, room: Room, cells: Point[], erases = false): Room {
  const { layer, picture: _picture, ...look } = decor!;
  const old = room.decor[layer]!;
  const covered = new Set(cells.map(({ x, y }) => `${x} ${y}`));
  const kept = decorCells(old.rows).filter(({ x, y }) => !covered.has(`${x} ${y}`));
  const rows = decorRows(erases ? kept : [...kept, ...cells.map((cell) => ({ ...cell, ...look }))]);
  const pictures = old.pictures?.filter((picture) => {
    const { x, y } = cellAt(onGrid(old, middleOf(picture)));
    return !erases || !covered.has(`${x} ${y}`);
  });
  return { ...room, decor: room.decor.with(layer, { ...old, rows, ...(pictures && { pictures }) }) };
}

export const paintCells = (scene: RoomScene, room: Room, cells: Point[]): Room =>
  scene.decor
    ? decorated(scene, room, cells)
    : { ...room, rows: painted(room.rows, cells, scene.symbol, scene.tiles) };

export const paint = (scene: RoomScene, room: Room, boxes: Box[]): Room =>
  paintCells(scene, room, cellsOf(scene, boxes));

/** Follows the pointer, leaving no gap however fast it moves. With Shift, it begins where the last stroke ended. */
export function trail(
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
    scene.hold({ lastCell: last });
    return {};
  };
  return { label, selection: [], ...reach(press, true), move: (pointer) => reach(pointer), release };
}

/** A figure that is drawn anew from the press to wherever the pointer is. */
export function figure(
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
