import { isSame } from '../../data/path.ts';
import { counted } from '../../data/words.ts';
import { figure, fromTo, measured } from '../../diff/words.ts';
import { mapPath } from '../../math/bezier.ts';
import type { Content } from '../../pack/content.ts';
import type { Comparison, Describer } from '../../project/describer.ts';
import { flightsOf, flightsWithin } from './flights.ts';
import { entrantsOf, laneShipCount, shipCount } from './formation.ts';
import type { Lane, PathPoint, Pattern, SpeedKey } from './schema.ts';
import { toPixels } from './ship-path.ts';
import { Track } from './track.ts';

const shapeOf = (path: PathPoint[]) => path.map((point) => [point.x, point.y, point.in, point.out]);
const routesOf = ({ lanes }: Pattern) => lanes.map((lane) => ({ ...lane, path: shapeOf(lane.path) }));

function pathPixels(path: PathPoint[], { field }: Content): number {
  return path.length > 0 ? new Track(mapPath(path, (point) => toPixels(point, field))).length : 0;
}

const MOST_PIECES_MEASURED = 1_000_000;

/** The mean over its ships, or over some of them if they are very many, in px/s. */
function speedOf(pattern: Pattern, { field }: Content): number {
  const flights = flightsWithin(flightsOf(pattern, field), MOST_PIECES_MEASURED);
  return (
    flights.reduce((sum, flight) => sum + flight.length / flight.durationSeconds, 0) / (flights.length || 1)
  );
}

export const fliesTheSame = (before: Pattern, after: Pattern): boolean =>
  before.flightSeconds === after.flightSeconds &&
  before.staggerSeconds === after.staggerSeconds &&
  isSame(routesOf(before), routesOf(after));

/** "18% faster (300 → 354 px/s)", or nothing below half a percent. */
export function speedChange(before: Pattern, after: Pattern, comparison: Comparison): string[] {
  const [older, newer] = [speedOf(before, comparison.before), speedOf(after, comparison.after)];
  const percent = older > 0 && newer > 0 ? Math.round(Math.abs(newer / older - 1) * 100) : 0;
  return percent > 0
    ? [`${percent}% ${newer > older ? 'faster' : 'slower'} (${fromTo(older, newer, 'px/s', 0)})`]
    : [];
}

/** From the start of its wave until the last ship has left. */
export function patternSeconds(pattern: Pattern): number {
  const last = entrantsOf(pattern).at(-1);
  return last ? last.startSeconds + pattern.flightSeconds : 0;
}

export const patternDescriber: Describer<Pattern> = {
  lists: {
    lanes: {
      key: (lane: Lane) => JSON.stringify(shapeOf(lane.path)),
      summary: (lane: Lane, content) =>
        `${counted(laneShipCount(lane), 'ship')} on a path of ${figure(pathPixels(lane.path, content), 0)} px`,
    },
  },
  fields: {
    'lanes[].path'(before: PathPoint[], after: PathPoint[], comparison) {
      if (isSame(shapeOf(before), shapeOf(after))) return [];
      const [older, newer] = [pathPixels(before, comparison.before), pathPixels(after, comparison.after)].map(
        Math.round,
      );
      const length = older === newer ? `still ${newer} px` : fromTo(older!, newer!, 'px');
      const points =
        before.length === after.length ? '' : `, ${fromTo(before.length, after.length, 'points')}`;
      return [`Path redrawn, ${length} long${points}`];
    },
    'lanes[].speed': (before: SpeedKey[], after: SpeedKey[]) => [
      `Speed curve ${before.length === 0 ? 'added' : after.length === 0 ? 'removed' : 'reshaped'}`,
    ],
  },
  effects: {
    describe: (before, after, comparison) =>
      fliesTheSame(before, after)
        ? []
        : [
            ...speedChange(before, after, comparison).map((change) => `Flies ${change}`),
            ...measured('Ships in all', shipCount(before), shipCount(after)),
            ...measured('Lasts', patternSeconds(before), patternSeconds(after), 's'),
          ],
  },
};
