// A Tiled map as a level.

import { refuse } from '../../data/problem.ts';
import { add, type Box, clamp, ORIGIN, type Point, type Size } from '../../math/vector.ts';
import { OWN } from '../own-map.ts';
import type { Grid, Importer, Layer, Level, ParsedFile } from './importer.ts';
import { countIn, type Json, numberIn, recordsOf, shown, textOf } from './loose-json.ts';
import { solidityIn } from './map-names.ts';
import { checkRoomSize, naming, type Reading } from './reading.ts';
import { boundsOf, shapesOn } from './shapes.ts';
import { stemOf } from './sources.ts';
import { emptyLayer, repeated } from './stamps.ts';
import { channelsOf, NO_TINT, type Tint } from './tiled-art.ts';
import { readImage, readObjects, readTiles } from './tiled-layers.ts';
import type { LayerLook } from './tiled-objects.ts';
import { hasTerrains } from './tiled-terrains.ts';
import { jsonOf, tileFinder, tilesetIn } from './tiled-tiles.ts';
import { flagIn, propertiesIn } from './tiled-values.ts';

const LAYER_TYPES = new Map([
  ['tilelayer', { sort: 'tiles', read: readTiles }],
  ['objectgroup', { sort: 'objects', read: readObjects }],
  ['imagelayer', { sort: 'image', read: readImage }],
] as const);

/** What a group passes on to the layers in it. */
type Inherited = LayerLook & Pick<Layer, 'path' | 'isVisible' | 'opacity' | 'isSolid'>;

function inherited(raw: Json, group: Inherited | undefined): Inherited {
  const name = textOf(raw.name);
  const [red = 255, green = 255, blue = 255, alpha = 255] = channelsOf(raw.tintcolor) ?? [];
  const above = group?.tint ?? NO_TINT;
  const tint: Tint = [(above[0] * red) / 255, (above[1] * green) / 255, (above[2] * blue) / 255];
  return {
    name,
    path: group ? `${group.path}/${name}` : name,
    isVisible: (group?.isVisible ?? true) && flagIn(raw, 'visible', true),
    opacity: ((group?.opacity ?? 1) * clamp(numberIn(raw, 'opacity', 1), 0, 1) * alpha) / 255,
    isSolid: solidityIn(propertiesIn(raw)) ?? group?.isSolid,
    offset: add(group?.offset ?? ORIGIN, { x: numberIn(raw, 'offsetx', 0), y: numberIn(raw, 'offsety', 0) }),
    tint,
  };
}

function decorIn(raw: Json): Layer['decor'] {
  const properties = propertiesIn(raw);
  const isAbove = properties[`${OWN}isAbove`];
  if (typeof isAbove !== 'boolean') return undefined;
  return {
    isAbove,
    sprite: textOf(properties[`${OWN}sprite`]),
    cellSize: numberIn(properties, `${OWN}cellSize`, 0) || undefined,
    isPictures: properties[`${OWN}isPictures`] === true,
  };
}

/** In cells: that of its tiles or, if it has none, of its objects. */
function extentOf(layers: Layer[], cell: Size): Box {
  const cells = layers.flatMap((layer) => (layer.sort === 'tiles' ? layer.cells : []));
  const grid = { origin: ORIGIN, cell, columns: 0, rows: 0 };
  const corners = (): Point[] =>
    layers
      .flatMap(({ things }) => things)
      .flatMap(({ centre, outline }) => {
        const middle = { x: Math.floor(centre.x / cell.width), y: Math.floor(centre.y / cell.height) };
        if (!outline) return middle;
        const { x, y, width, height } = boundsOf(shapesOn(grid, outline).flatMap(({ points }) => points));
        const far = { x: Math.ceil(x + width) - 1, y: Math.ceil(y + height) - 1 };
        return [middle, { x: Math.floor(x), y: Math.floor(y) }, far];
      });
  const points = cells[0] ? cells : corners();
  if (!points[0]) refuse('is an infinite map with nothing in it');
  const bounds = boundsOf(points);
  return { ...bounds, width: bounds.width + 1, height: bounds.height + 1 };
}

function levelOf(raw: Json, file: string, reading: Reading): Level {
  const orientation = raw.orientation ?? 'orthogonal';
  if (orientation !== 'orthogonal')
    refuse(
      `is ${textOf(orientation).slice(0, 40) || 'of no known orientation'}; only orthogonal maps can become rooms`,
    );
  const cell = { width: countIn(raw, 'tilewidth'), height: countIn(raw, 'tileheight') };
  const { infinite, renderorder } = raw;
  const header =
    infinite === true ? undefined : { width: countIn(raw, 'width'), height: countIn(raw, 'height') };
  if (header) checkRoomSize(header.width, header.height);
  const map = { file, reading, cell, tileOf: tileFinder(recordsOf(raw.tilesets), file, reading) };
  const sources = new Map<Layer, Json>();

  function readLayer(source: Json, group?: Inherited): void {
    // The room's tilesets and tiles draw it again.
    if (`${OWN}from` in propertiesIn(source)) return;
    const look = inherited(source, group);
    if (source.type === 'group') return recordsOf(source.layers).forEach((inner) => readLayer(inner, look));
    naming(file, `layer "${look.path}"`, () => {
      const { sort, read } =
        LAYER_TYPES.get(source.type as 'tilelayer') ?? refuse(`has the unknown type ${shown(source.type)}`);
      const { offset: origin, tint: _tint, ...fields } = look;
      const layer: Layer = {
        ...emptyLayer(look.name, sort, { origin, cell, columns: 0, rows: 0 }),
        ...fields,
        className: textOf(source.class),
        decor: decorIn(source),
      };
      read(layer, { ...header, ...source, infinite, renderorder }, look, map);
      sources.set(layer, source);
    });
  }
  if (!Array.isArray(raw.layers)) refuse('has no "layers"');
  for (const layer of recordsOf(raw.layers)) readLayer(layer);

  const layers = [...sources.keys()];
  const bounds = header ? { ...ORIGIN, ...header } : extentOf(layers, cell);
  checkRoomSize(bounds.width, bounds.height);
  const origin = { x: bounds.x * cell.width, y: bounds.y * cell.height };
  const grid: Grid = { origin, cell, columns: bounds.width, rows: bounds.height };
  const area = { ...origin, width: bounds.width * cell.width, height: bounds.height * cell.height };
  for (const [layer, source] of sources) {
    layer.grid = { ...grid, origin: add(origin, layer.grid.origin) };
    if (layer.decor) Object.assign(layer, { cells: [], things: [] });
    if (layer.sort === 'image' && layer.art[0])
      layer.art = repeated(layer.art[0], area, {
        x: flagIn(source, 'repeatx'),
        y: flagIn(source, 'repeaty'),
      });
    for (const each of header ? [] : layer.cells) {
      each.x -= bounds.x;
      each.y -= bounds.y;
    }
  }
  return { type: 'level', file, name: stemOf(file), grid, layers, properties: propertiesIn(raw) };
}

function sortOf({ xml, json = {} }: ParsedFile): string {
  if (xml) return xml.name;
  if (json.type) return textOf(json.type);
  // Early releases wrote no type.
  return 'tilewidth' in json ? ('layers' in json ? 'map' : 'tileset') : '';
}

export const tiledImporter: Importer = {
  recognises: (file) => ['map', 'tileset', 'template'].includes(sortOf(file)),
  read(file, reading) {
    const raw = jsonOf(file)!;
    if (sortOf(file) === 'tileset' && hasTerrains(raw)) tilesetIn(raw, file.path, reading);
    return sortOf(file) === 'map' ? [levelOf(raw, file.path, reading)] : [];
  },
};
