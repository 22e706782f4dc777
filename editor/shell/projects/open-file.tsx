import { Upload } from 'lucide-react';
import { refuse } from '../../../content/data/problem.ts';
import { builtInKinds } from '../../../content/kinds/kinds.ts';
import { isRecord } from '../../../content/math/hash.ts';
import { openFile } from '../../../content/project/zip.ts';
import { RECORDING_SIGNATURE } from '../../../content/recording/recording.ts';
import type { MediaKind } from '../../document/media-edits.ts';
import { offerFiles } from '../../import/offer.tsx';
import { chooseFiles } from '../../import/picked-files.ts';
import { mediaKindOf, sheetIn, takeMedia, takeSheet } from '../../kinds/sprites/image-files.ts';
import { receiveRecording } from '../../playtest/watch.ts';
import { projectName } from '../../storage/autosave.ts';
import { closeDialog } from '../../ui/dialog.tsx';
import type { Editor } from '../../ui/editor-context.ts';
import { bytesOf, chooseFile, peekAt } from '../../ui/files.ts';
import type { Action } from '../../ui/kind-editor.ts';
import { notify } from '../../ui/notices.tsx';
import { reading } from '../../ui/RefusalDialog.tsx';

/** Opens a pack or a zipped project as a new project. */
const openAsProject = ({ workspace }: Editor, file: File): Promise<void> =>
  reading(file, async () => {
    const project = openFile(builtInKinds, await bytesOf(file));
    closeDialog();
    workspace.add(project);
    notify(`Opened ${projectName(project)} as a new project.`);
  });

const isRecording = async (file: File): Promise<boolean> =>
  RECORDING_SIGNATURE.test(await peekAt(file.slice(0, 4096)));

/** Images and sounds become items, each sliced by the Aseprite sheet that came with it. A recording is played. Anything else is taken for a project. */
export async function receiveFiles(editor: Editor, files: readonly File[]): Promise<void> {
  const media = files.filter(mediaKindOf);
  const sheets = new Map<File, Record<string, unknown>>();
  for (const file of files.filter((each) => !mediaKindOf(each))) {
    const sheet = await sheetIn(file);
    if (sheet) sheets.set(file, sheet);
    else if (await isRecording(file)) await receiveRecording(editor, file);
    else await openAsProject(editor, file);
  }
  const slice = async ([file, sheet]: [File, Record<string, unknown>]) => (
    sheets.delete(file),
    reading(file, () => takeSheet(editor, sheet))
  );
  for (const file of media)
    await reading(file, async () => {
      const isTaken = await takeMedia(editor, file, mediaKindOf(file)!, media.length > 1);
      const stem = ({ name }: File) => name.replace(/\.[^.]*$/, '');
      const own = [...sheets].find(
        ([json, { meta }]) =>
          media.length === 1 ||
          stem(json) === stem(file) ||
          (isRecord(meta) && String(meta.image).split(/[/\\]/).at(-1) === file.name),
      );
      if (own && isTaken) await slice(own);
      else if (own) sheets.delete(own[0]);
    });
  for (const sheet of sheets)
    await (media.length === 0
      ? slice(sheet)
      : reading(sheet[0], () =>
          refuse('belongs to none of the images that came with it; drop it on its sprite'),
        ));
}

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

const ACCEPTED = { sprites: '.png,.webp,.jpg,.jpeg,.json', sounds: '.wav,.ogg,.mp3' };

export const chooseMedia = (editor: Editor, kind: MediaKind): void =>
  chooseFile(
    ACCEPTED[kind],
    (file) =>
      void reading(file, async () => {
        const sheet = await sheetIn(file);
        await (sheet ? takeSheet(editor, sheet) : takeMedia(editor, file, kind));
      }),
  );
