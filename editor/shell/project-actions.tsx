import {
  FileOutput,
  FolderArchive,
  FolderPlus,
  Gamepad2,
  History,
  House,
  Package,
  Save,
  Settings2,
  Trash2,
} from 'lucide-react';
import { MANIFEST } from '../../content/data/address.ts';
import { isFolderKey } from '../storage/protocol.ts';
import { showDialog } from '../ui/dialog.tsx';
import type { Action } from '../ui/kind-editor.ts';
import { moduleOnDemand, onDemand } from '../ui/on-demand.tsx';
import { importFiles, importFolder } from './projects/open-file.tsx';

export const StartScreen = onDemand(async () => (await import('./projects/StartScreen.tsx')).StartScreen);
const NewProjectDialog = onDemand(
  async () => (await import('./projects/project-dialogs.tsx')).NewProjectDialog,
);
const DeleteProjectDialog = onDemand(
  async () => (await import('./projects/project-dialogs.tsx')).DeleteProjectDialog,
);
const SnapshotsDialog = onDemand(async () => (await import('./dialogs/SnapshotsDialog.tsx')).SnapshotsDialog);
const ExportDialog = onDemand(async () => (await import('./dialogs/ExportDialog.tsx')).ExportDialog);
const ShipDialog = onDemand(async () => (await import('../kinds/menus/ShipDialog.tsx')).ShipDialog);

const fromExports = moduleOnDemand(() => import('./dialogs/ExportDialog.tsx'));

export const projectActions = {
  start: { label: 'Start screen', icon: House, run: () => showDialog(<StartScreen />) },
  create: { label: 'New project…', icon: FolderPlus, run: () => showDialog(<NewProjectDialog />) },
  open: importFiles,
  importFolder,
  settings: { label: 'Project settings', icon: Settings2, run: ({ document }) => document.open(MANIFEST) },
  snapshots: { label: 'Snapshots…', icon: History, run: () => showDialog(<SnapshotsDialog />) },
  export: { label: 'Export…', icon: Package, keys: ['Mod+E'], run: () => showDialog(<ExportDialog />) },
  ship: { label: 'Export game…', icon: Gamepad2, run: () => showDialog(<ShipDialog />) },
  engines: {
    label: 'Export for another engine…',
    icon: FileOutput,
    run: () => fromExports(({ showEngines }) => showEngines()),
  },
  download: {
    label: 'Download the project as a zip',
    icon: FolderArchive,
    run: ({ document }) => fromExports(({ downloadProject }) => downloadProject(document.state.project)),
  },
  save: { label: 'Save now', icon: Save, keys: ['Mod+S'], run: ({ autosave }) => void autosave.saveNow() },
  remove: {
    label: 'Delete the project…',
    icon: Trash2,
    enabled: ({ key, document }) => !isFolderKey(key) && !document.state.isLocked,
    run: () => showDialog(<DeleteProjectDialog />),
  },
} satisfies Record<string, Action>;
