import { useEffect, useLayoutEffect } from 'react';
import { useEditor, useView } from '../ui/editor-context.ts';
import { type Camera, toScreen } from './camera.ts';
import { type CursorHost, hideCursor, keyCursorState } from './key-cursor.ts';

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
