// The JSON that Phaser.Curves.Path reads. Phaser passes over keys that it does not know, so the rest rides along.

import type { Cubic } from '../math/bezier.ts';
import type { Content } from '../pack/content.ts';
import { type Kinds } from '../project/kind.ts';
import { type Exporter, type ExportOptions, jsonLines } from './exporter.ts';
import { coordinates, easyCurves, isStraight, type FlownPath, routesOf } from './routes.ts';

const curveJson = (cubic: Cubic) =>
  isStraight(cubic)
    ? { type: 'LineCurve', points: coordinates(cubic[0], cubic[3]) }
    : { type: 'CubicBezierCurve', points: coordinates(...cubic) };

function pathJson({ path, progress }: FlownPath) {
  const [x, y] = coordinates(path[0]!);
  return { type: 'Path', x, y, autoClose: false, curves: easyCurves(path).map(curveJson), progress };
}

function write(content: Content, options: ExportOptions, kinds: Kinds): string {
  const { routes, ships } = routesOf(
    kinds,
    content,
    options,
    (path) => JSON.stringify(easyCurves(path).map(curveJson)).length,
  );
  const paths = routes.map(pathJson);
  const { progress: _progress, ...first } = paths[0]!;
  return `${jsonLines({ format: 'setpiece-phaser', ...first, field: options.size, paths, ships }, 2)}\n`;
}

export const phaserFormat: Exporter = {
  label: 'Phaser paths',
  summary: "Path JSON for Phaser's followers, with each ship's start time.",
  extension: 'phaser.json',
  signature: /^\{\s*"format"\s*:\s*"setpiece-phaser"/,
  takes: ['patterns', 'rounds'],
  options: ['size'],
  write,
};
