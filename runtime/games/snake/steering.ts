// The player's hand: keys, a stick or a swipe become turns, which wait in line so that none is lost.
import type { TickInput } from '../../core/input.ts';
import { PLAYER, reverseOf, type Setting } from './state.ts';

const MOST_TURNS = 3;
/** A stick counts from this far over. */
const LEAN = 0.5;
/** A turn that comes this soon after a cell's middle, in sixtieths of a cell, is still taken there. */
const GRACE = 20;

const across = (sign: number): number => (sign > 0 ? 1 : 3);
const along = (sign: number): number => (sign > 0 ? 2 : 0);
const leanOf = (value: number): number => (Math.abs(value) >= LEAN ? Math.sign(value) : 0);

/** The headings that are newly asked for on this tick. */
function asked({ state: { hand }, board }: Setting, input: TickInput): number[] {
  // Two keys are both fully over. A stick that is slanted means the way that it leans more.
  const [overX, overY] = [Math.abs(input.moveX), Math.abs(input.moveY)];
  const [x, y] = [overX < overY ? 0 : leanOf(input.moveX), overY < overX ? 0 : leanOf(input.moveY)];
  const headings = [...(x && x !== hand.x ? [across(x)] : []), ...(y && y !== hand.y ? [along(y)] : [])];
  hand.x = x;
  hand.y = y;

  const { pointerX, pointerY, pointerDown } = input;
  const at = pointerX === undefined || pointerY === undefined ? undefined : { x: pointerX, y: pointerY };
  if (at && hand.swipeFrom) {
    const [byX, byY] = [at.x - hand.swipeFrom.x, at.y - hand.swipeFrom.y];
    if (Math.max(Math.abs(byX), Math.abs(byY)) >= board.feel.swipe) {
      headings.push(Math.abs(byX) > Math.abs(byY) ? across(byX) : along(byY));
      hand.swipeFrom = at;
    }
  }
  hand.swipeFrom = pointerDown ? (hand.swipeFrom ?? at) : undefined;
  return headings;
}

export function steer(setting: Setting, input: TickInput): void {
  const { state, arena } = setting;
  const { turns } = state.hand;
  const snake = state.snakes[PLAYER]!;
  const [head, neck] = snake.body;
  const headings = asked(setting, input);
  if (head === undefined || headings.length === 0) return;
  const last = () => turns.at(-1) ?? snake.heading;
  // Of two keys in one tick, the one that is a turn comes first.
  headings.sort((a, b) => ((b ^ last()) & 1) - ((a ^ last()) & 1));
  for (const heading of headings) {
    if (heading === last()) continue;
    const goesStraight = neck === undefined || head - neck === arena.steps[snake.heading];
    const isInTime = snake.progress < GRACE || arena.walls[head + arena.steps[snake.heading]!];
    const turnsNow = turns.length === 0 && (snake.waitTicks > 0 || (goesStraight && isInTime));
    if (turnsNow && head + arena.steps[heading]! !== neck) snake.heading = heading;
    else if (!turnsNow && heading !== reverseOf(last()) && turns.length < MOST_TURNS) turns.push(heading);
  }
}
