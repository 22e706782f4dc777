import { own } from '../../../content/pack/address.ts';
import { flightsOf } from '../../../content/sample/flights.ts';
import { svgPathOf } from '../../canvas/pen.ts';
import { useDocument } from '../../ui/editor-context.ts';
import { leaders } from './draw-waves.ts';

function PatternPaths({ id }: { id: string }) {
  const pattern = useDocument(({ project }) => own(project.items.patterns, id));
  const field = useDocument(({ project }) => project.manifest.field);
  if (!pattern) return null;
  const paths = leaders(flightsOf(pattern, field)).map((flight) => svgPathOf(flight.path));
  return (
    <path
      d={paths.join('')}
      stroke={pattern.color}
      strokeWidth={paths.length > 4 ? 0.8 : 1.4}
      vectorEffect="non-scaling-stroke"
    />
  );
}

/** The paths that these patterns' ships fly, across the field. */
export function PathsThumbnail({ patternIds }: { patternIds: string[] }) {
  const { width, height } = useDocument(({ project }) => project.manifest.field);
  return (
    <svg viewBox={`0 0 ${width} ${height}`} fill="none" strokeLinejoin="round" aria-hidden>
      {[...new Set(patternIds)].map((id) => (
        <PatternPaths key={id} id={id} />
      ))}
    </svg>
  );
}
