import '@fontsource-variable/inter/index.css';
import '../styles/theme.css';
import '../styles/controls.css';
import '../styles/popups.css';
import '../styles/shell.css';
import '../styles/panels.css';
import '../styles/canvas.css';
import '../styles/figures.css';
import { delay } from 'es-toolkit';
import { FileText } from 'lucide-react';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { own, splitAddress } from '../../content/data/address.ts';
import { capitalised } from '../../content/data/words.ts';
import { type KindName, kindNames } from '../../content/pack/content.ts';
import type { Catalogue } from '../../runtime/core/catalogue.ts';
import { createWorkers } from '../background/workers.ts';
import { rememberGames } from '../link/remember.ts';
import { createBrowserStore } from '../storage/browser-store.ts';
import { withFolder } from '../storage/folder-store.ts';
import { reasonFor } from '../storage/project-store.ts';
import { FOLDER_META } from '../storage/protocol.ts';
import { Workspace } from '../storage/workspace.ts';
import { FONT } from '../ui/colors.ts';
import { showDialog } from '../ui/dialog.tsx';
import { type EditorCatalogue, editorOf } from '../ui/editor-context.ts';
import { editorAt, type KindEditor } from '../ui/kind-editor.ts';
import { notify } from '../ui/notices.tsx';
import { expectGames, loaderOf } from '../ui/on-demand.tsx';
import { StartScreen } from './project-actions.tsx';
import { followLocation } from './projects/location.ts';
import { Inspector, Shell } from './Shell.tsx';

interface EditorParts {
  kinds: Catalogue['kinds'];
  /** The shell can show without them. Until they come, its catalogue has none. */
  fetchGames: () => Promise<Catalogue['games']>;
  /** A kind with none gets a plain one. */
  editors: Partial<Record<KindName, KindEditor>>;
  /** Starts a worker whose entry calls `serveTasks` with the same kinds and games. */
  spawnWorker: () => Worker;
}

/** What shows first comes whole, unless that takes longer than this. The shell then shows without it. */
const PATIENCE_MS = 1000;

const PLAIN_EDITOR: KindEditor = {
  icon: FileText,
  Thumbnail: () => <FileText />,
  View: ({ address }) => (
    <div className="showcase">
      <p className="note">
        Its fields are at the right. Your game reads it as <code>{address}</code>.
      </p>
    </div>
  ),
};

/** Fills the page's `#editor`. */
export async function startEditor({ kinds, fetchGames, editors, spawnWorker }: EditorParts): Promise<void> {
  const playing = (games: Catalogue['games']) => ({
    games,
    workers: createWorkers({ kinds, games }, spawnWorker, notify),
  });
  let catalogue: EditorCatalogue = {
    kinds,
    ...playing([]),
    editors: Object.fromEntries(
      kindNames(kinds).map((kind) => [kind, editors[kind] ?? PLAIN_EDITOR]),
    ) as EditorCatalogue['editors'],
  };
  const served = new URLSearchParams(
    document.querySelector<HTMLMetaElement>(`meta[name=${FOLDER_META}]`)?.content,
  );
  const workspace = new Workspace(
    withFolder(createBrowserStore(), new URLSearchParams(location.search), served),
    catalogue,
    notify,
  );
  addEventListener('pagehide', () => workspace.leave());
  rememberGames(workspace, served);

  const root = createRoot(document.getElementById('editor')!);

  let isShowing = false;
  function show(next: EditorCatalogue): void {
    workspace.adopt((catalogue = next));
    if (isShowing)
      root.render(
        <StrictMode>
          <Shell workspace={workspace} catalogue={catalogue} />
        </StrictMode>,
      );
  }

  const loadGames = expectGames(loaderOf(fetchGames, (games) => show({ ...catalogue, ...playing(games) })));
  // These come while the project is read. One that cannot be loaded says so in its own place.
  const hinted = own(catalogue.editors, splitAddress(location.hash.slice(1)).kind);
  void Promise.allSettled([loadGames(), Inspector.load(), hinted?.load?.()]);

  try {
    const gameFile = served.get('gameFile');
    if (gameFile && workspace.store.folder) {
      const [{ followGame }] = await Promise.all([import('./named-game.ts'), loadGames()]);
      show(await followGame(catalogue, gameFile, workspace.store.folder, show));
    }
    // A canvas is not drawn again when a font arrives, so the font comes first.
    const [isFirstVisit] = await Promise.all([
      followLocation(workspace),
      document.fonts.load(`12px ${FONT}`).catch(() => {}),
    ]);
    const open = workspace.current.getState()!;
    const first = editorAt(editorOf(open, workspace, catalogue), open.document.state.place.address);
    const whole = Promise.allSettled([first?.load?.(), Inspector.load(), isFirstVisit && StartScreen.load()]);
    // The start screen covers the shell, and must not come down on work that has begun.
    await (isFirstVisit ? whole : Promise.race([whole, delay(PATIENCE_MS)]));
    if (isFirstVisit) showDialog(<StartScreen isFirstVisit />);
    isShowing = true;
    show(catalogue);
  } catch (error) {
    const { folder } = workspace.store;
    // A bookmark may name a folder that was served here before.
    const isAnother = served.has('key') && served.get('key') !== folder?.key;
    root.render(
      <main role="alert" className="showcase" style={{ height: '100dvh' }}>
        <h2>{folder ? 'The project folder' : 'The project'} cannot be opened</h2>
        <p>{capitalised(reasonFor(error))}.</p>
        {served.has('name') && <p>“setpiece edit” is serving the folder “{served.get('name')}” here.</p>}
        {isAnother && (
          <a className="button" href="./">
            Open that folder
          </a>
        )}
      </main>,
    );
  }
}
