// What the painting tools share: where a stroke lands, what it leaves there, and how it follows the pointer.

import { decorCells, decorRows, onGrid } from '../../../../content/kinds/rooms/decor.ts';
import type { Room } from '../../../../content/kinds/rooms/schema.ts';
import { orientBox } from '../../../../content/kinds/rooms/shape.ts';
import { wrapped } from '../../../../content/math/grid.ts';
import { type Box, ORIGIN, type Point, subtract } from '../../../../content/math/vector.ts';
import {
  boxAround,
  boxBetween,
  cellAt,
  cellBox,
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

/** The held stamp as it lies, with its size. */
function stampOf({ decor }: RoomScene) {
  if (!decor?.stamp) return undefined;
  const size = boxAround(decor.stamp.map(cellBox));
  const cells = decor.stamp.map((cell) => {
    const { x, y } = orientBox(cellBox(cell), size, decor);
    return { x, y, frame: cell.frame };
  });
  return { ...orientBox(size, size, decor), cells };
}

/** With a stamp, the patterns of a stroke line up with the place where it began. */
export const begunAt = (scene: RoomScene, cell: Point): RoomScene => ({ ...scene, strokeStart: cell });

export const tipAt = (scene: RoomScene, { x, y }: Point): Box => {
  const { brushSize, strokeStart = { x, y } } = scene;
  const stamp = stampOf(scene);
  if (stamp) {
    const { width, height } = stamp;
    return {
      x: x - wrapped(x - strokeStart.x, width),
      y: y - wrapped(y - strokeStart.y, height),
      width,
      height,
    };
  }
  const back = (brushSize - 1) >> 1;
  return { x: x - back, y: y - back, width: brushSize, height: brushSize };
};

export const strokeOf = (scene: RoomScene, from: Point, to: Point): Box[] =>
  lineCells(from, to).map((cell) => tipAt(scene, cell));

export const landing = (scene: RoomScene, boxes: Box[]): Box[] =>
  boxes.flatMap((box) => withCopies(scene, box));

export const cellsOf = (scene: RoomScene, boxes: Box[]): Point[] =>
  landing(scene, boxes).flatMap((box) => cellsIn(clipped(box, scene.size)));

/** Puts the held frame or stamp in these cells of its layer, or takes what is there away, with the pictures whose centres are. */
export function decorated(scene: RoomScene, room: Room, cells: Point[], erases = false): Room {
  const { layer, frame, mirrored, turns } = scene.decor!;
  const [stamp, start] = [stampOf(scene), scene.strokeStart ?? ORIGIN];
  const frames = new Map(stamp?.cells.map((cell) => [`${cell.x} ${cell.y}`, cell.frame]));
  const added = cells.flatMap(({ x, y }) => {
    const shown = stamp
      ? frames.get(`${wrapped(x - start.x, stamp.width)} ${wrapped(y - start.y, stamp.height)}`)
      : frame;
    return shown === undefined ? [] : { x, y, frame: shown, mirrored, turns };
  });
  const old = room.decor[layer]!;
  const covered = new Set(cells.map(({ x, y }) => `${x} ${y}`));
  const kept = decorCells(old.rows).filter(({ x, y }) => !covered.has(`${x} ${y}`));
  const rows = decorRows(erases ? kept : [...kept, ...added]);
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
