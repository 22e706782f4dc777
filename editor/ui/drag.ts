import type { PointerEvent as ReactPointerEvent } from 'react';
import type { Point } from '../../content/math/vector.ts';
import type { Edits } from '../document/change.ts';
import type { EditorDocument, Place } from '../document/document.ts';

/** A press that moves less than this is a click. */
const SLOP_PX = 3;

interface DragHandlers {
  /** `offset` is from the press, in screen pixels. It is also called when a modifier key changes. */
  move(offset: Point, event: PointerEvent, keys: PointerEvent | KeyboardEvent): void;
  release?(hasMoved: boolean, event: PointerEvent): void;
  cancel?(): void;
}

/** Follows a press until it is let go, wherever the pointer goes. Escape cancels it. */
export function followDrag(press: ReactPointerEvent, handlers: DragHandlers): void {
  const following = new AbortController();
  const options = { signal: following.signal, capture: true };
  const { clientX, clientY, pointerId } = press;
  let last: PointerEvent | undefined;

  const report = (event: PointerEvent, keys: PointerEvent | KeyboardEvent) =>
    handlers.move({ x: event.clientX - clientX, y: event.clientY - clientY }, (last = event), keys);
  const cancel = () => {
    following.abort();
    handlers.cancel?.();
  };
  const onMove = (event: PointerEvent) => {
    if (event.pointerId !== pointerId) return;
    if (last || Math.hypot(event.clientX - clientX, event.clientY - clientY) >= SLOP_PX) report(event, event);
  };
  const onUp = (event: PointerEvent) => {
    if (event.pointerId !== pointerId) return;
    following.abort();
    handlers.release?.(!!last, event);
  };
  const onKey = (event: KeyboardEvent) => {
    // No shortcut fires in the middle of a drag.
    event.stopPropagation();
    event.preventDefault();
    if (event.key === 'Escape') cancel();
    else if (last) report(last, event);
  };
  addEventListener('pointermove', onMove, options);
  addEventListener('pointerup', onUp, options);
  addEventListener('pointercancel', cancel, options);
  addEventListener('keydown', onKey, options);
  addEventListener('keyup', (event) => last && report(last, event), options);
}

/** Ends a field's edit, so that it lands before the press that follows is looked at. */
export function takeFocus(press: ReactPointerEvent<HTMLElement | SVGElement>): void {
  if (document.activeElement instanceof HTMLElement && document.activeElement !== press.currentTarget)
    document.activeElement.blur();
  press.currentTarget.focus({ preventScroll: true });
}

type Drag = (offset: Point, keys: { shiftKey: boolean }) => [Edits, Partial<Place>?];

/** Makes a drag on an ordinary element one gesture. `start` runs once any field being typed in has had its say. */
export function dragToEdit(
  press: ReactPointerEvent<HTMLElement | SVGElement>,
  document: EditorDocument,
  label: string,
  start: () => Drag,
): void {
  if (press.button !== 0) return;
  takeFocus(press);
  const drag = start();
  const gesture = document.begin(label);
  followDrag(press, {
    move: (offset, _event, keys) => gesture.update(...drag(offset, keys)),
    release: () => gesture.finish(),
    cancel: () => gesture.cancel(),
  });
}
