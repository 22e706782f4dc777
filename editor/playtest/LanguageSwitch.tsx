import { sourceLocale } from '../../content/kinds/languages/localize.ts';
import { languageName } from '../../content/kinds/languages/names.ts';
import { sortedIds } from '../../content/pack/content.ts';
import { Options } from '../ui/buttons.tsx';
import { useContent, useEditor, useView } from '../ui/editor-context.ts';
import { playTestOf, playTestState } from './playtest.ts';

/** There is none in a project of one language. */
export function LanguageSwitch() {
  const { document } = useEditor();
  const content = useContent();
  const chosen = useView(playTestState, ({ locale }) => locale);
  const languages = sortedIds(content.languages).map((id) => content.languages[id]!);
  if (!languages[0]) return null;
  return (
    <select
      className="bare"
      aria-label="Language"
      title="The language of the play-test."
      value={languages.some(({ locale }) => locale === chosen) ? chosen : ''}
      onChange={({ target }) => playTestOf(document).setState({ locale: target.value || undefined })}
    >
      <option value="">{languageName(sourceLocale(content))}</option>
      <Options of={languages.map(({ locale, name }) => [locale, name || locale])} />
    </select>
  );
}
