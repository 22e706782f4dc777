import { own } from '../../data/address.ts';
import { createRng, nextRandom, type Rng } from '../../math/rng.ts';
import { sin, TAU } from '../../math/trig.ts';
import type { Content } from '../../pack/content.ts';
import type { Sound } from './schema.ts';

/** The phase is within one cycle, from 0 to 1. */
function waveAt(wave: Sound['wave'], phase: number, noise: number): number {
  switch (wave) {
    case 'square':
      return phase < 0.5 ? 1 : -1;
    case 'triangle':
      return 1 - 4 * Math.abs(phase - 0.5);
    case 'saw':
      return 2 * phase - 1;
    case 'sine':
      return sin(phase * TAU);
    case 'noise':
      return noise;
  }
}

/** 2 to the power of semitones / 12, by the exponential series. */
function ratioOf(semitones: number): number {
  const exponent = (semitones / 12) * 0.6931471805599453;
  let sum = 1;
  for (let n = 30; n > 0; n--) sum = 1 + (sum * exponent) / n;
  return sum;
}

export const soundSeconds = ({ notes, attackSeconds, releaseSeconds }: Sound): number =>
  Math.max(...notes.map((note) => note.startSeconds + note.holdSeconds)) + attackSeconds + releaseSeconds;

/** A note as it is being played. */
interface Voice {
  start: number;
  length: number;
  attack: number;
  release: number;
  /** In cycles a sample, and what that is multiplied by after each. */
  step: number;
  slide: number;
  cycles: number;
  noise: number;
}

/** It is a call of its own so that the engine optimises it at once, where a long loop would first make much garbage. */
function addSample(samples: Float32Array, sound: Sound, voice: Voice, index: number, rng: Rng): void {
  const { cycles, step } = voice;
  // Noise takes a new level eight times a cycle, which gives it a pitch.
  if (Math.floor((cycles + step) * 8) > Math.floor(cycles * 8)) voice.noise = nextRandom(rng) * 2 - 1;
  voice.cycles += step;
  voice.step *= voice.slide;
  const fade = Math.min(1, (voice.length - index) / voice.release);
  const level = Math.min(1, index / voice.attack) * fade * fade * (sound.volume / 100);
  samples[voice.start + index]! += level * waveAt(sound.wave, voice.cycles % 1, voice.noise);
}

function clip(samples: Float32Array, index: number): void {
  samples[index] = Math.max(-1, Math.min(1, samples[index]!));
}

/** A sound as samples from −1 to 1. */
export function renderSound(sound: Sound, sampleRate: number): Float32Array<ArrayBuffer> {
  const samples = new Float32Array(Math.ceil(soundSeconds(sound) * sampleRate) + 1);
  const attack = Math.max(1, sound.attackSeconds * sampleRate);
  const release = Math.max(1, sound.releaseSeconds * sampleRate);
  const rng = createRng(0, 'noise');
  for (const note of sound.notes) {
    const start = Math.floor(note.startSeconds * sampleRate);
    const length = Math.floor(attack + note.holdSeconds * sampleRate + release);
    const step = (sound.pitch * ratioOf(note.semitones)) / sampleRate;
    const slide = ratioOf(sound.slideSemitones / length);
    const voice = { start, length, attack, release, step, slide, cycles: 0, noise: 0 };
    for (let index = 0; index < length && start + index < samples.length; index++)
      addSample(samples, sound, voice, index, rng);
  }
  for (let index = 0; index < samples.length; index++) clip(samples, index);
  return samples;
}

export const soundOf = (content: Content, id: string | undefined, builtIn: Sound): Sound =>
  own(content.sounds, id) ?? builtIn;
