import { Play } from 'lucide-react';
import { useState } from 'react';
import { Layer } from 'react-konva';
import type { DungeonRoom } from '../../../content/kinds/dungeons/dungeon.ts';
import type { DungeonMap } from '../../../content/kinds/dungeons/seed-maps.ts';
import { type Point, scale } from '../../../content/math/vector.ts';
import { nameAt } from '../../../content/pack/content.ts';
import { toScreen, viewportState } from '../../canvas/camera.ts';
import { Canvas, useCamera } from '../../canvas/Canvas.tsx';
import { farCorner, holds } from '../../canvas/cells.ts';
import { Drawing } from '../../canvas/Drawing.tsx';
import { playFrom, playTestState } from '../../playtest/playtest.ts';
import { SeedControls } from '../../playtest/SeedControls.tsx';
import { IconButton } from '../../ui/buttons.tsx';
import { COLORS } from '../../ui/colors.ts';
import { useContent, useEditor, useSelection, useView } from '../../ui/editor-context.ts';
import type { ItemProps } from '../../ui/kind-editor.ts';
import { useHint } from '../../ui/notices.tsx';
import { inCells } from '../rooms/draw-room.ts';
import { CELL } from '../rooms/tools/scene.ts';
import { describeOrientation } from '../rooms/Variations.tsx';
import { drawDoorsAndKeys } from './draw-doors.ts';
import { drawRooms, drawWay } from './dungeon-map.ts';
import { Failure } from './Failure.tsx';
import { keyColorsIn } from './key-colors.ts';
import { useMaps } from './use-maps.ts';

/** In pixels of the screen. A narrower room has a label only while it is pointed at. */
const LABEL_WIDTH = 30;
/** With more, only the rooms in view have labels. */
const MANY_ROOMS = 100;

/** Stands until the first map has come from the worker. */
const NO_MAP: DungeonMap = { width: 1, height: 1, rooms: [], seed: 0, zones: [] };

interface RoomLabelsProps {
  address: string;
  map: DungeonMap;
  pointedAt: DungeonRoom | undefined;
}

/** Each room's number. Pointing at a room, or tabbing to it, adds its name and a way to play from there. */
function RoomLabels({ address, map, pointedAt }: RoomLabelsProps) {
  const { document } = useEditor();
  const content = useContent();
  const camera = useCamera();
  const view = useView(viewportState, (state) => state.view);
  return map.rooms.map((room, index) => {
    if (room.isCorridor) return null;
    const { x, y } = toScreen(camera, scale(room, CELL));
    const reach = Math.max(room.width, room.height) * CELL * camera.zoom;
    if (
      map.rooms.length > MANY_ROOMS &&
      view &&
      (x < -reach || y < -reach || x > view.width || y > view.height)
    )
      return null;
    const template = `rooms/${room.template}`;
    const name = nameAt(content, template);
    return (
      (room === pointedAt || room.width * CELL * camera.zoom >= LABEL_WIDTH) && (
        <div
          key={index}
          className="map-label on-field"
          data-open={room === pointedAt || undefined}
          style={{ left: x, top: y }}
        >
          <b>{index + 1}</b>
          {(!map.fault || map.fault.isBlocked) && (
            <IconButton
              icon={Play}
              label={`Play from room ${index + 1}`}
              onClick={() => playFrom(document, address, { room: index }, map.seed)}
            />
          )}
          <button
            type="button"
            aria-label={`Open room ${index + 1}, ${name}`}
            onClick={() => document.open(template)}
          >
            {[room.node ?? [], name, describeOrientation(room)].flat().join(' · ')}
          </button>
        </div>
      )
    );
  });
}

export function DungeonView({ address, id }: ItemProps) {
  const { document } = useEditor();
  const content = useContent();
  const selection = useSelection();
  const seed = useView(playTestState, (state) => state.seed);
  const dungeon = content.dungeons[id]!;
  const { maps: [map = NO_MAP] = [] } = useMaps(content, dungeon, seed);
  const [pointedAt, pointAt] = useState<DungeonRoom>();
  const roomAt = (at: Point) =>
    map.rooms.find((room) => !room.isCorridor && holds(room, scale(at, 1 / CELL)));
  useHint(
    'Click a room to open its template, or its ▶ to play from there · drag to pan · pinch or Ctrl + wheel zooms',
  );

  const overlay = (
    <>
      <RoomLabels address={address} map={map} pointedAt={pointedAt} />
      <div className="floating options seed" role="toolbar" aria-label="Map">
        <SeedControls />
      </div>
      {map.fault && <Failure map={map} />}
    </>
  );
  return (
    <Canvas
      label="Dungeon canvas"
      world={{ width: map.width * CELL, height: map.height * CELL }}
      onHover={({ at }) => {
        pointAt(roomAt(at));
        return { cursor: roomAt(at) && 'pointer' };
      }}
      onClick={({ at }) => roomAt(at) && document.open(`rooms/${roomAt(at)!.template}`)}
      overlay={overlay}
    >
      <Layer listening={false}>
        <Drawing
          draw={inCells((pen) => {
            drawRooms(pen.context, map, content);
            drawWay(pen, map);
            drawDoorsAndKeys(pen, map.rooms, keyColorsIn(content));
            for (const room of map.rooms)
              if (selection.includes(`rooms/${room.template}`))
                pen.box(room, farCorner(room), { stroke: COLORS.handle, width: 2.5 });
            if (map.fault?.at) pen.dots([map.fault.at], 18, { stroke: COLORS.gold, width: 2, dash: [4, 3] });
          })}
        />
      </Layer>
    </Canvas>
  );
}
