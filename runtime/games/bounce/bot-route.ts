// Where a bot wants the ball to go, and the way there.

import type { GeneratedDungeon } from '../../../content/kinds/dungeons/dungeon.ts';
import { doorCentre, INWARD, thresholdOf } from '../../../content/kinds/rooms/reach.ts';
import { add, distance, mix, type Point, scale } from '../../../content/math/vector.ts';
import {
  cellCentre,
  clearOfWalls,
  type Grid,
  hasClearWay,
  isSolid,
  tileAt,
  tileIn,
} from '../../rooms/grid.ts';
import { nextDoor } from '../../rooms/trail.ts';
import { trailOf } from './gates.ts';
import type { Setting } from './room.ts';
import { roomsBefore } from './run.ts';
import { type BounceState, type Journey, placeOf, PLAYER } from './state.ts';

/** How far along its way, in cells, a bot looks for the next place to aim at. */
const SIGHT_CELLS = 14;

const STEPS = Object.values(INWARD);

function crossesHazard(grid: Grid, from: Point, to: Point): boolean {
  const samples = Math.ceil((3 * distance(from, to)) / grid.cell);
  for (let at = 2; at < samples; at++) {
    const { x, y } = mix(from, to, at / samples);
    if (tileAt(grid, x, y)?.damage) return true;
  }
  return false;
}

/** The shortest way to the nearest goal, by the centres of cells; round hazards if it can be. Empty if there is none. */
function wayTo(grid: Grid, from: Point, goals: Point[], fearsHazards = true): Point[] {
  // Cells are numbered with a rim, in which the ball lies as it passes a gate.
  const stride = grid.columns + 2;
  const cellOf = ({ x, y }: Point) =>
    (Math.floor(y / grid.cell) + 1) * stride + Math.floor(x / grid.cell) + 1;
  const placeIn = (cell: number): Point => ({ x: (cell % stride) - 1, y: Math.floor(cell / stride) - 1 });
  const wanted = new Map(goals.map((goal) => [cellOf(goal), goal]));
  const cameFrom = new Map([[cellOf(from), -1]]);
  for (const cell of cameFrom.keys()) {
    const goal = wanted.get(cell);
    if (goal) {
      const way = [goal];
      for (let at = cameFrom.get(cell)!; at >= 0; at = cameFrom.get(at)!)
        way.push(cellCentre(grid, placeIn(at)));
      return way.reverse();
    }
    for (const step of STEPS) {
      const { x, y } = add(placeIn(cell), step);
      const next = cell + step.y * stride + step.x;
      if (cameFrom.has(next) || x < 0 || y < 0 || x >= grid.columns || y >= grid.rows) continue;
      if (!isSolid(grid, x, y) && !(fearsHazards && tileIn(grid, x, y)?.damage)) cameFrom.set(next, cell);
    }
  }
  return fearsHazards ? wayTo(grid, from, goals, false) : [];
}

/** The farthest place on the way to a goal that the ball can roll straight to. */
export function nextStop(grid: Grid, from: Point, radius: number, goals: Point[]): Point | undefined {
  const way = goals.length > 0 ? wayTo(grid, from, goals) : [];
  const ahead = way.length > 1 ? way.slice(1, SIGHT_CELLS) : way;
  const isHazard = ({ x, y }: Point) => !!tileAt(grid, x, y)?.damage;
  // A hazard that has to be crossed is crossed in one go.
  const mustCross = ahead.some(isHazard);
  const isSafe = (stop: Point) => (mustCross ? !isHazard(stop) : !crossesHazard(grid, from, stop));
  return ahead.findLast((stop) => isSafe(stop) && hasClearWay(grid, from, stop, radius)) ?? ahead[0];
}

/** The next room on the way to the first one that is not yet clear, so side branches are played too. */
function nextRoom(map: GeneratedDungeon, run: Journey): number | undefined {
  if (run.keys) return nextDoor(map, trailOf(run))?.first?.to;
  const { room, cleared } = run;
  const wanted = map.rooms.findIndex((_, index) => !cleared.includes(index));
  if (wanted < 0) return undefined;
  const way = [...roomsBefore(map, wanted), wanted];
  return way.includes(room) ? way[way.indexOf(room) + 1] : map.rooms[room]!.doors[0]!.to;
}

/** With no enemy left: toward a closed chest, else out by the gate that leads on, or into a room just reached. */
export function nextErrand(state: BounceState, setting: Setting, from: Point): Point | undefined {
  const { grid, gates, map } = setting;
  const { run, chests, bodies } = state;
  const radius = bodies.radius[PLAYER]!;
  const stopToward = (goals: Point[]) => nextStop(grid, from, radius, goals);
  const entry = gates.find(({ to }) => to === run?.keys?.cameFrom) ?? gates[0];
  if (run && !run.cleared.includes(run.room) && entry) {
    const inside = scale(thresholdOf(entry, 1 + radius / grid.cell), grid.cell);
    return stopToward([clearOfWalls(grid, inside, radius)]) ?? inside;
  }

  const chest = stopToward(chests.filter(({ status }) => status === 'closed'));
  if (chest || !run || !map) return chest;
  const to = nextRoom(map, run);
  const gate = gates[map.rooms[run.room]!.doors.findIndex((door) => door.to === to)];
  if (!gate) return undefined;
  const door = scale(doorCentre(gate), grid.cell);
  if (!gate.isOpen) {
    // It knocks, from just in front of the door.
    const before = clearOfWalls(grid, scale(thresholdOf(gate, radius / grid.cell), grid.cell), radius);
    return distance(from, before) < grid.cell ? door : (stopToward([before]) ?? door);
  }
  const beyond = add(door, scale(INWARD[gate.side], -2 * grid.cell));
  const isAtDoor = distance(placeOf(state, PLAYER), door) < grid.cell;
  return isAtDoor || (!crossesHazard(grid, from, beyond) && hasClearWay(grid, from, beyond, radius))
    ? beyond
    : stopToward([door]);
}
