// An endless series of games among bots, for the editor's canvas.

import { secondsOf } from '../../../content/math/time.ts';
import type { Box } from '../../../content/math/vector.ts';
import type { Content } from '../../../content/pack/content.ts';
import type { Screen } from '../../core/screen.ts';
import { createStepper, Session } from '../../core/session.ts';
import { rules } from './rules.ts';
import { createScene } from './scene.ts';
import { settingOf } from './state.ts';

export function createPreview(first: Content, play: string, firstSeed: number) {
  const start = (content: Content, seed: number) =>
    new Session(rules, content, { play, seed, from: { autopilot: true } });
  let session = start(first, firstSeed);
  let scene = createScene();
  let blend = 0;
  const stepper = createStepper(() => {
    session.step();
    const { state, content, events } = session;
    for (const event of events) scene.react(event, state, content, () => {});
    if (state.ending) [session, scene] = [start(content, state.seed + 1), createScene()];
  });
  return {
    get state() {
      return session.state;
    },
    get setting() {
      return settingOf(session.state, session.content);
    },
    get message() {
      return scene.messageAt(secondsOf(session.tick), this.setting.board);
    },
    /** Takes any edit, and plays this much time `pace` times over. */
    advance(content: Content, seconds: number, pace: number): void {
      if (content !== session.content) session.swapPack(content);
      for (let time = 0; time < pace; time++) blend = stepper.advance(seconds * 1000);
    },
    /** The decoration, the pickups and the snakes, in pixels of the board. */
    drawPieces(screen: Screen, range: Box): void {
      scene.drawPieces(
        { ...this.setting, screen, blend, seconds: secondsOf(session.tick - 1 + blend) },
        range,
      );
    },
  };
}
