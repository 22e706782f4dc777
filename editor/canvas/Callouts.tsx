import { TriangleAlert } from 'lucide-react';
import { capitalised } from '../../content/data/words.ts';
import { clamp } from '../../content/math/vector.ts';
import type { Finding } from '../../content/project/kind.ts';
import { Remedies } from '../inspector/ProblemList.tsx';
import { useDocument, useView } from '../ui/editor-context.ts';
import { toScreen, viewportState } from './camera.ts';
import { useCamera } from './Canvas.tsx';

const WIDTH = { min: 150, max: 216 };
/** With its gap. */
const HEIGHT = 84;
const TOP = 52;
const FOLDED_WIDTH = 33;
const MARGIN = 10;

/** Problems drawn where they are. Their cards stand at the canvas's edge, clear of the drawing, each tied to its place. */
export function Callouts({ findings }: { findings: Finding[] }) {
  const camera = useCamera();
  const view = useView(viewportState, (state) => state.view);
  const world = useView(viewportState, (state) => state.world);
  const inGesture = useDocument((state) => state.inGesture);
  if (!view || !world) return null;
  // With no room beside the field, each card folds into its icon until it is pointed at.
  const spare = view.width - toScreen(camera, { x: world.width, y: 0 }).x;
  const isFolded = spare < WIDTH.min;
  const width = isFolded ? WIDTH.max : Math.min(spare, WIDTH.max);
  // A narrower card takes more lines.
  const height = (HEIGHT * WIDTH.max) / width;

  const placed = findings
    .flatMap((finding) => (finding.at ? [{ finding, at: toScreen(camera, finding.at) }] : []))
    .slice(0, Math.max(1, Math.floor((view.height - TOP) / height)))
    .sort((a, b) => a.at.y - b.at.y);
  const left = view.width - (isFolded ? FOLDED_WIDTH : width) - MARGIN;
  const tops = placed.reduce<number[]>((above, { at }, index) => {
    const lowest = view.height - (placed.length - index) * height;
    return [...above, clamp(at.y - 18, (above.at(-1) ?? TOP - height) + height, lowest)];
  }, []);

  return (
    <div className="callouts" data-quiet={inGesture || undefined}>
      <svg className="on-field" {...view} aria-hidden>
        {placed.map(({ at }, index) => {
          const end = { x: left, y: tops[index]! + 18 };
          const along = 13 / (Math.hypot(end.x - at.x, end.y - at.y) || 1);
          return (
            <g key={index}>
              <circle cx={at.x} cy={at.y} r={13} />
              <line
                x1={at.x + (end.x - at.x) * along}
                y1={at.y + (end.y - at.y) * along}
                x2={end.x}
                y2={end.y}
              />
            </g>
          );
        })}
      </svg>
      {placed.map(({ finding }, index) => (
        <div
          key={finding.check + finding.path}
          role="note"
          className="callout"
          data-folded={isFolded || undefined}
          style={{ right: MARGIN, top: tops[index], width }}
        >
          <TriangleAlert />
          <p>{capitalised(finding.message)}</p>
          <Remedies finding={finding} />
        </div>
      ))}
    </div>
  );
}
