// The dungeon of one seed, as far as it can be made, and its picture.
import type { Zone } from '../../../content/kinds/dungeon.ts';
import type { Content } from '../../../content/kinds/kinds.ts';
import { add, centreOf, type Point } from '../../../content/math/vector.ts';
import { describeSnag, layOut, type Snag } from '../../../content/sample/dungeon-layout.ts';
import { type DungeonRoom, furnish, type GeneratedDungeon } from '../../../content/sample/dungeon.ts';
import { doorCentre } from '../../../content/sample/room-reach.ts';
import { opposite } from '../../../content/sample/room-shape.ts';
import type { Pen } from '../../canvas/pen.ts';
import { COLORS } from '../../ui/colors.ts';
import { drawArt, rangeInView } from '../rooms/cell-layer.ts';
import { drawFlat, drawFlatThings } from '../rooms/flat-picture.ts';

export interface DungeonMap extends GeneratedDungeon {
  /** `at` is the middle of the door that nothing joins. */
  failure?: Snag & { message: string; at: Point | undefined };
}

export function mapOf(content: Content, zones: Zone[], seed: number): DungeonMap {
  const { rooms: placed, snag } = layOut(content.rooms, zones, seed);
  const map = furnish(content, zones, placed, seed);
  if (!snag) return map;
  const index = placed.findIndex(({ slot }) => slot === snag.slot.from);
  const door = snag.side && placed[index]?.doors.find(({ side }) => side === opposite(snag.side!));
  return {
    ...map,
    failure: {
      ...snag,
      message: describeSnag(zones, placed, snag),
      at: door && add(map.rooms[index]!, doorCentre(door)),
    },
  };
}

/** From this many pixels to a cell, few enough cells are in view to draw them in the game's art. */
const ART_CELL = 16;

/** The context's unit is one cell. */
export function drawRooms(
  context: CanvasRenderingContext2D,
  { rooms }: DungeonMap,
  tiles: Content['tiles'],
  zones: Zone[],
): void {
  for (const room of rooms) {
    const zone = zones[room.zoneIndex]!;
    context.save();
    context.translate(room.x, room.y);
    const range = rangeInView(context, room.rows);
    const cell = context.getTransform().a;
    if (range && cell < ART_CELL) drawFlat(context, room, tiles, zone);
    else if (range) {
      context.scale(1 / cell, 1 / cell);
      drawArt(context, { rows: room.rows, tiles, look: zone }, cell, range);
      context.scale(cell, cell);
      drawFlatThings(context, room);
    }
    context.restore();
  }
}

const middleOf = (room: DungeonRoom): Point => add(room, centreOf(room));

/** The way from room to room, dashed into side branches. */
export function drawWay(pen: Pen, { rooms }: DungeonMap): void {
  for (const room of rooms.slice(1)) {
    const back = room.doors[0]!;
    pen.path([middleOf(rooms[back.to]!), add(room, doorCentre(back)), middleOf(room)], {
      stroke: COLORS.text,
      width: 1.5,
      alpha: 0.3,
      dash: room.isSide ? [4, 4] : undefined,
    });
  }
}
