import { type DecorCell, decorCells, decorRows, orientDecor } from '../../../content/kinds/rooms/decor.ts';
import type { Room } from '../../../content/kinds/rooms/schema.ts';
import { type Orientation, orientLayout } from '../../../content/kinds/rooms/shape.ts';
import { sizeOf } from '../../../content/math/grid.ts';

export const mapDecor = (room: Room, move: (cell: DecorCell) => DecorCell | []): Room['decor'] =>
  room.decor.map((layer) => ({
    ...layer,
    rows: decorRows(decorCells(layer.rows).flatMap((cell) => move(cell))),
  }));

/** The whole room mirrored and turned, with its decoration. */
export function orientRoom(room: Room, orientation: Orientation): Room {
  const size = sizeOf(room.rows);
  const decor = mapDecor(room, (cell) =>
    cell.x < size.width && cell.y < size.height ? orientDecor(cell, size, orientation) : [],
  );
  return { ...room, ...orientLayout(room, orientation), decor };
}
