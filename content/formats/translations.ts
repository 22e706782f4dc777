// Texts for a translator, as a gettext PO file or as a sheet.

import PO from 'pofile';
import { splitAddress } from '../data/address.ts';
import { sourceLocale } from '../kinds/languages/localize.ts';
import type { Language } from '../kinds/languages/schema.ts';
import { keyOf, placeholdersIn, type Standing, standingsOf, textsIn } from '../kinds/languages/texts.ts';
import { type Content, sortedIds } from '../pack/content.ts';
import type { Kinds } from '../project/kind.ts';
import type { Exporter } from './exporter.ts';
import { guarded } from './sheet-layout.ts';

/** The heading of a sheet's column whose language is still to be named. */
const BLANK_HEADING = 'translation';

const NO_LANGUAGE: Language = { name: '', locale: '', texts: [] };

function noteOn({ context, source }: Standing): string {
  const kept = placeholdersIn(source);
  return kept[0] ? `${context} Keep ${kept.join(', ')}.` : context;
}

export const poFormat: Exporter = {
  label: 'Texts, as PO',
  summary:
    "Every text that players see, for a translator's tools. Choose a language to include what it has so far.",
  extension: 'po',
  // A file in which anything is translated may be the only copy of someone's work.
  signature: /^(?![^]*\nmsgctxt [^]*\nmsgstr (?!""\s*(\n\r?\n|$)))[^]*"X-Generator: Setpiece\\n"/,
  takes: ['languages'],
  options: [],
  write(content, { address = '' }, kinds) {
    const language = content.languages[splitAddress(address).id] ?? NO_LANGUAGE;
    const file = new PO();
    file.headers = {
      'Project-Id-Version': `${content.id} ${content.version}`,
      Language: language.locale.replaceAll('-', '_'),
      'MIME-Version': '1.0',
      'Content-Type': 'text/plain; charset=UTF-8',
      'Content-Transfer-Encoding': '8bit',
      'X-Source-Language': sourceLocale(content),
      'X-Generator': 'Setpiece',
    } as PO['headers'];
    file.items = standingsOf(language, textsIn(content, kinds)).map((standing) =>
      Object.assign(new PO.Item(), {
        msgctxt: keyOf(standing),
        msgid: standing.source,
        msgstr: [standing.translation?.text ?? ''],
        extractedComments: [noteOn(standing)],
        flags: standing.status === 'changed' ? { fuzzy: true } : {},
      }),
    );
    return file.toString();
  },
};

/** A row for each text, and a column for one language or, with no id, for each. What has changed since is left blank. */
export function translatorsSheet(kinds: Kinds, content: Content, id: string): string[][] {
  const known = (id ? [id] : sortedIds(content.languages)).map((each) => content.languages[each]!);
  const languages = known[0] ? known : [NO_LANGUAGE];
  const columns = languages.map((language) => standingsOf(language, textsIn(content, kinds)));
  return [
    ['key', 'context', 'source', ...languages.map(({ locale }) => locale || BLANK_HEADING)],
    ...columns[0]!.map((standing, row) =>
      [
        keyOf(standing),
        noteOn(standing),
        standing.source,
        ...columns.map((column) =>
          column[row]!.status === 'changed' ? '' : (column[row]!.translation?.text ?? ''),
        ),
      ].map(guarded),
    ),
  ];
}
