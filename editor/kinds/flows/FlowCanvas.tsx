import { LayoutTemplate } from 'lucide-react';
import { memo, useEffect, useMemo, useState } from 'react';
import { Layer } from 'react-konva';
import type { Flow } from '../../../content/kinds/flows/schema.ts';
import type { Box } from '../../../content/math/vector.ts';
import { nameAt } from '../../../content/pack/content.ts';
import { ActionButton, isEnabled, menuOf } from '../../actions/action.tsx';
import { cameraOf, toScreen, viewportState } from '../../canvas/camera.ts';
import { Canvas } from '../../canvas/Canvas.tsx';
import { boxAround, farCorner, holds } from '../../canvas/cells.ts';
import { Marks } from '../../canvas/Drawing.tsx';
import { keepInView } from '../../canvas/key-cursor.tsx';
import { chooseTool, toolState } from '../../canvas/tool-host.ts';
import { Toolbar } from '../../canvas/Toolbar.tsx';
import { IconButton, Options } from '../../ui/buttons.tsx';
import { useDocument, useEditor, useView } from '../../ui/editor-context.ts';
import type { ItemProps } from '../../ui/kind-editor.ts';
import { Menu, RightClickMenu } from '../../ui/menu.tsx';
import { useHint } from '../../ui/notices.tsx';
import { keysIn } from '../dungeons/key-colors.ts';
import { arrangeLikeMap, partActions, readyActions, tidy, wholeActions } from './actions.ts';
import { flowTool, flowTools, kitState, pointAt, sceneWithKit } from './kit.ts';
import { ProvedGraph } from './ProvedGraph.tsx';
import { READY_FLOWS } from './ready-flows.ts';
import { RenameOnCanvas } from './RoomId.tsx';
import { shownState } from './shown-way.ts';
import { keyTool } from './tools/lock.ts';
import { keyAt, keyOfRoom, openScene } from './tools/scene.ts';
import { roomOfPort, selectTool } from './tools/select.ts';
import { badgePlacesOf, boundsOf } from './tools/shapes.ts';

const CURSOR_STEP = 20;

function HeldKey() {
  const { document } = useEditor();
  const items = useDocument(({ project }) => project.items);
  const heldKey = useView(kitState, (state) => state.heldKey);
  const keys = keysIn(items.flows);
  return (
    <select
      aria-label="Key to use"
      title="The item that a click locks a link with, or puts in a room."
      value={heldKey ?? ''}
      onChange={({ target }) => document.view(kitState).setState({ heldKey: target.value || undefined })}
    >
      <option value="">A key for each lock</option>
      <Options
        of={[...new Set([...keys, heldKey ?? []].flat())].map((address) => [address, nameAt(items, address)])}
      />
    </select>
  );
}

const ArrangeBar = memo(function ArrangeBar({ holdsKey }: { holdsKey: boolean }) {
  const editor = useEditor();
  const hasMap = useView(kitState, () => isEnabled(arrangeLikeMap, editor));
  return (
    <div className="floating options" role="toolbar" aria-label="Arrange">
      {holdsKey && <HeldKey />}
      {hasMap && <ActionButton action={arrangeLikeMap} />}
      <ActionButton action={tidy} />
      <Menu entries={menuOf(readyActions, editor)}>
        <IconButton icon={LayoutTemplate} label="Replace with a ready flow" />
      </Menu>
    </div>
  );
});

const isBlank = ({ rooms, links, sideRooms }: Flow): boolean =>
  rooms.length <= 2 && links.length <= 1 && sideRooms.length === 0 && !links[0]?.needs;

function ReadyOffer() {
  const editor = useEditor();
  return (
    <div className="ready-flows on-field" role="group" aria-label="Ready flows">
      <p className="note">Drag from a dot on a room's edge to draw, or start from:</p>
      {READY_FLOWS.map(({ label, about }, index) => (
        <button
          key={label}
          type="button"
          className="button"
          title={about}
          onClick={() => readyActions[index]!.run(editor)}
        >
          {label}
        </button>
      ))}
    </div>
  );
}

/** A small flow is not blown up to fill the canvas. */
const LEAST = { width: 300, height: 440 };
/** Of the drawing's width. The camera leaves wide margins, and the canvas shares its place with the map. */
const FITTED_SHARE = 0.87;

function framed(bounds: Box): Box {
  const [x, y] = [bounds.x + (bounds.width - LEAST.width) / 2, bounds.y + (bounds.height - LEAST.height) / 2];
  const width = bounds.width * FITTED_SHARE;
  return boxAround([
    { ...bounds, x: bounds.x + (bounds.width - width) / 2, width },
    { x, y, ...LEAST },
  ]);
}

/** What the canvas fits. It keeps still under the designer's hand, until the drawing leaves the view or a fit is asked for. */
function useFittedBox(bounds: Box): Box {
  const viewport = useView(viewportState);
  const inGesture = useDocument((state) => state.inGesture);
  const [held, hold] = useState({ viewport, bounds });
  const camera = cameraOf(viewport);
  const isInView =
    !camera || [bounds, farCorner(bounds)].every((corner) => holds(viewport.view!, toScreen(camera, corner)));
  const isDue = held.viewport !== viewport || (held.bounds !== bounds && !isInView);
  if (isDue && !viewport.chosen && !inGesture) hold({ viewport, bounds });
  return framed(held.bounds);
}

export function FlowCanvas({ address, id, snagged }: ItemProps & { snagged: string[] }) {
  const editor = useEditor();
  const { document } = editor;
  const project = useDocument((state) => state.project);
  const place = useDocument((state) => state.place);
  const scene = useMemo(() => openScene({ project, place }), [project, place]);
  const { flow, selection } = scene;
  const tool = useView(toolState, flowTool);
  const world = useFittedBox(boundsOf(flow));

  useHint(tool.hint);
  useEffect(() => {
    chooseTool(document, selectTool.id);
    document.view(kitState).setState({ renaming: undefined, pointedAt: undefined });
    document.view(shownState).setState({ choice: undefined });
  }, [document]);

  // While the camera is the designer's, it still follows a selection that is made elsewhere. Otherwise all is in view.
  const [first] = selection;
  useEffect(() => {
    const {
      rooms: [room],
      links: [link],
      flow: now,
    } = openScene(document.state);
    const at = room?.at ?? (link && badgePlacesOf(now)[now.links.indexOf(link)]);
    if (first && at && !document.state.inGesture && document.view(viewportState).getState().chosen)
      keepInView(document, at);
  }, [document, first]);

  const entries = () => {
    const apt = partActions.filter((action) => isEnabled(action, editor));
    return menuOf(apt.length > 0 ? apt : [...wholeActions, 'separator', ...readyActions], editor)();
  };
  function selectForMenu(): void {
    const { pointedAt } = document.view(kitState).getState();
    if (!pointedAt || !selection.includes(pointedAt)) document.select(pointedAt ? [pointedAt] : []);
  }

  const overlay = (
    <>
      <ProvedGraph address={address} id={id} scene={scene} snagged={snagged} hasPorts={tool === selectTool} />
      <RenameOnCanvas address={address} flow={flow} />
      <Toolbar entries={flowTools} />
      <ArrangeBar holdsKey={tool === keyTool} />
      {isBlank(flow) && <ReadyOffer />}
    </>
  );
  return (
    <RightClickMenu entries={entries}>
      <div
        className="fill flow-canvas"
        onPointerDownCapture={({ button }) => button === 2 && selectForMenu()}
        onPointerLeave={() => pointAt(document, undefined)}
      >
        <Canvas
          label="Flow canvas"
          world={world}
          cursor={tool.cursor}
          onPress={(pointer) => tool.press(sceneWithKit(document), pointer)}
          onHover={(pointer) => {
            const near = tool === selectTool && roomOfPort(flow, pointer);
            pointAt(document, near ? keyOfRoom(flow, near) : keyAt(flow, pointer));
            return tool.hover?.(sceneWithKit(document), pointer);
          }}
          // The select tool's arrows nudge rooms instead.
          keyGrid={
            tool === selectTool && selection.length > 0
              ? undefined
              : { step: CURSOR_STEP, inCells: false, start: flow.rooms[0]!.at }
          }
          overlay={overlay}
        >
          <Layer listening={false}>
            <Marks place={(point) => point} />
          </Layer>
        </Canvas>
      </div>
    </RightClickMenu>
  );
}
