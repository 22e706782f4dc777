// A mean along a run, within its band over seeds. Spikes are marked, and a point can be chosen.

import type { KeyboardEvent, MouseEvent } from 'react';
import type { ChartPoint } from '../../content/economy/progression.ts';
import { clamp } from '../../content/math/vector.ts';
import { asShort, asWhole, type Format } from '../../runtime/balance/wording.ts';
import { marksFor, MarksUp, placerFor, useWidth } from './charts.tsx';

const PLOT = { left: 44, right: 8, top: 22, bottom: 132 };
const LETTER_WIDTH = 7;
const SPIKE = 'm0-6l5.5 10h-11z';

export const asAmount: Format = (value) => (Math.abs(value) >= 1000 ? asWhole(value) : asShort(value));

export const pointText = ({ mean, low, high }: ChartPoint): string =>
  asAmount(mean) + (asAmount(low) === asAmount(high) ? '' : ` (${asAmount(low)} to ${asAmount(high)})`);

interface BandChartProps {
  label: string;
  points: ChartPoint[];
  chosen: number | undefined;
  nameOf: (point: ChartPoint) => string;
  onChoose: (index: number) => void;
}

export function BandChart({ label, points, chosen, nameOf, onChoose }: BandChartProps) {
  const [width, ref] = useWidth();
  const spikeOf = ({ spikes, mean, label: own, zone }: ChartPoint) =>
    spikes[0] && (own === zone ? mean : spikes[0].mean);
  const values = points.flatMap((point) => [point.low, point.high, point.mean, spikeOf(point) ?? 0]);
  const marks = marksFor(Math.min(0, ...values), Math.max(...values), 4);
  const yOf = placerFor(marks, PLOT.bottom, PLOT.top);
  const step = Math.max(1, width - PLOT.left - PLOT.right) / points.length;
  const xOf = (index: number) => PLOT.left + (index + 0.5) * step;
  const line = (key: 'low' | 'high' | 'mean') =>
    points.map((point, index) => `${xOf(index)},${yOf(point[key])}`);
  const every = Math.ceil(
    (LETTER_WIDTH * (1 + Math.max(...points.map((point) => point.label.length)))) / step,
  );
  const zones = points.flatMap(({ zone, label: own }, index) =>
    zone && zone !== own && zone !== points[index - 1]?.zone ? { zone, index } : [],
  );

  function onClick({ currentTarget, clientX }: MouseEvent): void {
    onChoose(
      clamp(
        Math.floor((clientX - currentTarget.getBoundingClientRect().left - PLOT.left) / step),
        0,
        points.length - 1,
      ),
    );
  }
  function onKeyDown(event: KeyboardEvent): void {
    const by = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1, Home: -Infinity, End: Infinity }[
      event.key
    ];
    if (!by) return;
    event.preventDefault();
    onChoose(clamp((chosen ?? -1) + by, 0, points.length - 1));
  }
  const told = (point: ChartPoint) =>
    `${nameOf(point)}: ${pointText(point)}${point.spikes[0] ? ', a spike' : ''}`;
  return (
    <svg
      ref={ref}
      className="lab-bands"
      height={PLOT.bottom + 20}
      role="slider"
      tabIndex={0}
      aria-label={label}
      aria-valuemin={1}
      aria-valuemax={points.length}
      aria-valuenow={(chosen ?? 0) + 1}
      aria-valuetext={told(points[chosen ?? 0]!)}
      onClick={onClick}
      onKeyDown={onKeyDown}
    >
      {width > 0 && (
        <>
          {chosen !== undefined && (
            <rect
              className="picked"
              x={xOf(chosen) - step / 2}
              width={step}
              y={PLOT.top - 6}
              height={PLOT.bottom + 26 - PLOT.top}
              rx={3}
            />
          )}
          <MarksUp marks={marks} yOf={yOf} left={PLOT.left} right={width} format={asAmount} />
          {zones.map(({ zone, index }, nth) => (
            <g key={index} transform={`translate(${xOf(index) - step / 2})`}>
              <line className="gridline" y1={2} y2={PLOT.bottom} />
              <text className="start" x={4} y={11}>
                {zone.slice(
                  0,
                  Math.floor((((zones[nth + 1]?.index ?? points.length) - index) * step - 6) / LETTER_WIDTH),
                )}
              </text>
            </g>
          ))}
          <polygon className="band" points={[...line('high'), ...line('low').reverse()].join(' ')} />
          <polyline className="trend" points={line('mean').join(' ')} />
          {points.map((point, index) => (
            <g key={index} transform={`translate(${xOf(index)})`}>
              <title>{told(point)}</title>
              {points.length === 1 && <line className="whisker" y1={yOf(point.low)} y2={yOf(point.high)} />}
              <circle className="dot" cy={yOf(point.mean)} r={Math.min(3.5, step / 3)} />
              {point.spikes[0] && <path className="spike" d={`M0 ${yOf(spikeOf(point)!)}${SPIKE}`} />}
              {index % every === 0 && <text y={PLOT.bottom + 15}>{point.label}</text>}
            </g>
          ))}
        </>
      )}
    </svg>
  );
}
