import { Play, Volume2 } from 'lucide-react';
import { useDeferredValue } from 'react';
import type { Sound } from '../../../content/kinds/sound.ts';
import { itemAt } from '../../../content/pack/items.ts';
import { memoByItem } from '../../../content/pack/memo.ts';
import { renderSound, soundSeconds } from '../../../content/sample/synth.ts';
import { playSound, unlockAudio } from '../../../runtime/browser/audio.ts';
import type { Action } from '../../actions/action.ts';
import { useDocument, useEditor } from '../../ui/editor-context.ts';
import { useHint } from '../../ui/hint.ts';
import type { ItemProps, KindEditor } from '../kind-editor.ts';

const samplesOf = memoByItem((sound: Sound) => renderSound(sound, 6000).map(Math.abs));

/** The sound's loudness over its length, scaled to its own peak. */
function Waveform({ id, bars }: { id: string; bars: number }) {
  const sound = useDeferredValue(useDocument(({ project }) => project.items.sounds[id]));
  if (!sound) return null;
  const samples = samplesOf(sound);
  const peaks = Array.from({ length: bars }, (_, bar) =>
    samples
      .subarray((bar * samples.length) / bars, ((bar + 1) * samples.length) / bars)
      .reduce((a, b) => Math.max(a, b), 0),
  );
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

const listen: Action = {
  label: 'Play the sound',
  icon: Play,
  keys: ['K'],
  run({ document: { state } }) {
    unlockAudio();
    playSound(itemAt(state.project.items, state.place.address) as Sound);
  },
};

function SoundView({ id }: ItemProps) {
  const editor = useEditor();
  const sound = useDocument(({ project }) => project.items.sounds[id]!);
  useHint('K plays the sound · drag a label to change its number');
  return (
    <div className="showcase">
      <div className="sound-stage">
        <Waveform id={id} bars={120} />
      </div>
      <p className="note">{soundSeconds(sound).toFixed(2)} s</p>
      <button type="button" className="button" onClick={() => listen.run(editor)}>
        <Play /> {listen.label}
      </button>
    </div>
  );
}

export const soundEditor: KindEditor = {
  icon: Volume2,
  create: () => ({}),
  Thumbnail: ({ id }) => <Waveform id={id} bars={9} />,
  View: SoundView,
  actions: [listen],
};
