import type { PointerEvent as ReactPointerEvent } from 'react';
import type { Point } from '../../content/math/vector.ts';
import type { Edits } from '../document/change.ts';
import type { EditorDocument, Place } from '../document/document.ts';
import { followDrag, takeFocus } from './drag.ts';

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
