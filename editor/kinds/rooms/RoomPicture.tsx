import { memo } from 'react';
import type { RoomLook } from '../../../content/fields/look.ts';
import type { Layout } from '../../../content/kinds/rooms/shape.ts';
import type { ArtChoice } from '../../../content/kinds/tiles/schema.ts';
import { loneScene } from '../../../content/kinds/tilesets/scene.ts';
import { sizeOf } from '../../../content/math/grid.ts';
import type { Content } from '../../../content/pack/content.ts';
import { Picture } from '../../ui/Picture.tsx';
import { useArtContent } from './art-choice.ts';
import { drawArt } from './cell-layer.ts';
import { drawFlat, passingPicture } from './flat-picture.ts';

/** Pictures of a large room follow when a stroke ends, and not during it. */
export const isLarge = ({ rows }: Layout): boolean => rows.length * rows[0]!.length > 2000;

interface RoomPictureProps {
  layout: Layout;
  tiles: Content['tiles'];
  look: RoomLook;
  /** About how many pixels its longer side has. */
  side: number;
}

/** A small picture of a room, in flat colours. */
export const RoomPicture = memo(function RoomPicture({ layout, tiles, look, side }: RoomPictureProps) {
  const { width, height } = sizeOf(layout.rows);
  const exact = side / Math.max(width, height);
  const cell = exact < 1 ? exact : Math.ceil(exact);
  function draw(context: CanvasRenderingContext2D): void {
    context.scale(cell, cell);
    drawFlat(context, layout, tiles, look, passingPicture);
  }
  return <Picture width={Math.ceil(width * cell)} height={Math.ceil(height * cell)} draw={draw} />;
});

interface TilePictureProps {
  /** A few rows of cells, joined by line breaks. */
  cells: string;
  look: RoomLook & ArtChoice;
  cell: number;
}

/** Cells in the game's own art. */
export const TilePicture = memo(function TilePicture({ cells, look, cell }: TilePictureProps) {
  const content = useArtContent();
  const rows = cells.split('\n');
  const size = sizeOf(rows);
  return (
    <Picture
      width={size.width * cell}
      height={size.height * cell}
      draw={(context) =>
        drawArt(context, { content, scene: loneScene(rows, look), look }, cell, { x: 0, y: 0, ...size })
      }
      showsSprites
    />
  );
});
