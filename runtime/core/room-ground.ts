// A room in flat colours, as the ground of a heat map.

import { own } from '../../content/data/address.ts';
import { homeDungeon, lookOfRoom } from '../../content/kinds/dungeons/home.ts';
import { doorBox, type Layout } from '../../content/kinds/rooms/shape.ts';
import { WALL } from '../../content/kinds/tiles/symbols.ts';
import { OUTSIDE, sizeOf } from '../../content/math/grid.ts';
import type { Content } from '../../content/pack/content.ts';
import { tileColor } from './cells-draw.ts';
import type { Ground } from './game.ts';
import { tinted } from './screen.ts';

const DOOR_COLOR = '#3f8aa6';

/** `builtIn` is the room that is played where the id names none. */
export function roomGround(content: Content, id: string, builtIn: Pick<Layout, 'rows' | 'doors'>): Ground {
  const room = own(content.rooms, id);
  const { rows, doors } = room ?? builtIn;
  const look = room ? lookOfRoom(content, id) : homeDungeon(content).zones[0]!;
  function draw(context: CanvasRenderingContext2D): void {
    const colors = new Map([[WALL, look.wallColor]]);
    for (const tile of Object.values(content.tiles))
      colors.set(tile.symbol, tinted(tileColor(tile, look), tile.chance < 100 ? -0.25 : 0));
    rows.forEach((row, y) => {
      for (const { 0: cells, 1: symbol, index } of row.matchAll(/(.)\1*/g)) {
        context.fillStyle = colors.get(symbol!) ?? look.floorColor;
        if (symbol !== OUTSIDE) context.fillRect(index, y, cells.length, 1);
      }
    });
    context.fillStyle = DOOR_COLOR;
    for (const { x, y, width, height } of doors.map(doorBox)) context.fillRect(x, y, width, height);
  }
  return { name: room ? `rooms/${id}` : 'The built-in room', ...sizeOf(rows), draw };
}
