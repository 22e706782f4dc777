// What the editor draws over a room's cells. The pen's unit is one cell.

import type { Dungeon } from '../../../content/kinds/dungeons/schema.ts';
import { doorCentre, INWARD } from '../../../content/kinds/rooms/reach.ts';
import { doorBox } from '../../../content/kinds/rooms/shape.ts';
import { cellMiddle, eachCell } from '../../../content/math/grid.ts';
import { add, centreOf, ORIGIN, scale } from '../../../content/math/vector.ts';
import { screenOn } from '../../../runtime/browser/canvas-screen.ts';
import { drawArt } from '../../../runtime/core/art-draw.ts';
import { farCorner } from '../../canvas/cells.ts';
import { Pen } from '../../canvas/pen.ts';
import { COLORS } from '../../ui/colors.ts';
import { type CellArt, drawCellLayer, rangeInView } from './cell-layer.ts';
import { DOOR_COLOR } from './flat-picture.ts';
import { markerLook } from './marker-types.ts';
import { cornersOf } from './tools/pictures.ts';
import { CELL, type RoomScene } from './tools/scene.ts';

/** Below this many pixels to a cell, a marker is a dot. */
export const ICON_CELL = 14;

export const inCells =
  (draw: (pen: Pen) => void) =>
  ({ context, pixel }: Pen): void => {
    context.save();
    context.scale(CELL, CELL);
    draw(new Pen(context, pixel / CELL));
    context.restore();
  };

/** Below this many pixels to a cell, decoration is left out: there would be too much of it to draw, too small to see. */
const DECOR_CELL = 5;

export function drawRoomArt(pen: Pen, { room, size, decor }: RoomScene, art: CellArt): void {
  const { context, pixel } = pen;
  const range = 1 / pixel >= DECOR_CELL && rangeInView(context, room.rows);
  for (const isAbove of [false, true]) {
    drawCellLayer(context, art, isAbove);
    if (range)
      drawArt(screenOn(context, size, 1 / pixel), { ...art, cell: 1, hair: 0 }, range, isAbove, 'decor');
  }
  const pictures = (decor && room.decor[decor.layer]!.pictures) ?? [];
  const picture = pictures[Math.min(decor?.picture ?? 0, pictures.length - 1)];
  const corners = picture ? cornersOf(picture) : [];
  if (corners[0]) pen.path([...corners, corners[0]], { stroke: COLORS.handle, width: 1.5, dash: [5, 4] });
}

export function drawDoors(pen: Pen, { room, doors }: RoomScene): void {
  const { context } = pen;
  for (const [index, door] of room.doors.entries()) {
    const box = doorBox(door);
    pen.box(box, farCorner(box), {
      fill: COLORS.hollow,
      ...(doors.includes(door) && { stroke: COLORS.handle, width: 2 }),
    });
    context.fillStyle = DOOR_COLOR;
    context.beginPath();
    eachCell(box, (x, y) => context.roundRect(x + 0.07, y + 0.07, 0.86, 0.86, 0.1));
    context.fill();
    const out = scale(INWARD[door.side], -0.1);
    const tip = add(doorCentre(door), out);
    const wing = (sign: number) =>
      add(tip, { x: -2 * out.x + 2 * sign * out.y, y: -2 * out.y + 2 * sign * out.x });
    pen.path([wing(1), tip, wing(-1)], { stroke: COLORS.text, width: 1.5, alpha: 0.8 });
    const inside = add(doorCentre(door), scale(INWARD[door.side], 0.5 + 9 * pen.pixel));
    pen.label(`${index + 1}`, inside, ORIGIN, COLORS.text, 'center');
  }
}

/** For the markers that problems name by number. */
export function drawMarkerNumbers(
  pen: Pen,
  { room }: RoomScene,
  problems: readonly { path: string }[],
): void {
  for (const index of new Set(problems.map(({ path }) => Number(/^markers\[(\d+)/.exec(path)?.[1]))))
    if (room.markers[index])
      pen.label(`${index + 1}`, add(room.markers[index], { x: 1, y: 0 }), { x: 0, y: 0 });
}

export function drawMarkers(pen: Pen, { room, markers }: RoomScene, { wells, cellSize }: Dungeon): void {
  for (const marker of room.markers) {
    const { color } = markerLook(marker.type);
    const at = [cellMiddle(marker)];
    const isSelected = markers.includes(marker);
    if (marker.type === 'well')
      pen.dots(at, (marker.reach ?? wells.reach) / cellSize / pen.pixel, {
        stroke: color,
        dash: [4, 5],
        alpha: isSelected ? 0.9 : 0.35,
      });
    if (1 / pen.pixel < ICON_CELL)
      pen.dots(at, 4, { fill: color, stroke: isSelected ? COLORS.handle : COLORS.hollow, width: 1.5 });
  }
}

export function drawGuides(pen: Pen, { size, symmetry, box }: RoomScene, showsGrips: boolean): void {
  const { width, height } = size;
  const middle = centreOf(size);
  const axis = { stroke: COLORS.guide, dash: [5, 4], alpha: 0.8 };
  const over = 8 * pen.pixel;
  pen.label(`${width} × ${height}`, ORIGIN, { x: 0, y: -13 });
  if (symmetry === 'leftRight' || symmetry === 'both')
    pen.line({ ...middle, y: -over }, { ...middle, y: height + over }, axis);
  if (symmetry === 'topBottom' || symmetry === 'both')
    pen.line({ ...middle, x: -over }, { ...middle, x: width + over }, axis);
  if (symmetry === 'halfTurn') pen.dots([middle], 6, axis);
  if (box)
    pen.box(box, farCorner(box), {
      stroke: COLORS.handle,
      fill: `${COLORS.selection}33`,
      width: 1.5,
      dash: [5, 4],
    });
  if (!showsGrips) return;
  for (const inward of Object.values(INWARD)) {
    const at = { x: middle.x - inward.x * (middle.x + over), y: middle.y - inward.y * (middle.y + over) };
    const half = scale({ x: inward.y, y: inward.x }, 14 * pen.pixel);
    pen.line(add(at, half), add(at, scale(half, -1)), { stroke: COLORS.dim, width: 3, alpha: 0.7 });
  }
}
