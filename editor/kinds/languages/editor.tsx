import { Download } from 'lucide-react';
import { useEffect } from 'react';
import { plainLocale, sourceLocale } from '../../../content/kinds/languages/localize.ts';
import { languageName } from '../../../content/kinds/languages/names.ts';
import type { Language } from '../../../content/kinds/languages/schema.ts';
import { contentOf, type Project } from '../../../content/project/project.ts';
import { playableAddresses } from '../../../runtime/core/catalogue.ts';
import { FieldRow } from '../../inspector/FieldRow.tsx';
import { Section } from '../../inspector/Section.tsx';
import { playTestOf } from '../../playtest/playtest.ts';
import { COLORS } from '../../ui/colors.ts';
import { useContent, useEditor } from '../../ui/editor-context.ts';
import { download } from '../../ui/files.ts';
import type { ItemProps, KindParts } from '../../ui/kind-editor.ts';
import { notify } from '../../ui/notices.tsx';
import { testRound } from '../rounds/new-round.ts';
import { LanguageView, useStandings } from './LanguageView.tsx';

const LIKELY = ['de', 'fr', 'es', 'ja', 'zh', 'pt-BR', 'ru', 'ko', 'it', 'ar', 'pl', 'tr', 'nl', 'en'];

function freeLocale({ items, manifest }: Project): string {
  const taken = new Set(
    [sourceLocale(manifest), ...Object.values(items.languages).map(({ locale }) => locale)].map(plainLocale),
  );
  return LIKELY.find((locale) => !taken.has(plainLocale(locale))) ?? `und-x${taken.size}`;
}

/** A name that nobody has chosen follows the code. */
function named(edited: object, original: object): Language {
  const [language, { name, locale }] = [edited as Language, original as Language];
  return name === languageName(locale) ? { ...language, name: languageName(language.locale) } : language;
}

function View(item: ItemProps) {
  const { document } = useEditor();
  const { locale } = useContent().languages[item.id]!;
  useEffect(() => playTestOf(document).setState({ locale }), [document, locale]);
  return <LanguageView key={item.address} {...item} />;
}

function Inspector({ address, id }: ItemProps) {
  const { catalogue } = useEditor();
  const content = useContent();
  const standings = useStandings(id);
  const done = standings.filter(({ status }) => status === 'translated').length;
  const save = (format: 'po' | 'csv') =>
    catalogue.workers.run('tryExport', [content, format, { address }], ({ bytes, problems }) =>
      bytes ? download(`${content.id}.${id}.${format}`, bytes, 'text/plain') : notify(problems[0]!.message),
    );
  return (
    <>
      <div className="section lead">
        <FieldRow address={address} path={['locale']} adjust={named} />
        <p role="status" aria-label="Translated" className="note">
          {done} of {standings.length} texts are translated.
        </p>
      </div>
      <Section title="For a translator">
        <div className="language-files">
          <button type="button" className="button small" onClick={() => save('po')}>
            <Download /> PO file
          </button>
          <button type="button" className="button small" onClick={() => save('csv')}>
            <Download /> CSV sheet
          </button>
        </div>
        <p className="note">
          Each text comes with its context. When the file comes back, drop it on the editor.
        </p>
      </Section>
    </>
  );
}

export const languageEditor: KindParts = {
  nameFor: (project) => languageName(freeLocale(project)),
  create: (project) => ({ locale: freeLocale(project) }),
  testBed: (project, _id, catalogue) => {
    const [play] = playableAddresses(catalogue.games, contentOf(project));
    return play ? { play, edits: {} } : testRound(project, {});
  },
  Thumbnail: ({ id }) => (
    <svg viewBox="0 0 24 24" aria-hidden>
      <text x={12} y={16} textAnchor="middle" fontSize={11} fontWeight={600} fill={COLORS.text}>
        {useContent().languages[id]!.locale.slice(0, 2).toUpperCase()}
      </text>
    </svg>
  ),
  View,
  Inspector,
};
