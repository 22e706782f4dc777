// One room as the rules meet it: its cells, its gates and its wells, in the room's own pixels.

import { cached, memoByItem } from '../../../content/data/memo.ts';
import { type DungeonDoor, type GeneratedDungeon } from '../../../content/kinds/dungeons/dungeon.ts';
import type { Dungeon, Zone } from '../../../content/kinds/dungeons/schema.ts';
import type { Door, Marker } from '../../../content/kinds/rooms/schema.ts';
import { doorBox, type Layout } from '../../../content/kinds/rooms/shape.ts';
import type { ArtScene } from '../../../content/kinds/tilesets/scene.ts';
import { eachCell } from '../../../content/math/grid.ts';
import { secondsOf } from '../../../content/math/time.ts';
import type { Point } from '../../../content/math/vector.ts';
import type { Content } from '../../../content/pack/content.ts';
import { cellCentre, type Grid, gridOf } from '../../rooms/grid.ts';
import { walledUp } from '../../rooms/map-draw.ts';
import type { barrierAt } from '../../rooms/trail.ts';
import type { Neighbour } from './gates.ts';
import type { Tick } from './setting.ts';
import { PLAYER } from './state.ts';

export type Gate = Door & Partial<DungeonDoor> & { isOpen: boolean; barrier?: ReturnType<typeof barrierAt> };

export interface Well extends Point {
  pull: number;
  reach: number;
}

export interface Setting {
  content: Content;
  dungeon: Dungeon;
  zone: Zone;
  /** With shut gates solid. */
  grid: Grid;
  /** Already rolled. */
  markers: Marker[];
  gates: Gate[];
  wells: Well[];
  /** Its art. */
  scene?: ArtScene;
  /** The whole dungeon, during a run. */
  map?: GeneratedDungeon;
  neighbours?: Neighbour[];
  /** When an attack is played, the only one that is used. */
  onlyAttack?: string | undefined;
}

export const wellsOf = (markers: readonly Marker[], { cellSize, wells }: Dungeon): Well[] =>
  markers
    .filter(({ type }) => type === 'well')
    .map((marker) => ({
      ...cellCentre({ cell: cellSize }, marker),
      pull: marker.pull ?? wells.pull,
      reach: marker.reach ?? wells.reach,
    }));

/** The same rows each time, since what is drawn of them is cached by their identity. */
const walledRows = memoByItem((_rows: readonly string[]) => new Map<string, readonly string[]>());

/** A secret door looks like wall until it is found. */
export function shownRows(rows: readonly string[], gates: Gate[]): readonly string[] {
  const hidden = gates.filter(({ barrier }) => barrier === 'secret');
  if (hidden.length === 0) return rows;
  const name = hidden.map((gate) => [gate.x, gate.y, gate.width]).join();
  return cached(walledRows(rows), name, () => hidden.reduce((so, gate) => walledUp(gate, so), rows));
}

/** The rows have their doors cut open already. */
export function gatedGrid(
  { tiles }: Content,
  { cellSize }: Dungeon,
  rows: readonly string[],
  gates: Gate[],
): Grid {
  const open = gridOf(shownRows(rows, gates), tiles, cellSize);
  const solid = open.solid.slice();
  for (const gate of gates)
    if (!gate.isOpen) eachCell(doorBox(gate), (x, y) => (solid[y * open.columns + x] = 1));
  return { ...open, solid };
}

export function settingIn(
  content: Content,
  dungeon: Dungeon,
  zone: Zone,
  room: Pick<Layout, 'rows' | 'markers'>,
  gates: Gate[],
): Setting {
  return {
    content,
    dungeon,
    zone,
    grid: gatedGrid(content, dungeon, room.rows, gates),
    markers: room.markers,
    gates,
    wells: wellsOf(room.markers, dungeon),
  };
}

/** Within this share of its reach a well eases off, so that the ball comes to rest and does not shiver. */
const CORE = 0.2;

/** Gravity wells bend the ball and the shots. Enemies are at home in them, and would otherwise heap up in the middle. */
export function pullToWells({ state: { bodies, projectiles }, wells }: Tick): void {
  for (const { x, y, pull, reach } of wells) {
    /** The speed gained in one tick, for each pixel of the way to the well. */
    const gain = (dx: number, dy: number) => {
      const gap = Math.sqrt(dx * dx + dy * dy);
      return (secondsOf(pull) * Math.max(0, 1 - gap / reach)) / Math.max(gap, reach * CORE);
    };
    const [dx, dy] = [x - bodies.x[PLAYER]!, y - bodies.y[PLAYER]!];
    bodies.speedX[PLAYER]! += dx * gain(dx, dy);
    bodies.speedY[PLAYER]! += dy * gain(dx, dy);
    for (const shot of projectiles) {
      const bend = secondsOf(gain(x - shot.x, y - shot.y));
      shot.speedX += (x - shot.x) * bend;
      shot.speedY += (y - shot.y) * bend;
    }
  }
}
