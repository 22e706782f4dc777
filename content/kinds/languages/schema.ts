import type * as z from 'zod/mini';
import { MANIFEST } from '../../data/address.ts';
import { parsePath } from '../../data/path.ts';
import {
  anyText,
  condition,
  type Fault,
  group,
  item,
  list,
  localeText,
  withDefault,
} from '../../fields/fields.ts';
import { fieldAt, type KindFormat } from '../../pack/format.ts';

export const LONGEST_TEXT = 4000;

const translation = group(
  { item: condition(), field: anyText(400), source: anyText(LONGEST_TEXT), text: anyText(LONGEST_TEXT) },
  'line',
);

const languageSchema = item({
  locale: withDefault(localeText(), 'de'),
  texts: withDefault(list(translation, 100_000), []),
});

export type Language = z.output<typeof languageSchema>;
export type Translation = z.output<typeof translation>;

export const format: KindFormat<Language> = {
  schema: languageSchema,
  // A language may replace words, and nothing that a game reads as an id or a choice.
  faultsAgainst: ({ texts }, kinds) =>
    texts.flatMap(({ item: address = MANIFEST, field: written }, index): Fault[] => {
      const path = parsePath(written);
      const field = path.includes('custom') ? undefined : fieldAt(kinds, address, path);
      const isWords = !field || written === 'name' || (field.type === 'text' && field.isShown);
      return isWords
        ? []
        : [{ path: `texts[${index}].field`, message: `is "${written}", which is no text that players see` }];
    }),
  faultsAmong(languages) {
    const first = new Map<string, string>();
    return Object.keys(languages)
      .sort()
      .flatMap((id) => {
        const locale = languages[id]!.locale.toLowerCase();
        const other = first.get(locale) ?? void first.set(locale, id);
        return other ? { id, path: 'locale', message: `is also that of languages/${other}` } : [];
      });
  },
};
