import { splitAddress } from '../../data/address.ts';
import { cached } from '../../data/memo.ts';
import { counted } from '../../data/words.ts';
import { plainLocale, shapeOf } from '../../kinds/languages/localize.ts';
import { languageName } from '../../kinds/languages/names.ts';
import type { Translation } from '../../kinds/languages/schema.ts';
import { keyOf, splitKey, type Text, textsIn, withTranslations } from '../../kinds/languages/texts.ts';
import { sortedIds } from '../../pack/content.ts';
import { contentOf } from '../../project/project.ts';
import type { Draft } from './draft.ts';
import type { Translated } from './importer.ts';

/** A spreadsheet or a translator's tool may have changed the ends of lines, or trimmed a text. */
const loosely = (words: string): string => words.replace(/\s+/g, ' ').trim();

/** What still tells a text once its item is renamed, or it has moved in a list. */
const likenessOf = ({ item = '', field, source }: Pick<Text, 'item' | 'field' | 'source'>): string =>
  `${splitAddress(item).kind} ${shapeOf(field)} ${loosely(source)}`;

/** It adds to the language of that code if there is one. A text that the file leaves blank keeps its translation. */
export function addLanguage(draft: Draft, { file, locale, texts: rows }: Translated): void {
  draft.requireBuiltIn('languages');
  const { languages } = draft.project.items;
  const texts = textsIn(contentOf(draft.before), draft.project.kinds);
  const byKey = new Map(texts.map((text) => [keyOf(text), text]));
  const inFile = new Map(rows.map(({ key, source }) => [key, loosely(source)]));
  const unclaimed = new Map<string, Text[]>();
  for (const text of texts)
    if (inFile.get(keyOf(text)) !== loosely(text.source))
      cached(unclaimed, likenessOf(text), () => []).push(text);

  const given = new Map<string, Pick<Translation, 'source' | 'text'>>();
  const [strays, doubtful] = [[] as string[], rows.filter(({ text, isDoubtful }) => text && isDoubtful)];
  for (const { key, source, text } of rows.filter((row) => row.text.trim() && !row.isDoubtful)) {
    const named = byKey.get(key);
    const same =
      named && loosely(named.source) === loosely(source)
        ? named
        : unclaimed.get(likenessOf({ ...splitKey(key), source }))?.shift();
    if (same) given.set(keyOf(same), { source: same.source, text });
    else if (!named) strays.push(key || source);
    else if (!given.has(key)) given.set(key, { source, text });
  }
  if (strays[0])
    draft.note(
      file,
      `has ${counted(strays.length, 'text')} that the project lacks, such as ${strays[0]}; left out`,
    );
  if (doubtful[0])
    draft.note(
      file,
      `has ${counted(doubtful.length, 'text')} marked as fuzzy, such as ${doubtful[0].key}; left out`,
    );

  const id = sortedIds({ ...languages }).find(
    (each) => plainLocale(languages[each]!.locale) === plainLocale(locale),
  );
  const language = id ? languages[id]! : { name: languageName(locale), locale, texts: [] };
  draft.put(
    id ? `languages/${id}` : draft.addressFor('languages', locale),
    withTranslations(language, texts, given),
    file,
  );
}
