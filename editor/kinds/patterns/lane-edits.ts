import { LIMITS } from '../../../content/data/limits.ts';
import { withValueAt } from '../../../content/data/path.ts';
import { groupCount, laneShipCount } from '../../../content/kinds/patterns/formation.ts';
import type { Lane, Pattern } from '../../../content/kinds/patterns/schema.ts';
import { clamp } from '../../../content/math/vector.ts';
import { type Step } from '../../document/document.ts';
import { reversePath } from './tools/path-edits.ts';

/** The total that a lane had before a run of changes of symmetry had to round it. */
function meantTotal(past: readonly Step[], lane: Lane): number {
  for (const { before, after } of past.flatMap(({ changes }) => changes).reverse()) {
    const [old, edited] = [before, after] as (Partial<Pattern> | undefined)[];
    const index = edited?.lanes?.indexOf(lane) ?? -1;
    if (index < 0 || !old?.lanes || old.lanes.includes(lane)) continue;
    const earlier = old.lanes[index];
    if (earlier?.path !== lane.path) break;
    if (earlier.mirror === lane.mirror && earlier.radialCopies === lane.radialCopies) break;
    lane = earlier;
  }
  return lane.ships * groupCount(lane);
}

/** A wave of eight stays as near to eight as its symmetry allows, and is eight again when that is undone. */
export const keepingTotal = (past: readonly Step[], edited: Lane, original: Lane): Lane => ({
  ...edited,
  ships: clamp(Math.round(meantTotal(past, original) / groupCount(edited)), 1, LIMITS.shipsPerPattern),
});

export const reverseLane = (lane: Lane): Lane => ({
  ...lane,
  path: [...reversePath(lane.path)],
  entryOffset: lane.exitOffset,
  exitOffset: lane.entryOffset,
});

export const editLane = (pattern: Pattern, index: number, edit: (lane: Lane) => Lane | undefined): Pattern =>
  withValueAt(pattern, ['lanes', index], edit(pattern.lanes[index]!));

/** Drops lanes whose points are all gone, but leaves one to draw in. */
export function withoutEmptyLanes(pattern: Pattern): Pattern {
  const lanes = pattern.lanes.filter((lane) => laneShipCount(lane) > 0);
  return { ...pattern, lanes: lanes.length > 0 ? lanes : pattern.lanes.slice(0, 1) };
}
