// What it costs to measure ships' paths, told beforehand. The unit is a piece of a track, which takes time and memory alike.

import { type Address, own } from '../../data/address.ts';
import { LIMITS } from '../../data/limits.ts';
import { memoByItem } from '../../data/memo.ts';
import { refuse } from '../../data/problem.ts';
import { lengthOf, ORIGIN, type Point, type Size, subtract } from '../../math/vector.ts';
import type { Content } from '../../pack/content.ts';
import { groupCount, laneShipCount, shipCount } from './formation.ts';
import type { Lane, Pattern } from './schema.ts';
import { isSingleFile, movePath, toPixels } from './ship-path.ts';
import { LeanTrack } from './track.ts';

/** Making a path, and each point of it, costs as much as so many pieces. */
const PER_PATH = 20;
const PER_POINT = 4;
/** A curve's pieces grow with the fourth root of how far its handles stand off its chord. Fitted to measurements. */
const PER_BEND = 12;

/** An estimate for one ship of a lane. */
export const piecesOfPath = memoByItem((lane: Lane, width: number, height: number): number => {
  const field = { width, height };
  // Offsets that change pull the outer ships' paths out of shape.
  const pull =
    (lengthOf(toPixels(subtract(lane.exitOffset, lane.entryOffset), field)) * (lane.ships - 1)) / 4;
  let pieces = PER_PATH + PER_POINT * lane.path.length;
  for (let index = 1; index < lane.path.length; index++) {
    const [from, to] = [lane.path[index - 1]!, lane.path[index]!];
    const chord = toPixels(subtract(to, from), field);
    const offChord = (handle: Point = ORIGIN) => {
      const { x, y } = toPixels(handle, field);
      return lengthOf(chord) > 0 ? Math.abs(x * chord.y - y * chord.x) / lengthOf(chord) : lengthOf({ x, y });
    };
    const bend = offChord(from.out) + offChord(to.in);
    if (bend > 0) pieces += PER_BEND * Math.sqrt(Math.sqrt(bend + pull / lane.path.length));
  }
  return pieces;
});

/** For all the ships of a pattern. Those in single file share a path. */
export const piecesOf = ({ lanes }: Pick<Pattern, 'lanes'>, { width, height }: Size): number =>
  lanes.reduce((sum, lane) => {
    const paths = Math.min(laneShipCount(lane), groupCount(lane) * (isSingleFile(lane) ? 1 : lane.ships));
    return sum + paths * piecesOfPath(lane, width, height);
  }, 0);

/** The estimate, corrected by really cutting the path of the lane that costs most. */
export function countedPieces(lanes: Lane[], field: Size): number {
  const costOf = (lane: Lane) => piecesOf({ lanes: [lane] }, field);
  const lane = lanes.reduce((most, each) => (costOf(each) > costOf(most) ? each : most));
  const { pieceCount } = new LeanTrack(movePath(lane.path, (point) => toPixels(point, field)));
  return (piecesOf({ lanes }, field) * pieceCount) / piecesOfPath(lane, field.width, field.height);
}

/** A pattern of too many ships has no flights. */
export const piecesFlown = memoByItem((pattern: Pattern, field: Size) =>
  shipCount(pattern) > LIMITS.shipsPerPattern ? 0 : piecesOf(pattern, field),
);

/** Why these patterns cannot be flown in one game or one export, to follow the name of what holds them. */
export function tooIntricate(
  content: Pick<Content, 'patterns' | 'field'>,
  ids: Iterable<string>,
  field = content.field,
): string | undefined {
  let pieces = 0;
  for (const id of new Set(ids)) {
    const pattern = own(content.patterns, id);
    if (pattern) pieces += piecesFlown(pattern, field);
  }
  if (pieces <= LIMITS.pathPieces) return undefined;
  return `has paths of about ${Math.ceil(pieces / 1e6)} million pieces, and the limit is ${LIMITS.pathPieces / 1e6} million; use fewer points, or fewer ships that are fanned or offset`;
}

/** Throws a PackError for a pattern, a round or a campaign that is past the limit. */
export function requireFlyable(
  content: Content,
  address: Address,
  ids: string[],
  field = content.field,
): void {
  const fault = tooIntricate(content, ids, field);
  if (fault) refuse(fault, '', address);
}
