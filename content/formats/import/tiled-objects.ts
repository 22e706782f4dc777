// Tiled's objects, with what they inherit from their template and their tile.

import { memoByItem } from '../../data/memo.ts';
import { refuse } from '../../data/problem.ts';
import { isRecord } from '../../math/hash.ts';
import { DEGREE, rotate } from '../../math/trig.ts';
import { add, centreOf, ORIGIN, type Point, type Size, subtract } from '../../math/vector.ts';
import type { CellValue, Outline, ParsedFile, Placement, Stamp, Thing } from './importer.ts';
import { type Json, numberIn, recordOf, recordsOf, textOf } from './loose-json.ts';
import { solidityIn } from './map-names.ts';
import { naming, type Reading } from './reading.ts';
import { boundsOf, WHOLE } from './shapes.ts';
import type { Tint } from './tiled-art.ts';
import { flipsOf, jsonOf, type TiledTile, tileFinder } from './tiled-tiles.ts';
import { classAmong, classOf, flagIn, pointsOf, propertiesIn, shapesOf } from './tiled-values.ts';

export interface MapContext {
  file: string;
  reading: Reading;
  cell: Size;
  tileOf(gid: number): TiledTile;
}

/** What a layer has from itself and its groups. */
export interface LayerLook {
  name: string;
  offset: Point;
  tint: Tint;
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

/** A tile object's picture is flipped in its box, and then turned about the object's position. */
function placementOf(tile: TiledTile, object: Json, position: Point, size: Size): Placement {
  const anchor = anchorOf(tile);
  const whole = { x: -anchor.x * size.width, y: -anchor.y * size.height, ...size };
  const box = tile.art?.fit(tile.size, whole) ?? whole;
  const rotation = numberIn(object, 'rotation', 0);
  const flips = flipsOf(numberIn(object, 'gid', 0));
  const centre = add(position, rotate(add(box, centreOf(box)), rotation * DEGREE));
  return {
    ...box,
    ...subtract(centre, centreOf(box)),
    mirrored: !!(flips & 4) !== !!(flips & 2),
    angle: rotation + (flips & 2 ? 180 : 0),
  };
}

function valueOf(className: string, name: string, tile: TiledTile | undefined, properties: Json): CellValue {
  const names = [
    ...new Set([className, name, classAmong(properties), tile?.value.label ?? ''].filter(Boolean)),
  ];
  const [isSolid, hasShapes] = [solidityIn(properties), tile?.value.hasShapes];
  const solidity = isSolid === false ? 'not solid' : isSolid || hasShapes ? 'solid' : tile ? 'picture' : '';
  const key = [...names, solidity].filter(Boolean).join(' · ');
  return { key, label: names[0] ?? '', names, isSolid, hasShapes, hasClass: !!className };
}

export function objectOf(
  own: Json,
  layer: LayerLook,
  map: MapContext,
): { thing: Thing; stamp: Stamp | undefined } {
  const { file, reading } = map;
  const templateFile = own.template ? reading.follow(file, textOf(own.template), 'template') : undefined;
  const template = templateFile && templateIn(templateFile, reading);
  const inherited = template?.object ?? {};
  const object = { ...inherited, ...own };
  const gid = numberIn(own, 'gid', 0);
  const tile = gid ? map.tileOf(gid) : template?.tile;

  // Early releases wrote no size for a tile object, or wrote 0.
  const width = numberIn(object, 'width', 0) || (tile?.size.width ?? 0);
  const height = numberIn(object, 'height', 0) || (tile?.size.height ?? 0);
  const rotation = numberIn(object, 'rotation', 0);
  const points = pointsOf(object);
  const anchor = tile ? anchorOf(tile) : ORIGIN;
  const box = points[0] ? boundsOf(points) : { x: -anchor.x * width, y: -anchor.y * height, width, height };
  const middle = add(box, centreOf(box));
  const position = add(layer.offset, { x: numberIn(own, 'x', 0), y: numberIn(own, 'y', 0) });
  const name = textOf(own.name) || textOf(inherited.name);
  const className = classOf(own) || classOf(inherited) || (tile?.className ?? '');
  const properties = { ...tile?.properties, ...propertiesIn(inherited), ...propertiesIn(own) };

  const within = tile && width && height ? placementOf(tile, object, position, { width, height }) : undefined;
  const isTiles = !!tile?.shapes[0];
  const outline: Outline = within
    ? { shapes: isTiles ? tile.shapes : WHOLE, within, isTiles }
    : { shapes: tile ? [] : shapesOf(object, position) };
  const art = within && flagIn(object, 'visible', true) && tile?.art?.artOf(tile.id, map.cell, layer.tint);
  const thing = {
    className: className || name || classAmong(properties) || layer.name,
    value: valueOf(className, name, tile, properties),
    centre: add(position, rotation ? rotate(middle, rotation * DEGREE) : middle),
    isPoint: !width && !height && !points[0],
    outline: outline.shapes[0] && outline,
    isPicture: !!tile && !className && !name && Object.keys(properties).length === 0,
    properties,
    facts: {
      id: numberIn(own, 'id', 0),
      name,
      layer: layer.name,
      width,
      height,
      rotation,
      tile: tile?.value.key.replace(/ · solid$/, ''),
      text: textOf(recordOf(object.text).text),
      [object.polygon ? 'polygon' : 'polyline']: points[0] && points,
    },
  };
  return { thing, stamp: art ? { ...within, ...art, opacity: numberIn(object, 'opacity', 1) } : undefined };
}
