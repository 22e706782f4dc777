// A room as its tools see it. Tools work in cells.

import type { DecorCell } from '../../../../content/kinds/rooms/decor.ts';
import type { DecorLayer, Door, Marker, Room } from '../../../../content/kinds/rooms/schema.ts';
import { doorBox, type Layout, type Orientation, orientBox } from '../../../../content/kinds/rooms/shape.ts';
import { sizeOf } from '../../../../content/math/grid.ts';
import type { Box, Point, Size } from '../../../../content/math/vector.ts';
import type { Content } from '../../../../content/pack/content.ts';
import { boxMark, cellBox, clipped, holds, sameCell } from '../../../canvas/cells.ts';
import type { Mark, Tool } from '../../../canvas/tool.ts';

/** A cell's side on the canvas at 100%. */
export const CELL = 40;
export const LEFT_RIGHT: Orientation = { mirrored: true, turns: 0 };
export const TOP_BOTTOM: Orientation = { mirrored: true, turns: 2 };
const HALF_TURN: Orientation = { mirrored: false, turns: 2 };

/** Where else each stroke lands. */
export const SYMMETRIES = {
  none: { label: 'No symmetry', copies: [] },
  leftRight: { label: 'Left and right', copies: [LEFT_RIGHT] },
  topBottom: { label: 'Top and bottom', copies: [TOP_BOTTOM] },
  both: { label: 'All four quarters', copies: [LEFT_RIGHT, TOP_BOTTOM, HALF_TURN] },
  halfTurn: { label: 'Half a turn', copies: [HALF_TURN] },
} satisfies Record<string, { label: string; copies: Orientation[] }>;

/** What the designer holds. It lasts from room to room. */
export interface Kit {
  symbol: string;
  brushSize: number;
  /** The next marker is like this one. */
  marker: Omit<Marker, 'x' | 'y'>;
  symmetry: keyof typeof SYMMETRIES;
  /** While this is held, the painting tools work on that layer of decoration, and not on the cells. A stamp takes the place of the one frame. */
  decor?:
    | (Orientation & { layer: number; frame: number; picture?: number; stamp?: DecorCell[] | undefined })
    | undefined;
  /** Where the brush last stopped. */
  lastCell?: Point | undefined;
}

/** A piece that was put down. What it covers is kept for as long as it stays selected, so that moving it on destroys nothing. */
export interface Afloat extends Lifted {
  selection: readonly string[];
  result: Room;
}

/** What the tools have to hand, besides the room. */
interface AtHand extends Kit {
  /** A board's arena has a start for each snake; any other room has one. */
  isArena: boolean;
  afloat: readonly Afloat[];
  hold(change: Partial<Kit>): void;
  keepAfloat(piece: Afloat): void;
}

export interface RoomScene extends AtHand {
  room: Room;
  size: Size;
  tiles: Content['tiles'];
  selection: readonly string[];
  /** The selected cells, if any. */
  box: Box | undefined;
  strokeStart?: Point;
  /** Selected one by one, or wholly within the box. */
  markers: Marker[];
  doors: Door[];
}

export const boxKey = ({ x, y, width, height }: Box): string => `cells[${x},${y},${width},${height}]`;
export const markerKey = (index: number): string => `markers[${index}]`;
export const doorKey = (index: number): string => `doors[${index}]`;

export function sceneOf(
  room: Room,
  tiles: Content['tiles'],
  selection: readonly string[],
  atHand: AtHand,
): RoomScene {
  const size = sizeOf(room.rows);
  const [x, y, width, height] =
    /^cells\[(.*)]$/
      .exec(selection[0] ?? '')?.[1]!
      .split(',')
      .map(Number) ?? [];
  const box = height ? clipped({ x: x!, y: y!, width: width!, height }, size) : undefined;
  // A problem selects a field, such as markers[2].item.
  const keys = new Set(selection.map((key) => key.split('.')[0]));
  const isInBox = (part: Box) =>
    !!box && holds(box, part) && holds(box, { x: part.x + part.width - 1, y: part.y + part.height - 1 });
  return {
    ...atHand,
    room,
    size,
    tiles,
    selection,
    box,
    markers: room.markers.filter((marker, index) => keys.has(markerKey(index)) || isInBox(cellBox(marker))),
    doors: room.doors.filter((door, index) => keys.has(doorKey(index)) || isInBox(doorBox(door))),
  };
}

export const hasSelection = ({ box, markers, doors }: RoomScene): boolean =>
  !!box || markers.length + doors.length > 0;

/** A box, and its copies under the symmetry. */
export const withCopies = ({ size, symmetry }: RoomScene, box: Box): Box[] => [
  box,
  ...SYMMETRIES[symmetry].copies.map((orientation) => orientBox(box, size, orientation)),
];

/** The keys of what stands in a cell, the topmost first. */
export const thingsAt = ({ markers, doors }: Room, cell: Point): string[] => [
  ...markers.flatMap((marker, index) => (sameCell(marker, cell) ? markerKey(index) : [])).reverse(),
  ...doors.flatMap((door, index) => (holds(doorBox(door), cell) ? doorKey(index) : [])),
];

export type RoomTool = Tool<RoomScene, Room>;

/** Where a stroke would land, with its copies. */
export const landingMarks = (scene: RoomScene, box: Box): Mark[] =>
  withCopies(scene, box).flatMap((each) => {
    const inside = clipped(each, scene.size);
    return inside ? boxMark(inside) : [];
  });

/** Its decoration counts from its own corner. */
export type Piece = Layout & { decor?: DecorLayer[] };

export interface Lifted {
  /** The room without the piece. */
  under: Room;
  piece: Piece;
  at: Point;
}
