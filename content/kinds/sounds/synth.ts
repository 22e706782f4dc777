import { own } from '../../data/address.ts';
import { createRng, nextRandom } from '../../math/rng.ts';
import { sin, TAU } from '../../math/trig.ts';
import type { Content } from '../../pack/content.ts';
import type { Sound } from './schema.ts';

/** Each takes the phase within one cycle, from 0 to 1. */
const WAVES: Record<Exclude<Sound['wave'], 'noise'>, (phase: number) => number> = {
  square: (phase) => (phase < 0.5 ? 1 : -1),
  triangle: (phase) => 1 - 4 * Math.abs(phase - 0.5),
  saw: (phase) => 2 * phase - 1,
  sine: (phase) => sin(phase * TAU),
};

/** 2 to the power of semitones / 12, by the exponential series. */
function ratioOf(semitones: number): number {
  const exponent = (semitones / 12) * 0.6931471805599453;
  let sum = 1;
  for (let n = 30; n > 0; n--) sum = 1 + (sum * exponent) / n;
  return sum;
}

export const soundSeconds = ({ notes, attackSeconds, releaseSeconds }: Sound): number =>
  Math.max(...notes.map((note) => note.startSeconds + note.holdSeconds)) + attackSeconds + releaseSeconds;

/** A sound as samples from −1 to 1. */
export function renderSound(sound: Sound, sampleRate: number): Float32Array<ArrayBuffer> {
  const samples = new Float32Array(Math.ceil(soundSeconds(sound) * sampleRate) + 1);
  const attack = Math.max(1, sound.attackSeconds * sampleRate);
  const release = Math.max(1, sound.releaseSeconds * sampleRate);
  const rng = createRng(0, 'noise');
  for (const note of sound.notes) {
    const start = Math.floor(note.startSeconds * sampleRate);
    const length = Math.floor(attack + note.holdSeconds * sampleRate + release);
    const slide = ratioOf(sound.slideSemitones / length);
    let step = (sound.pitch * ratioOf(note.semitones)) / sampleRate;
    let cycles = 0;
    let noise = 0;
    for (let index = 0; index < length && start + index < samples.length; index++) {
      // Noise takes a new level eight times a cycle, which gives it a pitch.
      if (Math.floor((cycles + step) * 8) > Math.floor(cycles * 8)) noise = nextRandom(rng) * 2 - 1;
      cycles += step;
      step *= slide;
      const fade = Math.min(1, (length - index) / release);
      const level = Math.min(1, index / attack) * fade * fade * (sound.volume / 100);
      samples[start + index]! += level * (sound.wave === 'noise' ? noise : WAVES[sound.wave](cycles % 1));
    }
  }
  return samples.map((sample) => Math.max(-1, Math.min(1, sample)));
}

export const soundOf = (content: Content, id: string | undefined, builtIn: Sound): Sound =>
  own(content.sounds, id) ?? builtIn;
