import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { packWith, packWithLane, pathOf } from '../../../tests/packs.ts';
import { createFlights } from '../../index.ts';

const FIELD = { width: 600, height: 800 };
const fly = (points, lane?, pattern?, size = FIELD) =>
  createFlights(packWithLane(points, lane, pattern), 'p', size);
const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const near = (x, y) => ({ x: expect.closeTo(x, 3), y: expect.closeTo(y, 3) });
const starts = (flights) => flights.map((flight) => flight.startSeconds);

const CHORDS = 40_000;
const between = (a, b, t) => a + (b - a) * t;

/** The reference: the path as a polyline of so many chords a segment, by de Casteljau's construction. */
function reference(path, { width, height }) {
  const at = (point, handle?) => [
    (point.x + (handle?.x ?? 0)) * width,
    (point.y + (handle?.y ?? 0)) * height,
  ];
  const casteljau = (a, b, c, d, t) => {
    const bc = between(b, c, t);
    return between(between(between(a, b, t), bc, t), between(bc, between(c, d, t), t), t);
  };
  const [xs, ys, along] = [0, 1, 2].map(() => new Float64Array((path.length - 1) * CHORDS + 1));
  [xs[0], ys[0]] = at(path[0]);
  for (let index = 1; index < path.length; index++) {
    const [from, to] = [path[index - 1], path[index]];
    const [a, b, c, d] = [at(from), at(from, from.out), at(to, to.in), at(to)];
    for (let step = 1; step <= CHORDS; step++) {
      const end = (index - 1) * CHORDS + step;
      xs[end] = casteljau(a[0], b[0], c[0], d[0], step / CHORDS);
      ys[end] = casteljau(a[1], b[1], c[1], d[1], step / CHORDS);
      along[end] = along[end - 1] + Math.sqrt((xs[end] - xs[end - 1]) ** 2 + (ys[end] - ys[end - 1]) ** 2);
    }
  }
  return { xs, ys, along, length: along.at(-1) };
}

function worstError(flight, path, size) {
  const { xs, ys, along, length } = reference(path, size);
  let worst = Math.abs(flight.length - length);
  for (let index = 0; length > 0 && index < along.length; index += 37) {
    worst = Math.max(worst, gap(flight.pointAt(along[index] / length), { x: xs[index], y: ys[index] }));
  }
  return worst;
}

describe('even speed', () => {
  test('a cubic with no handles moves 5.556 px in each of 180 steps', () => {
    const [flight] = fly([
      [0, 0],
      [800, 600],
    ]);
    for (let step = 0; step < 180; step++) {
      expect(gap(flight.poseAt(step / 60), flight.poseAt((step + 1) / 60))).toBeCloseTo(1000 / 180, 6);
    }
  });

  test('a loop, an S and a hook are within 0.001 px of the reference, on their own field and on a phone', () => {
    // oxfmt-ignore
    const paths = [
      [[-40, 400, undefined, [700, -500]], [640, 400, [-700, -500]]],
      [[640, 100, undefined, [-500, 0]], [300, 400, [200, -100], [-200, 100]], [-40, 700, [500, 0]]],
      [[300, -40], [300, 600, [0, -100], [0, 150]], [120, 500, [0, 150]]],
    ];
    for (const points of paths)
      for (const size of [FIELD, { width: 390, height: 844 }])
        expect(worstError(fly(points, {}, {}, size)[0], pathOf(points), size)).toBeLessThan(0.001);
  });

  test('so are random paths, with their cusps, loops and doubled points', () => {
    const coordinate = fc.oneof(fc.constantFrom(0, 300, -300), fc.integer({ min: -900, max: 900 }));
    const pair = fc.tuple(coordinate, coordinate);
    const point = fc.tuple(coordinate, coordinate, pair, pair);
    const isExact = (points) => worstError(fly(points)[0], pathOf(points), FIELD) < 0.001;
    fc.assert(fc.property(fc.array(point, { minLength: 2, maxLength: 6 }), isExact), {
      seed: 2,
      numRuns: 120,
    });
  });

  test('and a straight line that doubles back on itself for a moment', () => {
    const points = [
      [0, 0, undefined, [610, 0]],
      [600, 0, [-610, 0]],
    ];
    expect(worstError(fly(points)[0], pathOf(points), FIELD)).toBeLessThan(0.001);
  });
});

describe('poses', () => {
  const corner = [
    [0, 0],
    [100, 0],
    [100, 100],
  ];

  test('a corner has the heading 0° on its first leg and 90° on its second, at the ends too', () => {
    const [flight] = fly(corner);
    const degrees = [-1, 0, 0.7, 1.499, 1.501, 2.5, 3, 9].map(
      (time) => (flight.poseAt(time).heading * 180) / Math.PI,
    );
    expect(degrees).toEqual([0, 0, 0, 0, 90, 90, 90, 90].map((value) => expect.closeTo(value, 6)));
  });

  test.each([
    [
      'a cusp',
      [
        [0, 0, undefined, [100, 100]],
        [100, 0, [-100, 100]],
      ],
    ],
    [
      'a segment of no length',
      [
        [0, 0],
        [50, 50],
        [50, 50],
        [90, 0],
        [90, 0],
      ],
    ],
    ['a path of one point', [[30, 40]]],
    [
      'a path of one point twice',
      [
        [30, 40],
        [30, 40],
      ],
    ],
  ])('%s has a finite position and heading throughout', (_, points) => {
    const [flight] = fly(points);
    for (let tick = -1; tick <= 181; tick++)
      expect(Object.values(flight.poseAt(tick / 60)).every(Number.isFinite)).toBe(true);
    expect(flight.pointAt(0)).toEqual(near(points[0][0], points[0][1]));
  });

  test('progress of exactly 1, or beyond, is the last point; below 0, or NaN, the first', () => {
    const [flight] = fly([
      [0, 0, undefined, [300, 0]],
      [150, 200, [0, -90]],
    ]);
    for (const fraction of [1, 1.5, Infinity]) expect(flight.pointAt(fraction)).toEqual({ x: 150, y: 200 });
    for (const fraction of [0, -1, NaN]) expect(flight.pointAt(fraction)).toEqual({ x: 0, y: 0 });
  });

  test('scrubbing about and returning gives the same pose', () => {
    const [flight] = fly([
      [0, 0, undefined, [500, 100]],
      [300, 400, [200, 0], [-200, 0]],
      [600, 800],
    ]);
    const before = flight.poseAt(1.234);
    for (const time of [2.9, 0, 7, 1.2, -3]) flight.poseAt(time);
    expect(flight.poseAt(1.234)).toEqual(before);
  });

  test('`out` is filled in and returned', () => {
    const [flight] = fly(corner);
    const out = { x: 0, y: 0, heading: 0 };
    expect(flight.pointAt(0.25, out)).toBe(out);
    expect(out).toMatchObject(near(50, 0));
    expect(flight.poseAt(2.25, out)).toBe(out);
    expect(out).toMatchObject(near(100, 50));
  });
});

describe('another field', () => {
  const phone = { width: 390, height: 844 };

  test('keeps the relative shape and the duration, with even speed on the new lengths', () => {
    const [flight] = fly(
      [
        [0, 0],
        [600, 0],
        [600, 800],
      ],
      {},
      {},
      phone,
    );
    expect(flight.durationSeconds).toBe(3);
    expect(flight.length).toBeCloseTo(390 + 844, 6);
    expect(flight.poseAt((3 * 390) / 1234)).toMatchObject(near(390, 0));
    expect(flight.poseAt(1.5)).toMatchObject(near(390, 617 - 390));
  });

  test('"keep shape" scales evenly, and lengthens the ends so that they stay off screen', () => {
    const [flight] = fly(
      [
        [300, -40],
        [300, 400],
        [640, 400],
      ],
      {},
      { fit: 'keep-shape' },
      { width: 1600, height: 800 },
    );
    expect(flight.pointAt(0)).toEqual(near(800, -40));
    expect(flight.pointAt(1)).toEqual(near(1640, 400));
    const [slant] = fly(
      [
        [200, 300],
        [400, 500],
      ],
      {},
      { fit: 'keep-shape' },
      { width: 300, height: 800 },
    );
    expect([slant.pointAt(0), slant.pointAt(1)]).toEqual([near(100, 350), near(200, 450)]);
  });

  test('a size or an id that makes no sense is refused by name', () => {
    expect(() => fly([[0, 0]], {}, {}, { width: NaN, height: 800 })).toThrow(/width and height/);
    expect(() => createFlights(packWith({}), 'toString', FIELD)).toThrow(/no patterns\/toString/);
  });
});

describe('formations', () => {
  const down = [
    [100, 0],
    [100, 800],
  ];
  const xs = (flights, fraction) => flights.map((flight) => Math.round(flight.pointAt(fraction).x));

  test.each([
    ['together', [0, 0, 0.15, 0.15], [100, 500, 100, 500]],
    ['alternating', [0, 0.15, 0.3, 0.45], [100, 500, 100, 500]],
    ['in-turn', [0, 0.15, 0.3, 0.45], [100, 100, 500, 500]],
  ])('mirrored groups enter %s', (entry, times, sides) => {
    const flights = fly(down, { ships: 2, mirror: 'left-right', entry });
    expect(starts(flights)).toEqual(times);
    expect(xs(flights, 0)).toEqual(sides);
  });

  test('a lane starts after the one before it, or with it, and then its delay', () => {
    const lane = (rest) => ({ ships: 2, path: pathOf(down), ...rest });
    const lanes = [lane({}), lane({}), lane({ start: 'with-previous', delaySeconds: 1 })];
    expect(starts(createFlights(packWith({ patterns: { p: { lanes } } }), 'p'))).toEqual([
      0, 0.15, 0.3, 0.45, 1.3, 1.45,
    ]);
  });

  test('radial copies turn about the centre in true pixels', () => {
    const points = fly([[300, 300]], { radialCopies: 4 }).map((flight) => flight.pointAt(0));
    expect(points).toEqual([near(300, 300), near(400, 400), near(300, 500), near(200, 400)]);
  });

  test('opposite offsets at entry and exit make a funnel through one point', () => {
    const flights = fly(down, { ships: 3, entryOffset: { x: 0.1, y: 0 }, exitOffset: { x: -0.1, y: 0 } });
    expect([xs(flights, 0), xs(flights, 0.5), xs(flights, 1)]).toEqual([
      [40, 100, 160],
      [100, 100, 100],
      [160, 100, 40],
    ]);
  });

  test('a changing offset leaves a smooth point smooth', () => {
    const points = [
      [0, 0],
      [300, 400, [0, -20], [0, 200]],
      [600, 800],
    ];
    const [flight] = fly(points, { ships: 5, exitOffset: { x: 0.2, y: 0 } });
    const headings = Array.from({ length: 29_000 }, (_, step) => flight.poseAt(step / 10_000).heading);
    expect(
      Math.max(...headings.slice(1).map((heading, index) => Math.abs(heading - headings[index]))),
    ).toBeLessThan(0.05);
  });

  test('a fan turns each ship about the first point', () => {
    const ends = fly(
      [
        [300, 0],
        [300, 100],
      ],
      { ships: 3, fanDegrees: 90 },
    ).map((flight) => flight.pointAt(1));
    expect(ends).toEqual([near(400, 0), near(300, 100), near(200, 0)]);
  });

  test('a speed curve can hold a ship, and changes neither its path nor its flight time', () => {
    const speed = [
      [1 / 3, 1],
      [1 / 3, 0],
      [2 / 3, 0],
      [2 / 3, 1],
    ].map(([time, value]) => ({ time, speed: value }));
    const [held] = fly(down, { speed });
    expect([0.5, 1, 1.5, 2, 2.5, 3].map((time) => Math.round(held.poseAt(time).y))).toEqual([
      200, 400, 400, 400, 600, 800,
    ]);
    // From rest, at constant acceleration: a quarter of the way in half the time.
    const [falling] = fly(down, {
      speed: [
        { time: 0, speed: 0 },
        { time: 1, speed: 5 },
      ],
    });
    expect(falling.poseAt(1.5)).toMatchObject(near(100, 200));
    expect(falling.pointAt(0.5)).toEqual(near(100, 400));
  });
});
