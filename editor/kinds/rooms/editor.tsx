import { LayoutGrid } from 'lucide-react';
import { Layer } from 'react-konva';
import { DEFAULT_ROOM } from '../../../content/builtin/items.ts';
import { screenOn } from '../../../runtime/browser/canvas-screen.ts';
import { cellCentre } from '../../../runtime/modes/bounce/grid.ts';
import { drawCells } from '../../../runtime/modes/bounce/room-draw.ts';
import { settingFor } from '../../../runtime/modes/bounce/setting.ts';
import { Canvas } from '../../canvas/Canvas.tsx';
import { Drawing } from '../../canvas/Drawing.tsx';
import type { Pen } from '../../canvas/pen.ts';
import { COLORS } from '../../ui/colors.ts';
import { useContent, useDocument } from '../../ui/editor-context.ts';
import { useHint } from '../../ui/hint.ts';
import type { ItemProps, KindEditor } from '../kind-editor.ts';
import { RoomPicture } from './RoomPicture.tsx';

function Thumbnail({ id }: ItemProps) {
  return <RoomPicture room={useDocument(({ project }) => project.items.rooms[id]!)} side={52} />;
}

function View({ address }: ItemProps) {
  const { grid, zone, room } = settingFor(useContent(), address, 1);
  useHint('Type the rows at the right: # is wall and a dot is floor · the play-test follows as you type');
  function draw(pen: Pen): void {
    drawCells(screenOn(pen.context, grid, 1 / pen.pixel), grid, zone);
    pen.label(`${grid.columns} × ${grid.rows} cells`, { x: 0, y: 0 }, { x: 0, y: -11 });
    for (const marker of room.markers) {
      pen.dots([cellCentre(grid, marker)], (grid.cell * 0.3) / pen.pixel, {
        stroke: COLORS.gold,
        fill: COLORS.hollow,
        width: 1.5,
      });
      pen.label(
        marker.type,
        cellCentre(grid, { x: marker.x, y: marker.y + 0.3 }),
        { x: 0, y: 9 },
        COLORS.text,
        'center',
      );
    }
  }
  return (
    <Canvas label="Room canvas" world={grid}>
      <Layer listening={false}>
        <Drawing draw={draw} />
      </Layer>
    </Canvas>
  );
}

export const roomEditor: KindEditor = { icon: LayoutGrid, create: () => DEFAULT_ROOM, Thumbnail, View };
