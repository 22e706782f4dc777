// What tells the player where things are: the minimap, and arrows to enemies off screen. In the field's pixels.

import { doorCentre } from '../../../content/kinds/rooms/reach.ts';
import {
  add,
  centreOf,
  clamp,
  distance,
  type Point,
  scale,
  subtract,
  withLength,
} from '../../../content/math/vector.ts';
import { tinted } from '../../core/screen.ts';
import { drawArrow, drawLock } from '../../rooms/map-draw.ts';
import { gatesOf } from './gates.ts';
import { knownRooms } from './room-draw.ts';
import { type Journey, PLAYER } from './state.ts';
import { playAreaOf, shownPlace, type View } from './view.ts';

const ARROW = 9;
const SIGN = 9;

export function drawArrows(view: View): void {
  const { screen, state, sight, content, dungeon } = view;
  const [middle, stage] = [centreOf(content.field), playAreaOf(view)];
  const within = (at: number, centre: number, extent: number) =>
    clamp(at, centre - extent / 2 + ARROW, centre + extent / 2 - ARROW);
  const zoom = content.field.width / sight.width;
  state.foes.forEach((_, index) => {
    const at = scale(subtract(shownPlace(view, index + 1), sight), zoom);
    const tip = { x: within(at.x, middle.x, stage.width), y: within(at.y, middle.y, stage.height) };
    if (distance(at, tip) <= ARROW + state.bodies.radius[index + 1]! * zoom) return;
    const { x, y } = withLength(subtract(at, tip), ARROW);
    screen.polygon(
      [tip.x + x, tip.y + y, tip.x - x - y, tip.y - y + x, tip.x - x + y, tip.y - y - x],
      dungeon.look.debuffColor,
    );
  });
}

/** The rooms known so far, as large as fits. One that is not yet clear is hollow. */
export function drawMinimap(view: View, run: Journey): void {
  const { screen, state, content, dungeon, grid } = view;
  const {
    look,
    camera: { minimap: side },
  } = dungeon;
  if (side === 0) return;
  const { rooms } = view.map!;
  const known = [...knownRooms(view, run)].map((index) => ({ ...rooms[index]!, index }));
  const [left, top] = [Math.min(...known.map(({ x }) => x)), Math.min(...known.map(({ y }) => y))];
  const width = Math.max(...known.map((room) => room.x + room.width)) - left;
  const height = Math.max(...known.map((room) => room.y + room.height)) - top;
  const here = rooms[run.room]!;
  const zoom = (side * 0.88) / Math.max(width, height, 2.5 * here.height);
  const centre = { x: content.field.width - side / 2 - 6, y: look.textSize * 2.6 + side / 2 + 6 };
  const placed = ({ x, y }: Point) =>
    add(centre, scale({ x: x - left - width / 2, y: y - top - height / 2 }, zoom));
  const ball = placed(add(here, scale(shownPlace(view, PLAYER), 1 / grid.cell)));
  // It fades when the fight comes beneath it.
  const isCovering = state.bodies.x.some(
    (_, body) =>
      distance(
        scale(subtract(shownPlace(view, body), view.sight), content.field.width / view.sight.width),
        centre,
      ) <
      side * 0.75,
  );
  const alpha = isCovering ? 0.3 : 1;

  screen.box(centre.x, centre.y, side, side, look.background, 0.7 * alpha);
  for (const room of known) {
    const { x, y } = placed(add(room, centreOf(room)));
    const color = tinted(dungeon.zones[room.zoneIndex]!.wallColor, room.index === run.room ? 0.45 : 0.1);
    if (room.isCorridor) {
      const [from, to] = room.doors.map((door) => placed(add(room, doorCentre(door)))) as [Point, Point];
      const thickness = Math.max(2, room.doors[0]!.width * zoom);
      for (const end of [from, to])
        screen.box(
          (x + end.x) / 2,
          (y + end.y) / 2,
          Math.abs(x - end.x) + thickness,
          Math.abs(y - end.y) + thickness,
          color,
          alpha,
        );
      continue;
    }
    screen.box(x, y, room.width * zoom - 2, room.height * zoom - 2, color, alpha);
    if (!run.cleared.includes(room.index))
      screen.box(x, y, room.width * zoom - 5, room.height * zoom - 5, look.background, alpha);
    const chests = room.index === run.room ? state.chests : run.chests[room.index];
    if (chests?.some(({ status }) => status !== 'open')) screen.box(x, y, 5, 4, look.accentColor, alpha);
    else if (!run.cleared.includes(room.index) && room.markers.some(({ type }) => type === 'boss'))
      screen.ring(x, y, 3, 2, look.debuffColor, alpha);
    else if (!run.cleared.includes(room.index) && room.gives?.[0] && !isCovering)
      drawLock(screen, content, room.gives[0], { x, y }, SIGN, look.buffColor);
  }
  const signs: (() => void)[] = [];
  for (const room of known)
    for (const { to, barrier, secret, ...door } of gatesOf(room, room.index, run)) {
      const place = placed(add(room, doorCentre(door)));
      if (barrier === 'secret' || (room.isCorridor && rooms[to!]!.isCorridor)) continue;
      if (barrier === 'locked' && !isCovering)
        signs.push(() => drawLock(screen, content, door.needs!, place, SIGN, look.accentColor));
      else if ((door.oneWay || door.entryOnly) && !isCovering)
        signs.push(() => drawArrow(screen, door, place, SIGN / 2, look.textColor));
      else screen.box(place.x, place.y, 3.5, 3.5, secret ? look.wellColor : look.doorColor, alpha);
    }
  for (const drawSign of signs) drawSign();
  screen.disc(ball.x, ball.y, 2.5, look.textColor, alpha);
}
