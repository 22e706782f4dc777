import type { Sound } from '../../content/kinds/sound.ts';
import { memoByItem } from '../../content/pack/memo.ts';
import { renderSound } from '../../content/sample/synth.ts';

/** One for the page: browsers allow only a few, and games come and go. */
let shared: AudioContext | undefined;

const bufferOf = memoByItem((sound: Sound, context: AudioContext) => {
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

/** Plays a sound, or drops it while sound is locked. The signal cuts it short. */
export function playSound(sound: Sound, signal?: AbortSignal): void {
  if (!shared) return;
  const source = new AudioBufferSourceNode(shared, { buffer: bufferOf(sound, shared) });
  const stop = () => source.stop();
  signal?.addEventListener('abort', stop);
  source.addEventListener('ended', () => signal?.removeEventListener('abort', stop));
  source.connect(shared.destination);
  source.start();
}
