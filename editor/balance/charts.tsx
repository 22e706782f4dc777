// The chart of estimates, and what the lab's charts share: their width, and round numbers along an axis.

import { useState } from 'react';
import { clamp } from '../../content/math/vector.ts';
import type { Estimate } from '../../runtime/balance/statistics.ts';
import { asInterval, asShort, type Format } from '../../runtime/balance/wording.ts';

const PLOT = { left: 48, right: 18, top: 10, bottom: 122 };
/** The least room for a label along the bottom. */
const LABEL_WIDTH = 30;
const REMARK_WIDTH = 17;

interface PointChartProps {
  label: string;
  /** In order of x. `remark` stands beneath its label. */
  points: { x: number; estimate: Estimate; remark?: string | undefined }[];
  format: Format;
  /** The axis runs from 0 to this, unless it is left to fit the points. */
  top?: number;
  /** Where a dashed line says "now". */
  now?: number | undefined;
}

/** Estimates along a line, each on its interval. */
export function PointChart({ label, points, format, top, now }: PointChartProps) {
  const [width, ref] = useWidth();
  const values = points.map(({ estimate }) => estimate.value);
  const marks = marksFor(
    Math.min(0, ...values),
    top ?? Math.max(...points.map(({ estimate }) => estimate.high)),
    5,
  );
  const placeY = placerFor(marks, PLOT.bottom, PLOT.top);
  const yOf = (value: number) => clamp(placeY(value), PLOT.top, PLOT.bottom);
  const xOf = placerFor(
    points.map(({ x }) => x),
    PLOT.left + 14,
    width - PLOT.right,
  );
  const room = Math.max(1, width - PLOT.left) / points.length;
  const every = Math.ceil(LABEL_WIDTH / room);
  const hasRemarks = points.some(({ remark }) => remark !== undefined);
  const told = points.map(
    ({ x, estimate }) => `${x}: ${format(estimate.value)} (${asInterval(estimate, format)})`,
  );
  return (
    <svg
      ref={ref}
      height={PLOT.bottom + (hasRemarks ? 36 : 22)}
      role="img"
      aria-label={`${label}. ${told.join('; ')}`}
    >
      {width > 0 && (
        <>
          <MarksUp marks={marks} yOf={yOf} left={PLOT.left} right={width} format={format} />
          {now !== undefined && now >= points[0]!.x && now <= points.at(-1)!.x && (
            <g transform={`translate(${xOf(now)})`}>
              <line className="now" y1={PLOT.top} y2={PLOT.bottom} />
              <text y={8}>now</text>
            </g>
          )}
          <polyline
            className="trend"
            points={points.map(({ x, estimate }) => [xOf(x), yOf(estimate.value)]).join(' ')}
          />
          {points.map(({ x, estimate, remark }, index) => (
            <g key={x} transform={`translate(${xOf(x)})`}>
              <title>{told[index]}</title>
              <line className="whisker" y1={yOf(estimate.low)} y2={yOf(estimate.high)} />
              <circle className="dot" cy={yOf(estimate.value)} r={3.5} />
              {index % every === 0 && (
                <text y={PLOT.bottom + 16}>{Number.isInteger(x) ? x : asShort(x)}</text>
              )}
              {room >= REMARK_WIDTH && (
                <text className="remark" y={PLOT.bottom + 31}>
                  {remark}
                </text>
              )}
            </g>
          ))}
        </>
      )}
    </svg>
  );
}

interface MarksUpProps {
  marks: number[];
  yOf: (mark: number) => number;
  left: number;
  right: number;
  format: Format;
}

/** The marks of an upright axis, each with its line across the chart. */
export const MarksUp = ({ marks, yOf, left, right, format }: MarksUpProps) =>
  marks.map((mark) => (
    <g key={mark} transform={`translate(0 ${yOf(mark)})`}>
      <line className="gridline" x1={left} x2={right} />
      <text className="end" x={left - 6} y={4}>
        {format(mark)}
      </text>
    </g>
  ));

/** An element's width, and the ref to give it. */
export function useWidth(): [number, (element: Element | null) => () => void] {
  const [width, setWidth] = useState(0);
  const [ref] = useState(() => (element: Element | null) => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry!.contentRect.width));
    if (element) observer.observe(element);
    return () => observer.disconnect();
  });
  return [width, ref];
}

/** Round values from at or below `low` to at or above `high`, about `wanted` steps apart, and at least two. */
export function marksFor(low: number, high: number, wanted: number): number[] {
  const rough = (high - low) / Math.max(1, wanted) || 1;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough * 0.999) ?? 10);
  const first = Math.floor(low / step + 1e-9);
  const count = Math.max(1, Math.ceil(high / step - 1e-9) - first);
  return Array.from({ length: count + 1 }, (_, index) => Number(((first + index) * step).toPrecision(12)));
}

/** From a value to a place between two pixels, with the marks' ends at those. */
export function placerFor(marks: readonly number[], from: number, to: number): (value: number) => number {
  const [low, high] = [marks[0]!, marks.at(-1)!];
  return (value) => (high > low ? from + ((to - from) * (value - low)) / (high - low) : (from + to) / 2);
}
