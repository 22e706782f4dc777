import {
  CHIME_SOUND,
  DEATH_SOUND,
  EAT_SOUND,
  FANFARE_SOUND,
  FLING_SOUND,
  HIT_SOUND,
  HURT_SOUND,
  PICKUP_SOUND,
  SHOT_SOUND,
  THUD_SOUND,
  UFO_SOUND,
  WIND_UP_SOUND,
} from '../../../content/kinds/sounds/built-in.ts';
import type { Sound } from '../../../content/kinds/sounds/schema.ts';
import { clamp, roundTo } from '../../../content/math/vector.ts';

export const PRESETS: Record<string, Sound> = {
  Laser: SHOT_SOUND,
  Pop: HIT_SOUND,
  Explosion: DEATH_SOUND,
  Thud: THUD_SOUND,
  Hurt: HURT_SOUND,
  Whoosh: FLING_SOUND,
  Blip: EAT_SOUND,
  Coin: CHIME_SOUND,
  'Power-up': PICKUP_SOUND,
  Charge: WIND_UP_SOUND,
  Warble: UFO_SOUND,
  Fanfare: FANFARE_SOUND,
};

export const withPreset = (sound: Sound, preset: Sound): Sound => ({ ...sound, ...preset, name: sound.name });

/** The same sound, a little otherwise. */
export function varied(sound: Sound): Sound {
  const near = (value: number, share: number, least: number, most: number) =>
    clamp(roundTo(value * (1 + share * (2 * Math.random() - 1)), 1000), least, most);
  return {
    ...sound,
    pitch: Math.round(near(sound.pitch, 0.25, 20, 8000)),
    slideSemitones: Math.round(near(sound.slideSemitones, 0.4, -60, 60)),
    releaseSeconds: near(sound.releaseSeconds, 0.35, 0, 5),
  };
}
