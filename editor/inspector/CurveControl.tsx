import { type KeyboardEvent, type PointerEvent, useRef, useState } from 'react';
import { own } from '../../content/data/address.ts';
import type { Field } from '../../content/fields/fields.ts';
import { type Box, clamp, curveAt, type Point, roundTo } from '../../content/math/vector.ts';
import { ARROWS } from '../actions/edit-open-item.ts';
import { followDrag, takeFocus } from '../ui/drag.ts';
import { NumberInput, type NumberRange } from '../ui/NumberInput.tsx';
import { frameOf, pointIn, sketched, withPointMoved } from './curve-edits.ts';
import type { FieldState } from './use-field.ts';

export const CURVE_HINT =
  'Drag across the graph to draw, or click to add a point · double-click a point to remove it';

/** A graph to draw on, and the numbers of the point that was last touched. */
export function CurveControl({ state }: { state: FieldState }) {
  const { label } = state;
  const points = state.value as Point[];
  const axes = ((state.field as Field & { type: 'list' }).of as Field & { type: 'group' }).fields;
  const range = axes.y as NumberRange;
  const plot = useRef<HTMLDivElement>(null);
  // The scale keeps still under the hand.
  const [held, setHeld] = useState<Box>();
  const frame = held ?? frameOf(points, range);
  const [touched, setTouched] = useState(Infinity);
  const current = Math.min(touched, points.length - 1);

  function drag(
    press: PointerEvent<HTMLElement>,
    edit: (stroke: Point[]) => Point[],
    takesClick: boolean,
  ): void {
    if (press.button !== 0) return;
    press.stopPropagation();
    takeFocus(press);
    const { left, bottom, width, height } = plot.current!.getBoundingClientRect();
    const at = ({ clientX, clientY }: { clientX: number; clientY: number }) => {
      const x = frame.x + clamp((clientX - left) / width, 0, 1) * frame.width;
      return pointIn(
        frame,
        { x, y: frame.y + Math.max(0, (bottom - clientY) / height) * frame.height },
        range,
      );
    };
    const stroke = [at(press)];
    function end(how: 'finish' | 'cancel'): void {
      state.endTyping(how);
      setHeld(undefined);
    }
    setHeld(frame);
    if (takesClick) state.type(edit(stroke));
    followDrag(press, {
      move(_offset, event) {
        stroke.push(at(event));
        state.type(edit(stroke));
      },
      release: () => end('finish'),
      cancel: () => end('cancel'),
    });
  }

  const remove = (index: number) => points.length > 1 && state.set(points.toSpliced(index, 1));
  const move = (index: number, to: Point) => state.set(withPointMoved(points, index, to));

  function onKeyDown(event: KeyboardEvent, index: number): void {
    const { x, y } = points[index]!;
    const step = own(ARROWS, event.key);
    const rise = Math.max(frame.height / 50, Number(range.whole));
    const between = (x + (points[index + 1]?.x ?? points[index - 1]?.x ?? x + frame.width)) / 2;
    if (step)
      move(index, pointIn(frame, { x: x + (step.x * frame.width) / 50, y: y - step.y * rise }, range));
    else if (event.key === 'Delete' || event.key === 'Backspace') remove(index);
    else if (event.key === 'Enter')
      state.set(
        sketched(points, [pointIn(frame, { x: between, y: curveAt(points, between) }, range)], frame),
      );
    else return;
    event.preventDefault();
  }

  const across = (x: number) => (100 * (x - frame.x)) / frame.width;
  const down = (y: number) => 100 - (100 * (y - frame.y)) / frame.height;
  const line = [
    `0,${down(points[0]!.y)}`,
    ...points.map(({ x, y }) => `${across(x)},${down(y)}`),
    `100,${down(points.at(-1)!.y)}`,
  ];
  const withUnit = (y: number) => `${roundTo(y, 1000)} ${range.unit}`.trim();
  return (
    <div className="curve">
      <div
        className="graph on-field"
        role="group"
        aria-label={`${label} graph`}
        title={CURVE_HINT}
        onPointerDown={(press) => drag(press, (stroke) => sketched(points, stroke, frame), true)}
      >
        <small>{withUnit(frame.y + frame.height)}</small>
        <small>{roundTo(frame.x + frame.width, 1000)}</small>
        <div ref={plot}>
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden>
            <polygon points={`0,100 ${line.join(' ')} 100,100`} />
            <polyline points={line.join(' ')} vectorEffect="non-scaling-stroke" />
          </svg>
          {points.map(({ x, y }, index) => (
            <button
              key={index}
              type="button"
              aria-label={`${label} point ${index + 1}: ${withUnit(y)} at ${x}`}
              aria-current={index === current}
              style={{ left: `${across(x)}%`, top: `${down(y)}%` }}
              onFocus={() => setTouched(index)}
              onPointerDown={(press) =>
                drag(press, (stroke) => withPointMoved(points, index, stroke.at(-1)!), false)
              }
              onKeyDown={(event) => onKeyDown(event, index)}
              onDoubleClick={() => remove(index)}
            />
          ))}
        </div>
      </div>
      <div className="pair">
        <span className="note">Point {current + 1}</span>
        {(['x', 'y'] as const).map((axis) => (
          <NumberInput
            key={axis}
            label={`${label} ${axis}`}
            value={points[current]![axis]}
            range={axes[axis] as NumberRange}
            suffix={(axis === 'y' && range.unit) || axis}
            onChange={(value) => move(current, { ...points[current]!, [axis]: value })}
          />
        ))}
      </div>
    </div>
  );
}
