import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { builtInKinds } from '../content/kinds/kinds.ts';
import '@fontsource-variable/inter/index.css';
import { builtInGames } from '../runtime/games/games.ts';
import { followLocation } from './shell/projects/location.ts';
import { StartScreen } from './shell/projects/StartScreen.tsx';
import { Shell } from './shell/Shell.tsx';
import { createBrowserStore } from './storage/browser-store.ts';
import { withFolder } from './storage/folder-store.ts';
import { reasonFor } from './storage/project-store.ts';
import { FOLDER_META } from './storage/protocol.ts';
import { Workspace } from './storage/workspace.ts';
import { FONT } from './ui/colors.ts';
import { showDialog } from './ui/dialog.tsx';
import './styles/theme.css';
import './styles/controls.css';
import './styles/popups.css';
import './styles/shell.css';
import './styles/panels.css';
import './styles/canvas.css';
import './styles/figures.css';
import { notify } from './ui/notices.tsx';
import { capitalised } from './ui/words.ts';

const served = new URLSearchParams(
  document.querySelector<HTMLMetaElement>(`meta[name=${FOLDER_META}]`)?.content,
);
const workspace = new Workspace(
  withFolder(createBrowserStore(), new URLSearchParams(location.search), served),
  notify,
);
addEventListener('pagehide', () => workspace.leave());

const root = createRoot(document.getElementById('editor')!);

try {
  // A canvas is not drawn again when a font arrives, so the font comes first.
  const [isFirstVisit] = await Promise.all([
    followLocation(workspace),
    document.fonts.load(`12px ${FONT}`).catch(() => {}),
  ]);
  if (isFirstVisit) showDialog(<StartScreen isFirstVisit />);
  root.render(
    <StrictMode>
      <Shell workspace={workspace} catalogue={{ kinds: builtInKinds, games: builtInGames }} />
    </StrictMode>,
  );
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
