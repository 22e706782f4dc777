import { LIMITS, TOO_LARGE } from '../../content/pack/limits.ts';
import { openFile } from '../../content/pack/open-file.ts';
import { problemsOf, refuse } from '../../content/pack/problem.ts';
import { editorAt } from '../kinds/kind-editors.ts';
import { projectName } from '../storage/autosave.ts';
import { closeDialog, showDialog } from '../ui/dialog.tsx';
import type { Editor } from '../ui/editor-context.ts';
import { notify } from '../ui/notices.tsx';
import { RefusalDialog } from './dialogs/project-dialogs.tsx';

/** Opens a pack or a zipped project as a new project. */
export async function openAsProject({ workspace }: Editor, file: File): Promise<void> {
  try {
    if (file.size > LIMITS.fileBytes) refuse(TOO_LARGE);
    const bytes = await file
      .arrayBuffer()
      .catch(() => refuse('could not be read; if it is a folder, zip it first'));
    const project = openFile(new Uint8Array(bytes));
    closeDialog();
    workspace.add(project);
    notify(`Opened ${projectName(project)} as a new project.`);
  } catch (thrown) {
    showDialog(<RefusalDialog name={file.name} problems={problemsOf(thrown)} />);
  }
}

export const offerToKind = (editor: Editor, file: File): boolean =>
  editorAt(editor.document.state.place.address)?.acceptFile?.(editor, file) ?? false;

export async function receiveFiles(editor: Editor, files: readonly File[]): Promise<void> {
  for (const file of files) if (!offerToKind(editor, file)) await openAsProject(editor, file);
}
