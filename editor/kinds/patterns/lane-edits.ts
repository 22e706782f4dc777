import type { Lane, Pattern } from '../../../content/kinds/pattern.ts';
import { withValueAt } from '../../../content/pack/path.ts';
import { groupCount, laneShipCount } from '../../../content/sample/formation.ts';
import { reversePath } from './path-edits.ts';

/** A wave of eight stays a wave of eight when it is mirrored, as four and four, wherever that divides evenly. */
export function keepingTotal(edited: Lane, original: Lane): Lane {
  const ships = (original.ships * groupCount(original)) / groupCount(edited);
  return Number.isInteger(ships) && ships <= 256 ? { ...edited, ships } : edited;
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
