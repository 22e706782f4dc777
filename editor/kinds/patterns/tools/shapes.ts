// Shapes with parameters. Each is laid out along the x axis, from 0 to the length of the drag.

import { Activity, Infinity as Eight, Lasso, type LucideIcon, Rainbow, Shell, Spline } from 'lucide-react';
import type { PathPoint } from '../../../../content/kinds/patterns/schema.ts';
import { mapPath } from '../../../../content/math/bezier.ts';
import { angleOf, cos, DEGREE, polar, rotate, sin, TAU } from '../../../../content/math/trig.ts';
import { add, distance, lerp, type Point, scale, subtract } from '../../../../content/math/vector.ts';
import type { NumberRange } from '../../../ui/NumberInput.tsx';
import { corner, type PixelPath, smooth, withoutRepeats } from './path-edits.ts';

interface Parameter extends NumberRange {
  label: string;
  help: string;
  initial: number;
}

interface Shape {
  label: string;
  icon: LucideIcon;
  /** What the drag means. */
  hint: string;
  parameters: Record<string, Parameter>;
  path(length: number, values: Record<string, number>): PixelPath;
}

const shape = <Key extends string>(
  definition: Omit<Shape, 'parameters' | 'path'> & {
    parameters: Record<Key, Parameter>;
    path(length: number, values: Record<Key, number>): PixelPath;
  },
): Shape => definition;

const parameter = (
  label: string,
  help: string,
  initial: number,
  min: number,
  max: number,
  unit = '',
  whole = false,
): Parameter => ({ label, help, initial, min, max, unit, whole });

const swing = (label: string, initial: number) =>
  parameter(
    label,
    'How far it reaches to the side. Negative starts on the other side.',
    initial,
    -400,
    400,
    'px',
  );

/** Follows a smooth curve over 0..1 with evenly spaced points. */
function trace(curve: (t: number) => Point, pieces: number): PathPoint[] {
  return Array.from({ length: pieces + 1 }, (_, index) => {
    const t = index / pieces;
    return smooth(curve(t), scale(subtract(curve(t + 1e-5), curve(t - 1e-5)), 1 / (6e-5 * pieces)));
  });
}

/** Round a centre, with a point at least every quarter turn. The handles are those that fit a circle best. */
function wind(
  centre: Point,
  start: number,
  sweep: number,
  radiusFrom: number,
  radiusTo = radiusFrom,
): PathPoint[] {
  const pieces = Math.max(1, Math.ceil(Math.abs(sweep) / (TAU / 4) - 1e-9));
  const quarter = Math.abs(sweep) / pieces / 4;
  const stretch = sin(quarter) / cos(quarter) / quarter;
  const curve = (t: number) => add(centre, polar(lerp(radiusFrom, radiusTo, t), start + sweep * t));
  return trace(curve, pieces).map((point) => smooth(point, scale(point.out!, stretch)));
}

export const shapes = {
  sine: shape({
    label: 'Sine',
    icon: Spline,
    hint: 'from where the ships enter to where they leave',
    parameters: {
      waves: parameter('Waves', 'Whole swings, to both sides.', 2, 0.5, 20, '×'),
      height: swing('Height', 70),
    },
    path: (length, { waves, height }) =>
      trace((t) => ({ x: t * length, y: -height * sin(t * waves * TAU) }), Math.ceil(waves * 4)),
  }),
  spiral: shape({
    label: 'Spiral',
    icon: Shell,
    hint: 'from its centre out to where the ships join it',
    parameters: {
      turns: parameter('Turns', 'Clockwise. Negative winds the other way.', 2, -8, 8, '×'),
      inner: parameter('Inner radius', 'Where it ends, as a share of where it starts.', 25, 0, 100, '%'),
    },
    path: (length, { turns, inner }) =>
      wind({ x: 0, y: 0 }, 0, (turns || 0.01) * TAU, length, (length * inner) / 100),
  }),
  loop: shape({
    label: 'Loop',
    icon: Lasso,
    hint: 'from where the ships enter to where they leave',
    parameters: {
      loops: parameter('Loops', 'Spaced evenly along the way.', 1, 1, 8, '', true),
      radius: swing('Radius', 100),
    },
    path(length, { loops, radius }) {
      const side = Math.sign(radius) || 1;
      const circle = (index: number) =>
        wind(
          { x: (length * (index + 1)) / (loops + 1), y: -radius },
          (side * TAU) / 4,
          -side * TAU,
          Math.abs(radius),
        );
      const circles = Array.from({ length: loops }, (_, index) => circle(index));
      return withoutRepeats([corner({ x: 0, y: 0 }), ...circles.flat(), corner({ x: length, y: 0 })]);
    },
  }),
  eight: shape({
    label: 'Figure eight',
    icon: Eight,
    hint: 'from one tip of the eight to the other',
    parameters: {
      width: swing('Width', 110),
      laps: parameter('Laps', 'Times round. A half more leaves by the far tip.', 1, 0.5, 5, '×'),
    },
    path: (length, { width, laps }) =>
      trace(
        (t) => ({ x: (length * (1 - cos(t * laps * TAU))) / 2, y: -width * sin(2 * t * laps * TAU) }),
        Math.ceil(laps * 8),
      ),
  }),
  zigzag: shape({
    label: 'Zigzag',
    icon: Activity,
    hint: 'from where the ships enter to where they leave',
    parameters: {
      corners: parameter('Corners', 'Sharp turns along the way.', 4, 1, 40, '', true),
      height: swing('Height', 120),
    },
    path: (length, { corners, height }) => [
      corner({ x: 0, y: 0 }),
      ...Array.from({ length: corners }, (_, index) =>
        corner({ x: (length * (index + 0.5)) / corners, y: index % 2 ? height : -height }),
      ),
      corner({ x: length, y: 0 }),
    ],
  }),
  arc: shape({
    label: 'Arc',
    icon: Rainbow,
    hint: 'from one end of the arc to the other',
    parameters: {
      sweep: parameter(
        'Sweep',
        'How much of a circle, clockwise. Negative bulges the other way.',
        -120,
        -330,
        330,
        '°',
      ),
    },
    path(length, { sweep }) {
      if (Math.abs(sweep) < 1) return [corner({ x: 0, y: 0 }), corner({ x: length, y: 0 })];
      const half = (sweep * DEGREE) / 2;
      const centre = { x: length / 2, y: ((length / 2) * cos(half)) / sin(half) };
      return wind(centre, angleOf(scale(centre, -1)), 2 * half, length / 2 / Math.abs(sin(half)));
    },
  }),
};

export type ShapeName = keyof typeof shapes;

export interface ShapeSpec {
  name: ShapeName;
  from: Point;
  to: Point;
  values: Record<string, number>;
  /** Whether an end that is on screen gets a straight run off it. */
  ends: 'off-screen' | 'as-drawn';
}

export const initialValues = (name: ShapeName): Record<string, number> =>
  Object.fromEntries(Object.entries(shapes[name].parameters).map(([key, { initial }]) => [key, initial]));

export function shapePath({ name, from, to, values }: ShapeSpec): PixelPath {
  const direction = angleOf(subtract(to, from));
  return mapPath(shapes[name].path(distance(from, to), values), (point) =>
    add(from, rotate(point, direction)),
  );
}
