// Where a formation's slots are, and the ways into them.

import { angleOf, atan2, cos, sin, TAU } from '../../math/trig.ts';
import { clamp, distance, eased, type Point, type Size, subtract } from '../../math/vector.ts';
import type { Pose } from '../patterns/flights.ts';
import type { Slot, Stage } from './schema.ts';

export interface StagePose extends Point {
  /** How far to turn a sprite that is drawn facing down, in radians, clockwise. */
  turn: number;
}

/** At 0 s the formation neither sways nor breathes. */
export function slotPlace({ formation }: Stage, field: Size, { column, row }: Slot, seconds = 0): Point {
  const { spacing, top, sway, swaySeconds, breathePercent, breatheSeconds } = formation;
  const breath = 1 + (breathePercent / 200) * (1 - cos((TAU * seconds) / breatheSeconds));
  return {
    x: field.width / 2 + column * spacing.width * breath + sway * sin((TAU * seconds) / swaySeconds),
    y: top + row * spacing.height * breath,
  };
}

/** The last part of a flight, which ends in a slot. */
export interface Homecoming {
  seconds: number;
  /** `share` is of its time, from 0 to 1. */
  poseAt(share: number, slot: Point): StagePose;
}

/** Straight down from above the field. */
export const dropIn = ({ formation }: Stage, radius: number): Homecoming => ({
  seconds: formation.arriveSeconds,
  poseAt: (share, { x, y }) => ({ x, y: y - (y + 2 * radius) * (1 - share) * (1 - share), turn: 0 }),
});

/** A turn along a circle until the goal lies straight ahead, and the straight way on to it. One that is too short gets a loop. */
function wayTo(from: Pose, goal: Point, radius: number, shortest: number) {
  const [ahead, aside] = [cos(from.heading), sin(from.heading)];
  const centreOn = (side: number) => ({
    x: from.x - side * radius * aside,
    y: from.y + side * radius * ahead,
  });
  const near = ahead * (goal.y - from.y) - aside * (goal.x - from.x) >= 0 ? 1 : -1;
  // A goal inside the circle on its own side is reached by a loop on the other.
  const side = distance(goal, centreOn(near)) < radius ? -near : near;
  const centre = centreOn(side);
  const gap = distance(goal, centre);
  const straight = Math.sqrt(Math.max(0, gap * gap - radius * radius));
  const turns = (side * (angleOf(subtract(goal, centre)) - from.heading) + atan2(radius, straight)) / TAU;
  const least = Math.max(0, turns - Math.floor(turns + 1e-6)) * TAU;
  const sweep = radius * least + straight < shortest ? least + TAU : least;
  return { goal, side, centre, sweep, length: radius * sweep + straight };
}

/** A ship that has all but stopped still gets home in a few seconds. */
const SLOWEST = 120;
const BRIEFEST_SECONDS = 0.4;

/** It leaves its path at that path's heading and speed, so there is no kink, and comes to rest in the moving slot. */
export function curveIn(
  { formation: { turnRadius: radius } }: Stage,
  from: Pose,
  speed: number,
  facesAhead: boolean,
  /** So many seconds after it has left its path. */
  slotAfter: (seconds: number) => Point,
): Homecoming {
  const timeFor = (length: number) => Math.max(BRIEFEST_SECONDS, (1.5 * length) / Math.max(speed, SLOWEST));
  const wayFor = (after: number) => wayTo(from, slotAfter(after), radius, (speed * BRIEFEST_SECONDS) / 1.5);
  const way = wayFor(timeFor(wayFor(0).length));
  const { goal, side, centre, sweep, length } = way;
  const seconds = timeFor(length);
  const slope = Math.min(3, (speed * seconds) / (length || 1));
  const lastTurn = from.heading + side * sweep - TAU / 4;
  const unwound = lastTurn - TAU * Math.round(lastTurn / TAU);
  return {
    seconds,
    poseAt(share, slot) {
      const settled = eased(share);
      const along = length * (slope * share * (1 - share) * (1 - share) + settled);
      const swept = Math.min(sweep, along / radius);
      const beyond = along - swept * radius;
      const [ahead, aside] = [cos(from.heading + side * swept), sin(from.heading + side * swept)];
      const upright = eased(clamp(2.5 * share - 1.5, 0, 1));
      return {
        x: centre.x + side * radius * aside + beyond * ahead + (slot.x - goal.x) * settled,
        y: centre.y - side * radius * ahead + beyond * aside + (slot.y - goal.y) * settled,
        turn: facesAhead ? (unwound - side * (sweep - swept)) * (1 - upright) : 0,
      };
    },
  };
}
