import {
  FileOutput,
  FolderArchive,
  FolderInput,
  FolderPlus,
  Gamepad2,
  History,
  Package,
  Save,
  Settings2,
  Trash2,
} from 'lucide-react';
import { MANIFEST } from '../../content/data/address.ts';
import { chooseFiles } from '../import/picked-files.ts';
import { ShipDialog } from '../kinds/menus/ShipDialog.tsx';
import { isFolderKey } from '../storage/protocol.ts';
import { showDialog } from '../ui/dialog.tsx';
import type { Action } from '../ui/kind-editor.ts';
import { downloadProject, ExportDialog, showEngines } from './dialogs/ExportDialog.tsx';
import { SnapshotsDialog } from './dialogs/SnapshotsDialog.tsx';
import { importFiles, receiveFolder } from './projects/open-file.tsx';
import { DeleteProjectDialog, NewProjectDialog } from './projects/project-dialogs.tsx';
import { openStartScreen } from './projects/StartScreen.tsx';

export const projectActions = {
  start: openStartScreen,
  create: { label: 'New project…', icon: FolderPlus, run: () => showDialog(<NewProjectDialog />) },
  open: importFiles,
  importFolder: {
    label: 'Import a folder of maps…',
    icon: FolderInput,
    run: () => chooseFiles('folder', (files) => void receiveFolder(files)),
  },
  settings: { label: 'Project settings', icon: Settings2, run: ({ document }) => document.open(MANIFEST) },
  snapshots: { label: 'Snapshots…', icon: History, run: () => showDialog(<SnapshotsDialog />) },
  export: { label: 'Export…', icon: Package, keys: ['Mod+E'], run: () => showDialog(<ExportDialog />) },
  ship: { label: 'Export game…', icon: Gamepad2, run: () => showDialog(<ShipDialog />) },
  engines: {
    label: 'Export for another engine…',
    icon: FileOutput,
    run: showEngines,
  },
  download: {
    label: 'Download the project as a zip',
    icon: FolderArchive,
    run: ({ document }) => downloadProject(document.state.project),
  },
  save: { label: 'Save now', icon: Save, keys: ['Mod+S'], run: ({ autosave }) => void autosave.saveNow() },
  remove: {
    label: 'Delete the project…',
    icon: Trash2,
    enabled: ({ key, document }) => !isFolderKey(key) && !document.state.isLocked,
    run: () => showDialog(<DeleteProjectDialog />),
  },
} satisfies Record<string, Action>;
