import { MANIFEST } from '../../data/address.ts';
import { counted } from '../../data/words.ts';
import { type Content, sortedIds } from '../../pack/content.ts';
import type { Kinds, Warning } from '../../project/kind.ts';
import { languagesFor } from './localize.ts';
import type { Language } from './schema.ts';
import { keyOf, type Standing, standingsOf, textsIn } from './texts.ts';

/** Of each sort. Any more are counted in one. */
const MOST_LISTED = 20;

const quoted = (text: string): string => `"${text.length > 60 ? `${text.slice(0, 59)}…` : text}"`;

export function faultWords({ status, source, translation, lost, strays }: Standing): string {
  if (status === 'missing') return `${quoted(source)} is missing`;
  if (status === 'changed')
    return `${quoted(source)} has changed since it was translated, as ${quoted(translation!.source)}`;
  return `${quoted(translation!.text)} ${lost[0] ? `has lost the placeholder ${lost.join(', ')}` : `has the placeholder ${strays.join(', ')}, which its text lacks`}`;
}

/**
 * @check {languages} missing-text A text has no translation. `de-AT` needs only those in which it differs from
 * `de`.
 * @check {languages} changed-text A text has changed since it was translated. It shows as written until you
 * confirm or correct that.
 * @check {languages} lost-placeholder A translation lacks a placeholder such as `{score}`, or has a strange one.
 */
const SORTS = {
  missing: ['missing-text', 'missing'],
  changed: ['changed-text', 'changed since translation'],
  placeholder: ['lost-placeholder', 'wrong in a placeholder'],
} as const;

/** The selection and the problems' paths name a text by its key. */
export const textPath = (key: string): string => `texts (${key})`;

/** @check {languages} no-menu The project has a game and no menu, and the built-in menus cannot be translated. */
export function checkLanguage(content: Content, id: string, kinds: Kinds): Warning<Language>[] {
  const [language, texts] = [content.languages[id]!, textsIn(content, kinds)];
  // A regional form needs only the texts in which it differs from its language.
  const general = languagesFor(content, language.locale)
    .filter((each) => each !== language)
    .map((each) => standingsOf(each, texts));
  const standings = standingsOf(language, texts).filter(
    ({ status }, at) => status !== 'missing' || general.every((each) => each[at]!.status === 'missing'),
  );
  const warnings = Object.entries(SORTS).flatMap(([sort, [check, words]]) => {
    const found = standings.filter(({ status }) => status === sort);
    const rest = found.length - MOST_LISTED;
    return [
      ...found
        .slice(0, MOST_LISTED)
        .map((each) => ({ check, path: textPath(keyOf(each)), message: faultWords(each) })),
      ...(rest > 0
        ? [
            {
              check,
              path: 'texts',
              message: `has ${counted(rest, 'more text')} that ${rest > 1 ? 'are' : 'is'} ${words}`,
            },
          ]
        : []),
    ];
  });
  const hasGame = (['campaigns', 'dungeons', 'boards', 'stages', 'rounds'] as const).some(
    (kind) => sortedIds(content[kind])[0],
  );
  if (!hasGame || sortedIds(content.menus)[0]) return warnings;
  return [
    ...warnings,
    {
      check: 'no-menu',
      path: '',
      message: `cannot translate the built-in menus; give the ${MANIFEST} a menu of its own`,
    },
  ];
}
