// A Curve2D in Godot 4's text format. The resource is the first ship's curve, and its metadata holds every ship's.

import { ORIGIN, subtract } from '../math/vector.ts';
import type { Content } from '../pack/content.ts';
import { type Kinds } from '../project/kind.ts';
import type { Exporter, ExportOptions } from './exporter.ts';
import { coordinates, easyCurves, type FlownPath, type RoutedShip, routesOf } from './routes.ts';

/** Godot joins its cached points with straight lines. At its default of 5 px they cut tight bends visibly. */
const BAKE_INTERVAL_PX = 1;

/** Without a point, GDScript would take it for an integer, and divide it as one. */
const float = (value: number): string => value.toFixed(9).replace(/(\.\d+?)0*$/, '$1');

function curveProperties({ path, progress }: FlownPath): string[] {
  // Godot logs an error whenever it samples a stretch of no length, so a ship that stands still has one point.
  const curves = easyCurves(path).filter(
    (curve) => coordinates(curve[0]).join() !== coordinates(curve[3]).join(),
  );
  // Each point is three vectors: its handle in, its handle out, and its position. Handles are relative to it.
  const points = [...curves, undefined].map((leaving, index) => {
    const arriving = curves[index - 1];
    return coordinates(
      arriving ? subtract(arriving[2], arriving[3]) : ORIGIN,
      leaving ? subtract(leaving[1], leaving[0]) : ORIGIN,
      leaving?.[0] ?? arriving?.[3] ?? path[0]!,
    );
  });
  return [
    `bake_interval = ${float(BAKE_INTERVAL_PX)}`,
    `_data = {\n"points": PackedVector2Array(${points.flat().join(', ')})\n}`,
    `point_count = ${points.length}`,
    `metadata/progress = PackedFloat32Array(${progress.join(', ')})`,
  ];
}

/** Ids are slugs, so none needs escaping. */
function shipDictionary(ship: RoutedShip): string {
  const entries = Object.entries({
    curve: `SubResource("Curve2D_${ship.path}")`,
    duration_seconds: float(ship.durationSeconds),
    facing: `"${ship.facing}"`,
    pattern: `"${ship.pattern}"`,
    sprite: `"${ship.sprite ?? ''}"`,
    start_seconds: float(ship.startSeconds),
  });
  return `{ ${entries.map(([key, value]) => `"${key}": ${value}`).join(', ')} }`;
}

function write(content: Content, options: ExportOptions, kinds: Kinds): string {
  const { routes, ships } = routesOf(
    kinds,
    content,
    options,
    (path) => coordinates(...easyCurves(path).flatMap((curve) => curve.slice(1))).join(', ').length,
  );
  const curves = routes.map(curveProperties);
  return [
    `[gd_resource type="Curve2D" load_steps=${curves.length + 1} format=3]`,
    '',
    '; Written by Setpiece. An export replaces this file.',
    '',
    ...curves.flatMap((curve, index) => [
      `[sub_resource type="Curve2D" id="Curve2D_${index}"]`,
      ...curve,
      '',
    ]),
    '[resource]',
    ...curves[0]!,
    `metadata/field = Vector2(${options.size.width}, ${options.size.height})`,
    `metadata/ships = [\n${ships.map(shipDictionary).join(',\n')}\n]`,
    '',
  ].join('\n');
}

export const godotFormat: Exporter = {
  label: 'Godot curves',
  summary: "A Curve2D resource for Godot 4's Path2D, with each ship's start time.",
  extension: 'tres',
  // Godot drops comments when it saves, so a curve that was edited there is left alone.
  signature: /^\[gd_resource [^\n]*\s+; Written by Setpiece/,
  takes: ['patterns', 'rounds'],
  options: ['size'],
  write,
};
