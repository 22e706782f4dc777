import { Upload } from 'lucide-react';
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

export const importFiles: Action = {
  label: 'Import files…',
  icon: Upload,
  keys: ['Mod+O'],
  run: (editor) =>
    chooseFiles(
      'files',
      (files) =>
        void offerFiles(files).then((isTaken) => (isTaken ? undefined : receiveFiles(editor, files))),
    ),
};
