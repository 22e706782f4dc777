// The picture of one seed's dungeon.

import { own } from '../../../content/data/address.ts';
import { memoByItem } from '../../../content/data/memo.ts';
import type { DungeonRoom } from '../../../content/kinds/dungeons/dungeon.ts';
import { type DungeonMap } from '../../../content/kinds/dungeons/seed-maps.ts';
import { doorCentre } from '../../../content/kinds/rooms/reach.ts';
import type { Room } from '../../../content/kinds/rooms/schema.ts';
import { type ArtContent, placedScene } from '../../../content/kinds/tilesets/scene.ts';
import { add, middleOf } from '../../../content/math/vector.ts';
import type { Content } from '../../../content/pack/content.ts';
import type { Pen } from '../../canvas/pen.ts';
import { COLORS } from '../../ui/colors.ts';
import { drawArt, rangeInView } from '../rooms/cell-layer.ts';
import { drawFlat, drawFlatThings } from '../rooms/flat-picture.ts';

/** In pixels. A room that is drawn smaller is a block of its zone's colour. */
const LEAST_PICTURE = 12;

/** From this many pixels to a cell, few enough cells are in view to draw them in the game's art. */
const ART_CELL = 16;

const sceneOf = memoByItem((room: DungeonRoom, template: Room | undefined) =>
  placedScene(room.rows, {}, template, room),
);

/** The context's unit is one cell. */
export function drawRooms(
  context: CanvasRenderingContext2D,
  { rooms, zones }: DungeonMap,
  content: ArtContent & Pick<Content, 'rooms'>,
): void {
  const cell = context.getTransform().a;
  for (const room of rooms) {
    const zone = zones[room.zoneIndex]!;
    const isTiny = room.isCorridor ? cell < 1 : Math.max(room.width, room.height) * cell < LEAST_PICTURE;
    if (room.rows.length === 0 || isTiny) {
      context.fillStyle = zone.wallColor;
      context.fillRect(room.x, room.y, Math.max(room.width, 2 / cell), Math.max(room.height, 2 / cell));
      continue;
    }
    context.save();
    context.translate(room.x, room.y);
    const range = rangeInView(context, room.rows);
    // A corridor's pieces join with no door to see.
    const layout = room.isCorridor ? { ...room, doors: [] } : room;
    if (range && cell < ART_CELL) drawFlat(context, layout, content.tiles, zone);
    else if (range) {
      context.scale(1 / cell, 1 / cell);
      drawArt(
        context,
        { content, scene: sceneOf(room, own(content.rooms, room.template)), look: zone },
        cell,
        range,
      );
      context.scale(cell, cell);
      drawFlatThings(context, layout);
    }
    context.restore();
  }
}

/** The way from room to room of a chain, dashed into side branches. A flow has no one way. */
export function drawWay(pen: Pen, { rooms }: DungeonMap): void {
  for (const room of rooms.slice(1)) {
    if (room.flow !== undefined || Math.max(room.width, room.height) < LEAST_PICTURE * pen.pixel) continue;
    const back = room.doors[0]!;
    pen.path([middleOf(rooms[back.to]!), add(room, doorCentre(back)), middleOf(room)], {
      stroke: COLORS.text,
      width: 1.5,
      alpha: 0.3,
      dash: room.isSide ? [4, 4] : undefined,
    });
  }
}
