import './safe-places.css';
import { useLayoutEffect, useRef } from 'react';
import type { Dodging } from '../../../runtime/games/shooter/dodge.ts';
import { channelsOf, COLORS } from '../../ui/colors.ts';

/** In the order of a chart's marks. */
const MARKS = [
  { label: 'Safe', color: '#1c4a36' },
  { label: 'Dead end', color: '#4a3a1a' },
  { label: 'Hit', color: '#d9566c' },
];

/** The ship's line from left to right, with time running down, and the way that was flown. */
export function SafePlaces({ found: { chart, seconds } }: { found: Dodging }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { columns, marks, way } = chart;
  useLayoutEffect(() => {
    if (way.length === 0) return;
    const colors = MARKS.map(({ color }) => [...channelsOf(color), 255]);
    const image = new ImageData(columns, way.length);
    marks.forEach((mark, at) => image.data.set(colors[mark]!, 4 * at));
    canvas.current!.getContext('2d')!.putImageData(image, 0, 0);
  }, [columns, marks, way]);
  return (
    <figure className="safe-places worked-out">
      <div role="img" aria-label={`Safe places along the ship's line, over ${seconds} s`}>
        <canvas ref={canvas} width={columns} height={way.length} />
        <svg viewBox={`0 0 1 ${way.length}`} preserveAspectRatio="none" aria-hidden>
          <polyline
            points={way.map((x, row) => `${x},${row + 0.5}`).join(' ')}
            fill="none"
            stroke={COLORS.handle}
            strokeWidth={1.3}
            vectorEffect="non-scaling-stroke"
          />
        </svg>
      </div>
      <figcaption className="note">
        {MARKS.map(({ label, color }) => (
          <span key={label}>
            <i style={{ background: color }} /> {label}
          </span>
        ))}
        <span>↓ {seconds.toFixed(1)} s</span>
      </figcaption>
    </figure>
  );
}
