// The frames of an .aseprite file, drawn as Aseprite exports them: the visible layers, one over another.

import type AseParser from 'ase-parser';
import * as blends from 'color-blend';
import { LIMITS, TOO_DEEP } from '../../data/limits.ts';
import { refuse } from '../../data/problem.ts';
import type { Point, Size } from '../../math/vector.ts';
import { type Bitmap, clearBitmap, pngOf } from '../png.ts';
import { type AsepriteFile, parseAseprite } from './aseprite-file.ts';

type Blend = typeof blends.normal;
type Color = ReturnType<Blend>;

/**
 * @limit Pixels in the layers of all an Aseprite file's frames. Linked cels would otherwise let a small file ask
 * for any amount of work.
 */
const MOST_PIXELS = 300_000_000;
const GROUP = 1;

/** A mode that CSS lacks. Like the others, it mixes only where there is something below. */
const byChannel =
  (mix: (below: number, above: number) => number): Blend =>
  (below, above) => {
    const mixed = (key: 'r' | 'g' | 'b') =>
      above[key] + below.a * (Math.max(0, Math.min(255, mix(below[key], above[key]))) - above[key]);
    return blends.normal(below, { r: mixed('r'), g: mixed('g'), b: mixed('b'), a: above.a });
  };

/** By their numbers in the file. 0 is normal, which is most of the work and has a loop of its own. */
const BLENDS: (Blend | undefined)[] = [
  undefined,
  blends.multiply,
  blends.screen,
  blends.overlay,
  blends.darken,
  blends.lighten,
  blends.colorDodge,
  blends.colorBurn,
  blends.hardLight,
  blends.softLight,
  blends.difference,
  blends.exclusion,
  blends.hue,
  blends.saturation,
  blends.color,
  blends.luminosity,
  byChannel((below, above) => below + above),
  byChannel((below, above) => below - above),
  byChannel((below, above) => below && (255 * below) / above),
];

const colorAt = (pixels: Uint8Array, at: number, alpha: number): Color => ({
  r: pixels[at]!,
  g: pixels[at + 1]!,
  b: pixels[at + 2]!,
  a: alpha / 255,
});

/** `opacity` runs from 0 to 1. */
export function layOver(canvas: Bitmap, picture: Bitmap, corner: Point, opacity = 1, blend?: Blend): void {
  const [below, above] = [canvas.pixels, picture.pixels];
  const right = Math.min(picture.width, canvas.width - corner.x);
  const bottom = Math.min(picture.height, canvas.height - corner.y);
  for (let y = Math.max(0, -corner.y); y < bottom; y++)
    for (let x = Math.max(0, -corner.x); x < right; x++) {
      const from = (y * picture.width + x) * 4;
      const to = ((y + corner.y) * canvas.width + x + corner.x) * 4;
      const alpha = Math.round(above[from + 3]! * opacity);
      if (alpha === 0) continue;
      const total = alpha + Math.round((below[to + 3]! * (255 - alpha)) / 255);
      if (blend) {
        const { r, g, b } = blend(colorAt(below, to, below[to + 3]!), colorAt(above, from, alpha));
        below.set([r, g, b], to);
      } else
        for (let part = 0; part < 3; part++)
          below[to + part]! += Math.trunc(((above[from + part]! - below[to + part]!) * alpha) / total);
      below[to + 3] = total;
    }
}

interface Branch {
  index: number;
  layer: AseParser.Layer;
  children: Branch[];
}

/** The layers that show, the lowest first. A group stays one only if the file draws groups apart. */
function shownLayers({ layers, composesGroups }: AsepriteFile): Branch[] {
  const lists: Branch[][] = [[]];
  layers.forEach((layer, index) => {
    const { layerChildLevel: level, flags, type } = layer;
    if (level > LIMITS.depth) refuse(TOO_DEEP);
    const branch: Branch = { index, layer, children: [] };
    const list = (flags.visible && !flags.reference && lists[level]) || [];
    if (type !== GROUP || composesGroups) list.push(branch);
    lists[level + 1] = composesGroups ? branch.children : list;
  });
  return lists[0]!;
}

/** Gives what draws one frame, by its number. */
export function painterOf(file: AsepriteFile): (frame: number) => Bitmap {
  const layers = shownLayers(file);
  const depth = file.colorDepth / 8;
  let spent = 0;
  function spend(pixels: number): void {
    if ((spent += pixels) > MOST_PIXELS)
      refuse('has more than the limit of 300,000,000 pixels in the layers of all its frames');
  }

  /** `sourceOf` gives the number of the pixel in `data` that shows at a place, or −1 for none. */
  function bitmapOf(
    size: Size,
    data: Uint8Array,
    palette: (AseParser.Color | undefined)[],
    sourceOf: (x: number, y: number) => number,
  ): Bitmap {
    const bitmap = clearBitmap(size);
    const { pixels } = bitmap;
    for (let at = 0; at < size.width * size.height; at++) {
      const from = sourceOf(at % size.width, Math.floor(at / size.width)) * depth;
      if (!(from >= 0 && from + depth <= data.length)) continue;
      const color = depth === 1 ? palette[data[from]!] : undefined;
      if (color) pixels.set([color.red, color.green, color.blue, color.alpha], at * 4);
      if (depth === 1) continue;
      // Grey has one byte for all three colours.
      for (let part = 0; part < 3; part++) pixels[at * 4 + part] = data[depth === 4 ? from + part : from]!;
      pixels[at * 4 + 3] = data[from + depth - 1]!;
    }
    return bitmap;
  }

  /** The part of a cel that lies on the canvas. */
  function pictureOf(cel: AseParser.Cel, layer: AseParser.Layer, frame: number): Bitmap & Point {
    const source = file.frames[cel.link ?? frame]!.cels.find((each) => each.layerIndex === cel.layerIndex);
    const tiles = source?.tilemapMetadata;
    const tileset = tiles && file.tilesets.find(({ id }) => id === layer.tilesetIndex);
    if (tiles && !tileset?.rawTilesetData)
      refuse(`has the layer "${layer.name}", whose tiles are in another file; embed its tileset`);
    const { tileWidth: wide = 1, tileHeight: high = 1 } = tileset ?? {};
    const [x, y] = [Math.max(0, cel.xpos), Math.max(0, cel.ypos)];
    const width = Math.max(0, Math.min(file.width, cel.xpos + cel.w * wide) - x);
    const height = Math.max(0, Math.min(file.height, cel.ypos + cel.h * high) - y);
    spend(width * height + 256);

    const data: Uint8Array = cel.rawCelData ?? new Uint8Array();
    const step = tiles ? tiles.bitsPerTile / 8 : depth;
    if (data.length < cel.w * cel.h * step) refuse(`has a damaged cel in frame ${frame + 1}`);
    function pixelOfTile(across: number, down: number): number {
      const at = (Math.floor(down / high) * cel.w + Math.floor(across / wide)) * step;
      let tile = 0;
      for (let byte = Math.min(4, step) - 1; byte >= 0; byte--) tile = (tile << 8) | data[at + byte]!;
      let u = tile & tiles!.bitmaskForXFlip ? wide - 1 - (across % wide) : across % wide;
      let v = tile & tiles!.bitmaskForYFlip ? high - 1 - (down % high) : down % high;
      // The library's name for the flip along the diagonal.
      if (tile & tiles!.bitmaskFor90CWRotation) [u, v] = [v, u];
      return u < wide && v < high ? ((tile & tiles!.bitmaskForTileId) * high + v) * wide + u : -1;
    }
    const pixelOf = tiles ? pixelOfTile : (across: number, down: number) => down * cel.w + across;
    const palette = file.palettes[frame]!.map((color, at) =>
      at === file.paletteIndex && !layer.flags.background ? undefined : color,
    );
    const bitmap = bitmapOf({ width, height }, tileset?.rawTilesetData ?? data, palette, (across, down) =>
      pixelOf(across + x - cel.xpos, down + y - cel.ypos),
    );
    return { ...bitmap, x, y };
  }

  function paint(branches: Branch[], cels: Map<number, AseParser.Cel>, frame: number): Bitmap {
    spend(file.width * file.height + branches.length * 16);
    const canvas = clearBitmap(file);
    const lift = ({ index }: Branch) => cels.get(index)?.zIndex ?? 0;
    const order = branches.toSorted((a, b) => a.index + lift(a) - b.index - lift(b) || lift(a) - lift(b));
    for (const { index, layer, children } of order) {
      const cel = cels.get(index);
      if (!cel && children.length === 0) continue;
      const picture = cel ? pictureOf(cel, layer, frame) : { ...paint(children, cels, frame), x: 0, y: 0 };
      const opacity = ((cel?.opacity ?? 255) / 255) * (file.hasLayerOpacity ? layer.opacity / 255 : 1);
      layOver(canvas, picture, picture, opacity, BLENDS[layer.blendMode]);
    }
    return canvas;
  }

  return (frame) => {
    const cels = file.frames[frame]!.cels.map((cel) => [cel.layerIndex, cel] as const);
    return paint(layers, new Map(cels), frame);
  };
}

/** The first frame as a PNG, which is what a map editor takes for a tileset. Throws a PackError. */
export const asepritePng = (bytes: Uint8Array): Uint8Array => pngOf(painterOf(parseAseprite(bytes))(0));
