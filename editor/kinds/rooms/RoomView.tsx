import { SquareSplitHorizontal } from 'lucide-react';
import { memo, useEffect, useMemo } from 'react';
import { Layer } from 'react-konva';
import { splitAddress } from '../../../content/data/address.ts';
import { homeOfTags, lookOfRoom } from '../../../content/kinds/dungeons/home.ts';
import { doorCentre } from '../../../content/kinds/rooms/reach.ts';
import { loneScene } from '../../../content/kinds/tilesets/scene.ts';
import { cellMiddle } from '../../../content/math/grid.ts';
import { centreOf, scale } from '../../../content/math/vector.ts';
import { ActionButton, menuOf } from '../../actions/action.tsx';
import { Callouts } from '../../canvas/Callouts.tsx';
import { Canvas } from '../../canvas/Canvas.tsx';
import { cellAt } from '../../canvas/cells.ts';
import { Drawing, Marks } from '../../canvas/Drawing.tsx';
import { FieldHandles } from '../../canvas/FieldHandles.tsx';
import { chooseTool, throughMap, toolState } from '../../canvas/tool-host.ts';
import { Toolbar } from '../../canvas/Toolbar.tsx';
import { RoomHeat } from '../../link/RoomHeat.tsx';
import { IconButton } from '../../ui/buttons.tsx';
import {
  useContent,
  useDocument,
  useEditor,
  useProblems,
  useSettled,
  useView,
} from '../../ui/editor-context.ts';
import type { ItemProps } from '../../ui/kind-editor.ts';
import { Menu, RightClickMenu } from '../../ui/menu.tsx';
import { useHint } from '../../ui/notices.tsx';
import { deleteSelection, duplicateSelection, orientActions, selectAll, symmetryActions } from './actions.ts';
import { drawDoors, drawGuides, drawMarkerNumbers, drawMarkers, drawRoomArt, inCells } from './draw-room.ts';
import { DrawnBy, sourcesAt } from './DrawnBy.tsx';
import { cursorState, kitState, openScene, roomTool, roomTools } from './kit.ts';
import { MarkerIcons } from './MarkerIcons.tsx';
import { CELL, type RoomScene } from './tools/scene.ts';
import { loneDoor, selectTool } from './tools/select.ts';

const CONTEXT_MENU = [...orientActions, 'separator', selectAll, duplicateSelection, deleteSelection] as const;

function RoomCallouts({ address }: { address: string }) {
  const findings = useProblems().flatMap((finding) =>
    finding.item === address && finding.at ? { ...finding, at: scale(finding.at, CELL) } : [],
  );
  return <Callouts findings={findings} />;
}

/** The custom points and distances of the one selected marker or door, which count from its middle, or else the room's. */
function RoomHandles({ address, scene, cellSize }: { address: string; scene: RoomScene; cellSize: number }) {
  const { room, size, markers, doors } = scene;
  const [marker] = markers.length + doors.length === 1 ? markers : [];
  const door = loneDoor(scene);
  const place = marker
    ? {
        part: ['markers', room.markers.indexOf(marker)],
        origin: scale(cellMiddle(marker), CELL),
      }
    : door
      ? { part: ['doors', room.doors.indexOf(door)], origin: scale(doorCentre(door), CELL) }
      : { centre: scale(centreOf(size), CELL) };
  return <FieldHandles address={address} {...place} px={CELL / cellSize} cell={CELL} />;
}

/** What drew the art under the pointer. It follows a stroke only once that has ended. */
function PointedArt({ id }: { id: string }) {
  const content = useSettled(useContent(), true);
  const at = useView(cursorState, (state) => state.at);
  return useMemo(() => {
    const room = content.rooms[id]!;
    const scene = loneScene(room.rows, lookOfRoom(content, id), room);
    return <DrawnBy content={content} sources={sourcesAt(content, scene, at)} />;
  }, [content, id, at]);
}

const ArrangeBar = memo(function ArrangeBar() {
  const editor = useEditor();
  const isSymmetric = useView(kitState, ({ symmetry }) => symmetry !== 'none');
  return (
    <div className="floating options" role="toolbar" aria-label="Arrange">
      <Menu entries={menuOf(symmetryActions, editor)}>
        <IconButton
          icon={SquareSplitHorizontal}
          label="Symmetry"
          showsLabel
          data-on={isSymmetric || undefined}
        />
      </Menu>
      {orientActions.map((action) => (
        <ActionButton key={action.label} action={action} />
      ))}
    </div>
  );
});

function RoomCanvas({ address }: { address: string }) {
  const { document } = useEditor();
  const content = useContent();
  const project = useDocument((state) => state.project);
  const place = useDocument((state) => state.place);
  const kit = useView(kitState);
  const tool = useView(toolState, roomTool);
  const scene = useMemo(() => openScene(document, { project, place }, kit), [document, project, place, kit]);
  const { dungeon } = homeOfTags(content, scene.room.tags);
  const mapped = throughMap(tool, (point) => scale(point, 1 / CELL));

  useHint(tool.hint);
  useEffect(() => {
    chooseTool(document, roomTool(document.view(toolState).getState()).id);
    document.view(cursorState).setState({ at: undefined, cell: undefined });
    document.view(kitState).setState({ lastCell: undefined, decor: undefined });
  }, [document, address]);

  const problems = useProblems();
  const overlay = (
    <>
      <MarkerIcons scene={scene} />
      <RoomHandles address={address} scene={scene} cellSize={dungeon.cellSize} />
      <RoomCallouts address={address} />
      <PointedArt key={address} id={splitAddress(address).id} />
      <Toolbar entries={roomTools} />
      <ArrangeBar />
    </>
  );

  return (
    <Canvas
      label="Room canvas"
      world={{ width: scene.size.width * CELL, height: scene.size.height * CELL }}
      cursor={tool.cursor}
      onPress={(pointer) => mapped.press(openScene(document), pointer)}
      onHover={(pointer) => {
        const at = scale(pointer.at, 1 / CELL);
        document.view(cursorState).setState({ at, cell: cellAt(at) });
        return mapped.hover?.(scene, pointer);
      }}
      keyGrid={{ step: CELL, inCells: true }}
      overlay={overlay}
    >
      <Layer listening={false}>
        <Drawing
          draw={inCells((pen) => {
            const look = lookOfRoom(content, splitAddress(address).id);
            drawRoomArt(pen, scene, { content, scene: loneScene(scene.room.rows, look, scene.room), look });
            drawDoors(pen, scene);
            drawMarkers(pen, scene, dungeon);
            drawMarkerNumbers(
              pen,
              scene,
              problems.filter(({ item }) => item === address),
            );
            drawGuides(pen, scene, tool === selectTool);
          })}
        />
      </Layer>
      <Layer listening={false}>
        <RoomHeat address={address} cell={CELL} />
        <Marks place={(point) => scale(point, CELL)} />
      </Layer>
    </Canvas>
  );
}

export const RoomView = ({ address }: ItemProps) => (
  <RightClickMenu entries={menuOf(CONTEXT_MENU, useEditor())}>
    <div className="fill">
      <RoomCanvas address={address} />
    </div>
  </RightClickMenu>
);
