import { useLayoutEffect, useRef } from 'react';
import { homeDungeon } from '../../../content/builtin/resolve.ts';
import type { Zone } from '../../../content/kinds/dungeon.ts';
import type { Room } from '../../../content/kinds/room.ts';
import { sizeOf } from '../../../content/sample/room-shape.ts';
import { screenOn } from '../../../runtime/browser/canvas-screen.ts';
import { drawCells } from '../../../runtime/modes/bounce/cells-draw.ts';
import { useContent } from '../../ui/editor-context.ts';

/** A room's cells as the game draws them, `side` pixels along its longer side. */
export function RoomPicture({ room, zone, side }: { room: Pick<Room, 'rows'>; zone?: Zone; side: number }) {
  const content = useContent();
  const size = sizeOf(room.rows);
  const cell = side / Math.max(size.width, size.height);
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const context = canvas.current!.getContext('2d')!;
    context.reset();
    const look = { tiles: content.tiles, zone: zone ?? homeDungeon(content).zones[0]!, cell, hair: 0.5 };
    drawCells(screenOn(context, size, 1), room.rows, look, { x: 0, y: 0, ...size });
  });
  return (
    <canvas
      ref={canvas}
      className="room-picture"
      width={Math.ceil(size.width * cell)}
      height={Math.ceil(size.height * cell)}
      aria-hidden
    />
  );
}
