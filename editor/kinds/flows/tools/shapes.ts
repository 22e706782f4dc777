// The box of each room and the curve of each link in a flow's drawing.

import { cached, memoByItem } from '../../../../content/data/memo.ts';
import type { Flow, FlowRoom, SideRoom } from '../../../../content/kinds/flows/schema.ts';
import { type Anchor, type Cubic, cubicPoint, splitCubic } from '../../../../content/math/bezier.ts';
import { grown, overlaps } from '../../../../content/math/grid.ts';
import {
  add,
  type Box,
  mix,
  ORIGIN,
  type Point,
  type Size,
  subtract,
  withLength,
} from '../../../../content/math/vector.ts';
import { boxAround, holds } from '../../../canvas/cells.ts';

export type AnyRoom = FlowRoom | SideRoom;

export const isSideRoom = (room: AnyRoom): room is SideRoom => 'beside' in room;

export const ROOM_WIDTH = 120;
const [TITLE_HEIGHT, LINE_HEIGHT] = [34, 16];
/** A room lists this many kinds of gift on lines of their own. */
export const MOST_GIFTS = 3;

export function sizeOfRoom(room: AnyRoom): Size {
  const lines =
    Number(room.tags.length > 0) +
    Math.min(new Set(room.gives).size, MOST_GIFTS) +
    (isSideRoom(room) ? 1 + Number(!!room.needs) : 0);
  return { width: ROOM_WIDTH, height: TITLE_HEIGHT + LINE_HEIGHT * lines };
}

export function boxOfRoom(room: AnyRoom): Box {
  const { width, height } = sizeOfRoom(room);
  const { x, y } = room.at ?? ORIGIN;
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** How far a link may swing out, to pass a room or another link between the same two, in order of preference. */
const BENDS = [0, 50, -50, 110, -110, 170, -170, 240, -240];
const CLEARANCE = 10;
const SAMPLES = Array.from({ length: 25 }, (_, index) => index / 24);

function bent(from: Point, to: Point, bend: number): Cubic {
  const { x, y } = subtract(to, from);
  const aside = withLength({ x: -y, y: x }, bend);
  return [from, add(mix(from, to, 0.25), aside), add(mix(from, to, 0.75), aside), to];
}

/** What is left of a curve after it leaves the box that it starts in. */
function leaving(curve: Cubic, box: Box): Cubic {
  let [inside, outside] = [0, 1];
  while (outside - inside > 0.001) {
    const middle = (inside + outside) / 2;
    if (holds(box, cubicPoint(curve, middle))) inside = middle;
    else outside = middle;
  }
  return splitCubic(curve, outside)[1];
}

export const reversed = ([a, b, c, d]: Cubic): Cubic => [d, c, b, a];

const between = (curve: Cubic, from: AnyRoom, to: AnyRoom): Cubic =>
  reversed(leaving(reversed(leaving(curve, boxOfRoom(from))), boxOfRoom(to)));

const boxOfPoints = (points: readonly Point[]): Box =>
  boxAround(points.map((point) => ({ ...point, width: 0, height: 0 })));

const obstaclesOf = memoByItem((flow: Flow) =>
  [...flow.rooms, ...flow.sideRooms].map((room) => ({ room, box: grown(boxOfRoom(room), CLEARANCE) })),
);

/** The first of these bends that passes all other rooms. */
function clearBend(flow: Flow, from: AnyRoom, to: AnyRoom, bends: number[]): number {
  const isClear = (curve: Cubic) => {
    const hull = boxOfPoints(curve);
    const near = obstaclesOf(flow).filter(
      ({ room, box }) => room !== from && room !== to && overlaps(box, hull),
    );
    return (
      near.length === 0 ||
      SAMPLES.every((t) => {
        const at = cubicPoint(curve, t);
        return !near.some(({ box }) => holds(box, at));
      })
    );
  };
  return bends.find((bend) => isClear(bent(from.at!, to.at!, bend))) ?? bends[0] ?? 0;
}

/** For two rooms that have no link, as a side room and its host. */
export const curveBetween = (flow: Flow, from: AnyRoom, to: AnyRoom): Cubic =>
  between(bent(from.at!, to.at!, clearBend(flow, from, to, BENDS)), from, to);

/** From edge to edge of its rooms. A link that names no room, or one room twice, has none. */
export const curvesOf = memoByItem((flow: Flow): (Cubic | undefined)[] => {
  const rooms = new Map(flow.rooms.map((room) => [room.id, room]));
  const taken = new Map<string, number[]>();
  const bendsOf = (from: string, to: string) => cached(taken, JSON.stringify([from, to]), () => []);
  return flow.links.map((link) => {
    const [from, to] = [rooms.get(link.from), rooms.get(link.to)];
    if (!from || !to || from === to) return undefined;
    const bend = clearBend(
      flow,
      from,
      to,
      BENDS.filter((each) => !bendsOf(from.id, to.id).includes(each)),
    );
    // Seen from the other end, the same curve bends the other way.
    bendsOf(from.id, to.id).push(bend);
    bendsOf(to.id, from.id).push(-bend);
    return between(bent(from.at!, to.at!, bend), from, to);
  });
});

export const pathOfCurve = ([a, b, c, d]: Cubic): Anchor[] => [
  { ...a, out: subtract(b, a) },
  { ...d, in: subtract(c, d) },
];

export const boundsOf = memoByItem((flow: Flow): Box =>
  boxAround([
    ...[...flow.rooms, ...flow.sideRooms].map(boxOfRoom),
    ...curvesOf(flow).flatMap((curve) => (curve ? boxOfPoints([cubicPoint(curve, 0.5)]) : [])),
  ]),
);

/** Along a link, in order of preference. */
const BADGE_PLACES = [0.5, 0.7, 0.3];
const BADGE = { width: 96, height: 20 };

/** Where each link's badges stand: in its middle, unless those of an earlier link are there. */
export const badgePlacesOf = memoByItem((flow: Flow): (Point | undefined)[] => {
  const taken: Point[] = [];
  const isFree = ({ x, y }: Point) =>
    taken.every((at) => Math.abs(at.x - x) > BADGE.width || Math.abs(at.y - y) > BADGE.height);
  return curvesOf(flow).map((curve, index) => {
    const { needs, secret, run } = flow.links[index]!;
    const places = curve ? BADGE_PLACES.map((t) => cubicPoint(curve, t)) : [];
    const place = places.find(isFree) ?? places[0];
    if (place && (needs || secret || run.max > 0)) taken.push(place);
    return place;
  });
});
