// What the rules see, drawn over the game: hit boxes, and what each enemy does next.

import { secondsOf } from '../../content/math/time.ts';
import { clamp } from '../../content/math/vector.ts';
import { restore } from '../../runtime/core/copy-state.ts';
import type { HitShape, Intent } from '../../runtime/core/probe.ts';
import type { Overlay } from '../../runtime/core/rules.ts';
import type { Screen } from '../../runtime/core/screen.ts';
import { Session } from '../../runtime/core/session.ts';
import type { Timeline } from '../../runtime/replay/timeline.ts';

const COLORS: Record<HitShape['side'], string> = {
  player: '#5dffa0',
  target: '#6cc4ff',
  danger: '#ff5d73',
  pickup: '#ffc94d',
};
const INK = '#ffffff';
const PAPER = '#10131a';
/** In pixels of the page. */
const LINE = 1.5;
const TEXT = 11;

/** It plays a copy of the game on: with the recorded inputs as far as they go, and then with none. */
export function foresee(timeline: Timeline, session: Session): Intent[] {
  const copy = new Session(session.rules, session.content, timeline.options);
  restore(copy, session);
  return timeline.game.intents({
    state: copy.state,
    content: copy.content,
    *play(ticks) {
      for (let played = 1; played <= ticks && timeline.advance(copy); played++)
        yield { seconds: secondsOf(played), events: copy.events };
    },
  });
}

/** What can hurt is filled as well, so that colour is not the only sign of it. */
function drawShape(screen: Screen, shape: HitShape, line: number): void {
  const { x, y, side } = shape;
  const [color, fill] = [COLORS[side], side === 'danger' ? 0.35 : 0];
  if ('radius' in shape) {
    screen.disc(x, y, shape.radius, color, fill);
    return screen.ring(x, y, shape.radius, line, color);
  }
  const { width, height } = shape;
  screen.box(x, y, width, height, color, fill);
  for (const way of [-0.5, 0.5]) {
    screen.box(x, y + way * height, width + line, line, color);
    screen.box(x + way * width, y, line, height + line, color);
  }
}

function drawIntent(
  screen: Screen,
  { x, y, text, way = [] }: Intent,
  pixel: number,
  [left, right]: [number, number],
): void {
  const gap = Math.ceil(way.length / 15);
  way.forEach(
    (point, at) =>
      at % gap === 0 && screen.disc(point.x, point.y, 1.6 * pixel, INK, 0.85 - (0.6 * at) / way.length),
  );
  if (!text) return;
  const [size, below] = [TEXT * pixel, y + TEXT * 1.3 * pixel];
  const width = size * (0.6 * text.length + 0.8);
  const middle = clamp(x, left + width / 2, right - width / 2);
  screen.box(middle, below, width, size * 1.5, PAPER, 0.82);
  screen.text(text, middle, below, {
    font: 'ui-monospace, Menlo, Consolas, monospace',
    size,
    color: INK,
    maxWidth: width,
  });
}

/** `scale` is page pixels for each of the field's. */
export const overlayOf =
  (shapes: readonly HitShape[], intents: readonly Intent[], scale: number, fieldWidth: number): Overlay =>
  (screen, zoom, left) => {
    const pixel = 1 / (scale * zoom);
    for (const shape of shapes) drawShape(screen, shape, LINE * pixel);
    for (const intent of intents) drawIntent(screen, intent, pixel, [left, left + fieldWidth / zoom]);
  };
