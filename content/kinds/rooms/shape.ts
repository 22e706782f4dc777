// The geometry of a room: its size, its doors, and the ways in which it can be mirrored and turned.

import { own } from '../../data/address.ts';
import { OUTSIDE, sizeOf } from '../../math/grid.ts';
import type { Box, Point, Size } from '../../math/vector.ts';
import type { Content, ItemOf } from '../../pack/content.ts';
import type { Door, Marker, Room } from './schema.ts';

export type Side = Door['side'];
export const SIDES: readonly Side[] = ['top', 'right', 'bottom', 'left'];

export const opposite = (side: Side): Side => SIDES[(SIDES.indexOf(side) + 2) % 4]!;

/** Mirrored left to right first, and then turned clockwise by quarters. */
export interface Orientation {
  mirrored: boolean;
  turns: number;
}

/** A room's cells with what stands on them, or a piece cut from one. */
export type Layout = Pick<Room, 'rows' | 'markers' | 'doors'>;

/** The axis along which a door runs. */
export const axisOf = ({ side }: Pick<Door, 'side'>): 'x' | 'y' => (SIDES.indexOf(side) % 2 ? 'y' : 'x');

export const doorBox = (door: Door): Box =>
  axisOf(door) === 'x' ? { ...door, height: 1 } : { ...door, width: 1, height: door.width };

/** A door's cells, and those between it and the room's edge when it lies in a recess. */
export function passageOf(door: Door, { width, height }: Size): Box {
  const box = doorBox(door);
  const { x, y } = door;
  const ways = {
    top: { y: 0, height: y + 1 },
    right: { width: width - x },
    bottom: { height: height - y },
    left: { x: 0, width: x + 1 },
  };
  return { ...box, ...ways[door.side] };
}

/** Whether a door lies within the room, with only wall and outside between it and the edge that it faces. */
export function leadsOut(rows: readonly string[], door: Door): boolean {
  const size = sizeOf(rows);
  const box = doorBox(door);
  if (box.x + box.width > size.width || box.y + box.height > size.height) return false;
  const passage = passageOf(door, size);
  const cellsOf = ({ x, y, width, height }: Box) =>
    rows
      .slice(y, y + height)
      .map((row) => row.slice(x, x + width).padEnd(width))
      .join('');
  const own = cellsOf(box);
  const unwalled = (cells: string) => cells.replace(/[# ]+/g, '').length;
  return !own.includes(OUTSIDE) && unwalled(cellsOf(passage)) === unwalled(own);
}

export const orientationsOf = ({ mayBe }: Pick<Room, 'mayBe'>): Orientation[] =>
  Array.from({ length: { fixed: 1, mirrored: 2, turned: 8 }[mayBe] }, (_, index) => ({
    mirrored: index % 2 > 0,
    turns: index >> 1,
  }));

/** Where a box of cells comes to lie in a room of this size. */
export function orientBox(box: Box, size: Size, { mirrored, turns }: Orientation): Box {
  let { x, y, width, height } = box;
  if (mirrored) x = size.width - x - width;
  for (let turn = 0; turn < turns; turn++)
    [x, y, width, height] = [(turn % 2 ? size.width : size.height) - y - height, x, height, width];
  return { x, y, width, height };
}

/** Where a place in a mirrored and turned room of this size lies in the room as drawn. */
export function asDrawn({ x, y }: Point, { width, height }: Size, { mirrored, turns }: Orientation): Point {
  for (let turn = 0; turn < turns; turn++) [x, y, width, height] = [y, width - x, height, width];
  return { x: mirrored ? width - x : x, y };
}

export function orientDoor(door: Door, size: Size, orientation: Orientation): Door {
  const { x, y } = orientBox(doorBox(door), size, orientation);
  const side = SIDES.indexOf(door.side) * (orientation.mirrored ? 3 : 1) + orientation.turns;
  return { ...door, side: SIDES[side % 4]!, x, y };
}

export function orientRows(rows: readonly string[], orientation: Orientation): string[] {
  const size = sizeOf(rows);
  const { width, height } = orientBox({ x: 0, y: 0, ...size }, size, orientation);
  const indexOf = (x: number, y: number) => {
    const cell = orientBox({ x, y, width: 1, height: 1 }, size, orientation);
    return cell.y * width + cell.x;
  };
  const first = indexOf(0, 0);
  const [across, down] = [indexOf(1, 0) - first, indexOf(0, 1) - first];
  const codes = new Uint16Array(width * height).fill(OUTSIDE.charCodeAt(0));
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) codes[first + x * across + y * down] = row.charCodeAt(x);
  });
  // Spreading a typed array is several times slower.
  return Array.from({ length: height }, (_, y): string =>
    Reflect.apply(String.fromCharCode, undefined, codes.subarray(y * width, (y + 1) * width)),
  );
}

export function orientMarker(marker: Marker, size: Size, orientation: Orientation): Marker {
  const { x, y } = orientBox({ x: marker.x, y: marker.y, width: 1, height: 1 }, size, orientation);
  return { ...marker, x, y };
}

export function orientLayout({ rows, markers, doors }: Layout, orientation: Orientation): Layout {
  const size = sizeOf(rows);
  return {
    rows: orientRows(rows, orientation),
    markers: markers.map((marker) => orientMarker(marker, size, orientation)),
    doors: doors.map((door) => orientDoor(door, size, orientation)),
  };
}

/** The board whose arena a room is, unless it has tags and so belongs to a dungeon too. */
export const boardOfRoom = (
  { boards, rooms }: Pick<Content, 'boards' | 'rooms'>,
  id: string,
): ItemOf<'boards'> | undefined =>
  own(rooms, id)?.tags.length ? undefined : Object.values(boards).find(({ room }) => room === id);
