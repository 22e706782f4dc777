import { BookOpen, FolderOpen, Gamepad2, Keyboard, SunMoon } from 'lucide-react';
import { useStore } from 'zustand';
import { isError } from '../../content/data/problem.ts';
import { counted } from '../../content/data/words.ts';
import { menuOf, shortcutOf } from '../actions/action.tsx';
import { cameraOf, viewActions, viewportState } from '../canvas/camera.ts';
import { problemsState } from '../document/problems.ts';
import { SeverityIcon } from '../inspector/ProblemList.tsx';
import { useFailingPins } from '../playtest/pin-reports.ts';
import { isSheetOpen, sheetState } from '../sheet/open-sheet.ts';
import type { ServedProject } from '../storage/project-store.ts';
import { useEditor, useView } from '../ui/editor-context.ts';
import { Menu } from '../ui/menu.tsx';
import { useStatus } from '../ui/notices.tsx';
import { BrowserPlace } from './BrowserPlace.tsx';
import { openManual, openShortcuts } from './help-actions.tsx';
import { dockState } from './panels/Dock.tsx';
import { themeActions } from './theme.ts';

function FolderPlace({ folder }: { folder: ServedProject }) {
  const place = useStore(folder.state, (state) => state.place);
  return (
    <span className="kept-in" title={`Edits are saved to ${place}`}>
      <FolderOpen /> <span>In the folder “{place.split(/[/\\]/).at(-1)}”</span>
    </span>
  );
}

export function StatusBar() {
  const editor = useEditor();
  const { document } = editor;
  const { folder } = editor.workspace.store;
  const { named } = editor.catalogue;
  const { hint } = useStatus();
  const zoom = useView(viewportState, (viewport) => cameraOf(viewport)?.zoom);
  const problems = useView(problemsState, (state) => state.problems.length) + useFailingPins().length;
  const errors = useView(problemsState, (state) => state.problems.filter(isError).length);
  const isChecking = useView(problemsState, (state) => state.isChecking);
  const counts = [
    ['error', errors],
    ['warning', problems - errors],
  ] as const;
  return (
    <footer className="status-bar">
      <span className="grow">{hint}</span>
      {isChecking && <span>Checking…</span>}
      {counts
        .filter(([, count]) => count > 0)
        .map(([severity, count]) => (
          <button
            key={severity}
            type="button"
            aria-label={counted(count, severity)}
            onClick={() => {
              document.view(dockState).setState({ tab: 'problems' });
              if (isSheetOpen(document)) document.view(sheetState).setState({ hasDock: true });
            }}
          >
            <SeverityIcon severity={severity} /> {counted(count, severity)}
          </button>
        ))}
      {named && (
        <span
          className="kept-in"
          title="Play-test and the Balance lab play this game, and follow each save of its code"
        >
          <Gamepad2 /> <span>{named.file}</span>
        </span>
      )}
      {folder?.key === editor.key ? <FolderPlace folder={folder} /> : <BrowserPlace />}
      {zoom && (
        <Menu entries={menuOf(viewActions, editor)}>
          <button type="button" className="figure" aria-label="Zoom">
            {Math.round(zoom * 100)}%
          </button>
        </Menu>
      )}
      <Menu entries={menuOf(themeActions, editor)}>
        <button type="button">
          <SunMoon /> Theme
        </button>
      </Menu>
      <button type="button" onClick={() => openShortcuts.run(editor)}>
        <Keyboard /> Shortcuts <kbd>{shortcutOf(openShortcuts)}</kbd>
      </button>
      <button type="button" onClick={() => openManual.run(editor)}>
        <BookOpen /> Help <kbd>{shortcutOf(openManual)}</kbd>
      </button>
    </footer>
  );
}
