import { memoByItem } from '../../content/data/memo.ts';
import type { Sound } from '../../content/kinds/sounds/schema.ts';
import { renderSound } from '../../content/kinds/sounds/synth.ts';
import { createDecoder } from './decoder.ts';

/** One for the page: browsers allow only a few, and games come and go. */
let shared: AudioContext | undefined;

/** An offline context needs no gesture, so recordings are ready before the first one. */
export const recordings = createDecoder(async (bytes) =>
  new OfflineAudioContext(1, 1, 48_000).decodeAudioData(bytes.buffer),
);

const synthesised = memoByItem((sound: Sound, context: AudioContext) => {
  const samples = renderSound(sound, context.sampleRate);
  const buffer = context.createBuffer(1, samples.length, context.sampleRate);
  buffer.copyToChannel(samples, 0);
  return buffer;
});

/** Call from a click or a key press. Browsers allow sound only after one. */
export function unlockAudio(): void {
  if (typeof AudioContext === 'undefined' || navigator.userActivation?.hasBeenActive === false) return;
  shared ??= new AudioContext();
  // A refusal leaves the game silent until the next gesture.
  if (shared.state !== 'running') shared.resume().catch(() => {});
}

/** Plays a sound, or drops it while sound is locked. The signal cuts it short. `volume` is from 0 to 1. */
export function playSound(sound: Sound, signal?: AbortSignal, volume = 1): void {
  const buffer = shared && (sound.audio ? recordings.get(sound.audio) : synthesised(sound, shared));
  if (!shared || !buffer || volume === 0) return;
  const source = new AudioBufferSourceNode(shared, { buffer });
  const stop = () => source.stop();
  signal?.addEventListener('abort', stop);
  source.addEventListener('ended', () => signal?.removeEventListener('abort', stop));
  // The synthesiser has already applied the sound's own volume.
  source
    .connect(new GainNode(shared, { gain: volume * (sound.audio ? sound.volume / 100 : 1) }))
    .connect(shared.destination);
  source.start();
}
