import type { KeyboardEvent, PointerEvent } from 'react';
import { type Address, own } from '../../content/data/address.ts';
import { formatPath, type Path } from '../../content/data/path.ts';
import { polar } from '../../content/math/trig.ts';
import { add, ORIGIN, type Point, scale } from '../../content/math/vector.ts';
import { ARROWS } from '../actions/edit-open-item.ts';
import { dragToEdit } from '../ui/drag.ts';
import { useDocument, useEditor } from '../ui/editor-context.ts';
import { toScreen } from './camera.ts';
import { useCamera } from './Canvas.tsx';
import { type FieldHandle, fieldHandles, isInPixels } from './field-handles.ts';
import './field-handles.css';

/** Each distance's handle stands this much further round its circle than the last, in radians. */
const APART = 0.5;

/** A cell's side in px, where nothing says. */
export const USUAL_CELL = 40;

interface Props {
  address: Address;
  /** For the fields of a part of the item, such as a marker. */
  part?: Path;
  /** On the canvas: where points count from, and what distances are drawn around. */
  origin?: Point;
  centre?: Point;
  /** The canvas's units to one px, and to one cell. */
  px?: number;
  cell?: number;
}

/** For a canvas's overlay: the item's declared points and distances, to drag with any tool in hand. */
export function FieldHandles({
  address,
  part,
  origin = ORIGIN,
  centre = origin,
  px = 1,
  cell = USUAL_CELL,
}: Props) {
  const { document } = useEditor();
  const camera = useCamera();
  const project = useDocument((state) => state.project);
  const handles = fieldHandles(project, address, part);
  const distances = handles.filter(({ value }) => typeof value === 'number');
  const shown = handles.map((handle) => {
    const { value } = handle;
    const isPoint = typeof value !== 'number';
    const offset = isPoint ? value : polar(Math.abs(value), -APART * distances.indexOf(handle));
    const factor = camera.zoom * (isInPixels(handle) ? px : cell);
    const from = toScreen(camera, isPoint ? origin : centre);
    return { handle, offset, factor, from, at: add(from, scale(offset, factor)) };
  });
  if (shown.length === 0) return null;

  const step = ({ label }: FieldHandle) => `Change ${label.toLowerCase()}`;
  function drag(press: PointerEvent<HTMLElement>, { handle, offset, factor }: (typeof shown)[number]): void {
    dragToEdit(press, document, step(handle), () => {
      // A field that was being typed in has had its say since this was drawn.
      const now = fieldHandles(document.state.project, address, part).find(
        ({ label }) => label === handle.label,
      );
      return (by) => [{ [address]: (now ?? handle).movedTo(add(offset, scale(by, 1 / factor))) }];
    });
  }
  function nudge(event: KeyboardEvent, { handle, offset }: (typeof shown)[number]): void {
    const direction = own(ARROWS, event.key);
    if (!direction) return;
    event.preventDefault();
    const { value, range } = handle;
    const by = scale(direction, (isInPixels(handle) || range.whole ? 1 : 0.1) * (event.shiftKey ? 10 : 1));
    const to = typeof value === 'number' ? { x: Math.max(0, value + by.x - by.y), y: 0 } : add(offset, by);
    document.commit(step(handle), { [address]: handle.movedTo(to) });
  }

  return (
    <div className="field-handles on-field">
      <svg aria-hidden>
        {shown.map(({ handle: { value, path }, from, at, factor }) =>
          typeof value === 'number' ? (
            <circle key={formatPath(path)} cx={from.x} cy={from.y} r={Math.abs(value) * factor} />
          ) : (
            <line key={formatPath(path)} x1={from.x} y1={from.y} x2={at.x} y2={at.y} />
          ),
        )}
      </svg>
      {shown.map((each) => {
        const { path, label, value, range } = each.handle;
        const amount = typeof value === 'number' ? value : `${value.x}, ${value.y}`;
        return (
          <button
            key={formatPath(path)}
            type="button"
            aria-label={`Drag ${label}`}
            data-point={typeof value !== 'number' || undefined}
            style={{ left: each.at.x, top: each.at.y }}
            onPointerDown={(press) => drag(press, each)}
            onKeyDown={(event) => nudge(event, each)}
          >
            <small>{`${label}: ${amount} ${range.unit}`}</small>
          </button>
        );
      })}
    </div>
  );
}
