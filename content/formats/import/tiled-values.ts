// What Tiled's maps, layers, tiles and objects have in common: classes, properties, flags and shapes.

import { isRecord } from '../../math/hash.ts';
import { DEGREE, rotate } from '../../math/trig.ts';
import { add, distance, ORIGIN, type Point } from '../../math/vector.ts';
import type { Shape } from './importer.ts';
import { type Json, numberIn, recordFrom, recordsOf, textOf } from './loose-json.ts';
import { ellipseOf, mapShape, rectangleOf } from './shapes.ts';

/** Tiled 1.9 alone wrote `class`. */
export const classOf = (holder: Json): string => textOf(holder.type) || textOf(holder.class);

/** Games whose loader gives no classes keep them in a property. */
export const classAmong = (properties: Json): string => classOf(properties) || textOf(properties.name);

/** XML has "1" and "0" where JSON has true and false. */
export const flagIn = (holder: Json, key: string, fallback = false): boolean =>
  [true, 1, '1', 'true'].includes((holder[key] ?? fallback) as boolean);

/** In JSON, each item of a list comes with its type. */
function plainValue(value: unknown): unknown {
  if (isRecord(value)) return recordFrom(Object.entries(value).map(([key, each]) => [key, plainValue(each)]));
  if (!Array.isArray(value)) return value;
  return value.map((item) =>
    plainValue(isRecord(item) && 'type' in item && 'value' in item ? item.value : item),
  );
}

/** A list, or before Tiled 1.2 an object. */
export const propertiesIn = ({ properties }: Json): Json =>
  isRecord(properties)
    ? properties
    : recordFrom(recordsOf(properties).map(({ name, value }) => [textOf(name), plainValue(value ?? null)]));

export const pointsOf = (object: Json): Point[] =>
  recordsOf(object.polygon ?? object.polyline).map((point) => ({
    x: numberIn(point, 'x'),
    y: numberIn(point, 'y'),
  }));

/** A rectangle with round ends. */
function capsuleOf(width: number, height: number): Shape[] {
  const side = Math.min(width, height);
  const end = { width: side, height: side };
  const middle =
    width > height
      ? { x: side / 2, y: 0, width: width - side, height }
      : { x: 0, y: side / 2, width, height: height - side };
  return [
    rectangleOf(middle),
    ellipseOf({ ...ORIGIN, ...end }),
    ellipseOf({ x: width - side, y: height - side, ...end }),
  ];
}

function unturnedShapes(object: Json): Shape[] {
  const points = pointsOf(object);
  if (points[0]) {
    const isClosed = object.polygon ?? distance(points[0], points.at(-1)!) < 1;
    return points[1] ? [{ type: isClosed && points[2] ? 'polygon' : 'line', points }] : [];
  }
  const box = { ...ORIGIN, width: numberIn(object, 'width', 0), height: numberIn(object, 'height', 0) };
  if (object.point || object.text || !(box.width || box.height)) return [];
  if (!box.width || !box.height) return [{ type: 'line', points: [ORIGIN, { x: box.width, y: box.height }] }];
  return object.capsule
    ? capsuleOf(box.width, box.height)
    : [object.ellipse ? ellipseOf(box) : rectangleOf(box)];
}

/** The ground that an object without a tile covers. It turns about its position. */
export function shapesOf(object: Json, position: Point): Shape[] {
  const turn = numberIn(object, 'rotation', 0) * DEGREE;
  return unturnedShapes(object).map((shape) =>
    mapShape(shape, (point) => add(position, turn ? rotate(point, turn) : point)),
  );
}
