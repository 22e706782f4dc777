import { fileWords } from '../../diff/values.ts';
import { defineKind } from '../../project/kind.ts';
import { format } from './schema.ts';

export const soundKind = defineKind(format, {
  singular: 'sound',
  plural: 'Sounds',
  summary: 'An effect or a short tune: one synthesised voice with its notes, or a sound file of your own.',
  hasBuiltIn: true,
  describer: { fields: fileWords('audio', 'Sound file') },
  help: {
    audio: [
      'Sound file',
      'With one, only the volume below is used.',
      {
        file: ['File', 'A WAV, OGG or MP3 beside the item.'],
        data: ['Data', "Only in a pack: the file's bytes, in the first item that names it."],
      },
    ],
    wave: [
      'Wave',
      'The tone of the voice.',
      { square: 'Square', triangle: 'Triangle', saw: 'Saw', sine: 'Sine', noise: 'Noise' },
    ],
    volume: ['Volume', 'Of each note, or of the sound file.'],
    pitch: ['Pitch', 'Of a note at 0 semitones.'],
    slideSemitones: ['Slide', 'How far each note rises, or falls, from its start to its end.'],
    attackSeconds: ['Attack', 'How long a note takes to swell.'],
    releaseSeconds: ['Release', 'How long it takes to fade after its hold.'],
    notes: [
      'Notes',
      'One for an effect, several for a tune. They may overlap.',
      {
        startSeconds: ['Starts at', 'From the start of the sound.'],
        semitones: ['Semitones', 'Above the pitch, or below it.'],
        holdSeconds: ['Hold', 'How long it stays at full volume.'],
      },
    ],
  },
});
