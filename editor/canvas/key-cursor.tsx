// Every tool by keyboard: the arrows move a cursor over the canvas, and Enter presses there.

import { useEffect, useLayoutEffect } from 'react';
import { add, clamp, type Point, scale } from '../../content/math/vector.ts';
import { ARROWS } from '../actions/edit-open-item.ts';
import { EditorDocument, viewState } from '../document/document.ts';
import { useEditor, useView } from '../ui/editor-context.ts';
import type { Action } from '../ui/kind-editor.ts';
import { type Camera, cameraOf, moveCamera, panned, toScreen, viewportState } from './camera.ts';
import { runGesture } from './tool-host.ts';
import type { Gesture, Pointer } from './tool.ts';

/** Where the cursor can stand, in world pixels. */
export interface CursorGrid {
  step: number;
  /** It then stands in the middle of a cell of the world; otherwise on a grid line, and also around the world. */
  inCells: boolean;
  /** Where it starts, unless the pointer has been on the canvas. Without this, in the middle. */
  start?: Point;
}

interface CursorHost {
  grid: CursorGrid;
  press(pointer: Pointer): Gesture<object> | undefined;
  hover(pointer: Pointer): void;
  focus(): void;
}

interface KeyCursor {
  /** The open canvas, while it takes the cursor. */
  host?: CursorHost | undefined;
  /** The pointer moves it too, but hides it. */
  at?: Point | undefined;
  isShown: boolean;
  /** Where a drag by keyboard began. */
  anchor?: Point | undefined;
  /** A second press in one place is a double click. */
  hasPressed: boolean;
}

const keyCursorState = viewState<KeyCursor>(() => ({ isShown: false, hasPressed: false }));

export const hideCursor = (document: EditorDocument, at?: Point): void =>
  document.view(keyCursorState).setState({ at, isShown: false, anchor: undefined, hasPressed: false });

/** The cursor is exact, so it reaches and snaps to next to nothing. */
const pointerAt = (at: Point): Pointer => ({ at, pixel: 0.1 });

const EDGE_PX = 40;

export function keepInView(document: EditorDocument, at: Point): void {
  const viewport = document.view(viewportState).getState();
  const [camera, view] = [cameraOf(viewport)!, viewport.view!];
  const { x, y } = toScreen(camera, at);
  if (x >= 0 && y >= 0 && x < view.width && y < view.height) return;
  const by = {
    x: clamp(x, EDGE_PX, view.width - EDGE_PX) - x,
    y: clamp(y, EDGE_PX, view.height - EDGE_PX) - y,
  };
  moveCamera(document, (now) => panned(now, by));
}

function onGrid(document: EditorDocument, { step, inCells }: CursorGrid, { x, y }: Point): Point {
  const world = document.view(viewportState).getState().world!;
  const along = (value: number, length: number, start = 0) =>
    inCells
      ? (clamp(Math.floor(value / step), 0, Math.ceil(length / step) - 1) + 0.5) * step
      : Math.round(clamp(value, start - length, start + 2 * length) / step) * step;
  return { x: along(x, world.width, world.x), y: along(y, world.height, world.y) };
}

function place(document: EditorDocument, { grid }: CursorHost): Point {
  const { width, height } = document.view(viewportState).getState().world!;
  return onGrid(
    document,
    grid,
    document.view(keyCursorState).getState().at ?? grid.start ?? { x: width / 2, y: height / 2 },
  );
}

const moves = Object.entries(ARROWS).flatMap(([key, direction]) =>
  [false, true].map((drags): Action => ({
    label: drags ? 'Stretch a drag from the cursor' : 'Move the cursor',
    keys: [drags ? `Shift+${key}` : key],
    heading: 'Without a mouse',
    repeats: true,
    unlisted: true,
    enabled: ({ document }) => !!document.view(keyCursorState).getState().host,
    run({ document }) {
      const host = document.view(keyCursorState).getState().host!;
      const from = place(document, host);
      const at = onGrid(document, host.grid, add(from, scale(direction, host.grid.step)));
      document.view(keyCursorState).setState(({ anchor = from }) => ({
        at,
        anchor: drags ? anchor : undefined,
        isShown: true,
        hasPressed: false,
      }));
      // A button that kept the focus would take the Enter that follows.
      host.focus();
      host.hover(pointerAt(at));
      keepInView(document, at);
    },
  })),
);

const press: Action = {
  label: 'Click or drag at the cursor',
  keys: ['Enter'],
  heading: 'Without a mouse',
  unlisted: true,
  enabled: ({ document }) =>
    !!document.view(keyCursorState).getState().host && document.view(keyCursorState).getState().isShown,
  run({ document }) {
    const { host, anchor, hasPressed } = document.view(keyCursorState).getState();
    const at = place(document, host!);
    const gesture = host!.press({ ...pointerAt(anchor ?? at), isDoubleClick: hasPressed });
    const running = gesture && runGesture(document, gesture);
    if (anchor) running?.move(pointerAt(at));
    running?.release(!!anchor);
    document.view(keyCursorState).setState({ anchor: undefined, hasPressed: !anchor && !hasPressed });
  },
};

export const cursorActions = [...moves, press];

/** Hands the keyboard's cursor to a canvas, and shows it with its place. */
export function KeyCursorMark({ host, camera }: { host: CursorHost; camera: Camera }) {
  const { document } = useEditor();
  const at = useView(keyCursorState, (state) => (state.isShown ? state.at : undefined));
  const anchor = useView(keyCursorState, (state) => state.anchor) ?? at;
  useLayoutEffect(() => {
    document.view(keyCursorState).setState({ host });
    return () => document.view(keyCursorState).setState({ host: undefined });
  }, [document, host]);
  useEffect(() => () => hideCursor(document), [document]);
  if (!at || !anchor) return null;

  const { step, inCells } = host.grid;
  const [from, to] = [toScreen(camera, anchor), toScreen(camera, at)];
  const side = inCells ? step * camera.zoom : 10;
  const figure = (value: number) => (inCells ? Math.floor(value / step) : value);
  const style = {
    left: Math.min(from.x, to.x) - side / 2,
    top: Math.min(from.y, to.y) - side / 2,
    width: Math.abs(to.x - from.x) + side,
    height: Math.abs(to.y - from.y) + side,
  };
  return (
    <div className="key-cursor on-field" style={style}>
      <span role="status" aria-label="Cursor">
        {figure(at.x)}, {figure(at.y)}
      </span>
    </div>
  );
}
