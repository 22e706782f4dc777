// The dungeon of one seed, as far as it can be made, and its picture.

import {
  type DungeonRoom,
  furnish,
  type GeneratedDungeon,
  outline,
} from '../../../content/kinds/dungeons/dungeon.ts';
import { layOut, type Snag } from '../../../content/kinds/dungeons/layout.ts';
import { ballOf, judgeLayout } from '../../../content/kinds/dungeons/odds.ts';
import type { Dungeon, Zone } from '../../../content/kinds/dungeons/schema.ts';
import { describeBlockage } from '../../../content/kinds/dungeons/walk.ts';
import { excessOf, furnishingSteps } from '../../../content/kinds/dungeons/work.ts';
import { doorCentre } from '../../../content/kinds/rooms/reach.ts';
import { opposite } from '../../../content/kinds/rooms/shape.ts';
import { add, centreOf, type Point } from '../../../content/math/vector.ts';
import { type Content, nameAt } from '../../../content/pack/content.ts';
import type { Pen } from '../../canvas/pen.ts';
import { COLORS } from '../../ui/colors.ts';
import { drawArt, rangeInView } from '../rooms/cell-layer.ts';
import { drawFlat, drawFlatThings } from '../rooms/flat-picture.ts';

export interface DungeonMap extends GeneratedDungeon {
  /** Why the seed gives no dungeon, or one that cannot be finished. `at` is the place to look, in cells. */
  fault?: { message: string; isBlocked?: boolean; snag?: Snag; at?: Point | undefined };
}

const middleOf = (room: DungeonRoom): Point => add(room, centreOf(room));

/** A dungeon that takes more than `mostSteps` to furnish, or too many to be played, has only its rooms' outlines. */
export function mapOf(content: Content, dungeon: Dungeon, seed: number, mostSteps = Infinity): DungeonMap {
  const { zones } = dungeon;
  const layout = layOut(content, zones, seed);
  const { rooms: placed, snag } = layout;
  const steps = furnishingSteps(content, zones, placed);
  const map =
    steps > mostSteps || excessOf(steps) ? outline(zones, placed) : furnish(content, zones, placed, seed);
  const { failure, blockage } = judgeLayout(content, zones, layout, seed, ballOf(dungeon));
  if (blockage) {
    const room = map.rooms[blockage.index]!;
    const message = describeBlockage(blockage, (id) => nameAt(content, `rooms/${id}`));
    const at = blockage.from === undefined ? middleOf(room) : add(room, doorCentre(room.doors[0]!));
    return { ...map, fault: { message, isBlocked: true, at } };
  }
  if (!snag) return { ...map, fault: failure };
  const index = placed.findIndex(({ slot }) => slot === snag.slot.from);
  const isAtDoor = snag.side && (snag.cause === 'door' || snag.cause === 'space');
  const door = isAtDoor ? placed[index]!.doors.find(({ side }) => side === opposite(snag.side!)) : undefined;
  return {
    ...map,
    fault: { message: failure!.message, snag, at: door && add(map.rooms[index]!, doorCentre(door)) },
  };
}

/** In pixels. A room that is drawn smaller is a block of its zone's colour. */
const LEAST_PICTURE = 12;

/** From this many pixels to a cell, few enough cells are in view to draw them in the game's art. */
const ART_CELL = 16;

/** The context's unit is one cell. */
export function drawRooms(
  context: CanvasRenderingContext2D,
  { rooms }: DungeonMap,
  tiles: Content['tiles'],
  zones: Zone[],
): void {
  const cell = context.getTransform().a;
  for (const room of rooms) {
    const zone = zones[room.zoneIndex]!;
    if (room.rows.length === 0 || Math.max(room.width, room.height) * cell < LEAST_PICTURE) {
      context.fillStyle = zone.wallColor;
      context.fillRect(room.x, room.y, Math.max(room.width, 2 / cell), Math.max(room.height, 2 / cell));
      continue;
    }
    context.save();
    context.translate(room.x, room.y);
    const range = rangeInView(context, room.rows);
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

/** The way from room to room, dashed into side branches. */
export function drawWay(pen: Pen, { rooms }: DungeonMap): void {
  for (const room of rooms.slice(1)) {
    if (Math.max(room.width, room.height) < LEAST_PICTURE * pen.pixel) continue;
    const back = room.doors[0]!;
    pen.path([middleOf(rooms[back.to]!), add(room, doorCentre(back)), middleOf(room)], {
      stroke: COLORS.text,
      width: 1.5,
      alpha: 0.3,
      dash: room.isSide ? [4, 4] : undefined,
    });
  }
}
