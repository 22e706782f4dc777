import { flightsOf } from '../../../content/kinds/patterns/flights.ts';
import { svgPathOf } from '../../canvas/pen.ts';
import { useDocument, useSettled } from '../../ui/editor-context.ts';
import type { ItemProps } from '../../ui/kind-editor.ts';
import { leaders } from '../waves/draw-waves.ts';
import { MANY_POINTS } from './draw-pattern.ts';

/** The paths that its ships fly, across the field. */
export function PatternThumbnail({ id }: ItemProps) {
  const live = useDocument(({ project }) => project.items.patterns[id]!);
  const pattern = useSettled(
    live,
    live.lanes.some(({ path }) => path.length > MANY_POINTS),
  );
  const field = useDocument(({ project }) => project.manifest.field);
  const paths = leaders(flightsOf(pattern, field)).map((flight) => svgPathOf(flight.path));
  return (
    <svg viewBox={`0 0 ${field.width} ${field.height}`} fill="none" strokeLinejoin="round" aria-hidden>
      <path
        d={paths.join('')}
        stroke={pattern.color}
        strokeWidth={paths.length > 4 ? 0.7 : 1.4}
        vectorEffect="non-scaling-stroke"
      />
    </svg>
  );
}
