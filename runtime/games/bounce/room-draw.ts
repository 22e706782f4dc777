// What stays put in a room: cells, gates, wells and chests. In a run, the rooms around the ball's too.

import { doorCentre } from '../../../content/kinds/rooms/reach.ts';
import { CHEST_SPRITE, ENEMY_SPRITE } from '../../../content/kinds/sprites/built-in.ts';
import { spriteOf } from '../../../content/kinds/sprites/frames.ts';
import { overlaps } from '../../../content/math/grid.ts';
import { polar, sin, TAU } from '../../../content/math/trig.ts';
import { scale, subtract } from '../../../content/math/vector.ts';
import { drawArt } from '../../core/art-draw.ts';
import { drawnSeconds } from '../../core/screen.ts';
import { cellCentre, gridOf } from '../../rooms/grid.ts';
import { drawArrow, drawCrack, drawGate, drawLock } from '../../rooms/map-draw.ts';
import { drawBody, fitTo } from './bodies-draw.ts';
import { rolled } from './foes.ts';
import { gatesOf } from './gates.ts';
import { enemyOn } from './populate.ts';
import { shownRows, type Well, wellsOf } from './room.ts';
import { enemyOf, sceneIn } from './setting.ts';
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

function drawGates(
  { screen, content, state, dungeon: { look }, zone, grid: { cell }, gates, map, sight }: View,
  index: number,
): void {
  for (const gate of gates) {
    const middle = scale(doorCentre(gate), cell);
    if (gate.barrier === 'secret') drawCrack(screen, middle, cell, zone.wallColor);
    // The stretches of a corridor are one to the player.
    else if (!gate.isOpen || !map?.rooms[index]!.isCorridor)
      drawGate(screen, gate, cell, look.doorColor, state.tick, sight);
    // The ball's own room has the sign already.
    if (gate.to === state.run?.room) continue;
    if (gate.barrier === 'locked') drawLock(screen, content, gate.needs!, middle, cell, look.accentColor);
    else if (gate.barrier !== 'secret' && (gate.oneWay || gate.entryOnly))
      drawArrow(screen, gate, middle, cell * 0.55, look.textColor);
  }
}

/** What the room gives hovers over its middle until it is clear. */
function drawGifts({ screen, content, state, dungeon: { look }, grid, map }: View, index: number): void {
  const { gives = [] } = map!.rooms[index]!;
  gives.forEach((item, at) => {
    const x = grid.width / 2 + (at - (gives.length - 1) / 2) * grid.cell * 1.2;
    const y = grid.height / 2 + sin(state.tick / 20 + at) * grid.cell * 0.1;
    drawLock(screen, content, item, { x, y }, grid.cell * 0.8, look.buffColor);
  });
}

export function drawRoomArt(view: View, isAbove: boolean): void {
  const { screen, content, scene, zone: look, grid, sight, state, blend } = view;
  // In steps, so that the cells' strokes can be repeated while the zoom eases.
  const hair = Math.ceil((8 * sight.width) / content.field.width) / 8;
  const seconds = drawnSeconds(state.tick, blend);
  drawArt(
    screen,
    { content, scene: scene!, look, cell: grid.cell, hair, seconds },
    cellsInSight(view),
    isAbove,
  );
}

export function drawRoom(view: View, chests = view.state.chests, index = view.state.run?.room ?? 0): void {
  const { dungeon, state } = view;
  const { run } = state;
  drawRoomArt(view, false);
  drawGates(view, index);
  for (const well of view.wells) if (isInSight(view, well, well.reach)) drawWell(view, well);
  for (const chest of chests) if (isInSight(view, chest, 2 * dungeon.chest.radius)) drawChest(view, chest);
  if (run && !run.cleared.includes(index)) drawGifts(view, index);
  if (run && !run.cleared.includes(index) && !(run.isFighting && index === run.room)) drawWaiting(view);
}

/** A room is known once it, or one that leads to it, is clear, and so is what lies down an open corridor. */
export function knownRooms({ map, neighbours = [] }: View, run: Journey): Set<number> {
  const seen = run.cleared.flatMap((index) =>
    gatesOf(map!.rooms[index]!, index, run).flatMap(({ to, barrier }) => (barrier === 'secret' ? [] : to!)),
  );
  return new Set([run.room, ...run.cleared, ...seen, ...neighbours.map(({ index }) => index)]);
}

/** The other rooms that the player knows of. They are dimmed until entered, and during a fight. */
export function drawNeighbours(view: View, run: Journey): void {
  const { content, dungeon, grid, sight } = view;
  const { rooms } = view.map!;
  const known = knownRooms(view, run);
  rooms.forEach((room, index) => {
    const { x, y } = scale(subtract(room, rooms[run.room]!), grid.cell);
    const isShown = overlaps(sight, { x, y, width: room.width * grid.cell, height: room.height * grid.cell });
    if (index === run.room || !isShown || !known.has(index)) return;
    view.screen.within(x, y, 1, (screen) => {
      // A one-way door that the ball may take is drawn open at its far end too.
      const gates = view.neighbours!.find((each) => each.index === index)?.gates ?? gatesOf(room, index, run);
      const rows = shownRows(room.rows, gates);
      const other: View = {
        ...view,
        screen,
        sight: { ...sight, x: sight.x - x, y: sight.y - y },
        zone: dungeon.zones[room.zoneIndex]!,
        grid: gridOf(rows, content.tiles, grid.cell),
        scene: sceneIn(room, content, rows),
        markers: room.markers,
        gates,
        wells: wellsOf(room.markers, dungeon),
      };
      drawRoom(other, run.chests[index] ?? [], index);
      drawRoomArt(other, true);
      if (run.isFighting || !(room.isCorridor || run.cleared.includes(index))) {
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
