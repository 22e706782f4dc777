// Between headings and directions, several times as fast as math/trig.ts, whose last bits are fixed by released
// samplers. Numbers go in and out through `compass`, since one that is passed to a function may be boxed.

import { TAU } from '../../math/trig.ts';

export const compass = { heading: 0.5, across: 0.5, down: 0.5 };

/** The same direction, from −π to π. */
export const withinHalfTurn = (radians: number): number =>
  radians > -Math.PI && radians <= Math.PI ? radians : radians - TAU * Math.floor(radians / TAU + 0.5);

export function wrapHeading(): void {
  compass.heading = withinHalfTurn(compass.heading);
}

/** Sets `across` and `down` to the cosine and the sine of `heading`, which is from −π to π. */
export function pointAlong(): void {
  const quarters = ((compass.heading * (2 / Math.PI) + 4.5) | 0) - 4;
  const x = compass.heading - quarters * (Math.PI / 2);
  const s = x * x;
  // The Taylor series, which for |x| ≤ π/4 are true to 1e-11.
  const sine =
    x + x * s * (-1 / 6 + s * (1 / 120 + s * (-1 / 5040 + s * (1 / 362_880 - s * (1 / 39_916_800)))));
  const cosine =
    1 +
    s *
      (-1 / 2 +
        s * (1 / 24 + s * (-1 / 720 + s * (1 / 40_320 + s * (-1 / 3_628_800 + s * (1 / 479_001_600))))));
  const isSwapped = (quarters & 1) === 1;
  compass.across = (isSwapped ? sine : cosine) * (1 - ((quarters + 1) & 2)) + 0;
  compass.down = (isSwapped ? cosine : sine) * (1 - (quarters & 2)) + 0;
}

/** Sets `heading` to the direction of `across` and `down`; 0 if both are 0. */
export function findHeading(): void {
  const across = Math.abs(compass.across);
  const down = Math.abs(compass.down);
  const ratio = down > across ? across / down : down / (across || 1);
  // Halving the angle twice leaves a series that is true to 1e-13.
  const half = ratio / (1 + Math.sqrt(1 + ratio * ratio));
  const x = half / (1 + Math.sqrt(1 + half * half));
  const s = x * x;
  const least =
    4 *
    x *
    (1 - s * (1 / 3 - s * (1 / 5 - s * (1 / 7 - s * (1 / 9 - s * (1 / 11 - s * (1 / 13 - s * (1 / 15))))))));
  const acute = down > across ? Math.PI / 2 - least : least;
  const angle = compass.across < 0 ? Math.PI - acute : acute;
  compass.heading = compass.down < 0 ? -angle : angle;
}

/** Sets `heading` to the direction from one place to another. */
export function aimFrom(from: { x: number; y: number }, to: { x: number; y: number }): void {
  compass.across = to.x - from.x;
  compass.down = to.y - from.y;
  findHeading();
}
