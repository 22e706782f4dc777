// All that a room's art depends on, and its cells as the samplers read them.

import { own } from '../../data/address.ts';
import { refuse } from '../../data/problem.ts';
import { eachCell, grown, OUTSIDE, sizeOf, symbolAt } from '../../math/grid.ts';
import type { Box, Point } from '../../math/vector.ts';
import type { Content } from '../../pack/content.ts';
import type { DungeonRoom } from '../dungeons/dungeon.ts';
import { lookOfRoom } from '../dungeons/home.ts';
import type { RoomArt } from '../dungeons/surroundings.ts';
import type { Room } from '../rooms/schema.ts';
import { type Orientation, orientRows } from '../rooms/shape.ts';
import type { ArtChoice } from '../tiles/schema.ts';

export type ArtContent = Pick<Content, 'tilesets' | 'tiles' | 'sprites'>;

/** `x` and `y` are its place on the dungeon's plane, so that patterns run on from room to room. */
export interface ArtScene extends Point, Orientation, RoomArt {
  rows: readonly string[];
  /** What gives it its decoration, and perhaps tilesets in place of the zone's. */
  template: Room | undefined;
}

/** Cells that lie alone, as in the editor. */
export const loneScene = (
  rows: readonly string[],
  { tilesets, ruleGroups }: ArtChoice,
  template?: Room,
  { mirrored, turns }: Orientation = { mirrored: false, turns: 0 },
): ArtScene => ({ rows, template, x: 0, y: 0, mirrored, turns, seed: 0, tilesets, ruleGroups, around: [] });

export type PlacedRoom = Orientation & { template: string | undefined } & Partial<
    Pick<DungeonRoom, 'rows' | 'x' | 'y' | 'art'>
  >;

/** A secret door that a game has walled up is wall on its far side too, or the art would show an edge there. */
function wallsBeyond(open: readonly string[], shown: readonly string[]): RoomArt['around'] {
  const walls: RoomArt['around'] = [];
  shown.forEach((row, y) => {
    for (let x = 0; row !== open[y] && x < row.length; x++)
      if (row[x] !== open[y]?.[x])
        eachCell(grown({ x, y, width: 1, height: 1 }, 1), (column, line) => {
          if (symbolAt(shown, column, line) === OUTSIDE) walls.push({ x: column, y: line, rows: [row[x]!] });
        });
  });
  return walls;
}

/** `rows` are the room's as they show. */
export const placedScene = (
  rows: readonly string[],
  look: ArtChoice,
  template: Room | undefined,
  placed: Omit<PlacedRoom, 'template'>,
): ArtScene => ({
  ...loneScene(rows, look, template, placed),
  x: placed.x ?? 0,
  y: placed.y ?? 0,
  ...placed.art,
  around: [...(placed.art?.around ?? []), ...wallsBeyond(placed.rows ?? rows, rows)],
});

/** Of a template as it is drawn, in the zone that first takes it; or of a generated room as it lies. */
export function sceneOf(content: Content, room: string | PlacedRoom): ArtScene {
  const templateAt = (id: string) => own(content.rooms, id) ?? refuse('does not exist', '', `rooms/${id}`);
  if (typeof room === 'string') {
    const template = templateAt(room);
    return loneScene(template.rows, lookOfRoom(content, room), template);
  }
  const template = room.template ? templateAt(room.template) : undefined;
  if (room.rows) return placedScene(room.rows, {}, template, room);
  return placedScene(orientRows(template!.rows, room), lookOfRoom(content, room.template!), template, room);
}

export const OUTSIDE_CODE = OUTSIDE.charCodeAt(0);

/** The symbols in a box of the room, row by row, as character codes. */
export interface CellWindow extends Box {
  /** With those of the rooms around it. */
  codes: Uint8Array;
  /** 1 for the room's own cells. */
  isOwn: Uint8Array;
}

export function cellWindow({ rows, around }: ArtScene, box: Box): CellWindow {
  const { x: left, y: top, width, height } = box;
  const codes = new Uint8Array(width * height).fill(OUTSIDE_CODE);
  const isOwn = new Uint8Array(width * height);
  for (const part of [...around, { x: 0, y: 0, rows }])
    for (let y = Math.max(top, part.y); y < Math.min(top + height, part.y + part.rows.length); y++) {
      const row = part.rows[y - part.y]!;
      for (let x = Math.max(left, part.x); x < Math.min(left + width, part.x + row.length); x++) {
        const code = row.charCodeAt(x - part.x);
        if (code === OUTSIDE_CODE) continue;
        const at = (y - top) * width + x - left;
        codes[at] = Math.min(code, 127);
        isOwn[at] = Number(part.rows === rows);
      }
    }
  return { ...box, codes, isOwn };
}

/** The part of a box that lies within the room. */
export function withinRoom({ rows }: ArtScene, box: Box, rim = 0): Box {
  const size = sizeOf(rows);
  const [x, y] = [Math.max(0, box.x), Math.max(0, box.y)];
  return {
    x,
    y,
    width: Math.max(0, Math.min(size.width + rim, box.x + box.width) - x),
    height: Math.max(0, Math.min(size.height + rim, box.y + box.height) - y),
  };
}

/** By character code, 1 for each of these symbols, or for each of the others. The outside counts as `outside`, or as no match. */
export function symbolTable(symbols: string, outside: string, isNot = false): Uint8Array {
  const table = new Uint8Array(128).fill(Number(isNot));
  for (const symbol of symbols) table[symbol.charCodeAt(0)] = Number(!isNot);
  table[OUTSIDE_CODE] = outside ? table[outside.charCodeAt(0)]! : 0;
  return table;
}

/** What one layer's sampler is given. */
export interface Sampling {
  scene: ArtScene;
  /** The cells whose art is wanted. */
  range: Box;
  seed: number;
  /** Where the room's first cell lies for the dice, the noise and every nth cell. */
  origin: Point;
  /** Steps left. A sampler stops once there are none. */
  budget: { left: number };
  /** Puts a frame on the cell at `x`, `y`, which may be fractions. `way` is twice the quarter turns, plus 1 if it is mirrored first. */
  put: (x: number, y: number, frame: number, way: number, by: number) => void;
}
