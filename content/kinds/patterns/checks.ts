import { LIMITS } from '../../data/limits.ts';
import { memoByItem } from '../../data/memo.ts';
import { REACTION_SECONDS } from '../../math/time.ts';
import { distance, type Point, type Size } from '../../math/vector.ts';
import type { Content } from '../../pack/content.ts';
import type { Warning } from '../../project/kind.ts';
import type { Ship } from '../ships/schema.ts';
import { muzzleY } from '../ships/ship.ts';
import { spriteSize } from '../sprites/frames.ts';
import type { Sprite } from '../sprites/schema.ts';
import { type End, extendOffScreen, showsOnScreen, slowDown, spaceOut } from './fixes.ts';
import { flightsFor, flightsOf, flightsWithin, type LaneFlight } from './flights.ts';
import { shipCount } from './formation.ts';
import { piecesFlown } from './path-pieces.ts';
import type { Pattern } from './schema.ts';

/** A ship that always crosses its own hit box in less than two ticks cannot be aimed at. */
const BOXES_PER_SECOND = 30;
const SAMPLES_PER_FLIGHT = 120;

/** The work that checks may do, in pieces of path: for one pattern, for all together, and for any however many there are. */
const ALLOWED = { each: 1_000_000, all: 4_000_000, least: 1500 };
/** Following a ship costs as much as so many pieces. */
const PER_SHIP = 30;

/** What a pattern is judged against. */
interface Staging {
  pattern: Pattern;
  all: readonly LaneFlight[];
  /** Those that are checked: all, unless that is more work than is allowed. */
  flights: readonly LaneFlight[];
  allowance: number;
  drawnFor: Size;
  field: Size;
  ship: Ship;
  sprite: Size;
  alienBox: Size;
}

const lanePath = (flight: LaneFlight): string => `lanes[${flight.entrant.lane}]`;

function shipsNamed(some: readonly LaneFlight[], all: readonly LaneFlight[]): string {
  if (some.length === all.length) return 'every ship';
  return some.length === 1 ? `ship ${all.indexOf(some[0]!) + 1}` : `each of ${some.length} ships`;
}

/** One warning for each lane that has such ships, not one for each ship. */
function perLane(
  { pattern, all, flights }: Staging,
  isAtFault: (flight: LaneFlight) => boolean,
  warn: (first: LaneFlight, who: string) => Warning<Pattern>,
): Warning<Pattern>[] {
  const faulty = flights.filter(isAtFault);
  return [...new Set(faulty.map(({ entrant }) => entrant.lane))]
    .sort((a, b) => a - b)
    .map((lane) => {
      const some = faulty.filter((flight) => flight.entrant.lane === lane);
      const where = pattern.lanes.length > 1 ? ` of lane ${lane + 1}` : '';
      const inLane = all.filter((flight) => flight.entrant.lane === lane);
      return warn(some[0]!, shipsNamed(some, inLane) + where);
    });
}

/**
 * @check {patterns} appears-on-screen Part of a sprite is on the field as its flight begins. The fix adds a
 * straight run off screen.
 * @check {patterns} vanishes-on-screen Part of a sprite is on the field as its flight ends. The fix adds a
 * straight run off screen.
 */
function popping(staging: Staging, end: End): Warning<Pattern>[] {
  const { pattern, drawnFor, field, sprite } = staging;
  const [verb, check, label] =
    end === 0
      ? ['appears', 'appears-on-screen', 'Start off screen']
      : ['vanishes', 'vanishes-on-screen', 'End off screen'];
  return perLane(
    staging,
    (flight) => showsOnScreen(flight.pointAt(end), sprite, field),
    (flight, who) => ({
      check,
      path: `${lanePath(flight)}.path[${end * (pattern.lanes[flight.entrant.lane]!.path.length - 1)}]`,
      message: `${who} ${verb} on screen`,
      at: flight.pointAt(end),
      fix: {
        label,
        apply: () => extendOffScreen(pattern, flight.entrant.lane, end, { drawnFor, field, sprite }),
      },
    }),
  );
}

/** How long a ship is where a bullet can meet it, and its lowest speed there. It is followed only until it proves hittable. */
function exposure(flight: LaneFlight, { field, ship, alienBox }: Staging) {
  const lowest = Math.min(
    field.height,
    muzzleY(ship, field) + (alienBox.height + ship.gun.bulletBox.height) / 2,
  );
  const blindEdge = Math.max(0, (ship.hitBox.width - alienBox.width - ship.gun.bulletBox.width) / 2);
  const inReach = ({ x, y }: Point) =>
    x >= blindEdge && x <= field.width - blindEdge && y >= 0 && y <= lowest;
  const step = flight.durationSeconds / SAMPLES_PER_FLIGHT;
  const result = { seconds: 0, slowest: Infinity, at: flight.pointAt(0.5) };
  let previous: Point = flight.poseAt(flight.startSeconds);
  for (let sample = 1; sample <= SAMPLES_PER_FLIGHT; sample++) {
    const { x, y } = flight.poseAt(flight.startSeconds + sample * step);
    if (inReach({ x, y })) {
      if (result.seconds === 0) result.at = { x, y };
      result.seconds += step;
      result.slowest = Math.min(result.slowest, distance({ x, y }, previous) / step);
    }
    if (result.seconds >= REACTION_SECONDS && result.slowest <= alienBox.width * BOXES_PER_SECOND) break;
    previous = { x, y };
  }
  return result;
}

/**
 * @check {patterns} out-of-reach A ship is never both on screen and above the gun.
 * @check {patterns} too-fast A ship is in reach for under 0.25 s, or there always crosses its hit box in under two
 * ticks. The fix lengthens the flight time.
 */
function hittable(staging: Staging): Warning<Pattern>[] {
  const { pattern, flights, alienBox } = staging;
  const exposures = new Map(flights.map((flight) => [flight, exposure(flight, staging)]));
  /** How many times too fast a ship is. */
  const haste = (flight: LaneFlight) => {
    const { seconds, slowest } = exposures.get(flight)!;
    return seconds && Math.max(REACTION_SECONDS / seconds, slowest / (alienBox.width * BOXES_PER_SECOND));
  };
  const unreachable = perLane(
    staging,
    (flight) => exposures.get(flight)!.seconds === 0,
    (flight, who) => ({
      check: 'out-of-reach',
      path: lanePath(flight),
      message: `${who} is never within the gun's reach`,
      at: flight.pointAt(0.5),
    }),
  );
  const tooFast = perLane(
    staging,
    (flight) => haste(flight) > 1,
    (flight, who) => {
      const { seconds, slowest, at } = exposures.get(flight)!;
      const slower = slowDown(pattern, Math.max(...flights.map(haste)));
      return {
        check: 'too-fast',
        path: lanePath(flight),
        message: `${who} is too fast to hit: in reach for ${seconds.toFixed(2)} s at ${Math.round(slowest)} px/s`,
        at,
        fix: slower && { label: `Fly for ${slower.flightSeconds} s`, apply: () => slower },
      };
    },
  );
  return [...unreachable, ...tooFast];
}

/** Two ships of which one hides the other for as long as both fly, and that is most of the way. */
function stackedPair(flights: readonly LaneFlight[], sprite: Size): [LaneFlight, LaneFlight] | undefined {
  for (const [index, second] of flights.entries()) {
    const first = flights.slice(0, index).find((other) => {
      const shared = other.startSeconds + other.durationSeconds - second.startSeconds;
      if (shared < second.durationSeconds / 2) return false;
      for (let sample = 0; sample <= 24; sample++) {
        const time = second.startSeconds + (shared * sample) / 24;
        const [a, b] = [other.poseAt(time), second.poseAt(time)];
        if (Math.abs(a.x - b.x) > sprite.width / 2 || Math.abs(a.y - b.y) > sprite.height / 2) return false;
      }
      return true;
    });
    if (first) return [first, second];
  }
  return undefined;
}

/**
 * @check {patterns} overlap One ship covers half of another for as long as both fly. The fix staggers them, where
 * that helps.
 */
function overlapping({
  pattern,
  all,
  flights,
  allowance,
  sprite,
  drawnFor,
  field,
}: Staging): Warning<Pattern>[] {
  const pair = stackedPair(flights, sprite);
  if (!pair) return [];
  const [first, second] = pair;
  const remedy = spaceOut(pattern, first, second, sprite);
  const after =
    remedy &&
    stackedPair(flightsWithin(flightsFor(remedy.pattern, drawnFor, field), allowance, PER_SHIP), sprite);
  const helps = remedy && (!after || after[1].entrant.lane !== second.entrant.lane);
  return [
    {
      check: 'overlap',
      path: lanePath(second),
      message: `ships ${all.indexOf(first) + 1} and ${all.indexOf(second) + 1} overlap all the way`,
      at: second.pointAt(0.5),
      fix: helps ? { label: remedy.label, apply: () => remedy.pattern } : undefined,
    },
  ];
}

/**
 * @check {patterns} partly-checked There are more ships and curves than the checks follow, so they took an even
 * sample.
 */
function unchecked(checked: number, ships: number): Warning<Pattern>[] {
  if (checked === ships) return [];
  const message = `${checked > 0 ? `only ${checked}` : 'none'} of its ${ships} ships were checked: its points times its ships, with the other patterns', are past the limit of what checks follow`;
  return [{ check: 'partly-checked', path: 'lanes', message }];
}

const workOf = (pattern: Pattern, field: Size): number =>
  piecesFlown(pattern, field) + PER_SHIP * Math.min(shipCount(pattern), LIMITS.shipsPerPattern);

const workOfAll = memoByItem((patterns: Content['patterns'], field: Size) =>
  Object.values(patterns).reduce((sum, pattern) => sum + Math.min(ALLOWED.each, workOf(pattern, field)), 0),
);

/** Infinity for a pattern that is checked in full, and 0 where its share would not pay for listing its ships. */
export function allowanceFor(
  content: Pick<Content, 'patterns' | 'field'>,
  pattern: Pattern,
  field: Size,
): number {
  const work = workOf(pattern, field);
  if (work <= ALLOWED.least) return Infinity;
  const allowance = checkedShare(content) * Math.min(work, ALLOWED.each);
  if (allowance < ALLOWED.least) return 0;
  return allowance < work ? allowance : Infinity;
}

/** @check {patterns} empty There is no path yet. */
export const checkFlights = memoByItem(
  (
    pattern: Pattern,
    drawnFor: Size,
    field: Size,
    ship: Ship,
    art: Sprite,
    alienBox: Size,
    allowance: number,
  ): Warning<Pattern>[] => {
    if (shipCount(pattern) === 0)
      return [{ check: 'empty', path: 'lanes', message: 'has no path yet, so no ships fly' }];
    if (allowance === 0) return unchecked(0, shipCount(pattern));
    const all = (allowance === Infinity ? flightsOf : flightsFor)(pattern, drawnFor, field);
    const flights = flightsWithin(all, allowance, PER_SHIP);
    const staging = {
      pattern,
      all,
      flights,
      allowance,
      drawnFor,
      field,
      ship,
      sprite: spriteSize(art),
      alienBox,
    };
    return [
      ...popping(staging, 0),
      ...popping(staging, 1),
      ...hittable(staging),
      ...overlapping(staging),
      ...unchecked(flights.length, all.length),
    ];
  },
);

/** The part of its work that each large pattern is allowed, which falls as the project has more of them. */
export const checkedShare = ({ patterns, field }: Pick<Content, 'patterns' | 'field'>): number =>
  Math.min(1, ALLOWED.all / workOfAll(patterns, field));
