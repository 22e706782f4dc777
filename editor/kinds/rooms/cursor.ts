// Every tool by keyboard: the arrows move a cursor over the cells, and Enter presses there.
import { create } from 'zustand';
import { add, centreOf, clamp, type Point } from '../../../content/math/vector.ts';
import type { Action } from '../../actions/action.ts';
import { ARROWS } from '../../actions/edit-open-item.ts';
import { cameraOf, moveCamera, panned, toScreen, useViewport } from '../../canvas/camera.ts';
import { runGesture, useTool } from '../../canvas/tool-host.ts';
import { boxBetween, cellAt, holds } from './cells.ts';
import { openScene } from './kit.ts';
import { CELL } from './scene.ts';
import { boxMark } from './tools/room-tool.ts';
import { roomTool } from './tools/tools.ts';

/** The pointer moves it too. `anchor` is where a drag by keyboard began. */
export const useCursor = create<{ cell?: Point | undefined; anchor?: Point | undefined }>(() => ({}));

const middleOf = (cell: Point): Point => add(cell, { x: 0.5, y: 0.5 });

function keepInView(cell: Point): void {
  const viewport = useViewport.getState();
  const [camera, view] = [cameraOf(viewport), viewport.view];
  if (!camera || !view) return;
  const { x, y } = toScreen(camera, { x: (cell.x + 0.5) * CELL, y: (cell.y + 0.5) * CELL });
  const by = { x: clamp(x, CELL, view.width - CELL) - x, y: clamp(y, CELL, view.height - CELL) - y };
  if (!holds(view, { x, y })) moveCamera((now) => panned(now, by));
}

const moves = Object.entries(ARROWS).flatMap(([key, direction]) =>
  [false, true].map((drags): Action => ({
    label: 'Move the cursor',
    keys: [drags ? `Shift+${key}` : key],
    repeats: true,
    unlisted: true,
    run({ document }) {
      const { size } = openScene(document.state);
      const { cell: from = cellAt(centreOf(size)), anchor = from } = useCursor.getState();
      const cell = {
        x: clamp(from.x + direction.x, 0, size.width - 1),
        y: clamp(from.y + direction.y, 0, size.height - 1),
      };
      useCursor.setState({ cell, anchor: drags ? anchor : undefined });
      useTool.setState({ marks: [boxMark(boxBetween(drags ? anchor : cell, cell))] });
      keepInView(cell);
    },
  })),
);

const press: Action = {
  label: 'Use the tool at the cursor',
  keys: ['Enter'],
  enabled: () => !!useCursor.getState().cell,
  run({ document }) {
    const { cell, anchor } = useCursor.getState();
    const gesture = roomTool().press(openScene(document.state), { at: middleOf(anchor ?? cell!), pixel: 0 });
    const running = gesture && runGesture(document, gesture);
    if (anchor) running?.move({ at: middleOf(cell!), pixel: 0 });
    running?.release(!!anchor);
    useCursor.setState({ anchor: undefined });
    useTool.setState({ marks: [boxMark(boxBetween(cell!, cell!))] });
  },
};

export const cursorActions = [...moves, press];
