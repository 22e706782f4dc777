// What is drawn over a flow's links: a way that a player takes, and where side rooms hang.

import type { WayStep } from '../../../content/kinds/flows/findings.ts';
import type { Flow } from '../../../content/kinds/flows/schema.ts';
import { type Cubic, cubicPoint, cubicVelocity, splitCubic } from '../../../content/math/bezier.ts';
import { add, withLength } from '../../../content/math/vector.ts';
import { svgPathOf } from '../../canvas/pen.ts';
import { Arrowhead } from './Graph.tsx';
import { allRooms } from './tools/edits.ts';
import { type AnyRoom, curveBetween, curvesOf, pathOfCurve, reversed } from './tools/shapes.ts';

/** A way keeps to the right of its link, so that the way there and the way back both show. */
const LANE = 9;

function keptRight(curve: Cubic): Cubic {
  const shifted = (index: number) => {
    const { x, y } = cubicVelocity(curve, index / 3);
    return add(curve[index]!, withLength({ x: -y, y: x }, LANE));
  };
  return [shifted(0), shifted(1), shifted(2), shifted(3)];
}

function strideOf(flow: Flow, from: string, { room, link, stays }: WayStep): Cubic | undefined {
  const [one, other] = [from, room].map((id) => allRooms(flow).find((each) => each.id === id));
  const curve = link === undefined ? one && other && curveBetween(flow, one, other) : curvesOf(flow)[link];
  if (!curve) return undefined;
  const whole = keptRight(link === undefined || flow.links[link]!.from === from ? curve : reversed(curve));
  return stays ? splitCubic(whole, 0.45)[0] : whole;
}

export function Way({ flow, way, tone }: { flow: Flow; way: WayStep[]; tone: 'fine' | 'warning' }) {
  const strides = way
    .slice(1)
    .map((step, at) => strideOf(flow, way.findLast(({ stays }, index) => index <= at && !stays)!.room, step));
  return (
    <g className={`flow-way ${tone}`}>
      {strides.map(
        (curve, at) =>
          curve && (
            <g key={at}>
              <path d={svgPathOf(pathOfCurve(splitCubic(curve, 0.93)[0]))} />
              <Arrowhead at={cubicPoint(curve, 1)} toward={cubicVelocity(curve, 1)} />
            </g>
          ),
      )}
    </g>
  );
}

/** The numbers of a way's steps, by the id of their room. */
export function stepNumbers(way: WayStep[]): Map<string, string> {
  const entered = way.filter(({ stays }) => !stays);
  const numbersOf = (id: string) => entered.flatMap(({ room }, at) => (room === id ? at + 1 : []));
  return new Map(
    entered.map(({ room }) => [
      room,
      numbersOf(room).slice(0, 4).join(', ') + (numbersOf(room).length > 4 ? ' …' : ''),
    ]),
  );
}

export const Tethers = ({ flow, pairs }: { flow: Flow; pairs: [AnyRoom, AnyRoom][] }) => (
  <path
    className="tether"
    d={pairs.map(([side, host]) => svgPathOf(pathOfCurve(curveBetween(flow, host, side)))).join('')}
  />
);
