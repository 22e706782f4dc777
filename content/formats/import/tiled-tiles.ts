// Tiled's tilesets, and the tile that a global id stands for.

import { cached, memoByItem } from '../../data/memo.ts';
import { refuse } from '../../data/problem.ts';
import { isRecord } from '../../math/hash.ts';
import { ORIGIN, type Size } from '../../math/vector.ts';
import { OWN } from '../own-map.ts';
import type { CellValue, Shape } from './importer.ts';
import { countIn, type Json, numberIn, recordOf, recordsOf, textOf } from './loose-json.ts';
import { solidityIn } from './map-names.ts';
import { naming, type Reading } from './reading.ts';
import { mapShape } from './shapes.ts';
import { baseName, stemOf } from './sources.ts';
import { TilesetArt } from './tiled-art.ts';
import { terrainsIn } from './tiled-terrains.ts';
import { classAmong, classOf, propertiesIn, shapesOf } from './tiled-values.ts';
import { tiledJson } from './tiled-xml.ts';

export interface TiledTile {
  value: CellValue;
  /** Nothing if its tileset is missing. */
  art: TilesetArt | undefined;
  id: number;
  className: string;
  size: Size;
  /** Its collision shapes, in fractions of its size. */
  shapes: Shape[];
  properties: Json;
  /** Which point of a tile object its position is, such as "bottomleft". */
  alignment: string;
}

/** The four high bits are flips and a hexagonal turn. */
export const withoutFlips = (gid: number): number => gid & 0x0fff_ffff;

export const flipsOf = (gid: number): number => gid >>> 29;

export const jsonOf = memoByItem(tiledJson);

/** Before Tiled 1.2, tiles were keyed by their ids, and their properties stood apart. */
function tilesIn({ tiles, tileproperties }: Json): Map<number, Json> {
  const entries = isRecord(tiles)
    ? Object.entries(tiles).map(([id, tile]) => ({ ...recordOf(tile), id }))
    : recordsOf(tiles);
  const byId = new Map<number, Json>(entries.map((tile) => [numberIn(tile, 'id'), tile]));
  for (const [key, properties] of Object.entries(recordOf(tileproperties))) {
    const id = numberIn({ id: key }, 'id');
    byId.set(id, { ...byId.get(id), properties });
  }
  return byId;
}

export const tilesetIn = memoByItem((raw: Json, file: string, reading: Reading) => {
  const tiles = tilesIn(raw);
  const art = new TilesetArt(raw, tiles, file, reading);
  reading.terrains.push(...terrainsIn(raw, tiles, art, file));
  return { art, tiles, alignment: textOf(raw.objectalignment) };
});

/** A tile's collision shapes may say what it is in its place. */
function collisionOf(tile: Json, { width, height }: Size) {
  const objects = recordsOf(recordOf(tile.objectgroup).objects).filter(
    (object) => solidityIn(propertiesIn(object)) !== false,
  );
  const shapes = objects
    .flatMap((object) => shapesOf(object, { x: numberIn(object, 'x', 0), y: numberIn(object, 'y', 0) }))
    .map((shape) =>
      mapShape(shape, ({ x, y }) => (width && height ? { x: x / width, y: y / height } : ORIGIN)),
    );
  const [label = '', other] = new Set(objects.map((object) => classOf(object) || textOf(object.name)));
  return { shapes, label: other === undefined ? label : '' };
}

/** A map and each template number their tiles for themselves, from the `firstgid` of each of their tilesets. */
export function tileFinder(references: Json[], file: string, reading: Reading): (gid: number) => TiledTile {
  const sets = references
    .map((reference) => {
      const source = textOf(reference.source);
      const first = countIn(reference, 'firstgid');
      if (!source) return { first, source, ...tilesetIn(reference, file, reading) };
      // The tileset for automapping rules is built into Tiled.
      const opened = /^(qrc)?:\//.test(source) ? undefined : reading.follow(file, source, 'tileset');
      const read =
        opened &&
        naming(opened.path, '', () =>
          tilesetIn(jsonOf(opened) ?? refuse('is not a Tiled tileset'), opened.path, reading),
        );
      return { first, source, ...read };
    })
    .sort((a, b) => b.first - a.first);

  function describe(gid: number): TiledTile {
    const set = sets.find(({ first }) => first <= gid);
    const id = gid - (set?.first ?? 0);
    const raw = set?.tiles?.get(id) ?? {};
    const properties = propertiesIn(raw);
    const picture = textOf(raw.image).replace(/^data:[^]*/, '');
    const setName = set?.art?.name ?? stemOf(set?.source ?? '');
    const size = set?.art?.sizeOf(id) ?? { width: 0, height: 0 };
    const collision = collisionOf(raw, size);
    const label = classOf(raw) || classAmong(properties) || collision.label;
    const [isSolid, hasShapes] = [solidityIn(properties), collision.shapes.length > 0];
    const value = {
      key: `${id} · ${baseName(picture || setName || 'tile')}${isSolid || hasShapes ? ' · solid' : ''}`,
      label,
      names: [label, `${id}`].filter(Boolean),
      isSolid,
      hasShapes,
      symbol: textOf(properties[`${OWN}symbol`]) || undefined,
      tileJson: textOf(properties[`${OWN}tile`]) || undefined,
    };
    // Rooms with other tiles number them differently.
    if (value.symbol) value.key = value.symbol;
    return {
      value,
      art: set?.art,
      id,
      size,
      shapes: collision.shapes,
      properties,
      alignment: set?.alignment ?? '',
      className: classOf(raw),
    };
  }
  const known = new Map<number, TiledTile>();
  return (gid) =>
    known.get(withoutFlips(gid)) ?? cached(known, withoutFlips(gid), () => describe(withoutFlips(gid)));
}
