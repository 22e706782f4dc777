import { promptButton } from '../runtime/modes/bounce/chests.ts';

/** Where a player would press and let go next, given the fight's state: at the nearest enemy, else a closed chest. */
export function nextDrag({ bodies, foes, chests, tick }) {
  const ball = { x: bodies.x[0], y: bodies.y[0] };
  const gap = ({ x, y }) => Math.hypot(x - ball.x, y - ball.y);
  const targets =
    foes.length > 0
      ? foes.map((_, index) => ({ x: bodies.x[index + 1], y: bodies.y[index + 1] }))
      : chests.filter(({ status }) => status === 'closed');
  const [target] = targets.toSorted((a, b) => gap(a) - gap(b));
  if (!target) return undefined;
  // A little scatter gets it round a pillar.
  const angle = Math.atan2(target.y - ball.y, target.x - ball.x) + 0.15 * Math.sin(tick);
  return { x: 300 - 140 * Math.cos(angle), y: 400 - 140 * Math.sin(angle) };
}

/** Sends only what a mouse could: a fling every so many ticks, and a click on "open" when a chest asks. */
export const flingBot =
  (everyTicks = 40, dragFor = nextDrag) =>
  ({ state, content }) => {
    const beat = state.tick % everyTicks;
    if (state.prompt) {
      const { x, y } = promptButton(content.field, 'open');
      return { pointerX: x, pointerY: y, pointerDown: beat === 20 };
    }
    const end = beat === 1 && dragFor(state, content);
    return end
      ? { pointerX: end.x, pointerY: end.y }
      : { pointerX: 300, pointerY: 400, pointerDown: beat === 0 };
  };
