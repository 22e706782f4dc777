// How danger and loot grow through a run, over many seeds and with no play.
//
// Rooms line up within their zone, with each zone's last rooms together. A boss's phases count by their share of
// its health, and a zone's damage is the mean of its rooms'. Loot is for a player who holds nothing, with pity as
// in the long run.

import type { Address } from '../data/address.ts';
import { cached } from '../data/memo.ts';
import { quantileOf, sumOf } from '../math/vector.ts';
import type { Content } from '../pack/content.ts';
import { withOwnKinds } from '../pack/own-kinds.ts';
import type { Stop } from '../project/course.ts';
import { kindAt, type Kinds } from '../project/kind.ts';
import { layOutRuns } from './runs.ts';
import { createSampler, type Sample, type Series } from './series.ts';

export type Summing = 'sum' | 'mean' | 'most';

export interface ProgressionQuestion {
  play: Address;
  seeds: number;
  byZone: boolean;
  /** Beside the danger and each sort of loot, which are always charted. */
  extra: readonly { key: string; summing: Summing }[];
}

/** One room as it stands at one place in the run. */
export interface Showing {
  address: Address;
  mean: number;
  /** How far off that may be by luck. */
  margin: number;
  /** Of the seeds that have that place. */
  share: number;
  /** Where it is at its highest. */
  seed: number;
  from: Stop['from'];
}

export interface ChartPoint {
  /** Such as "3", and the zone's name. */
  label: string;
  zone: string | undefined;
  mean: number;
  /** Eight seeds in ten lie between these. */
  low: number;
  high: number;
  /** The highest first. */
  rooms: Showing[];
  /** Those that stand far above the places around, and by how many times. */
  spikes: (Showing & { times: number })[];
}

export interface Chart extends Series {
  summing: Summing;
  points: ChartPoint[];
}

export interface Progression {
  play: Address;
  stop: string;
  hasZones: boolean;
  seeds: number;
  failures: number;
  failure: string | undefined;
  charts: Chart[];
  /** All that could be charted. */
  choices: Series[];
}

/** A spike is at least this many times what is usual in the two places on each side that have any. */
export const SPIKE = 1.75;
const AROUND = 2;
const LAST = 1e6;

const ascending = (values: number[]) => values.toSorted((a, b) => a - b);

/** Nothing where there is nothing to take a mean of. */
function valueOf(samples: Sample[], summing: Summing): number | undefined {
  const sum = sumOf(samples.map(({ value, weight }) => value * weight));
  if (summing === 'sum') return sum;
  if (samples.length === 0) return undefined;
  return summing === 'mean'
    ? sum / sumOf(samples.map(({ weight }) => weight))
    : ascending(samples.map(({ value }) => value)).at(-1);
}

interface Visit {
  seed: number;
  stops: Stop[];
}

/** Zones may be longer in one seed than in another, so rooms line up within their zone, and its last ones together. */
function placesOf(runs: Visit[], byZone: boolean): Visit[][] {
  const places = new Map<number, Visit[]>();
  for (const { seed, stops } of runs) {
    const own = new Map<number, Stop[]>();
    const counts = new Map<number, number>();
    for (const stop of stops) {
      const zone = stop.zone?.index ?? 0;
      const nth = stop.isLast ? LAST - 1 : (counts.get(zone) ?? 0);
      if (!stop.isLast) counts.set(zone, nth + 1);
      cached(own, zone * LAST + (byZone ? 0 : nth), () => []).push(stop);
    }
    for (const [place, here] of own) cached(places, place, () => []).push({ seed, stops: here });
  }
  return [...places].sort(([a], [b]) => a - b).map(([, visits]) => visits);
}

function roomsAt(visits: Visit[], valueIn: (stops: Stop[]) => number | undefined): Showing[] {
  const rooms = new Map<Address, { value: number; seed: number; from: Stop['from'] }[]>();
  for (const { seed, stops } of visits)
    for (const stop of stops) {
      const value = valueIn([stop]);
      if (value !== undefined) cached(rooms, stop.address, () => []).push({ value, seed, from: stop.from });
    }
  return [...rooms]
    .map(([address, seen]) => {
      const { seed, from } = seen.reduce((most, each) => (each.value > most.value ? each : most));
      const share = new Set(seen.map((each) => each.seed)).size / visits.length;
      const mean = sumOf(seen.map(({ value }) => value)) / seen.length;
      const squares = sumOf(seen.map(({ value }) => (value - mean) * (value - mean)));
      return { address, mean, margin: (2 * Math.sqrt(squares)) / seen.length, share, seed, from };
    })
    .sort((a, b) => b.mean - a.mean);
}

function withSpikes(points: ChartPoint[], byZone: boolean): ChartPoint[] {
  return points.map((point, at) => {
    const [before, after] = [points.slice(0, at), points.slice(at + 1)].map((side) =>
      side.filter(({ mean }) => mean > 0),
    );
    const around = [...before!.slice(-AROUND), ...after!.slice(0, AROUND)];
    // The second highest, so that neither another spike nor a lull next door decides.
    const usual = ascending(around.map(({ mean }) => mean)).at(around.length > 2 ? -2 : -1) ?? 0;
    // A zone that stands out leads to its highest room.
    const rooms = byZone
      ? point.rooms.slice(0, 1)
      : point.rooms.filter(({ mean, margin }) => mean - margin > usual);
    const spikes = rooms.map((room) => ({ ...room, times: (byZone ? point : room).mean / usual }));
    return { ...point, spikes: usual > 0 ? spikes.filter(({ times }) => times >= SPIKE) : [] };
  });
}

export function progressionOf(known: Kinds, content: Content, question: ProgressionQuestion): Progression {
  const { play, seeds, extra } = question;
  const kinds = withOwnKinds(known, content);
  const { runs, failures, failure } = layOutRuns(kinds, content, play, seeds);
  const all = runs.flatMap(({ stops }) => stops);
  const hasZones = all.some(({ zone }) => zone);
  const byZone = question.byZone && hasZones;
  const { series, samplesAt } = createSampler(kinds, content, play);
  // To learn what there is to chart.
  for (const stop of all) samplesAt(stop, new Set());
  const usual = ['health', 'damage', ...[...series.keys()].filter((key) => /^gets [^ /]+$/.test(key)).sort()];
  const wanted = [...extra, ...usual.map((key) => ({ key, summing: 'sum' as const }))].filter(({ key }) =>
    series.has(key),
  );
  const keys = new Set(wanted.map(({ key }) => key));
  const samples = new Map(all.map((stop) => [stop, samplesAt(stop, keys)]));
  const places = placesOf(runs, byZone);

  const charts = wanted.map(({ key, summing }): Chart => {
    function valueIn(stops: Stop[]): number | undefined {
      const value = valueOf(
        stops.flatMap((stop) => samples.get(stop)!.filter((each) => each.key === key)),
        summing,
      );
      // A zone's rooms are fought one at a time, so their damage does not add up.
      return key === 'damage' ? value! / stops.length : value;
    }
    const points = places.flatMap((visits, index): ChartPoint[] => {
      const values = ascending(visits.flatMap(({ stops }) => valueIn(stops) ?? []));
      if (values.length === 0) return [];
      const zone = visits[0]!.stops[0]!.zone?.name;
      const [low, high] = [quantileOf(values, 0.1), quantileOf(values, 0.9)];
      const label = byZone ? zone! : String(index + 1);
      return [
        {
          label,
          zone,
          mean: sumOf(values) / values.length,
          low,
          high,
          rooms: roomsAt(visits, valueIn),
          spikes: [],
        },
      ];
    });
    return { ...series.get(key)!, summing, points: withSpikes(points, byZone) };
  });
  return {
    play,
    stop: kindAt(kinds, play).course!.stop,
    hasZones,
    seeds: runs.length,
    failures,
    failure,
    charts: runs[0] ? charts : [],
    choices: [...series.values()].filter(({ key }) => !usual.includes(key)),
  };
}
