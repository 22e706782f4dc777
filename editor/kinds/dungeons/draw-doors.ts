// What a flow adds to a map: locked, one-way and secret doors, and the keys. The pen's unit is one cell.

import type { DungeonDoor, DungeonRoom } from '../../../content/kinds/dungeons/dungeon.ts';
import { doorCentre, INWARD } from '../../../content/kinds/rooms/reach.ts';
import { doorBox } from '../../../content/kinds/rooms/shape.ts';
import { add, centreOf, clamp, type Point, scale } from '../../../content/math/vector.ts';
import { farCorner } from '../../canvas/cells.ts';
import type { Pen } from '../../canvas/pen.ts';
import { COLORS } from '../../ui/colors.ts';

/** Each lies in a disc of radius 10. The arrow points to the right. */
const SIGNS = {
  lock: 'M-4.5 -1h9v6.5h-9zM-2.7 -1v-2.3a2.7 2.7 0 0 1 5.4 0v2.3',
  key: 'M-1 1a3 3 0 1 0 0.1 0.1L5 -5M3 -3l2.2 2.2',
  arrow: 'M-5.5 0h10.5M1 -4.5L5.5 0L1 4.5',
  secret: 'M-3.2 -2.6a3.3 3.3 0 1 1 4.6 3q-1.4 0.7 -1.4 2M0 5.6v0.1',
};

/** A sign keeps near the size of its door, and is left out where it would hide the rooms. */
const SIGN = { cells: 2.4, leastPixels: 5, mostPixels: 11, leastCell: 0.7 };

/** In cells, where a pixel is this many. */
export const signRadius = ({ pixel }: Pick<Pen, 'pixel'>): number =>
  clamp(SIGN.cells, SIGN.leastPixels * pixel, SIGN.mostPixels * pixel);

function drawSign(
  pen: Pen,
  sign: keyof typeof SIGNS,
  at: Point,
  color: string,
  toward = { x: 1, y: 0 },
): void {
  const { context } = pen;
  const unit = signRadius(pen) / 10;
  pen.dots([at], signRadius(pen) / pen.pixel, { fill: color, stroke: COLORS.hollow });
  context.save();
  context.transform(toward.x * unit, toward.y * unit, -toward.y * unit, toward.x * unit, at.x, at.y);
  Object.assign(context, { strokeStyle: COLORS.hollow, lineWidth: 2, lineCap: 'round', lineJoin: 'round' });
  context.stroke(new Path2D(SIGNS[sign]));
  context.restore();
}

/** Where a door's two halves meet. */
const sillOf = (room: DungeonRoom, door: DungeonDoor): Point =>
  add(add(room, doorCentre(door)), scale(INWARD[door.side], -0.5));

/** Several signs stand in a row through their place. */
function drawRow(pen: Pen, at: Point, along: Point, signs: [keyof typeof SIGNS, string, Point?][]): void {
  signs.forEach(([sign, color, toward], index) => {
    const place = add(at, scale(along, (2 * index - signs.length + 1) * signRadius(pen)));
    drawSign(pen, sign, place, color, toward);
  });
}

export function drawDoorsAndKeys(
  pen: Pen,
  rooms: readonly DungeonRoom[],
  colorOf: (key: string) => string,
  isShown = (_room: DungeonRoom) => true,
): void {
  const doors = rooms.flatMap((room, index) =>
    isShown(room) ? room.doors.map((door) => ({ room, index, door })) : [],
  );
  for (const { room, door } of doors) {
    const box = { ...doorBox(door), ...add(room, doorBox(door)) };
    const color = door.needs ? colorOf(door.needs) : door.secret ? COLORS.dim : undefined;
    if (color) pen.box(box, farCorner(box), { fill: color });
  }
  if (pen.pixel * SIGN.leastCell > 1) return;
  for (const { room, index, door } of doors) {
    // Both rooms have the door. A one-way door is drawn from the side that it lets the player out of.
    if (door.entryOnly || (!door.oneWay && door.to < index)) continue;
    const outward = scale(INWARD[door.side], -1);
    const signs: Parameters<typeof drawRow>[3] = [];
    if (door.secret) signs.push(['secret', COLORS.dim]);
    if (door.needs) signs.push(['lock', colorOf(door.needs)]);
    if (door.oneWay) signs.push(['arrow', COLORS.text, outward]);
    drawRow(pen, sillOf(room, door), outward, signs);
  }
  for (const room of rooms.filter(isShown))
    drawRow(
      pen,
      add(room, centreOf(room)),
      { x: 1, y: 0 },
      [...new Set(room.gives)].slice(0, 3).map((address) => ['key', colorOf(address)]),
    );
}
