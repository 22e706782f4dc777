// Handles on the canvas for each step that fires, where its first shot leaves.

import { withValueAt } from '../../../content/data/path.ts';
import { withinHalfTurn } from '../../../content/kinds/attacks/compass.ts';
import type { Attack, Step } from '../../../content/kinds/attacks/schema.ts';
import { plainNumber } from '../../../content/kinds/attacks/step-words.ts';
import { angleOf, DEGREE, polar } from '../../../content/math/trig.ts';
import { add, distance, type Point, subtract } from '../../../content/math/vector.ts';
import type { AttackHandle } from './attack-handles.ts';
import { nudged } from './formula-terms.ts';
import type { Leaving } from './script-preview.ts';

/** The tip of a shot's arrow is where it is after this long. */
const ARROW_SECONDS = 0.7;
const SPREAD_ARM = 70;

/** The first is always the arrow, which sets the angle and the speed. */
export function stepHandles(attack: Attack, index: number, leavings: Leaving[]): AttackHandle[] {
  const step = attack.script![index]!;
  const { degrees = '0', speed = `${step.pace ? 0 : attack.speed}`, spread } = step;
  const shots =
    plainNumber(step.count ?? '1') ?? leavings.filter(({ tick }) => tick === leavings[0]!.tick).length;
  // What goes on from the last shot first shows in the second volley.
  const first = ((step.aim === 'last' || step.pace === 'last') && leavings[shots]) || leavings[0]!;
  const gap = shots > 1 && leavings[1] ? withinHalfTurn(leavings[1].heading - leavings[0]!.heading) : 0;
  const half = spread ? (gap * (shots - 1)) / 2 : 0;
  const aim = first.heading + half;
  const ink = { stroke: step.color ?? attack.color, width: 1.3 };
  const turnTo = (place: Point, from: number) =>
    withinHalfTurn(angleOf(subtract(place, first)) - from) / DEGREE;
  const changed = (changes: Partial<Step>) => withValueAt(attack, ['script', index], { ...step, ...changes });
  const [tip, edge] = [
    add(first, polar(Math.max(24, first.speed * ARROW_SECONDS), aim)),
    add(first, polar(SPREAD_ARM, aim + half)),
  ];

  const arrow: AttackHandle = {
    at: tip,
    text: `${Math.round(first.speed)} px/s`,
    moveTo: (place) =>
      changed({
        degrees: nudged(degrees, turnTo(place, aim)),
        speed: nudged(speed, (distance(place, first) - distance(tip, first)) / ARROW_SECONDS),
      }),
    draw: (pen) => pen.line(first, tip, ink),
  };
  const fan: AttackHandle = {
    at: edge,
    text: `Spread ${Math.round(Math.abs((2 * half) / DEGREE))}°`,
    moveTo: (place) => changed({ spread: nudged(spread!, 2 * turnTo(place, aim + half)) }),
    draw: (pen) =>
      [half, -half].forEach((side) =>
        pen.line(first, add(first, polar(SPREAD_ARM, aim + side)), { ...ink, dash: [5, 4] }),
      ),
  };
  const origin: AttackHandle = {
    at: { x: first.x, y: first.y },
    text: '',
    moveTo: ({ x, y }) =>
      changed({ x: nudged(step.x ?? '0', x - first.x), y: nudged(step.y ?? '0', y - first.y) }),
    draw: () => undefined,
  };
  return [arrow, ...(spread && shots > 1 ? [fan] : []), origin];
}
