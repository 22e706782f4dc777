import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { CubicBezierCurve, CurvePath, Vector2 } from 'three';
import { importLibrary } from '../lab.js';
import { rounded, sideBySide, timeOf } from '../measure.js';

// Phaser's entry needs a page, and its paths do not.
const require = createRequire(import.meta.url);
const phaser = (file) => require(`../../node_modules/phaser/src/${file}.js`);

const PATHS = 16;
const CALLS = 20_000;
const CHORDS = 40_000;

/** Seven smooth points, [x, y, handleIn, handleOut], anywhere on a 600 × 800 field. */
function randomPoints({ createRng, nextRandom }, seed) {
  const rng = createRng(seed);
  const whole = (min, max) => Math.round(min + (max - min) * nextRandom(rng));
  return Array.from({ length: 7 }, () => {
    const [dx, dy] = [whole(-120, 120), whole(-120, 120)];
    return [whole(0, 600), whole(0, 800), [-dx, -dy], [dx, dy]];
  });
}

const cubicsOf = (points) =>
  points.slice(1).map(([x, y, handleIn], index) => {
    const [fromX, fromY, , out] = points[index];
    return [
      [fromX, fromY],
      [fromX + out[0], fromY + out[1]],
      [x + handleIn[0], y + handleIn[1]],
      [x, y],
    ];
  });

/** The true points at a thousand fractions of the length, by very short chords. */
function truthOf(cubics) {
  const line = cubics.flatMap(([a, b, c, d]) =>
    Array.from({ length: CHORDS + 1 }, (_, index) => {
      const [t, u] = [index / CHORDS, 1 - index / CHORDS];
      return [0, 1].map(
        (axis) => u * u * (u * a[axis] + 3 * t * b[axis]) + t * t * (3 * u * c[axis] + t * d[axis]),
      );
    }),
  );
  let length = 0;
  const reached = line.map(
    ([x, y], at) => (length += at && Math.hypot(x - line[at - 1][0], y - line[at - 1][1])),
  );
  let at = 1;
  return Array.from({ length: 1000 }, (_, index) => {
    const fraction = (index + 0.5) / 1000;
    while (reached[at] < fraction * length) at++;
    const share = (fraction * length - reached[at - 1]) / (reached[at] - reached[at - 1]);
    const [x, y] = line[at - 1].map((from, axis) => from + (line[at][axis] - from) * share);
    return { fraction, x, y };
  });
}

/** The same path in each library, with a vector for it to fill in. */
function sidesOf({ createFlights, packWithLane }, points) {
  const [Path, Bezier, Vector] = ['curves/path/Path', 'curves/CubicBezierCurve', 'math/Vector2'].map(phaser);
  const path = new Path();
  const curves = new CurvePath();
  for (const cubic of cubicsOf(points)) {
    path.add(new Bezier(cubic.flat()));
    curves.add(new CubicBezierCurve(...cubic.map((each) => new Vector2(...each))));
  }
  return {
    Setpiece: [createFlights(packWithLane(points), 'p')[0], new Vector()],
    Phaser: [path, new Vector()],
    'three.js': [curves, new Vector2()],
  };
}

// Each side has a loop of its own, so that the engine optimises it for that side alone.
const LOOPS = {
  Setpiece(flight, out, fractions) {
    let sum = 0;
    for (let at = 0; at < fractions.length; at++) sum += flight.pointAt(fractions[at], out).x + out.y;
    return sum;
  },
  Phaser(path, out, fractions) {
    let sum = 0;
    for (let at = 0; at < fractions.length; at++) sum += path.getPoint(fractions[at], out).x + out.y;
    return sum;
  },
  'three.js'(curves, out, fractions) {
    let sum = 0;
    for (let at = 0; at < fractions.length; at++) sum += curves.getPoint(fractions[at], out).x + out.y;
    return sum;
  },
};

export async function* measure() {
  const library = await importLibrary();
  const points = Array.from({ length: PATHS }, (_, seed) => randomPoints(library, seed));
  const paths = points.map((each) => sidesOf(library, each));
  const names = Object.keys(LOOPS);

  const errors = Object.fromEntries(names.map((name) => [name, 0]));
  points.forEach((each, index) => {
    for (const { fraction, x, y } of truthOf(cubicsOf(each)))
      for (const name of names) {
        const [path, out] = paths[index][name];
        LOOPS[name](path, out, Float64Array.of(fraction));
        errors[name] = Math.max(errors[name], Math.hypot(out.x - x, out.y - y));
      }
  });
  yield { work: 'The greatest error of a point', unit: 'px', figures: errors, target: { atMost: 0.001 } };

  const rng = library.createRng(1);
  const orders = {
    'in order, as a ship flies': Float64Array.from({ length: CALLS }, (_, at) => (at % 200) / 200),
    'at random': Float64Array.from({ length: CALLS }, () => library.nextRandom(rng)),
  };
  for (const [order, fractions] of Object.entries(orders)) {
    const sums = paths.map((path) => LOOPS.Setpiece(...path.Setpiece, fractions));
    const side = (name) => () =>
      paths.map((path, index) => {
        let sum;
        const ms = timeOf(() => (sum = LOOPS[name](...path[name], fractions)));
        assert.ok(Math.abs(sum - sums[index]) / CALLS < 1);
        return (ms * 1e6) / CALLS;
      });
    const figures = await sideBySide(8, Object.fromEntries(names.map((name) => [name, side(name)])));
    yield {
      work: `A point on a path of six segments, ${order}`,
      unit: 'ns',
      figures,
      ratio: figures.Phaser / figures.Setpiece,
      target: { atLeast: 7 },
      note: `${rounded(figures['three.js'] / figures.Setpiece)}× three.js.`,
    };
  }
}
