import { memo } from 'react';
import type { Zone } from '../../../content/kinds/dungeon.ts';
import type { Content } from '../../../content/kinds/kinds.ts';
import { type Layout, sizeOf } from '../../../content/sample/room-shape.ts';
import { Picture } from '../../ui/Picture.tsx';
import { drawFlat } from './flat-picture.ts';

interface RoomPictureProps {
  layout: Layout;
  tiles: Content['tiles'];
  zone: Zone;
  /** About how many pixels its longer side has. */
  side: number;
}

/** A small picture of a room, in flat colours. */
export const RoomPicture = memo(function RoomPicture({ layout, tiles, zone, side }: RoomPictureProps) {
  const { width, height } = sizeOf(layout.rows);
  const cell = Math.ceil(side / Math.max(width, height));
  function draw(context: CanvasRenderingContext2D): void {
    context.scale(cell, cell);
    drawFlat(context, layout, tiles, zone);
  }
  return <Picture width={width * cell} height={height * cell} draw={draw} />;
});
