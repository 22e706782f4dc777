// How a game that only draws is seen and heard: its camera, and the sounds, sprites and shakes that its events name.

import { own } from '../../content/data/address.ts';
import { frameCount } from '../../content/kinds/sprites/frames.ts';
import { polar } from '../../content/math/trig.ts';
import { centreOf } from '../../content/math/vector.ts';
import type { Content } from '../../content/pack/content.ts';
import type { GameEvent, GameState, Rules, Scene } from './rules.ts';
import { drawnSeconds, type Screen } from './screen.ts';

const SHAKE_SECONDS = 0.25;
/** For a sprite that has no rate of its own. */
const STILL_SECONDS = 0.25;
/** Past this many at once, the oldest effects end early. */
const MOST_SHOWN = 256;

export function plainScene<State extends GameState, Event>(rules: Rules<State, Event>): Scene<State, Event> {
  let shown: (GameEvent & { startSeconds: number })[] = [];
  let shaking = { strength: 0, startSeconds: 0 };
  /** A volley that names a sound for each of its shots would play it many times as loud. */
  let heard = { tick: -1, sounds: new Set<string | undefined>() };
  const shakeAt = (seconds: number) =>
    shaking.strength * Math.max(0, 1 - Math.abs(seconds - shaking.startSeconds) / SHAKE_SECONDS);

  function drawEffects(screen: Screen, { sprites }: Content, seconds: number): void {
    shown = shown.filter(({ sprite: id, x = 0, y = 0, width, startSeconds }) => {
      const sprite = own(sprites, id);
      const age = seconds - startSeconds;
      if (!sprite || age < 0) return false;
      const { framesPerSecond } = sprite;
      if (age >= (framesPerSecond > 0 ? frameCount(sprite) / framesPerSecond : STILL_SECONDS)) return false;
      screen.sprite(sprite, x, y, age, 0, { width });
      return true;
    });
  }

  return {
    react(given, _state, { sounds }, play, tick = 0) {
      const event = given as GameEvent;
      const startSeconds = drawnSeconds(tick, 0);
      const sound = own(sounds, event.sound);
      if (heard.tick !== tick) heard = { tick, sounds: new Set() };
      if (sound && !heard.sounds.has(event.sound)) play(sound);
      heard.sounds.add(event.sound);
      if (event.sprite && shown.push({ ...event, startSeconds }) > MOST_SHOWN) shown.shift();
      if (event.shake && event.shake > shakeAt(startSeconds))
        shaking = { strength: event.shake, startSeconds };
    },

    draw(screen, state, content, blend, overlay, tick = 0) {
      const seconds = drawnSeconds(tick, blend);
      const middle = centreOf(content.field);
      const { x, y, zoom = 1 } = rules.camera?.(state, content, blend) ?? { ...middle, zoom: 1 };
      const jolt = polar(screen.noShake ? 0 : shakeAt(seconds), seconds * 140);
      // On whole pixels, so that walls do not shimmer as the camera drifts.
      const left = Math.round(middle.x + jolt.x - x * zoom);
      const top = Math.round(middle.y + jolt.y - y * zoom);
      screen.within(left, top, zoom, (world) => {
        rules.draw?.(world, state, content, blend);
        drawEffects(world, content, seconds);
        overlay?.(world, zoom, -left / zoom);
      });
      rules.drawHud?.(screen, state, content, blend);
    },

    drawPaused(screen, _state, { field, texts }) {
      screen.fill('#000000', 0.5);
      screen.text(texts.paused, field.width / 2, field.height / 2, {
        font: 'sans-serif',
        size: 32,
        color: '#ffffff',
      });
    },
  };
}
