import { secondsOf } from '../../../content/math/time.ts';
import { polar } from '../../../content/math/trig.ts';
import { createBursts } from '../../core/bursts.ts';
import { drawPausedText } from '../../core/hud.ts';
import type { Scene } from '../../core/mode.ts';
import { burstFor, SHAKES, soundFor } from './effects.ts';
import { drawHud } from './hud-draw.ts';
import { drawRoom, type View } from './room-draw.ts';
import { settingOf } from './setting.ts';
import type { BounceEvent, BounceState } from './state.ts';

const SHAKE_SECONDS = 0.25;

/** `drawInside` is the room alone, in its own pixels. */
export function createScene(): Scene<BounceState, BounceEvent> & { drawInside(view: View): void } {
  const bursts = createBursts();
  let shake = { strength: 0, startSeconds: 0 };
  const shakeAt = (seconds: number) =>
    shake.strength * Math.max(0, 1 - (seconds - shake.startSeconds) / SHAKE_SECONDS);
  const secondsAt = (state: BounceState, blend: number) => secondsOf(Math.max(0, state.tick - 1 + blend));

  function drawInside(view: View): void {
    drawRoom(view);
    bursts.draw(view.screen, view.dungeon.look, view.grid, secondsAt(view.state, view.blend));
  }

  return {
    drawInside,

    react(event, state, content, play) {
      const setting = settingOf(state, content);
      const [sound, burst, startSeconds] = [
        soundFor(event, setting),
        burstFor(event, setting),
        secondsAt(state, 0),
      ];
      const strength = (SHAKES[event.type] ?? 0) * setting.dungeon.feel.shake;
      if (sound) play(sound);
      if (burst) bursts.add({ ...burst, startSeconds }, setting.dungeon.look);
      if (strength > shakeAt(startSeconds)) shake = { strength, startSeconds };
    },

    draw(screen, state, content, blend) {
      const view = { ...settingOf(state, content), screen, state, blend };
      const { grid, dungeon } = view;
      const { field } = content;
      const seconds = secondsAt(state, blend);
      // The whole room shows, between a line of text above and two below.
      const scale = Math.min(
        field.width / grid.width,
        Math.max(1, field.height - dungeon.look.textSize * 5.2) / grid.height,
      );
      const jolt = polar(shakeAt(seconds), seconds * 140);
      screen.fill(dungeon.look.background);
      screen.within(
        (field.width - grid.width * scale) / 2 + jolt.x,
        (field.height - grid.height * scale) / 2 + jolt.y,
        scale,
        (inside) => drawInside({ ...view, screen: inside }),
      );
      drawHud(view);
    },

    drawPaused: (screen, state, content) =>
      drawPausedText(screen, settingOf(state, content).dungeon.look, content),
  };
}
