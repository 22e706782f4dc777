import { LIMITS } from '../../../content/data/limits.ts';
import { withValueAt } from '../../../content/data/path.ts';
import { groupCount, laneShipCount } from '../../../content/kinds/patterns/formation.ts';
import type { Lane, Pattern } from '../../../content/kinds/patterns/schema.ts';
import { clamp } from '../../../content/math/vector.ts';
import { reversePath } from './tools/path-edits.ts';

/** The total that a lane had before a change of symmetry had to round it. */
const meantTotals = new WeakMap<Lane, number>();

/** A wave of eight stays as near to eight as its symmetry allows, and is eight again when that is undone. */
export function keepingTotal(edited: Lane, original: Lane): Lane {
  const total = meantTotals.get(original) ?? original.ships * groupCount(original);
  const lane = { ...edited, ships: clamp(Math.round(total / groupCount(edited)), 1, LIMITS.shipsPerPattern) };
  meantTotals.set(lane, total);
  return lane;
}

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
