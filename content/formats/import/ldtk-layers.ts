// What each type of LDtk's layers holds.

import { cached } from '../../data/memo.ts';
import { refuse } from '../../data/problem.ts';
import { add, type Point, subtract } from '../../math/vector.ts';
import type { CellValue, Layer, Thing, TileSheet } from './importer.ts';
import { groupsOnIn, rulesOf } from './ldtk-rules.ts';
import {
  countIn,
  type Json,
  listOf,
  numberIn,
  pairIn,
  recordFrom,
  recordsOf,
  shown,
  textOf,
} from './loose-json.ts';
import { isWall, solidityIn, terrainNamed } from './map-names.ts';
import type { Reading } from './reading.ts';
import { rectangleOf } from './shapes.ts';
import { emptyLayer, stampOf } from './stamps.ts';

export interface Definitions {
  file: string;
  gridSize: number | undefined;
  layers: Map<unknown, Json>;
  /** Each with the enum values that its tiles are tagged with, by their ids. */
  tilesets: Map<unknown, { tileset: TileSheet; tags: Map<unknown, string[]>; raw: Json }>;
  /** By their paths, so that levels share them. */
  backgrounds: Map<string, TileSheet>;
}

export const fieldsOf = ({ fieldInstances }: Json): Json =>
  recordFrom(recordsOf(fieldInstances).map((field) => [textOf(field.__identifier), field.__value ?? null]));

function thingOf(entity: Json, layer: Layer): Thing {
  const [width, height] = [numberIn(entity, 'width', 0), numberIn(entity, 'height', 0)];
  const pivot = pairIn(entity, '__pivot', [0, 0]);
  const tags = listOf(entity.__tags);
  const corner = subtract(add(pairIn(entity, 'px'), layer.grid.origin), {
    x: pivot.x * width,
    y: pivot.y * height,
  });
  const className = textOf(entity.__identifier);
  return {
    className,
    value: { key: className, label: className, names: [className, ...tags.map(textOf)], hasClass: true },
    centre: add(corner, { x: width / 2, y: height / 2 }),
    isPoint: !width && !height,
    outline: width && height ? { shapes: [rectangleOf({ ...corner, width, height })] } : undefined,
    properties: fieldsOf(entity),
    facts: { id: entity.iid, layer: layer.name, width, height, tags: tags.length > 0 && tags },
  };
}

/** Before LDtk 0.8, only the filled cells were listed, with values from 0. */
function intGridOf(raw: Json, count: number): unknown[] {
  if (raw.intGridCsv) return listOf(raw.intGridCsv);
  const filled = new Map(recordsOf(raw.intGrid).map((cell) => [cell.coordId, numberIn(cell, 'v') + 1]));
  return Array.from({ length: count }, (_, at) => filled.get(at) ?? 0);
}

function readValues(layer: Layer, raw: Json, definition: Json, reading: Reading): void {
  const { columns, rows } = layer.grid;
  const groups = new Map(
    recordsOf(definition.intGridValuesGroups).map(({ uid, identifier }) => [uid, identifier]),
  );
  const valueOf = (id: unknown, { identifier, color, groupUid }: Json = {}): CellValue => {
    const names = [identifier, id, groups.get(groupUid)].map(textOf).filter(Boolean);
    return { key: textOf(id), label: textOf(identifier), names, color: textOf(color) };
  };
  const values = new Map(
    recordsOf(definition.intGridValues).map((each, at) => [
      each.value ?? at + 1,
      valueOf(each.value ?? at + 1, each),
    ]),
  );
  layer.legend = [...values.values()];
  const cells = intGridOf(raw, columns * rows);
  if (cells.length !== columns * rows)
    refuse(`has ${cells.length} values for its ${columns} × ${rows} cells`);
  cells.forEach((id, at) => {
    if (typeof id !== 'number') refuse(`value ${at + 1} must be a number, not ${shown(id)}`);
    if (id === 0) return;
    reading.spendCells(0, 1);
    layer.cells.push({
      x: at % columns,
      y: Math.floor(at / columns),
      value: cached(values, id, () => valueOf(id)),
    });
  });
}

function tileValue(id: number, tilesetName: string, tags: string[] = []): CellValue {
  const label = tags.find((tag) => terrainNamed(tag) ?? isWall(tag)) ?? tags[0] ?? '';
  const isSolid = solidityIn(recordFrom(tags.map((tag) => [tag, true])));
  return {
    key: `${tilesetName} ${id}`,
    label,
    names: [...new Set([label, ...tags, `${id}`])].filter(Boolean),
    isSolid,
  };
}

/** A rule may nudge a tile off its cell. One of another size than the cells is placed by the layer's pivot. */
function readTiles(
  layer: Layer,
  tiles: Json[],
  definition: Json,
  set: { tileset: TileSheet; tags: Map<unknown, string[]> } | undefined,
): void {
  const { origin, cell } = layer.grid;
  const values = new Map<number, CellValue>();
  const size = set?.tileset.tile ?? cell;
  const pivot = { x: numberIn(definition, 'tilePivotX', 0), y: numberIn(definition, 'tilePivotY', 0) };
  const corner = add(origin, {
    x: pivot.x * (cell.width - size.width),
    y: pivot.y * (cell.height - size.height),
  });
  for (const tile of tiles) {
    const [pixel, source, flips] = [pairIn(tile, 'px'), pairIn(tile, 'src'), numberIn(tile, 'f', 0)];
    const id = numberIn(tile, 't', 0);
    if (layer.sort === 'tiles') {
      const value = cached(values, id, () => tileValue(id, set?.tileset.name ?? 'tile', set?.tags.get(id)));
      layer.cells.push({ x: Math.round(pixel.x / cell.width), y: Math.round(pixel.y / cell.height), value });
    }
    if (!set) continue;
    const { margin, spacing, used } = set.tileset;
    const index = (axis: keyof Point) =>
      Math.round((source[axis] - margin[axis]) / (size.width + spacing[axis]));
    const frame = { x: index('x'), y: index('y') };
    Object.assign(used!, { x: Math.max(used!.x, frame.x + 1), y: Math.max(used!.y, frame.y + 1) });
    const stamp = stampOf(
      set.tileset,
      frame,
      { ...add(corner, pixel), ...size },
      (flips & 1 ? 4 : 0) | (flips & 2),
    );
    stamp.opacity = numberIn(tile, 'a', 1);
    layer.art.push(stamp);
  }
}

function autoLayerOf(
  raw: Json,
  level: Json,
  definition: Json,
  { layers, tilesets }: Definitions,
): Layer['auto'] {
  const set = tilesets.get(raw.__tilesetDefUid);
  const source = raw.__type === 'IntGrid' ? definition : layers.get(definition.autoSourceLayerDefUid);
  const nameOf = (uid: unknown) =>
    textOf(recordsOf(level.layerInstances).find(({ layerDefUid }) => layerDefUid === uid)?.__identifier);
  if (!set || !source || rulesOf(definition).length === 0) return undefined;
  return {
    definition,
    source,
    sourcePath: nameOf(source.uid),
    tileset: set.tileset,
    tilesetDefinition: set.raw,
    yieldsTo: nameOf(definition.autoTilesKilledByOtherLayerUid) || undefined,
    seed: numberIn(raw, 'seed', 0),
    groupsOn: groupsOnIn(level, raw, definition),
  };
}

export function layerOf(raw: Json, level: Json, definitions: Definitions, reading: Reading): Layer {
  const [side, columns, rows] = [countIn(raw, '__gridSize'), countIn(raw, '__cWid'), countIn(raw, '__cHei')];
  const origin = { x: numberIn(raw, '__pxTotalOffsetX', 0), y: numberIn(raw, '__pxTotalOffsetY', 0) };
  const sort = raw.__type === 'IntGrid' ? 'values' : raw.__type === 'Entities' ? 'objects' : 'tiles';
  const definition = definitions.layers.get(raw.layerDefUid) ?? {};
  const layer: Layer = {
    ...emptyLayer(textOf(raw.__identifier), sort, {
      origin,
      cell: { width: side, height: side },
      columns,
      rows,
    }),
    isVisible: raw.visible !== false,
    opacity: numberIn(raw, '__opacity', 1),
    isDerived: raw.__type === 'AutoLayer',
    auto: autoLayerOf(raw, level, definition, definitions),
  };
  layer.things = recordsOf(raw.entityInstances).map((entity) => thingOf(entity, layer));
  const tiles = [...recordsOf(raw.autoLayerTiles), ...recordsOf(raw.gridTiles)];
  reading.spendCells(sort === 'objects' ? 0 : columns * rows, tiles.length + layer.things.length);
  if (sort === 'values') readValues(layer, raw, definition, reading);
  readTiles(layer, tiles, definition, definitions.tilesets.get(raw.__tilesetDefUid));
  return layer;
}
