import type { ItemProps, KindEditor } from '../ui/kind-editor.ts';
import { Fetching, loaderOf, useIsLoaded } from '../ui/on-demand.tsx';

/** A kind's editor that has only its icon at first, and gains the rest when that has been fetched. */
export function standIn(icon: KindEditor['icon'], fetch: () => Promise<Partial<KindEditor>>): KindEditor {
  const waitFor = (part: 'Thumbnail' | 'View', note?: string) =>
    function Waiting(item: ItemProps) {
      const Loaded = editor[part];
      return useIsLoaded(editor) ? <Loaded {...item} /> : <Fetching parts={[editor]} note={note} />;
    };
  const editor: KindEditor = {
    icon,
    load: loaderOf(fetch, (parts) => Object.assign(editor, parts)),
    Thumbnail: waitFor('Thumbnail'),
    View: waitFor('View', 'Loading…'),
  };
  return editor;
}
