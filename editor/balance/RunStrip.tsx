import { type KeyboardEvent, type MouseEvent, useMemo, useState } from 'react';
import { secondsOf } from '../../content/math/time.ts';
import { clamp, distance, type Point } from '../../content/math/vector.ts';
import { isOutlier, spreadOf } from '../../runtime/balance/statistics.ts';
import type { Run } from '../../runtime/balance/trial.ts';
import { asDuration, asWhole, type Format, OUTCOMES } from '../../runtime/balance/wording.ts';
import { marksFor, placerFor, useWidth } from './charts.tsx';
import { WatchButton } from './parts.tsx';

const HEIGHT = 122;
const FLOOR = 84;
const PITCH = 8;
const MARGIN = 22;

/** Each outcome has a shape as well as a colour. */
const SHAPES: Record<Run['outcome'], string> = {
  won: 'm-2.6 0a2.6 2.6 0 1 0 5.2 0a2.6 2.6 0 1 0-5.2 0',
  lost: 'm-2.4-2.4l4.8 4.8m0-4.8l-4.8 4.8',
  timeout: 'm-2.5-2.5h5v5h-5z',
};
const RING = 'm-5.5 0a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0-11 0';

export const RUN_AXES = {
  score: { name: 'score', of: ({ score }: Run) => score, format: asWhole, ends: ['Lowest', 'Highest'] },
  time: {
    name: 'time',
    of: ({ ticks }: Run) => secondsOf(ticks),
    format: asDuration,
    ends: ['Fastest', 'Slowest'],
  },
} satisfies Record<string, { name: string; of: (run: Run) => number; format: Format; ends: string[] }>;

const outcomesOf = (isOfPeople: boolean) => (isOfPeople ? { ...OUTCOMES, timeout: 'left' } : OUTCOMES);

const describe = ({ seed, outcome, score, ticks }: Run, isOfPeople = false): string =>
  `Seed ${seed}: ${outcomesOf(isOfPeople)[outcome]}, ${asWhole(score)} points, ${asDuration(secondsOf(ticks))}`;

const pathOf = (dots: readonly Point[], shape: string): string =>
  dots.map(({ x, y }) => `M${x} ${y.toFixed(1)}${shape}`).join('');

interface RunStripProps {
  runs: readonly Run[];
  measure: (typeof RUN_AXES)[keyof typeof RUN_AXES];
  /** The runs that the axis must span, so that strips can be compared. */
  among?: readonly Run[];
  onWatch: (run: Run) => void;
  /** One of theirs that did not end was left, and not timed out. */
  isOfPeople?: boolean | undefined;
}

/** Every run as a dot, stacked along one measure, over a box plot. */
export function RunStrip({ runs, measure, among = runs, onWatch, isOfPeople }: RunStripProps) {
  const [width, ref] = useWidth();
  const [picked, setPicked] = useState<Run>();
  const { dots, marks, xOf, spread, marked } = useMemo(() => {
    const { min, max } = spreadOf(among.map(measure.of));
    const axis = marksFor(min, max, width / 80);
    const place = placerFor(axis, MARGIN, width - MARGIN);
    const figures = spreadOf(runs.map(measure.of));
    const stacks = new Map<number, number>();
    const stacked = runs
      .toSorted((a, b) => measure.of(a) - measure.of(b))
      .map((run) => {
        const x = Math.round(place(measure.of(run)) / PITCH) * PITCH;
        stacks.set(x, (stacks.get(x) ?? 0) + 1);
        return { run, x, level: stacks.get(x)! - 1, isOut: isOutlier(measure.of(run), figures) };
      });
    const rise = Math.min(PITCH - 1, (FLOOR - PITCH) / Math.max(...stacks.values()));
    const placed = stacked.map((dot) => ({ ...dot, y: FLOOR - dot.level * rise }));
    const drawn = (
      <>
        {Object.entries(SHAPES).map(([outcome, shape]) => (
          <path
            key={outcome}
            className={outcome}
            d={pathOf(
              placed.filter(({ run }) => run.outcome === outcome),
              shape,
            )}
          />
        ))}
        <path
          className="outlier"
          d={pathOf(
            placed.filter(({ isOut }) => isOut),
            RING,
          )}
        />
      </>
    );
    return { dots: placed, marks: axis, xOf: place, spread: figures, marked: drawn };
  }, [runs, among, measure, width]);

  const index = dots.findIndex(({ run }) => run === picked);
  const chosen = dots[index];
  const middle = dots.length >> 1;

  function nearest({ currentTarget, clientX, clientY }: MouseEvent): Run {
    const { left, top } = currentTarget.getBoundingClientRect();
    const at = { x: clientX - left, y: clientY - top };
    return dots.reduce((best, dot) => (distance(dot, at) < distance(best, at) ? dot : best)).run;
  }

  function onKeyDown(event: KeyboardEvent): void {
    const page = Math.ceil(dots.length / 10);
    const steps = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1, PageDown: -page, PageUp: page };
    const step = { ...steps, Home: -Infinity, End: Infinity }[event.key];
    if (step) setPicked(dots[clamp(index + step, 0, dots.length - 1)]!.run);
    else if ((event.key === 'Enter' || event.key === ' ') && chosen) onWatch(chosen.run);
    else return;
    event.preventDefault();
  }

  const box = FLOOR + 13;
  return (
    <div className="lab-strip">
      <svg
        ref={ref}
        height={HEIGHT}
        role="slider"
        tabIndex={0}
        aria-label={`Runs by ${measure.name}. Enter plays one.`}
        aria-valuemin={1}
        aria-valuemax={dots.length}
        aria-valuenow={Math.max(0, index) + 1}
        aria-valuetext={chosen && describe(chosen.run, isOfPeople)}
        onPointerMove={(event) => setPicked(nearest(event))}
        onClick={(event) => onWatch(nearest(event))}
        onFocus={() => setPicked((chosen ?? dots[middle]!).run)}
        onKeyDown={onKeyDown}
      >
        {width > 0 && (
          <>
            {marks.map((mark) => (
              <g key={mark} transform={`translate(${xOf(mark)})`}>
                <line className="gridline" y1={4} y2={box + 8} />
                <text y={HEIGHT - 4}>{measure.format(mark)}</text>
              </g>
            ))}
            <line className="whisker dim" x1={xOf(spread.min)} x2={xOf(spread.max)} y1={box} y2={box} />
            <rect
              className="box"
              x={xOf(spread.lowerQuartile)}
              width={Math.abs(xOf(spread.upperQuartile) - xOf(spread.lowerQuartile))}
              y={box - 4}
              height={8}
              rx={2}
            />
            <line
              className="median"
              x1={xOf(spread.median)}
              x2={xOf(spread.median)}
              y1={box - 5}
              y2={box + 5}
            />
            {marked}
            {chosen && <circle className="chosen" cx={chosen.x} cy={chosen.y} r={6.5} />}
          </>
        )}
      </svg>
      <div className="lab-line">
        <span className="grow note figure">
          {chosen
            ? `${describe(chosen.run, isOfPeople)}${chosen.isOut ? ' (outlier)' : ''}`
            : 'Click a run to play it'}
        </span>
        {[0, middle, dots.length - 1].map((at, which) => (
          <WatchButton
            key={which}
            label={[measure.ends[0]!, 'Median', measure.ends[1]!][which]!}
            onClick={() => {
              setPicked(dots[at]!.run);
              onWatch(dots[at]!.run);
            }}
          />
        ))}
      </div>
    </div>
  );
}

export function StripLegend({ isOfPeople = false }: { isOfPeople?: boolean | undefined }) {
  const key = (name: string, shape: string, text: string) => (
    <span key={name}>
      <svg aria-hidden>
        <path className={name} d={`M7 7${shape}`} />
      </svg>
      {text}
    </span>
  );
  return (
    <span className="lab-legend note">
      {Object.entries(outcomesOf(isOfPeople)).map(([outcome, text]) =>
        key(outcome, SHAPES[outcome as Run['outcome']], text),
      )}
      {key('outlier', RING, 'outlier')}
    </span>
  );
}
