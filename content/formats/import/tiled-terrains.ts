// The terrains of a Tiled tileset, each as the cases of a layout.
//
// A corner set becomes a dual grid, an edge set edges of 16, and a mixed set a blob. Each terrain is drawn against
// the one other terrain that it meets most.

import { countBy, maxBy } from 'es-toolkit';
import { blobCase, orientedCase } from '../../kinds/tilesets/layouts.ts';
import type { Terrain } from './importer.ts';
import { type Json, listOf, numberIn, recordOf, recordsOf, textOf } from './loose-json.ts';
import { NO_TINT, type TilesetArt } from './tiled-art.ts';
import { flagIn } from './tiled-values.ts';

/** Each tile has eight colours, clockwise from its top edge. They count from 1, and 0 is none. */
interface WangSet {
  names: string[];
  tiles: { id: number; colors: number[] }[];
}

/** Tiled's own limit. */
const MOST_COLORS = 254;

/** Before Tiled 1.5, its XML had one hexadecimal digit for each colour, the first the lowest. */
function colorsIn(wangid: unknown): number[] {
  const text = textOf(wangid);
  const parts = text.startsWith('0x')
    ? text
        .slice(2)
        .split('')
        .reverse()
        .map((digit) => parseInt(digit, 16))
    : text
      ? text.split(',')
      : listOf(wangid);
  return Array.from({ length: 8 }, (_, at) => Number(parts[at]) || 0);
}

function setsIn(raw: Json, tiles: Map<number, Json>): WangSet[] {
  const namesOf = (colors: unknown, fallback: string) =>
    recordsOf(colors)
      .slice(0, MOST_COLORS)
      .map(({ name }) => (textOf(name) || fallback).slice(0, 200));
  const sets = recordsOf(raw.wangsets).map((set) => ({
    names: namesOf(
      [set.colors, set.cornercolors, set.edgecolors].find((each) => listOf(each)[0]),
      textOf(set.name) || 'Terrain',
    ),
    tiles: recordsOf(set.wangtiles).map((tile) => ({
      id: numberIn(tile, 'tileid'),
      colors: colorsIn(tile.wangid),
    })),
  }));
  // Before Tiled 1.5, a tile named the terrain at its corners row by row, from 0.
  const older = [...tiles].flatMap(([id, { terrain }]) => {
    if (!terrain) return [];
    const corners = Array.isArray(terrain) ? terrain.map(textOf) : textOf(terrain).split(',');
    const [topLeft = 0, topRight = 0, bottomLeft = 0, bottomRight = 0] = corners.map(
      (each) => parseInt(each) + 1 || 0,
    );
    return { id, colors: [0, topRight, 0, bottomRight, 0, bottomLeft, 0, topLeft] };
  });
  return [...sets, { names: namesOf(raw.terrains, 'Terrain'), tiles: older }];
}

/** Where each bit of a layout's case lies among a tile's colours. */
const PLACES = { 'dual-16': [7, 1, 3, 5], 'edges-16': [0, 2, 4, 6], 'blob-47': [0, 1, 2, 3, 4, 5, 6, 7] };

function layoutOf({ tiles }: WangSet): keyof typeof PLACES {
  const uses = (parity: number) =>
    tiles.some(({ colors }) => colors.some((color, at) => color && at % 2 === parity));
  return !uses(0) ? 'dual-16' : uses(1) ? 'blob-47' : 'edges-16';
}

/** Twice the quarter turns, plus 1 if it is mirrored first. */
function waysOf(raw: Json): number[] {
  const [across, over, turned] = ['hflip', 'vflip', 'rotate'].map((key) =>
    flagIn(recordOf(raw.transformations), key),
  );
  if (turned) return across || over ? [2, 4, 6, 1, 3, 5, 7] : [2, 4, 6];
  return [...(across ? [1] : []), ...(over ? [5] : []), ...(across && over ? [4] : [])];
}

export const hasTerrains = ({ wangsets, terrains }: Json): boolean =>
  [wangsets, terrains].some((each) => listOf(each)[0]);

export function terrainsIn(raw: Json, tiles: Map<number, Json>, art: TilesetArt, file: string): Terrain[] {
  return setsIn(raw, tiles).flatMap((set) => {
    const layout = layoutOf(set);
    const places = PLACES[layout];
    const parts = set.tiles.map(({ id, colors }) => ({ id, colors: places.map((at) => colors[at]!) }));
    return set.names.flatMap((name, index): Terrain[] => {
      const color = index + 1;
      // A case says only whether a neighbour belongs, so the terrain is drawn against the one that it meets most.
      const met = parts.flatMap(({ colors }) =>
        colors.includes(color) ? colors.filter((each) => each !== color) : [],
      );
      const counts = countBy(met, (each) => each);
      const ground = maxBy(met, (each) => counts[each]!) ?? 0;
      const drawn = parts.flatMap(({ id, colors }) => {
        const serves = colors.reduce((sum, each, bit) => sum + (Number(each === color) << bit), 0);
        const isOurs = colors.every((each) => each === color || each === ground);
        const isCase = layout === 'blob-47' ? blobCase(serves) === serves : true;
        const isGround = serves === 0 && ground > 0 && layout !== 'dual-16';
        const tile = isOurs && isCase && !isGround && art.artOf(id, art.sizeOf(id), NO_TINT);
        const weight = Math.min(100_000, Math.round(100 * numberIn(tiles.get(id) ?? {}, 'probability', 1)));
        return tile ? { case: serves, art: tile, weight, mirrored: false, turns: 0 } : [];
      });
      const cases = [...drawn];
      for (const way of waysOf(raw)) {
        const [mirrored, turns] = [way % 2 > 0, way >> 1];
        const served = new Set(cases.map((each) => each.case));
        const turned = drawn.map((each) => ({
          ...each,
          case: orientedCase(layout, each.case, mirrored, turns),
          mirrored,
          turns,
        }));
        cases.push(...turned.filter((each) => !served.has(each.case)));
      }
      return drawn.some((each) => each.case > 0) ? [{ type: 'terrain', file, name, layout, cases }] : [];
    });
  });
}
