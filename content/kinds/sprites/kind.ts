import { counted } from '../../data/words.ts';
import { cellChanges, fileWords } from '../../diff/values.ts';
import { xAndY } from '../../fields/fields.ts';
import type { Describer } from '../../project/describer.ts';
import { defineCheck, defineKind } from '../../project/kind.ts';
import { checkAnimations, checkSprite } from './checks.ts';
import { frameCount } from './frames.ts';
import { type Animation, format, type Sprite } from './schema.ts';

type PaletteEntry = Sprite['palette'][number];

const spriteDescriber: Describer<Sprite> = {
  lists: {
    animations: {
      key: ({ name }: Animation) => name,
      title: ({ name }: Animation) => `Animation “${name}”`,
      summary: ({ firstFrame, lastFrame }: Animation) => `frames ${firstFrame} to ${lastFrame}`,
    },
    palette: {
      key: (entry: PaletteEntry) => entry.symbol,
      title: (entry: PaletteEntry) => `Palette “${entry.symbol}”`,
      summary: (entry: PaletteEntry) => entry.color,
    },
  },
  fields: {
    ...fileWords('image', 'Image'),
    'frames[].rows'(before: string[], after: string[]) {
      const { symbols, size } = cellChanges(before, after, (symbol) => (symbol === '.' ? ' ' : symbol));
      if (size) return [`redrawn at another size, ${size} px`];
      return [
        symbols.length > 0
          ? `redrawn, ${counted(symbols.length, 'pixel')}`
          : 'rewritten, with the same pixels',
      ];
    },
  },
};

export const spriteKind = defineKind(format, {
  singular: 'sprite',
  plural: 'Sprites',
  whyIdle(sprite, [key, at, inner]) {
    if (key === 'framesPerSecond') return frameCount(sprite) === 1 && 'with one frame';
    const run = key === 'animations' ? sprite.animations?.[Number(at)] : undefined;
    return (
      (inner === 'direction' || inner === 'repeat') &&
      run &&
      run.lastFrame <= run.firstFrame &&
      'with one frame'
    );
  },
  whyUnread: (_sprite, [key], { isOnlyUsedBy }) =>
    key === 'scale' &&
    isOnlyUsedBy(['enemies', 'attacks', 'tiles', 'tilesets', 'rooms']) &&
    'while all that use it fit it to their own size',
  summary: 'Pixel art drawn here, or an image of your own, sliced into frames.',
  hasBuiltIn: true,
  checks: [
    defineCheck({ on: 'sprites', reads: [], run: checkSprite }),
    defineCheck({ on: 'sprites', reads: [], run: checkAnimations }),
  ],
  describer: spriteDescriber,
  help: {
    scale: ['Scale', 'Field pixels for each pixel of the sprite.'],
    framesPerSecond: ['Frame rate', '0 holds the first frame.'],
    pivot: [
      'Pivot',
      "The point that stands on the sprite's position, and that it turns about. 50 and 50 is its middle.",
    ],
    image: [
      'Image',
      'With one, the palette and the frames below are not used.',
      {
        file: ['File', 'A PNG, WebP or JPEG beside the item.'],
        data: ['Data', "Only in a pack: the file's bytes, in the first item that names it."],
        width: ['Frame width', 'In pixels of the image.'],
        height: ['Frame height', 'In pixels of the image.'],
        columns: ['Columns', 'Frames in each row of the sheet.'],
        count: ['Frames', 'Read from left to right, row by row.'],
        margin: ['Margin', 'Above and to the left of the first frame.'],
        spacing: ['Spacing', 'Between frames.'],
        smooth: ['Smooth', 'Blends pixels as it is scaled. Leave it off for pixel art.'],
        cells: [
          'Cells',
          "Frames that lie anywhere in the sheet, as Aseprite's do. With any, the grid is not used.",
          {
            ...xAndY<readonly [string, string]>(
              ['X', 'Of its left side in the image.'],
              ['Y', 'Of its top.'],
            ),
            width: ['Width', 'In the image.'],
            height: ['Height', 'In the image.'],
            left: ['Trimmed left', 'Clear pixels that were cut from its left.'],
            top: ['Trimmed top', 'And from its top.'],
            hold: ['Hold', 'How long it shows, in frames of the frame rate.'],
          },
        ],
      },
    ],
    animations: [
      'Animations',
      "Named runs of frames, such as Aseprite's tags. The first plays unless a game asks for another. With none, all the frames play.",
      {
        name: ['Name', 'By which a game asks for it.'],
        firstFrame: ['First frame', 'Counted from 1.'],
        lastFrame: ['Last frame', 'It shows too.'],
        direction: [
          'Direction',
          'Ping-pong goes there and back, and shows each end once.',
          {
            forward: 'Forward',
            reverse: 'Reverse',
            'ping-pong': 'Ping-pong',
            'ping-pong-reverse': 'Ping-pong, from the end',
          },
        ],
        repeat: [
          'Repeat',
          'How many times it plays before it holds its frame; each way of a ping-pong counts. 0 is for ever.',
        ],
      },
    ],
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
});
