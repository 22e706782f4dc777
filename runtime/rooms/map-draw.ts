// A room of a map as the editor shows it: cells, decoration and doors.

import type { Door } from '../../content/kinds/rooms/schema.ts';
import { axisOf, doorBox } from '../../content/kinds/rooms/shape.ts';
import { eachCell, overlaps } from '../../content/math/grid.ts';
import { sin } from '../../content/math/trig.ts';
import type { Box } from '../../content/math/vector.ts';
import type { Content } from '../../content/pack/content.ts';
import { drawCells } from '../core/cells-draw.ts';
import { drawDecor } from '../core/decor-draw.ts';
import { type Screen, tinted } from '../core/screen.ts';
import { cellCentre, cellsWithin } from './grid.ts';
import { type GameMap, sourceOf } from './map.ts';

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

/** Draws what is in sight of one room. With `isAbove` it draws only the decoration that lies above all that moves. */
export function drawRoom(
  screen: Screen,
  pack: Content,
  { dungeon, rooms }: GameMap,
  index: number,
  { isShut = false, isAbove = false } = {},
): void {
  const room = rooms[index];
  if (!room || !overlaps(room, screen.sight)) return;
  const { placed, drawn, grid } = sourceOf.get(room)!;
  const cell = dungeon.cellSize;
  screen.within(room.x, room.y, 1, (inside) => {
    const range = cellsWithin(grid(), inside.sight);
    const hair = inside.sight.width / pack.field.width;
    if (!isAbove) drawCells(inside, placed.rows, { tiles: pack.tiles, look: room.zone, cell, hair }, range);
    drawDecor(inside, pack, drawn && { ...placed, room: drawn }, cell, range, isAbove);
    for (const door of isAbove ? [] : placed.doors) {
      const isOpen = !isShut && door.to !== undefined;
      drawGate(inside, { ...door, isOpen }, cell, dungeon.look.doorColor, 0, inside.sight);
    }
  });
}
