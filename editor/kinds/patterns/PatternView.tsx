import { ImagePlus, Magnet } from 'lucide-react';
import { memo, useEffect, useMemo } from 'react';
import { Layer } from 'react-konva';
import { shallow } from 'zustand/shallow';
import { isSame } from '../../../content/data/path.ts';
import { shipCount } from '../../../content/kinds/patterns/formation.ts';
import { fieldMap } from '../../../content/kinds/patterns/ship-path.ts';
import { checkPattern } from '../../../content/kinds/rounds/checks.ts';
import type { Point } from '../../../content/math/vector.ts';
import { unmuted } from '../../../content/project/checks.ts';
import { ActionButton, menuOf } from '../../actions/action.tsx';
import { Callouts } from '../../canvas/Callouts.tsx';
import { Canvas } from '../../canvas/Canvas.tsx';
import { Drawing, Marks } from '../../canvas/Drawing.tsx';
import { FieldHandles } from '../../canvas/FieldHandles.tsx';
import { chooseTool, throughMap, toolState } from '../../canvas/tool-host.ts';
import { Toolbar } from '../../canvas/Toolbar.tsx';
import { IconButton } from '../../ui/buttons.tsx';
import { useContent, useEditor, useSelection, useSettled, useView } from '../../ui/editor-context.ts';
import { chooseFile } from '../../ui/files.ts';
import type { Action, ItemProps } from '../../ui/kind-editor.ts';
import { Menu, RightClickMenu } from '../../ui/menu.tsx';
import { useHint } from '../../ui/notices.tsx';
import { drawField } from '../rounds/draw-waves.ts';
import { ScreenMenu, ShipsLayer } from '../rounds/FieldPreview.tsx';
import { hasLongPath, type Preview, previewState, usePreview, usePreviewClock } from '../rounds/preview.ts';
import {
  addLane,
  deleteLane,
  deletePoints,
  modeActions,
  selectAll,
  snapActions,
  toggleGhosts,
  transformActions,
} from './actions.ts';
import {
  drawFrame,
  drawGhosts,
  drawGuides,
  drawHandles,
  drawLanes,
  drawPoints,
  drawSelected,
  drawStretches,
  drawTracing,
} from './draw-pattern.ts';
import { openScene, patternTools, snappingState, toolbar, withKit } from './kit.ts';
import { splitByChange, type Stretch } from './stretches.ts';
import { penTool } from './tools/pen.ts';
import { type PathScene, sceneOf } from './tools/scene.ts';
import { selectTool } from './tools/select.ts';
import { traceFile, useTracing } from './tracing.ts';

export const chooseTracing: Action = {
  label: 'Choose an image to trace',
  icon: ImagePlus,
  run: (editor) =>
    chooseFile('image/png,image/jpeg,image/webp,image/gif', (file) => void traceFile(editor, file)),
};

const CURSOR_STEP = 20;

const CONTEXT_MENU = [
  ...Object.values(modeActions),
  'separator',
  ...transformActions,
  'separator',
  selectAll,
  deletePoints,
  'separator',
  addLane,
  deleteLane,
] as const;

const ViewBar = memo(function ViewBar() {
  const editor = useEditor();
  const ghosts = useView(previewState, (state) => state.ghosts);
  return (
    <div className="floating options" role="toolbar" aria-label="View">
      <Menu entries={menuOf(snapActions, editor)}>
        <IconButton icon={Magnet} label="Snapping" />
      </Menu>
      <ActionButton action={toggleGhosts} pressed={ghosts} />
      <ScreenMenu />
      <ActionButton action={chooseTracing} />
    </div>
  );
});

interface StillProps {
  preview: Preview;
  scene: PathScene;
  stretches: Stretch[];
  there: (point: Point) => Point;
  /** Then it draws the points too. */
  isLong: boolean;
}

/** What lies under the ships. */
const StillLayer = memo(
  function StillLayer({ preview, scene, stretches, there, isLong }: StillProps) {
    const [snapping, tracing] = [useView(snappingState), useTracing()];
    const ghosts = useView(previewState, (state) => state.ghosts);
    return (
      <Layer listening={false}>
        <Drawing
          draw={(pen) => {
            drawField(pen, preview);
            if (tracing) drawTracing(pen, tracing, preview.field);
            drawGuides(pen, scene, snapping, there);
            if (ghosts) drawGhosts(pen, preview);
            drawLanes(pen, scene, stretches, preview, there);
            if (isLong) drawPoints(pen, scene, stretches, there);
          }}
        />
      </Layer>
    );
  },
  ({ stretches: a, ...before }, { stretches: b, ...after }) => isSame(a, b) && shallow(before, after),
);

export function PatternView({ address, id }: ItemProps) {
  const editor = useEditor();
  const { document } = editor;
  const preview = usePreview(address);
  const { field } = preview;
  const content = useContent();
  const pattern = content.patterns[id]!;
  const isLong = hasLongPath(pattern);
  const selection = useSelection();
  const ghosts = useView(previewState, (state) => state.ghosts);
  const toolId = useView(toolState, (state) => state.toolId);
  const tool = patternTools.find((each) => each.id === toolId) ?? selectTool;
  const scene = useMemo(
    () => sceneOf(pattern, content.field, selection),
    [pattern, content.field, selection],
  );

  usePreviewClock(address, preview);
  useHint(tool.hint);
  useEffect(
    () => chooseTool(document, shipCount(openScene(document.state).pattern) > 0 ? selectTool.id : penTool.id),
    [document, address],
  );

  // Tools always work on the project's own field; on another screen the pointer is taken back to it.
  const { there, back } = useMemo(
    () => fieldMap(pattern.fit, content.field, field),
    [pattern.fit, content.field, field],
  );
  const stillScene = useSettled(scene, isLong);
  const { still, changed } = splitByChange(stillScene, scene);
  const findings = useMemo(
    () => unmuted(preview.content, address, checkPattern(preview.content, id, preview.field)),
    [preview, address, id],
  );
  const mapped = throughMap(tool, back);

  const overlay = (
    <>
      <FieldHandles address={address} centre={{ x: field.width / 2, y: field.height / 2 }} />
      <Callouts findings={findings} />
      <Toolbar entries={toolbar} />
      <ViewBar />
      {shipCount(pattern) === 0 && (
        <p className="invitation on-field">
          <b>Draw the flight</b>
          Click for corners and drag for curves, from outside the field to outside it. Or press <kbd>
            F
          </kbd>{' '}
          to draw freehand. Without a mouse, the arrows aim and <kbd>Enter</kbd> clicks.
        </p>
      )}
    </>
  );

  return (
    <RightClickMenu entries={menuOf(CONTEXT_MENU, editor)}>
      <div className="fill">
        <Canvas
          label="Pattern canvas"
          world={field}
          cursor={tool.cursor}
          onPress={(pointer) => mapped.press(withKit(document, openScene(document.state)), pointer)}
          onHover={(pointer) => mapped.hover?.(withKit(document, scene), pointer)}
          // The select tool's arrows nudge points instead.
          keyGrid={
            tool === selectTool
              ? undefined
              : { step: CURSOR_STEP, inCells: false, start: { x: field.width / 2, y: -2 * CURSOR_STEP } }
          }
          overlay={overlay}
        >
          <StillLayer {...{ preview, there, isLong }} scene={stillScene} stretches={still} />
          <ShipsLayer
            preview={preview}
            alphaOf={(wave) => (wave === preview.focus ? 1 : ghosts ? 0.22 : 0)}
          />
          <Layer listening={false}>
            <Drawing
              draw={(pen) => {
                if (tool === selectTool) drawFrame(pen, scene, there);
                drawStretches(pen, scene, changed, there);
                drawHandles(pen, scene, there);
                drawPoints(pen, scene, isLong ? changed : still, there);
                drawSelected(pen, scene, preview, there);
              }}
            />
            <Marks place={there} />
          </Layer>
        </Canvas>
      </div>
    </RightClickMenu>
  );
}
