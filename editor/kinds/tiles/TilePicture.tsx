import { memo } from 'react';
import type { RoomLook } from '../../../content/fields/look.ts';
import { sizeOf } from '../../../content/math/grid.ts';
import type { Content } from '../../../content/pack/content.ts';
import { Picture } from '../../ui/Picture.tsx';
import { drawArt } from '../rooms/cell-layer.ts';

interface TilePictureProps {
  /** A few rows of cells, joined by line breaks. */
  cells: string;
  tiles: Content['tiles'];
  look: RoomLook;
  cell: number;
}

/** Cells in the game's own art. */
export const TilePicture = memo(function TilePicture({ cells, tiles, look, cell }: TilePictureProps) {
  const rows = cells.split('\n');
  const size = sizeOf(rows);
  return (
    <Picture
      width={size.width * cell}
      height={size.height * cell}
      draw={(context) => drawArt(context, { rows, tiles, look }, cell, { x: 0, y: 0, ...size })}
    />
  );
});
