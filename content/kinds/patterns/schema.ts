import type * as z from 'zod/mini';
import { LIMITS } from '../../data/limits.ts';
import {
  between,
  choice,
  color,
  count,
  type Fault,
  fraction,
  group,
  item,
  list,
  number,
  optional,
  seconds,
  vector,
  withDefault,
} from '../../fields/fields.ts';
import { type KindFormat } from '../../pack/format.ts';
import { shipCount } from './formation.ts';

const pathPoint = group(
  {
    x: fraction(),
    y: fraction(),
    in: optional(vector()),
    out: optional(vector()),
    handles: choice('corner', 'aligned', 'mirrored', 'auto'),
  },
  'line',
);

const speedKey = group({ time: between(0, 1), speed: between(0, 100, '×') }, 'line');

export const laneSchema = group({
  ships: count(8, 1, LIMITS.shipsPerPattern),
  mirror: choice('none', 'left-right', 'top-bottom', 'both'),
  radialCopies: count(1, 1, 16),
  entry: choice('together', 'alternating', 'in-turn'),
  start: choice('after-previous', 'with-previous'),
  delaySeconds: seconds(0),
  entryOffset: withDefault(vector(), { x: 0, y: 0 }),
  exitOffset: withDefault(vector(), { x: 0, y: 0 }),
  fanDegrees: number(0, -180, 180, '°'),
  speed: withDefault(list(speedKey, 64), []),
  path: list(pathPoint, LIMITS.pointsPerPath),
});

const patternSchema = item({
  color: color('#5cc8ff'),
  flightSeconds: seconds(3, 0.1),
  staggerSeconds: seconds(0.15, 0, 10),
  facing: choice('upright', 'heading'),
  fit: choice('stretch', 'keep-shape'),
  lanes: list(laneSchema, LIMITS.shipsPerPattern),
});

export type Pattern = z.output<typeof patternSchema>;
export type Lane = z.output<typeof laneSchema>;
export type PathPoint = z.output<typeof pathPoint>;
export type SpeedKey = z.output<typeof speedKey>;

function patternFaults(pattern: Pattern): Fault[] {
  const faults: Fault[] = [];
  const ships = shipCount(pattern);
  if (ships > LIMITS.shipsPerPattern) {
    const message = `has ${ships} ships, copies included; the limit is ${LIMITS.shipsPerPattern} ships a pattern`;
    faults.push({ path: 'lanes', message });
  }
  pattern.lanes.forEach(({ speed }, index) => {
    const path = `lanes[${index}].speed`;
    if (speed.some((key, at) => key.time < (speed[at - 1]?.time ?? 0))) {
      faults.push({ path, message: 'must list its keys in order of time' });
    } else if (speed.length > 0 && speed.every((key) => key.speed === 0)) {
      faults.push({ path, message: 'is 0 all the way, so the ships would never move' });
    }
  });
  return faults;
}

export const format: KindFormat<Pattern> = { schema: patternSchema, faults: patternFaults };
