// What stays put in a room: cells, gates, wells and chests. In a run, the rooms around the ball's too.

import { templateOf } from '../../../content/kinds/dungeons/template.ts';
import { CHEST_SPRITE, ENEMY_SPRITE } from '../../../content/kinds/sprites/built-in.ts';
import { spriteOf } from '../../../content/kinds/sprites/frames.ts';
import { overlaps } from '../../../content/math/grid.ts';
import { polar, sin, TAU } from '../../../content/math/trig.ts';
import { scale, subtract } from '../../../content/math/vector.ts';
import { drawCells } from '../../core/cells-draw.ts';
import { drawDecor } from '../../core/decor-draw.ts';
import { cellCentre, gridOf } from '../../rooms/grid.ts';
import { drawGate } from '../../rooms/map-draw.ts';
import { drawBody, fitTo } from './bodies-draw.ts';
import { rolled } from './foes.ts';
import { enemyOn } from './populate.ts';
import { type Well, wellsOf } from './room.ts';
import { enemyOf, gatesOf } from './setting.ts';
import type { Chest, Journey } from './state.ts';
import { cellsInSight, isInSight, type View } from './view.ts';

/** Its rings and motes drift the way that it pulls. */
function drawWell({ screen, state, dungeon, grid }: View, { x, y, pull, reach }: Well): void {
  const { wellColor, background } = dungeon.look;
  const drift = (offset: number) => {
    const share = (state.clock / 150 + offset) % 1;
    return pull < 0 ? share : 1 - share;
  };
  screen.disc(x, y, reach, wellColor, 0.05);
  for (let ring = 0; ring < 3; ring++)
    screen.ring(x, y, reach * drift(ring / 3), 2, wellColor, 0.4 * (1 - drift(ring / 3)));
  for (let mote = 0; mote < 10; mote++) {
    const out = drift(mote * 0.37);
    const at = polar(reach * out, (mote / 10) * TAU + 2.5 * (1 - out) * (1 - out));
    screen.disc(x + at.x, y + at.y, 2, wellColor, 0.9 * (1 - out));
  }
  screen.disc(x, y, grid.cell * 0.3, pull < 0 ? wellColor : background);
  screen.ring(x, y, grid.cell * 0.3, 3, wellColor);
}

function drawChest({ screen, state, content, dungeon }: View, { x, y, status }: Chest): void {
  const { radius, sprite } = dungeon.chest;
  const art = spriteOf(content, sprite, CHEST_SPRITE);
  if (status === 'closed')
    screen.disc(x, y, radius * (1.5 + 0.12 * sin(state.tick / 12)), dungeon.look.accentColor, 0.12);
  screen.sprite(art, x, y, 0, 0, { scale: fitTo(art, radius), frame: status === 'open' ? -1 : 0 });
}

/** Enemies stand on their markers until the ball is inside. */
function drawWaiting(view: View): void {
  for (const marker of view.markers) {
    const id = enemyOn(marker);
    if (id === undefined) continue;
    const { sprite, size } = enemyOf(view.content, id);
    const [place, radius] = [cellCentre(view.grid, marker), rolled(size, 0.5)];
    if (isInSight(view, place, radius))
      drawBody(view, spriteOf(view.content, sprite, ENEMY_SPRITE), place, radius);
  }
}

export function drawRoom(view: View, chests = view.state.chests, index = view.state.run?.room ?? 0): void {
  const {
    screen,
    grid,
    zone,
    content,
    dungeon,
    state: { run },
  } = view;
  const hair = view.sight.width / content.field.width;
  drawCells(
    screen,
    grid.lines,
    { tiles: content.tiles, look: zone, cell: grid.cell, hair },
    cellsInSight(view),
  );
  drawDecor(screen, content, view.decorated, grid.cell, cellsInSight(view), false);
  for (const gate of view.gates)
    drawGate(screen, gate, grid.cell, dungeon.look.doorColor, view.state.tick, view.sight);
  for (const well of view.wells) if (isInSight(view, well, well.reach)) drawWell(view, well);
  for (const chest of chests) if (isInSight(view, chest, 2 * dungeon.chest.radius)) drawChest(view, chest);
  if (run && !run.cleared.includes(index) && !(run.isFighting && index === run.room)) drawWaiting(view);
}

/** A room is known once it, or the room before it, is clear. */
export const isKnown = (run: Journey, index: number, before: number | undefined): boolean =>
  index === run.room || run.cleared.includes(index) || run.cleared.includes(before ?? -1);

/** The other rooms that the player knows of. They are dimmed until entered, and during a fight. */
export function drawNeighbours(view: View, run: Journey): void {
  const { content, dungeon, grid, sight } = view;
  const { rooms } = view.map!;
  rooms.forEach((room, index) => {
    const { x, y } = scale(subtract(room, rooms[run.room]!), grid.cell);
    const isShown = overlaps(sight, { x, y, width: room.width * grid.cell, height: room.height * grid.cell });
    if (index === run.room || !isShown || !isKnown(run, index, room.doors[0]?.to)) return;
    view.screen.within(x, y, 1, (screen) => {
      const other: View = {
        ...view,
        screen,
        sight: { ...sight, x: sight.x - x, y: sight.y - y },
        zone: dungeon.zones[room.zoneIndex]!,
        grid: gridOf(room.rows, content.tiles, grid.cell),
        decorated: { ...room, room: templateOf(content.rooms, room) },
        markers: room.markers,
        gates: gatesOf(room, index, run),
        wells: wellsOf(room.markers, dungeon),
      };
      drawRoom(other, run.chests[index] ?? [], index);
      drawDecor(screen, content, other.decorated, grid.cell, cellsInSight(other), true);
      if (run.isFighting || !run.cleared.includes(index)) {
        const veil = cellsInSight(other);
        const [width, height] = [veil.width * grid.cell, veil.height * grid.cell];
        screen.box(
          veil.x * grid.cell + width / 2,
          veil.y * grid.cell + height / 2,
          width + 2,
          height + 2,
          dungeon.look.background,
          0.45,
        );
      }
    });
  });
}
