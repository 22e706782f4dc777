import '@fontsource-variable/inter/index.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { followLocation } from './shell/location.ts';
import { Shell } from './shell/Shell.tsx';
import { createBrowserStore } from './storage/browser-store.ts';
import { Workspace } from './storage/workspace.ts';
import { FONT } from './ui/colors.ts';
import { notify } from './ui/notices.tsx';
import './styles/theme.css';
import './styles/controls.css';
import './styles/popups.css';
import './styles/shell.css';
import './styles/panels.css';
import './styles/canvas.css';
import './styles/figures.css';

const workspace = new Workspace(createBrowserStore(), notify);

// A canvas is not drawn again when a font arrives, so the font comes first.
await Promise.all([followLocation(workspace), document.fonts.load(`12px ${FONT}`).catch(() => {})]);

createRoot(document.getElementById('editor')!).render(
  <StrictMode>
    <Shell workspace={workspace} />
  </StrictMode>,
);
