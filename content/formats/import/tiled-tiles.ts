// Tiled's tilesets, and the tile that a global id stands for.
import { isRecord } from '../../math/hash.ts';
import { memoByItem } from '../../pack/memo.ts';
import { refuse } from '../../pack/problem.ts';
import { OWN } from '../own-map.ts';
import type { CellValue, Tileset } from './importer.ts';
import { countIn, type Json, numberIn, recordFrom, recordsOf, textOf } from './loose-json.ts';
import { naming, type Reading } from './reading.ts';
import { stemOf } from './sources.ts';
import { tiledJson } from './tiled-xml.ts';

export interface Tile {
  value: CellValue;
  tileset: Tileset | undefined;
  frame: number;
  properties: Json;
  /** Which point of a tile object its position is, such as "bottomleft". */
  alignment: string;
}

/** The four high bits are flips and a hexagonal turn. */
export const withoutFlips = (gid: number): number => gid & 0x0fff_ffff;

export const flipsOf = (gid: number): number => gid >>> 29;

/** Tiled 1.9 alone wrote `class`. */
export const classOf = (holder: Json): string => textOf(holder.type) || textOf(holder.class);

/** A list, or before Tiled 1.2 an object. */
export const propertiesIn = ({ properties }: Json): Json =>
  isRecord(properties)
    ? properties
    : recordFrom(recordsOf(properties).map(({ name, value }) => [textOf(name), value ?? null]));

/** By the properties that games commonly use for it. */
export function solidity(properties: Json): boolean | undefined {
  for (const [key, value] of Object.entries(properties)) {
    if (![true, false, 'true', 'false'].includes(value as boolean)) continue;
    const isSet = value === true || value === 'true';
    if (/^(is_?)?(solid|wall|collides?|collision|collidable|blocked|blocking)$/i.test(key)) return isSet;
    if (/^(is_?)?(passable|walkable)$/i.test(key)) return !isSet;
  }
  return undefined;
}

export const jsonOf = memoByItem(tiledJson);

const tilesetIn = memoByItem((raw: Json, file: string, reading: Reading) => {
  const image = textOf(raw.image);
  const name = textOf(raw.name) || stemOf(file);
  const tileset: Tileset = {
    name,
    imageName: image.startsWith('data:') ? name : image,
    image: reading.image(file, image),
    tile: { width: countIn(raw, 'tilewidth'), height: countIn(raw, 'tileheight') },
    margin: numberIn(raw, 'margin', 0),
    spacing: numberIn(raw, 'spacing', 0),
  };
  if (tileset.image && raw.transparentcolor)
    reading.note(file, `the transparent colour of "${name}" is not applied; give its image an alpha channel`);
  const tiles = new Map(recordsOf(raw.tiles).map((tile) => [numberIn(tile, 'id'), tile]));
  return { tileset, tiles, alignment: textOf(raw.objectalignment) };
});

/** A map and each template number their tiles for themselves, from the `firstgid` of each of their tilesets. */
export function tileFinder(references: Json[], file: string, reading: Reading): (gid: number) => Tile {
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

  const known = new Map<number, Tile>();
  function describe(id: number): Tile {
    const set = sets.find(({ first }) => first <= id);
    const frame = id - (set?.first ?? 0);
    const raw = set?.tiles?.get(frame) ?? {};
    const properties = propertiesIn(raw);
    const value = {
      key: `${set?.tileset?.name ?? (stemOf(set?.source ?? '') || 'tile')} ${frame}`,
      label: classOf(raw),
      isSolid: solidity(properties),
      symbol: textOf(properties[`${OWN}symbol`]) || undefined,
      tileJson: textOf(properties[`${OWN}tile`]) || undefined,
    };
    return { value, tileset: set?.tileset, frame, properties, alignment: set?.alignment ?? '' };
  }
  return (gid) => {
    const id = withoutFlips(gid);
    if (!known.has(id)) known.set(id, describe(id));
    return known.get(id)!;
  };
}
