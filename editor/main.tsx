import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { followLocation } from './shell/location.ts';
import '@fontsource-variable/inter/index.css';
import { Shell } from './shell/Shell.tsx';
import { StartScreen } from './shell/start/StartScreen.tsx';
import { createBrowserStore } from './storage/browser-store.ts';
import { withFolder } from './storage/folder-store.ts';
import { reasonFor } from './storage/project-store.ts';
import { Workspace } from './storage/workspace.ts';
import { FONT } from './ui/colors.ts';
import { showDialog } from './ui/dialog.tsx';
import { notify } from './ui/notices.tsx';
import { capitalised } from './ui/words.ts';
import './styles/theme.css';
import './styles/controls.css';
import './styles/popups.css';
import './styles/shell.css';
import './styles/panels.css';
import './styles/canvas.css';
import './styles/figures.css';

const workspace = new Workspace(
  withFolder(createBrowserStore(), new URLSearchParams(location.search), notify),
  notify,
);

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
      <Shell workspace={workspace} />
    </StrictMode>,
  );
} catch (error) {
  root.render(
    <main role="alert" className="showcase" style={{ height: '100dvh' }}>
      <h2>The project folder cannot be opened</h2>
      <p>{capitalised(reasonFor(error))}.</p>
    </main>,
  );
}
