import { counted } from '../../data/words.ts';
import { cellChanges } from '../../diff/cells.ts';
import { arrow, kilobytes } from '../../diff/words.ts';
import type { Describer } from '../../project/describer.ts';
import { soundHelp } from '../sounds/kind.ts';
import type { Sound } from '../sounds/schema.ts';
import type { Sprite } from './schema.ts';

type PaletteEntry = Sprite['palette'][number];
type File = Sound['audio'];

/** The words for a file that an item gains, loses or has replaced. */
const fileWords = (key: string, label: string): Describer<never>['fields'] => ({
  [key]: (before: File, after: File) =>
    before && after ? [] : [`${label} ${after ? 'added' : 'removed'}: ${(before ?? after)!.file}`],
  [`${key}.data`](before = '', after = '') {
    const [older, newer] = [kilobytes(before), kilobytes(after)];
    return [`replaced (${older === newer ? newer : arrow(older, newer)} kB)`];
  },
});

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

export const soundDescriber: Describer<Sound> = { fields: fileWords('audio', soundHelp.fields.audio[0]) };
