import { TICKS_PER_SECOND } from '../../../content/math/time.ts';
import type { Content } from '../../../content/pack/content.ts';
import { screenOn } from '../../../runtime/browser/canvas-screen.ts';
import { startSession } from '../../../runtime/games/modes.ts';
import { Picture } from '../../ui/Picture.tsx';

/** A moment of a game that nobody steers. */
export interface Moment {
  play: string;
  seconds: number;
}

export function GamePicture({ content, moment: { play, seconds } }: { content: Content; moment: Moment }) {
  function draw(context: CanvasRenderingContext2D): void {
    const session = startSession(content, { play, seed: 1 });
    const scene = session.mode.createScene(1);
    for (let tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) session.step();
    scene.draw(screenOn(context, content.field, 1), session.state, content, 1);
  }
  return <Picture {...content.field} draw={draw} />;
}
