// A map's rooms as the editor shows them: cells, decoration and doors.

import { own } from '../../content/data/address.ts';
import { memoByItem } from '../../content/data/memo.ts';
import { INWARD } from '../../content/kinds/rooms/reach.ts';
import type { Door } from '../../content/kinds/rooms/schema.ts';
import { axisOf, doorBox, passageOf } from '../../content/kinds/rooms/shape.ts';
import { WALL } from '../../content/kinds/tiles/symbols.ts';
import { placedScene } from '../../content/kinds/tilesets/scene.ts';
import { eachCell, overlaps, sizeOf } from '../../content/math/grid.ts';
import { sin } from '../../content/math/trig.ts';
import type { Box, Point } from '../../content/math/vector.ts';
import { type Content, itemAt } from '../../content/pack/content.ts';
import { drawArt } from '../core/art-draw.ts';
import { type Screen, tinted } from '../core/screen.ts';
import { cellCentre, cellsWithin } from './grid.ts';
import { type GameMap, type MapRoom, sourceOf } from './map.ts';
import { barrierAt, isKnown, startTrail, type Trail } from './trail.ts';

/** Bars when it is shut, and a glow that pulses with the tick when it is open. */
export function drawGate(
  screen: Screen,
  gate: Door & { isOpen: boolean },
  cell: number,
  color: string,
  tick: number,
  sight: Box,
): void {
  const isAcross = axisOf(gate) === 'x';
  eachCell(doorBox(gate), (column, row) => {
    const { x, y } = cellCentre({ cell }, { x: column, y: row });
    if (!overlaps(sight, { x: column * cell, y: row * cell, width: cell, height: cell })) return;
    if (gate.isOpen) return screen.box(x, y, cell, cell, color, 0.16 + 0.07 * sin(tick / 14));
    screen.box(x, y, cell, cell, tinted(color, -0.72));
    screen.box(x, y, isAcross ? cell : cell * 0.14, isAcross ? cell * 0.14 : cell, tinted(color, -0.3));
    for (const bar of [-cell / 4, cell / 4])
      screen.box(
        x + (isAcross ? bar : 0),
        y + (isAcross ? 0 : bar),
        cell * (isAcross ? 0.2 : 0.9),
        cell * (isAcross ? 0.9 : 0.2),
        color,
      );
  });
}

/** What a lock needs, as that item's sprite. One that has none is a keyhole. */
export function drawLock(
  screen: Screen,
  pack: Content,
  needs: string,
  { x, y }: Point,
  size: number,
  color: string,
): void {
  const item = itemAt(pack, needs) as { sprite?: string; custom?: { sprite?: string } } | undefined;
  const sprite = own(pack.sprites, item?.sprite ?? item?.custom?.sprite);
  screen.disc(x, y, size * 0.7, color);
  screen.disc(x, y, size * 0.6, tinted(color, -0.85));
  if (sprite) return screen.sprite(sprite, x, y, 0, 0, { width: size * 0.9, isTile: true });
  screen.disc(x, y - size * 0.12, size * 0.2, color);
  screen.box(x, y + size * 0.15, size * 0.16, size * 0.4, color);
}

/** Points the way through a one-way door, from either side. */
export function drawArrow(
  screen: Screen,
  door: Pick<Door, 'side'> & { oneWay?: boolean },
  { x, y }: Point,
  size: number,
  color: string,
): void {
  const { x: across, y: down } = INWARD[door.side];
  const reach = door.oneWay ? -size / 2 : size / 2;
  const [dx, dy] = [across * reach, down * reach];
  screen.polygon(
    [x + dx, y + dy, x - dx - 1.3 * dy, y - dy + 1.3 * dx, x - dx + 1.3 * dy, y - dy - 1.3 * dx],
    color,
  );
}

/** All that shows of a secret door. */
export function drawCrack(screen: Screen, { x, y }: Point, cell: number, wallColor: string): void {
  // oxfmt-ignore
  const shape = [0, -9, 3, -3, 0, 0, 8, 3, 1, 3, 2, 9, -3, 1, -9, -1, -2, -2, 0, -4];
  screen.polygon(
    shape.map((at, index) => (index % 2 ? y : x) + (at * cell) / 20),
    tinted(wallColor, -0.8),
  );
}

/** The rows with a door's passage as wall. */
export const walledUp = memoByItem((door: Door, rows: readonly string[]): readonly string[] => {
  const { x, y, width, height } = passageOf(door, sizeOf(rows));
  return rows.map((row, at) =>
    at < y || at >= y + height ? row : row.slice(0, x).padEnd(x) + WALL.repeat(width) + row.slice(x + width),
  );
});

const sceneOf = /* @__PURE__ */ memoByItem((room: MapRoom, rows: readonly string[]) => {
  const { placed, drawn } = sourceOf.get(room)!;
  return placedScene(rows, room.zone, drawn, placed);
});

/**
 * Draws what is in sight of one room, with its doors as they stand for a trail. Without one, it is as if a run began
 * there. `seconds` plays the tiles' sprites.
 */
export function drawRoom(
  screen: Screen,
  pack: Content,
  map: GameMap,
  index: number,
  { isAbove = false, trail = startTrail(map, index), seconds = 0 } = {},
): void {
  const room = map.rooms[index]!;
  const { placed, grid } = sourceOf.get(room)!;
  const { cellSize: cell, look } = map.dungeon;
  const barriers = room.doors.map((door) => barrierAt(trail, index, door));
  const rows = placed.doors.reduce<readonly string[]>(
    (so, door, at) => (barriers[at] === 'secret' ? walledUp(door, so) : so),
    placed.rows,
  );
  screen.within(room.x, room.y, 1, (inside) => {
    const range = cellsWithin(grid(), inside.sight);
    const hair = inside.sight.width / pack.field.width;
    const scene = sceneOf(room, rows);
    drawArt(inside, { content: pack, scene, look: room.zone, cell, hair, seconds }, range, isAbove);
    if (isAbove) return;
    placed.doors.forEach((door, at) => {
      const { x, y, width, height } = doorBox(door);
      const middle = { x: (x + width / 2) * cell, y: (y + height / 2) * cell };
      const barrier = barriers[at];
      if (barrier === 'secret') return drawCrack(inside, middle, cell, room.zone.wallColor);
      // The stretches of a corridor are one to the player.
      if (barrier || !room.isCorridor)
        drawGate(inside, { ...door, isOpen: !barrier }, cell, look.doorColor, 0, inside.sight);
      if (barrier === 'locked') drawLock(inside, pack, door.needs!, middle, cell, look.doorColor);
      else if (door.oneWay || door.entryOnly) drawArrow(inside, door, middle, cell * 0.55, look.textColor);
    });
  });
}

/** Draws the rooms that the player knows of. With `isAbove` it draws only the decoration that lies above all that moves. */
export function drawRooms(
  screen: Screen,
  pack: Content,
  map: GameMap,
  trail: Trail,
  { isAbove = false, seconds = 0 } = {},
): void {
  const here = map.rooms[trail.room]!;
  const seen = [...map.rooms.entries()].filter(
    ([index, room]) => overlaps(room, screen.sight) && isKnown(map, trail, index),
  );
  const isLit = (room: MapRoom) => room === here || (room.isCorridor && here.isCorridor);
  const dim = isAbove ? [] : seen.filter(([, room]) => !isLit(room));
  for (const [index, { x, y, width, height }] of dim) {
    drawRoom(screen, pack, map, index, { trail, seconds });
    screen.box(x + width / 2, y + height / 2, width + 3, height + 3, map.dungeon.look.background, 0.55);
  }
  for (const [index, room] of seen)
    if (isLit(room)) drawRoom(screen, pack, map, index, { isAbove, trail, seconds });
}
