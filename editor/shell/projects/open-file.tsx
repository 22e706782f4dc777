import {
  FolderInput,
  Image as ImageIcon,
  Languages,
  type LucideIcon,
  Map as MapIcon,
  Package,
  Sparkles,
  Spline,
  Table2,
  Upload,
} from 'lucide-react';
import { offerFiles } from '../../import/offer.tsx';
import { chooseFiles } from '../../import/picked-files.ts';
import type { Editor } from '../../ui/editor-context.ts';
import type { Action } from '../../ui/kind-editor.ts';
import { notify } from '../../ui/notices.tsx';
import { moduleOnDemand } from '../../ui/on-demand.tsx';

const fromHandOut = moduleOnDemand(() => import('./hand-out.ts'));

export const receiveFiles = (editor: Editor, files: readonly File[]): void =>
  fromHandOut(({ handOut }) => handOut(editor, files), ...Object.values(editor.catalogue.editors));

/** A project's folder is opened from a zip or by the command line, and any other is searched for what can be imported. */
export async function receiveFolder(files: File[]): Promise<void> {
  if (!(await offerFiles(files)))
    notify('That folder holds no SVG, map or sheet. To open it as a project, zip it first.');
}

const importing = (label: string, icon: LucideIcon, accept?: string): Action => ({
  label,
  icon,
  run: (editor) =>
    chooseFiles(
      'files',
      (files) =>
        void offerFiles(files).then((isTaken) => (isTaken ? undefined : receiveFiles(editor, files))),
      accept,
    ),
});

export const importFiles: Action = { ...importing('Import files…', Upload), keys: ['Mod+O'] };

export const importFolder: Action = {
  label: 'Import a folder of maps…',
  icon: FolderInput,
  run: () => chooseFiles('folder', (files) => void receiveFolder(files)),
};

/** What the Import button offers. A map comes with files of many types, so its chooser leaves none out. */
export const IMPORT_CHOICES: (Action | 'separator')[] = [
  importing('Maps from Tiled, LDtk or Ogmo…', MapIcon),
  { ...importFolder, label: 'A folder of such maps…' },
  importing('Spreadsheets, as CSV or TSV…', Table2, '.csv,.tsv,.txt'),
  importing('Flight paths, as SVG…', Spline, '.svg,.svgz'),
  importing('Bullet patterns, as BulletML…', Sparkles, '.xml,.bml,.bulletml'),
  importing('Images, Aseprite files and sounds…', ImageIcon, 'image/*,audio/*,.ase,.aseprite,.json'),
  importing('Translations, as PO…', Languages, '.po'),
  'separator',
  importing('A pack, a zipped project or a recording…', Package),
  { ...importFiles, label: 'Any of these…' },
];
