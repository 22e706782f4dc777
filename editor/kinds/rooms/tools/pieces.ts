// Lifting the selection out of a room and putting it down again: the heart of moving, turning and pasting.

import { pick } from 'es-toolkit';
import { orientLayer } from '../../../../content/kinds/rooms/decor.ts';
import type { Room } from '../../../../content/kinds/rooms/schema.ts';
import { doorBox, type Orientation, orientLayout } from '../../../../content/kinds/rooms/shape.ts';
import { FLOOR } from '../../../../content/kinds/tiles/symbols.ts';
import { overlaps, sizeOf, symbolAt } from '../../../../content/math/grid.ts';
import { add, clamp, type Point, scale } from '../../../../content/math/vector.ts';
import { boxAround, cellBox, cellsIn, holds, withSymbols } from '../../../canvas/cells.ts';
import { decorIn, decorWithout, withDecorPut } from './decor-pieces.ts';
import { withSize } from './resize.ts';
import { boxKey, doorKey, type Lifted, markerKey, type RoomScene } from './scene.ts';
import { canBeOpen, touchesOutside } from './walls.ts';

/** In a piece, a cell that leaves the room's own as it is. No tile can have this symbol. */
const CLEAR = '·';

interface Placed {
  item: Room;
  selection: readonly string[];
}

const textOf = ({ rows, markers, doors, decor }: Room): string =>
  JSON.stringify([rows, markers, doors, decor]);

const shifted = <Thing extends Point>(things: Thing[], by: Point): Thing[] =>
  things.map((thing) => ({ ...thing, ...add(thing, by) }));

/** Lifted cells leave floor behind, but the outer wall stays. Something must be selected. */
export function lift(scene: RoomScene): Lifted {
  const { room, tiles, selection, box, markers, doors } = scene;
  const afloat = scene.afloat.find((each) => each.selection === selection);
  if (afloat && textOf(afloat.result) === textOf(room)) {
    return { ...afloat, under: { ...room, ...pick(afloat.under, ['rows', 'markers', 'doors', 'decor']) } };
  }
  const { x, y, width, height } = box ?? boxAround([...markers.map(cellBox), ...doors.map(doorBox)]);
  const back = scale({ x, y }, -1);
  const left = (cell: Point) => {
    const symbol = symbolAt(room.rows, cell.x, cell.y);
    return !canBeOpen(symbol, tiles) && touchesOutside(room.rows, cell) ? symbol : FLOOR;
  };
  return {
    at: { x, y },
    piece: {
      rows: Array.from({ length: height }, (_, row) =>
        box ? room.rows[y + row]!.slice(x, x + width).padEnd(width) : CLEAR.repeat(width),
      ),
      markers: shifted(markers, back),
      doors: shifted(doors, back),
      ...(box && room.decor[0] && { decor: decorIn(room.decor, box) }),
    },
    under: {
      ...room,
      rows: withSymbols(room.rows, cellsIn(box), left),
      markers: room.markers.filter((marker) => !markers.includes(marker)),
      doors: room.doors.filter((door) => !doors.includes(door)),
      decor: box ? decorWithout(room.decor, box) : room.decor,
    },
  };
}

/** The piece stays within the room, which grows if the piece is larger. It ends up selected. */
export function drop(scene: RoomScene, lifted: Lifted): Placed {
  const { piece } = lifted;
  const [size, roomSize] = [sizeOf(piece.rows), sizeOf(lifted.under.rows)];
  const [width, height] = [Math.max(size.width, roomSize.width), Math.max(size.height, roomSize.height)];
  const under =
    width > roomSize.width || height > roomSize.height
      ? withSize(lifted.under, { width, height })
      : lifted.under;
  const at = { x: clamp(lifted.at.x, 0, width - size.width), y: clamp(lifted.at.y, 0, height - size.height) };
  const symbolFor = ({ x, y }: Point) => symbolAt(piece.rows, x - at.x, y - at.y);
  const cells = cellsIn({ ...at, ...size }).filter((cell) => symbolFor(cell) !== CLEAR);
  // Cells take the place of all that stood on them, and a door that of any which it overlaps.
  const covered = { ...at, ...size };
  const markers = under.markers.filter((marker) => !holds(covered, marker) || symbolFor(marker) === CLEAR);
  const added = shifted(piece.doors, at);
  const doors = under.doors.filter((door) => !added.some((each) => overlaps(doorBox(each), doorBox(door))));
  const item = {
    ...under,
    rows: withSymbols(under.rows, cells, symbolFor),
    markers: [...markers, ...shifted(piece.markers, at)],
    doors: [...doors, ...added],
    decor: piece.decor ? withDecorPut(decorWithout(under.decor, covered), piece.decor, at) : under.decor,
  };
  const selection =
    cells.length > 0
      ? [boxKey({ ...at, ...size })]
      : [
          ...piece.markers.map((_, index) => markerKey(markers.length + index)),
          ...piece.doors.map((_, index) => doorKey(doors.length + index)),
        ];
  scene.keepAfloat({ ...lifted, at, selection, result: item });
  return { item, selection };
}

export const movedBy = (scene: RoomScene, lifted: Lifted, by: Point): Placed =>
  drop(scene, { ...lifted, at: add(lifted.at, by) });

/** Flips or turns a piece about its middle. */
export function oriented(scene: RoomScene, lifted: Lifted, orientation: Orientation): Placed {
  const decor = lifted.piece.decor?.map((layer) =>
    orientLayer(layer, sizeOf(lifted.piece.rows), orientation),
  );
  const piece = { ...orientLayout(lifted.piece, orientation), ...(decor && { decor }) };
  const [before, after] = [sizeOf(lifted.piece.rows), sizeOf(piece.rows)];
  // Rounding toward zero makes four quarter turns end where they began.
  const by = {
    x: Math.trunc((before.width - after.width) / 2),
    y: Math.trunc((before.height - after.height) / 2),
  };
  return movedBy(scene, { ...lifted, piece }, by);
}
