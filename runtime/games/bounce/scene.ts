import { secondsOf } from '../../../content/math/time.ts';
import { polar } from '../../../content/math/trig.ts';
import { createBursts } from '../../core/bursts.ts';
import { drawDecor } from '../../core/decor-draw.ts';
import { drawPausedText } from '../../core/hud.ts';
import type { Scene } from '../../core/rules.ts';
import { drawBodies } from './bodies-draw.ts';
import { createCamera } from './camera.ts';
import { burstFor, SHAKES, soundFor } from './effects.ts';
import { drawHud } from './hud-draw.ts';
import { drawNeighbours, drawRoom } from './room-draw.ts';
import { settingOf } from './setting.ts';
import type { BounceEvent, BounceState } from './state.ts';
import { cellsInSight, type View } from './view.ts';

const SHAKE_SECONDS = 0.25;

/** `drawInside` is the room alone, in its own pixels. */
export function createScene(): Scene<BounceState, BounceEvent> & { drawInside(view: View): void } {
  const follow = createCamera();
  let bursts = createBursts();
  let burstRoom = 0;
  let shake = { strength: 0, startSeconds: 0 };
  const shakeAt = (seconds: number) =>
    shake.strength * Math.max(0, 1 - (seconds - shake.startSeconds) / SHAKE_SECONDS);
  const secondsAt = (state: BounceState, blend: number) => secondsOf(Math.max(0, state.tick - 1 + blend));

  /** Bursts are in the pixels of one room, so they end when the ball leaves it. */
  function keepToRoom({ run }: BounceState): void {
    if (run && run.room !== burstRoom) [bursts, burstRoom] = [createBursts(), run.room];
  }

  function drawInside(view: View): void {
    if (view.state.run) drawNeighbours(view, view.state.run);
    drawRoom(view);
    drawBodies(view);
    drawDecor(view.screen, view.content, view.decorated, view.grid.cell, cellsInSight(view), true);
    keepToRoom(view.state);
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
      keepToRoom(state);
      if (sound) play(sound);
      if (burst) bursts.add({ ...burst, startSeconds }, setting.dungeon.look);
      if (strength > shakeAt(startSeconds)) shake = { strength, startSeconds };
    },

    draw(screen, state, content, blend, overlay) {
      const frame = { ...settingOf(state, content), screen, state, blend };
      const seconds = secondsAt(state, blend);
      const { zoom, sight } = follow(frame, seconds);
      const view = { ...frame, sight };
      const jolt = polar(screen.noShake ? 0 : shakeAt(seconds), seconds * 140);
      screen.fill(view.dungeon.look.background);
      screen.within(jolt.x - sight.x * zoom, jolt.y - sight.y * zoom, zoom, (inside) => {
        drawInside({ ...view, screen: inside });
        overlay?.(inside, zoom, sight.x);
      });
      drawHud(view);
    },

    drawPaused: (screen, state, content) =>
      drawPausedText(screen, settingOf(state, content).dungeon.look, content),
  };
}
