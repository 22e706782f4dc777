import { useLayoutEffect, useRef } from 'react';
import { homeDungeon } from '../../../content/builtin/resolve.ts';
import type { Zone } from '../../../content/kinds/dungeon.ts';
import type { Room } from '../../../content/kinds/room.ts';
import { screenOn } from '../../../runtime/browser/canvas-screen.ts';
import { gridOf } from '../../../runtime/modes/bounce/grid.ts';
import { drawCells } from '../../../runtime/modes/bounce/room-draw.ts';
import { useContent } from '../../ui/editor-context.ts';

/** A room's cells as the game draws them, `side` pixels along its longer side. */
export function RoomPicture({ room, zone, side }: { room: Pick<Room, 'rows'>; zone?: Zone; side: number }) {
  const content = useContent();
  const dungeon = homeDungeon(content);
  const grid = gridOf(room, content.tiles, dungeon.cellSize, 1);
  const look = zone ?? dungeon.zones[0]!;
  const scale = side / Math.max(grid.width, grid.height);
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const context = canvas.current!.getContext('2d')!;
    context.reset();
    context.scale(scale, scale);
    drawCells(screenOn(context, grid, scale), grid, look);
  }, [grid, look, scale]);
  return (
    <canvas
      ref={canvas}
      className="room-picture"
      width={Math.ceil(grid.width * scale)}
      height={Math.ceil(grid.height * scale)}
      aria-hidden
    />
  );
}
