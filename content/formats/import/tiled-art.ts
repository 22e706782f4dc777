// The images of Tiled's tilesets, and where Tiled draws a tile.

import { LIMITS } from '../../data/limits.ts';
import { cached } from '../../data/memo.ts';
import { unlessRefused } from '../../data/problem.ts';
import { imageSize } from '../../kinds/sprites/sheet.ts';
import { type Box, ORIGIN, type Point, type Size } from '../../math/vector.ts';
import { OWN } from '../own-map.ts';
import { type Bitmap, clearBitmap, copyPixels, pngOf } from '../png.ts';
import type { TileSheet } from './importer.ts';
import { countIn, type Json, numberIn, recordOf, textOf } from './loose-json.ts';
import { type Reading } from './reading.ts';
import { stemOf } from './sources.ts';
import { cropped, redrawn, wholeImage } from './stamps.ts';
import { propertiesIn } from './tiled-values.ts';

/** Red, green and blue, from 0 to 1, by which a layer's pixels are multiplied. */
export type Tint = readonly [number, number, number];

export const NO_TINT: Tint = [1, 1, 1];

export interface TileArt {
  tileset: TileSheet;
  frame: number;
}

/** "#rrggbb" or "#aarrggbb", as red, green, blue and alpha from 0 to 255. */
export function channelsOf(color: unknown): number[] | undefined {
  const [, alpha = 'ff', ...rest] = /^#?(\w\w)?(\w\w)(\w\w)(\w\w)$/.exec(textOf(color)) ?? [];
  const channels = [...rest, alpha].map((hex) => parseInt(hex, 16));
  return channels.length === 4 && !channels.includes(NaN) ? channels : undefined;
}

/** Tiled makes the transparent colour clear when it loads an image, and tints as it draws. */
export function recoloured(
  reading: Reading,
  file: string,
  tileset: TileSheet,
  clear: unknown,
  tint: Tint,
): TileSheet {
  const key = channelsOf(clear);
  if (!key && tint.every((share) => share === 1)) return tileset;
  function draw(bitmap: Bitmap): Bitmap {
    const pixels = bitmap.pixels.slice();
    for (let at = 0; at < pixels.length; at += 4) {
      if (key && pixels[at] === key[0] && pixels[at + 1] === key[1] && pixels[at + 2] === key[2])
        pixels.fill(0, at, at + 4);
      for (let channel = 0; channel < 3; channel++)
        pixels[at + channel] = Math.round(pixels[at + channel]! * tint[channel]!);
    }
    return { ...bitmap, pixels };
  }
  return redrawn(reading, tileset, draw, (fault) =>
    reading.note(
      file,
      `the image ${tileset.imageName} ${fault}, so its ${key ? 'transparent colour' : 'tint'} is not applied`,
    ),
  );
}

/** One image cut into a grid, or a collection in which each tile has an image or a part of one. */
export class TilesetArt {
  readonly name: string;
  readonly offset: Point;
  private readonly raw: Json;
  private readonly tiles: Map<number, Json>;
  private readonly file: string;
  private readonly reading: Reading;
  private readonly sheet: TileSheet | undefined;
  private readonly packs = new Map<string, Map<number, TileArt>>();
  private readonly singles = new Map<number, TileSheet>();
  private readonly tinted = new Map<TileSheet, Map<string, TileSheet>>();

  constructor(raw: Json, tiles: Map<number, Json>, file: string, reading: Reading) {
    const offset = recordOf(raw.tileoffset);
    this.name = textOf(raw.name) || stemOf(file);
    this.offset = { x: numberIn(offset, 'x', 0), y: numberIn(offset, 'y', 0) };
    [this.raw, this.tiles, this.file, this.reading] = [raw, tiles, file, reading];
    this.sheet = raw.image ? this.sheetOf() : undefined;
  }

  private sheetOf(): TileSheet {
    const { raw, name } = this;
    const [margin, spacing] = [numberIn(raw, 'margin', 0), numberIn(raw, 'spacing', 0)];
    const {
      [`${OWN}sprite`]: id,
      [`${OWN}fields`]: json,
      [`${OWN}isRedrawn`]: isRedrawn,
    } = propertiesIn(raw);
    return {
      ...wholeImage(this.reading, this.file, textOf(raw.image)),
      name,
      tile: { width: countIn(raw, 'tilewidth'), height: countIn(raw, 'tileheight') },
      margin: { x: margin, y: margin },
      spacing: { x: spacing, y: spacing },
      sprite: json
        ? { id: textOf(id), json: textOf(json), isRedrawn: !!isRedrawn, columns: countIn(raw, 'columns') }
        : undefined,
    };
  }

  /** A collection's tile, within its image. Without the image, it is as large as the tileset says. */
  private partOf(tile: Json): Box {
    const whole = imageSize(this.reading.image(this.file, textOf(tile.image)).image);
    const length = (key: 'width' | 'height') =>
      Math.round(
        numberIn(
          tile,
          key,
          whole?.[key] ?? numberIn(tile, `image${key}`, numberIn(this.raw, `tile${key}`, 0)),
        ),
      );
    const [x, y] = [Math.round(numberIn(tile, 'x', 0)), Math.round(numberIn(tile, 'y', 0))];
    return { x, y, width: length('width'), height: length('height') };
  }

  sizeOf(id: number): Size {
    return this.sheet?.tile ?? this.partOf(this.tiles.get(id) ?? {});
  }

  /** A collection's tiles of one size as one sheet, in the order of their ids. Any that cannot be read stays apart. */
  private pack(size: Size): Map<number, TileArt> {
    const { width, height } = size;
    const all = [...this.tiles]
      .map(([id, tile]) => ({
        id,
        part: this.partOf(tile),
        ...this.reading.image(this.file, textOf(tile.image)),
      }))
      .filter(
        ({ image, part }) =>
          image && part.width === width && part.height === height && Math.min(part.x, part.y) >= 0,
      )
      .sort((a, b) => a.id - b.id);
    const columns = Math.min(Math.ceil(Math.sqrt(all.length)), Math.floor(LIMITS.imageSide / width));
    const chosen = all.slice(0, columns * Math.floor(LIMITS.imageSide / height));
    const frames = new Map<number, TileArt>();
    if (!chosen[0]) return frames;
    const atlas = clearBitmap({
      width: columns * width,
      height: Math.ceil(chosen.length / columns) * height,
    });
    const { name } = this;
    const tileset: TileSheet = {
      name,
      imageName: name,
      image: undefined,
      tile: { width, height },
      margin: ORIGIN,
      spacing: ORIGIN,
    };
    chosen.forEach(({ id, image, part }, frame) =>
      unlessRefused(() => {
        const corner = { x: (frame % columns) * width, y: Math.floor(frame / columns) * height };
        copyPixels(this.reading.bitmap(image!), part, atlas, corner);
        frames.set(id, { tileset, frame });
      }),
    );
    tileset.image = pngOf(atlas);
    return frames;
  }

  private untinted(id: number, cell: Size): TileArt {
    if (this.sheet) return { tileset: this.sheet, frame: id };
    const tile = this.tiles.get(id);
    const part = this.partOf(tile ?? {});
    const isCell = part.width === cell.width && part.height === cell.height;
    const packed =
      isCell && cached(this.packs, `${cell.width} ${cell.height}`, () => this.pack(cell)).get(id);
    if (packed) return packed;
    const tileset = cached(this.singles, tile?.image ? id : -1, () => {
      const whole = wholeImage(this.reading, this.file, textOf(tile?.image));
      return tile?.image ? cropped(this.reading, whole, part) : { ...whole, name: this.name };
    });
    return { tileset, frame: 0 };
  }

  /** A collection's tiles that fill a cell share a sheet, so that they can be painted with. Each other has a sprite of its own. */
  artOf(id: number, cell: Size, tint: Tint): TileArt {
    const { tileset, frame } = this.untinted(id, cell);
    const clear = (this.sheet ? this.raw : this.tiles.get(id))?.transparentcolor;
    const byTint = cached(this.tinted, tileset, () => new Map());
    const make = () => recoloured(this.reading, this.file, tileset, clear, tint);
    return { tileset: cached(byTint, tint.join(), make), frame };
  }

  /** Where a tile is drawn in a box: all of it, or as much as keeps its proportions, and moved by the tileset's offset. */
  fit(size: Size, box: Box): Box {
    let [across, down] = [box.width / (size.width || 1), box.height / (size.height || 1)];
    if (this.raw.fillmode === 'preserve-aspect-fit') across = down = Math.min(across, down);
    const [width, height] = [(size.width || 1) * across, (size.height || 1) * down];
    return {
      x: box.x + (box.width - width) / 2 + this.offset.x * across,
      y: box.y + (box.height - height) / 2 + this.offset.y * down,
      width,
      height,
    };
  }

  /** In a tile layer, a tile stands on the bottom left corner of its cell, also when `isOnSide` swaps its axes. */
  boxIn(size: Size, cell: Box, isOnSide: boolean): Box {
    const { width, height } = this.raw.tilerendersize === 'grid' ? cell : size;
    const shift = isOnSide ? (height - width) / 2 : 0;
    return this.fit(size, { x: cell.x + shift, y: cell.y + cell.height - height + shift, width, height });
  }
}
