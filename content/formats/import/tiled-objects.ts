// Tiled's objects, with what they inherit from their template and their tile.

import { memoByItem } from '../../data/memo.ts';
import { refuse } from '../../data/problem.ts';
import { isRecord } from '../../math/hash.ts';
import { DEGREE, rotate } from '../../math/trig.ts';
import { add, type Point } from '../../math/vector.ts';
import type { ParsedFile, Thing } from './importer.ts';
import { type Json, numberIn, recordOf, recordsOf, textOf } from './loose-json.ts';
import { naming, type Reading } from './reading.ts';
import { classOf, jsonOf, propertiesIn, type TiledTile, tileFinder } from './tiled-tiles.ts';

export interface MapContext {
  file: string;
  reading: Reading;
  tileOf(gid: number): TiledTile;
}

const templateIn = memoByItem((file: ParsedFile, reading: Reading) =>
  naming(file.path, '', () => {
    const { object, tileset } = jsonOf(file) ?? {};
    if (!isRecord(object)) refuse('is not a Tiled template');
    const gid = numberIn(object, 'gid', 0);
    return { object, tile: gid ? tileFinder(recordsOf([tileset]), file.path, reading)(gid) : undefined };
  }),
);

/** As fractions of a tile object's size. */
function anchorOf({ alignment }: TiledTile): Point {
  if (!alignment || alignment === 'unspecified') return { x: 0, y: 1 };
  return {
    x: alignment.endsWith('left') ? 0 : alignment.endsWith('right') ? 1 : 0.5,
    y: alignment.startsWith('top') ? 0 : alignment.startsWith('bottom') ? 1 : 0.5,
  };
}

function middleOf(points: Point[], axis: 'x' | 'y'): number {
  const sorted = points.map((point) => point[axis]).sort((a, b) => a - b);
  return (sorted[0]! + sorted.at(-1)!) / 2;
}

export function thingOf(own: Json, layer: string, offset: Point, map: MapContext): Thing {
  const { file, reading } = map;
  const templateFile = own.template ? reading.follow(file, textOf(own.template), 'template') : undefined;
  const template = templateFile && templateIn(templateFile, reading);
  const inherited = template?.object ?? {};
  const object = { ...inherited, ...own };
  const gid = numberIn(own, 'gid', 0);
  const tile = gid ? map.tileOf(gid) : template?.tile;

  if (tile) reading.note(file, 'tile objects become markers, without their pictures');
  const width = numberIn(object, 'width', tile?.tileset?.tile.width ?? 0);
  const height = numberIn(object, 'height', tile?.tileset?.tile.height ?? 0);
  const rotation = numberIn(object, 'rotation', 0);
  const points = recordsOf(object.polygon ?? object.polyline).map((point) => ({
    x: numberIn(point, 'x'),
    y: numberIn(point, 'y'),
  }));
  const anchor = tile ? anchorOf(tile) : { x: 0, y: 0 };
  const middle = points[0]
    ? { x: middleOf(points, 'x'), y: middleOf(points, 'y') }
    : { x: (0.5 - anchor.x) * width, y: (0.5 - anchor.y) * height };
  const position = add(offset, { x: numberIn(own, 'x', 0), y: numberIn(own, 'y', 0) });
  const name = textOf(own.name) || textOf(inherited.name);
  return {
    className: classOf(own) || classOf(inherited) || tile?.value.label || name || layer,
    centre: add(position, rotation ? rotate(middle, rotation * DEGREE) : middle),
    isPoint: !width && !height && !points[0],
    properties: { ...tile?.properties, ...propertiesIn(inherited), ...propertiesIn(own) },
    facts: {
      id: numberIn(own, 'id', 0),
      name,
      layer,
      width,
      height,
      rotation,
      tile: tile?.value.key,
      text: textOf(recordOf(object.text).text),
      [object.polygon ? 'polygon' : 'polyline']: points[0] && points,
    },
  };
}
