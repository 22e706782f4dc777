import type { KindHelp } from './help.ts';
import type { Sprite } from './sprite.ts';

export const spriteHelp: KindHelp<Sprite> = {
  singular: 'sprite',
  plural: 'Sprites',
  summary: 'Pixel art, as rows of symbols with a palette. It is drawn centred on its position.',
  fields: {
    scale: ['Scale', 'Field pixels for each pixel of the sprite.'],
    framesPerSecond: ['Frame rate', '0 holds the first frame.'],
    palette: [
      'Palette',
      'The colour of each symbol.',
      {
        symbol: ['Symbol', 'One character, as the rows use it.'],
        color: ['Colour', 'What that character draws.'],
      },
    ],
    frames: [
      'Frames',
      'Played in a loop.',
      {
        rows: [
          'Rows',
          'One line for each row of pixels. A dot or a space is clear, and so is the rest of a short row.',
        ],
      },
    ],
  },
};
