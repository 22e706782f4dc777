// Flights as a pose for every tick. Ships are booked first and sampled last, so that too many are refused at once.

import { cached } from '../data/memo.ts';
import type { LaneFlight, Route } from '../kinds/patterns/flights.ts';
import { secondsOf, TICKS_PER_SECOND } from '../math/time.ts';
import { roundTo } from '../math/vector.ts';
import type { Budget, ExportOptions } from './exporter.ts';

/** One entry for each tick that a ship is in flight. */
interface BakedTrack {
  x: number[];
  y: number[];
  heading: number[];
}

interface BakedShip {
  /** Its index among the tracks. */
  track: number;
  /** The tick of its track's first entry. */
  startTick: number;
  /** The first tick at which it has left. */
  endTick: number;
}

/** What each comes to in the file, roughly. */
const POSE_BYTES = 20;
const SHIP_BYTES = 44;

/** The margin is that of `isFlying`, so a baked ship is there on just the ticks that it is in the game. */
const firstTickFrom = (seconds: number): number =>
  Math.max(0, Math.ceil((seconds - 1e-9) * TICKS_PER_SECOND));

export class TrackBook {
  private readonly bookings: { flight: LaneFlight; firstSeconds: number; ticks: number }[] = [];
  private readonly byRoute = new Map<Route, Map<string, number>>();
  private readonly budget: Budget;

  constructor(budget: Budget) {
    this.budget = budget;
  }

  /** Ships share a track when they share a path and enter at the same point between two ticks. */
  book(flight: LaneFlight, waveSeconds: number): BakedShip {
    const entrySeconds = waveSeconds + flight.startSeconds;
    const startTick = firstTickFrom(entrySeconds);
    const endTick = firstTickFrom(entrySeconds + flight.durationSeconds);
    const ticks = endTick - startTick;
    const key = `${roundTo(secondsOf(startTick) - entrySeconds, 1e8)} ${ticks}`;

    const tracks = cached(this.byRoute, flight.route, () => new Map());
    if (!tracks.has(key)) {
      this.budget.spend(ticks * POSE_BYTES);
      tracks.set(key, this.bookings.length);
      this.bookings.push({ flight, firstSeconds: secondsOf(startTick) - waveSeconds, ticks });
    }
    this.budget.spend(SHIP_BYTES);
    return { track: tracks.get(key)!, startTick, endTick };
  }

  sample({ size, yAxis }: ExportOptions): BakedTrack[] {
    const isUp = yAxis === 'up';
    const pose = { x: 0, y: 0, heading: 0 };
    return this.bookings.map(({ flight, firstSeconds, ticks }) => {
      const track: BakedTrack = { x: [], y: [], heading: [] };
      for (let tick = 0; tick < ticks; tick++) {
        const { x, y, heading } = flight.poseAt(firstSeconds + secondsOf(tick), pose);
        track.x.push(roundTo(x, 100));
        track.y.push(roundTo(isUp ? size.height - y : y, 100));
        // Left is π either way up, never −π.
        track.heading.push(roundTo(isUp && heading < Math.PI ? -heading : heading, 1e4));
      }
      return track;
    });
  }
}
