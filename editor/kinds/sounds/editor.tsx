import { Dices, Play } from 'lucide-react';
import type { Sound } from '../../../content/kinds/sounds/schema.ts';
import { soundSeconds } from '../../../content/kinds/sounds/synth.ts';
import { itemAt } from '../../../content/pack/content.ts';
import { contentOf } from '../../../content/project/project.ts';
import { playSound, unlockAudio } from '../../../runtime/browser/audio.ts';
import { FieldRow, Row } from '../../inspector/FieldRow.tsx';
import { Sections } from '../../inspector/Fields.tsx';
import { MediaFile, takeMedia } from '../../inspector/MediaFile.tsx';
import { useField } from '../../inspector/use-field.ts';
import { type Editor, useDocument, useEditor } from '../../ui/editor-context.ts';
import { UnlessHidden } from '../../ui/hidden.ts';
import type { Action, ItemProps, KindParts } from '../../ui/kind-editor.ts';
import { useHint } from '../../ui/notices.tsx';
import type { NumberRange } from '../../ui/NumberInput.tsx';
import { reading } from '../../ui/RefusalDialog.tsx';
import { Slider } from '../../ui/Slider.tsx';
import { testRound } from '../rounds/new-round.ts';
import { PRESETS, varied, withPreset } from './presets.ts';
import { SoundPlaces } from './SoundPlaces.tsx';
import { useRecording, Waveform } from './Waveform.tsx';

/** Cuts the last preview short. */
let playing = new AbortController();

const listen: Action = {
  label: 'Play the sound',
  icon: Play,
  keys: ['K'],
  run({ document: { state } }) {
    playing.abort();
    playing = new AbortController();
    unlockAudio();
    playSound(itemAt(contentOf(state.project), state.place.address) as Sound, playing.signal);
  },
};

const useSound = (id: string): Sound => useDocument(({ project }) => contentOf(project).sounds[id]!);

function SoundView({ address, id }: ItemProps) {
  const editor = useEditor();
  const sound = useSound(id);
  const seconds = useRecording(sound)?.duration ?? soundSeconds(sound);
  useHint('K plays the sound · drop a WAV, OGG or MP3 to use your own');
  function change(label: string, next: Sound): void {
    editor.document.commit(label, { [address]: next });
    listen.run(editor);
  }
  return (
    <div className="showcase">
      <div className="sound-stage">
        <Waveform sound={sound} bars={120} />
      </div>
      <p className="note">{seconds.toFixed(2)} s</p>
      <button type="button" className="button" onClick={() => listen.run(editor)}>
        <Play /> {listen.label}
      </button>
      {!sound.audio && (
        <div className="chips presets" role="group" aria-label="Presets">
          {Object.entries(PRESETS).map(([name, preset]) => (
            <button
              key={name}
              type="button"
              className="button small"
              onClick={() => change(`Use the preset ${name}`, withPreset(sound, preset))}
            >
              {name}
            </button>
          ))}
          <button
            type="button"
            className="button small"
            onClick={() => change('Vary the sound', varied(sound))}
          >
            <Dices /> Vary
          </button>
        </div>
      )}
    </div>
  );
}

/** Letting go plays the sound. */
function SliderRow({ address, name }: { address: string; name: keyof Sound }) {
  const editor = useEditor();
  const { label, help, field, value, type, endTyping } = useField({ address, path: [name] });
  function onDone(): void {
    const wasSliding = editor.document.state.inGesture;
    endTyping('finish');
    if (wasSliding) listen.run(editor);
  }
  return (
    <Row label={label} help={help}>
      <Slider
        label={label}
        value={value as number}
        range={field as NumberRange}
        onSlide={type}
        onDone={onDone}
      />
    </Row>
  );
}

function Inspector({ address, id }: ItemProps) {
  const { audio } = useSound(id);
  const sliders = audio
    ? (['volume'] as const)
    : (['volume', 'pitch', 'slideSemitones', 'attackSeconds', 'releaseSeconds'] as const);
  return (
    <>
      <div className="section lead">
        <MediaFile address={address} />
        {!audio && <FieldRow address={address} path={['wave']} />}
        {sliders.map((name) => (
          <UnlessHidden address={address} field={name} key={name}>
            <SliderRow address={address} name={name} />
          </UnlessHidden>
        ))}
      </div>
      {!audio && <Sections address={address} keys={['notes']} />}
      <SoundPlaces />
    </>
  );
}

const Thumbnail = ({ id }: ItemProps) => <Waveform sound={useSound(id)} bars={9} />;

const takeSound = (editor: Editor, file: File, isNew: boolean) =>
  takeMedia(editor, 'sounds', file, isNew, async (bytes) => {
    await new OfflineAudioContext(1, 1, 48_000).decodeAudioData(bytes.slice().buffer);
    return ({ items: { sounds } }, id, name) => ({
      ...sounds[id],
      audio: { file: name },
      ...(!sounds[id]?.audio && { volume: 100 }),
    });
  });

export const soundEditor: KindParts = {
  files: {
    accept: '.wav,.ogg,.mp3',
    claims: ({ type, name }) => type.startsWith('audio/') || /\.(wav|og[ga]|mp3|m4a|flac|aiff?)$/i.test(name),
    async receive(editor, files, areNew) {
      for (const file of files) await reading(file, () => takeSound(editor, file, areNew));
    },
  },
  testBed: (project, id) => testRound(project, { sounds: { opening: id, hit: id } }),
  Thumbnail,
  View: SoundView,
  Inspector,
  actions: [listen],
};
