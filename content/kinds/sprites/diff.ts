import { counted } from '../../data/words.ts';
import { cellChanges } from '../../diff/cells.ts';
import { fileWords } from '../../diff/values.ts';
import type { Describer } from '../../project/describer.ts';
import type { Sprite } from './schema.ts';

type PaletteEntry = Sprite['palette'][number];

export const spriteDescriber: Describer<Sprite> = {
  lists: {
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
