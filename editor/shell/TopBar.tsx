import {
  Check,
  ChevronDown,
  CircleX,
  Ellipsis,
  FlaskConical,
  FolderOpen,
  Gamepad2,
  Package,
  Play,
  Search,
  Square,
  Table2,
  Upload,
} from 'lucide-react';
import { useState } from 'react';
import { useStore } from 'zustand';
import { MANIFEST } from '../../content/data/address.ts';
import { nameAt } from '../../content/pack/content.ts';
import { kindAt } from '../../content/project/kind.ts';
import { ActionButton, menuOf, shortcutOf } from '../actions/action.tsx';
import { labIsOpenState, toggleLab } from '../balance/open-lab.ts';
import { linkYourGame } from '../link/GameAddress.tsx';
import { playTestState } from '../playtest/playtest.ts';
import { sheetState, toggleSheet } from '../sheet/open-sheet.ts';
import { projectName } from '../storage/autosave.ts';
import type { ProjectEntry } from '../storage/project-store.ts';
import { isFolderKey } from '../storage/protocol.ts';
import { Tip } from '../ui/buttons.tsx';
import { useDocument, useEditor, useKinds, useView } from '../ui/editor-context.ts';
import { Menu, type MenuEntry } from '../ui/menu.tsx';
import { redo, undo } from './edit-actions.ts';
import { openPalette } from './help-actions.tsx';
import { togglePlayTest } from './play-action.ts';
import { projectActions } from './project-actions.tsx';
import { openListed, whereKept } from './projects/location.ts';
import { IMPORT_CHOICES } from './projects/open-file.tsx';

function ProjectMenu() {
  const editor = useEditor();
  const { workspace } = editor;
  const name = useDocument(({ project }) => projectName(project));
  const [projects, setProjects] = useState<ProjectEntry[]>([]);
  const { create, open, importFolder, settings, snapshots, download, remove } = projectActions;
  const entries = (): MenuEntry[] => [
    ...menuOf(
      [
        create,
        open,
        importFolder,
        'separator',
        settings,
        linkYourGame,
        snapshots,
        download,
        remove,
        'separator',
      ],
      editor,
    )(),
    ...projects.map((entry) => ({
      label: entry.name,
      shortcut: whereKept(entry),
      checked: entry.key === editor.key,
      choose: () => openListed(workspace, entry),
    })),
  ];
  return (
    <Menu entries={entries} onOpen={() => void workspace.list().then(setProjects)}>
      <button type="button" className="button quiet project" aria-label={`Project: ${name}`}>
        {isFolderKey(editor.key) && <FolderOpen aria-label="On disk" />}
        <span>{name}</span>
        <ChevronDown />
      </button>
    </Menu>
  );
}

function SaveIndicator() {
  const editor = useEditor();
  const state = useStore(editor.autosave.state);
  return (
    // A dialog hides the page from screen readers, but for what is marked as live.
    <span role="status" aria-live="polite" aria-label="Save state" className="save-state">
      {state.status === 'saved' && (
        <>
          <Check className="fine" /> Saved
        </>
      )}
      {state.status === 'saving' && (
        <>
          <Ellipsis /> Unsaved
        </>
      )}
      {state.status === 'conflict' && (
        <>
          <CircleX /> Waiting for you
        </>
      )}
      {state.status === 'failed' && (
        <Tip text={`Saving failed: ${state.reason}. Click to download the project.`}>
          <button type="button" className="button danger" onClick={() => projectActions.download.run(editor)}>
            <CircleX /> Not saved
          </button>
        </Tip>
      )}
    </span>
  );
}

export function TopBar() {
  const kinds = useKinds();
  const editor = useEditor();
  const trail = useDocument(({ project, place: { address } }) =>
    address === MANIFEST
      ? 'Project settings'
      : `${kindAt(kinds, address).plural} / ${nameAt(project.items, address)}`,
  );
  const isPlaying = useView(playTestState, (state) => !!state.options);
  const isSheetOpen = useView(sheetState, ({ isOpen }) => isOpen);
  const isLabOpen = useView(labIsOpenState);
  return (
    <header className="top-bar">
      <div>
        <h1>
          <Tip text="Start screen: templates and recent projects">
            <button type="button" className="button quiet" onClick={() => projectActions.start.run()}>
              <img src="icon.svg" alt="" width={18} height={18} /> Setpiece
            </button>
          </Tip>
        </h1>
        <ProjectMenu />
        <span className="trail">{trail}</span>
        <ActionButton action={undo} />
        <ActionButton action={redo} />
      </div>
      <div className="trials">
        <Tip text={togglePlayTest.label} shortcut={shortcutOf(togglePlayTest)}>
          <button type="button" className="button play" onClick={() => togglePlayTest.run(editor)}>
            {isPlaying ? (
              <>
                <Square /> Stop
              </>
            ) : (
              <>
                <Play /> Play-test
              </>
            )}
          </button>
        </Tip>
        <Tip text="Edit all the items of a kind in one table" shortcut={shortcutOf(toggleSheet)}>
          <button
            type="button"
            className="button"
            aria-pressed={isSheetOpen}
            onClick={() => toggleSheet.run(editor)}
          >
            <Table2 /> Sheet
          </button>
        </Tip>
        <Tip text="Have bots play many seeds" shortcut={shortcutOf(toggleLab)}>
          <button
            type="button"
            className="button"
            aria-pressed={isLabOpen}
            onClick={() => toggleLab.run(editor)}
          >
            <FlaskConical /> Balance
          </button>
        </Tip>
      </div>
      <div>
        <SaveIndicator />
        <button type="button" className="button dim commands" onClick={() => openPalette.run(editor)}>
          <Search /> Commands <kbd>{shortcutOf(openPalette)}</kbd>
        </button>
        <Menu entries={menuOf(IMPORT_CHOICES, editor)}>
          <button type="button" className="button">
            <Upload /> Import
          </button>
        </Menu>
        <Tip text="Download a finished game, in one file">
          <button type="button" className="button" onClick={() => projectActions.ship.run()}>
            <Gamepad2 /> Export game
          </button>
        </Tip>
        <Tip text="Download the pack that your game loads" shortcut={shortcutOf(projectActions.export)}>
          <button type="button" className="button" onClick={() => projectActions.export.run()}>
            <Package /> Export
          </button>
        </Tip>
      </div>
    </header>
  );
}
