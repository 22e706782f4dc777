import type { KindHelp } from './help.ts';
import type { Manifest } from './manifest.ts';

export const manifestHelp: KindHelp<Manifest> = {
  singular: 'project',
  plural: 'Project',
  summary: 'What holds for the whole project. A pack has these fields at its top level.',
  fields: {
    id: ['Pack id', 'Names the pack in games and in file names.'],
    version: ['Version', 'Your own semantic version of the content, such as 1.2.0.'],
    field: ['Play field', 'The size that the content is drawn for and played at.'],
    texts: [
      'Texts',
      'Words that every game shows.',
      { paused: ['Paused', 'Shown while the game is paused.'] },
    ],
  },
};
