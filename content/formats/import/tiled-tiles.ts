// Tiled's tilesets, and the tile that a global id stands for.

import { memoByItem } from '../../data/memo.ts';
import { problemsOf, refuse } from '../../data/problem.ts';
import { isRecord } from '../../math/hash.ts';
import { OWN } from '../own-map.ts';
import type { CellValue, Tileset } from './importer.ts';
import { countIn, type Json, numberIn, recordFrom, recordsOf, textOf } from './loose-json.ts';
import { atlasOf, bitmapIn } from './read-png.ts';
import { naming, type Reading } from './reading.ts';
import { baseName, stemOf } from './sources.ts';
import { tiledJson } from './tiled-xml.ts';

export interface TiledTile {
  value: CellValue;
  tileset: Tileset | undefined;
  /** Its tileset as one image, if it can be had. */
  art: (() => Tileset | undefined) | undefined;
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
function solidity(properties: Json): boolean | undefined {
  for (const [key, value] of Object.entries(properties)) {
    if (![true, false, 'true', 'false'].includes(value as boolean)) continue;
    const isSet = value === true || value === 'true';
    if (/^(is_?)?(solid|wall|collides?|collision|collidable|blocked|blocking)$/i.test(key)) return isSet;
    if (/^(is_?)?(passable|walkable)$/i.test(key)) return !isSet;
  }
  return undefined;
}

export const jsonOf = memoByItem(tiledJson);

/** Packs a collection's images into one, the first time that a layer is painted with it. */
const packCollection = memoByItem(
  (tileset: Tileset, tiles: Map<number, Json>, file: string, reading: Reading) => {
    const references = [...tiles].filter(([id, { image }]) => Number.isInteger(id) && id >= 0 && image);
    const found = references.filter(([, { image }]) => reading.image(file, textOf(image)));
    if (found.length < references.length) {
      const first = textOf(references.find((each, at) => each !== found[at])![1].image);
      reading.note(
        file,
        `images that were not found are left out: ${references.length - found.length}, such as ${first}`,
      );
    }
    function leavingOut<Result>(name: string, work: () => Result): Result | undefined {
      try {
        return work();
      } catch (thrown) {
        reading.note(file, `${name.slice(0, 200)} ${problemsOf(thrown)[0]!.message}, so its art is left out`);
        return undefined;
      }
    }
    const decoder = (image: string) => () =>
      leavingOut(image, () => bitmapIn(reading.image(file, image)!, tileset.tile));
    const pictures = new Map(found.map(([id, { image }]) => [id, decoder(textOf(image))]));
    const image = found[0] && leavingOut(`"${tileset.name}"`, () => atlasOf(pictures, tileset.tile));
    return image && { ...tileset, imageName: tileset.name, image, margin: 0, spacing: 0 };
  },
);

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
  const art = () => (image ? tileset : packCollection(tileset, tiles, file, reading));
  return { tileset, art, tiles, alignment: textOf(raw.objectalignment) };
});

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

  const known = new Map<number, TiledTile>();
  function describe(id: number): TiledTile {
    const set = sets.find(({ first }) => first <= id);
    const frame = id - (set?.first ?? 0);
    const raw = set?.tiles?.get(frame) ?? {};
    const properties = propertiesIn(raw);
    const picture = textOf(raw.image).replace(/^data:[^]*/, '');
    const setName = set?.tileset?.name ?? stemOf(set?.source ?? '');
    const value = {
      key: `${frame} · ${baseName(picture || setName || 'tile')}`,
      label: classOf(raw),
      isSolid: solidity(properties),
      symbol: textOf(properties[`${OWN}symbol`]) || undefined,
      tileJson: textOf(properties[`${OWN}tile`]) || undefined,
    };
    return {
      value,
      tileset: set?.tileset,
      art: set?.art,
      frame,
      properties,
      alignment: set?.alignment ?? '',
    };
  }
  return (gid) => {
    const id = withoutFlips(gid);
    if (!known.has(id)) known.set(id, describe(id));
    return known.get(id)!;
  };
}
