import { useDeferredValue, useSyncExternalStore } from 'react';
import { memoByItem } from '../../../content/data/memo.ts';
import type { Sound } from '../../../content/kinds/sounds/schema.ts';
import { renderSound } from '../../../content/kinds/sounds/synth.ts';
import { recordings } from '../../../runtime/browser/audio.ts';

const synthesised = memoByItem((sound: Sound) => renderSound(sound, 6000));

const peaksOf = memoByItem((samples: Float32Array, bars: number) =>
  Array.from({ length: bars }, (_, bar) =>
    samples
      .subarray((bar * samples.length) / bars, ((bar + 1) * samples.length) / bars)
      .reduce((a, b) => Math.max(a, Math.abs(b)), 0),
  ),
);

const channelOf = memoByItem((buffer: AudioBuffer) => buffer.getChannelData(0));

/** Nothing for a synthesised sound, or until the file has been decoded. */
export const useRecording = ({ audio }: Sound): AudioBuffer | undefined =>
  useSyncExternalStore(recordings.subscribe, () => audio && recordings.get(audio));

/** The sound's loudness over its length, scaled to its own peak. */
export function Waveform({ sound: latest, bars }: { sound: Sound; bars: number }) {
  const sound = useDeferredValue(latest);
  const recording = useRecording(sound);
  if (sound.audio && !recording) return null;
  const peaks = peaksOf(recording ? channelOf(recording) : synthesised(sound), bars);
  const loudest = Math.max(...peaks) || 1;
  return (
    <svg className="waveform" viewBox={`0 -1.3 ${bars} 2.6`} preserveAspectRatio="none" aria-hidden>
      <path
        d={peaks
          .map((peak, bar) => `M${bar + 0.5} ${-peak / loudest - 0.01}V${peak / loudest + 0.01}`)
          .join('')}
      />
    </svg>
  );
}
