import { openFile } from '../../../content/project/zip.ts';
import { RECORDING_SIGNATURE, RUNS_SIGNATURE } from '../../../content/recording/recording.ts';
import { receiveRecording } from '../../playtest/watch.ts';
import { projectName } from '../../storage/autosave.ts';
import { closeDialog } from '../../ui/dialog.tsx';
import type { Editor } from '../../ui/editor-context.ts';
import { bytesOf, peekAt } from '../../ui/files.ts';
import { notify } from '../../ui/notices.tsx';
import { reading } from '../../ui/RefusalDialog.tsx';

/** Opens a pack or a zipped project as a new project. */
const openAsProject = ({ workspace }: Editor, file: File): Promise<void> =>
  reading(file, async () => {
    const project = openFile(workspace.catalogue.kinds, await bytesOf(file));
    closeDialog();
    workspace.add(project);
    notify(`Opened ${projectName(project)} as a new project.`);
  });

const startsLike = async (signature: RegExp, file: File): Promise<boolean> =>
  signature.test(await peekAt(file.slice(0, 4096)));

/** Files that a kind claims become its items. A recording is played, and play-testers' runs go to the lab. Anything else is taken for a project. */
export async function handOut(editor: Editor, files: readonly File[]): Promise<void> {
  const takers = Object.values(editor.catalogue.editors).flatMap((kind) => kind.files ?? []);
  const claimed = takers.map((): File[] => []);
  for (const file of files) {
    if (await startsLike(RUNS_SIGNATURE, file)) {
      await (await import('../../balance/receive-runs.ts')).receiveRuns(editor, file);
      continue;
    }
    const at = (await Promise.all(takers.map(async (taker) => taker.claims(file)))).indexOf(true);
    if (at >= 0) claimed[at]!.push(file);
    else if (await startsLike(RECORDING_SIGNATURE, file)) await receiveRecording(editor, file);
    else await openAsProject(editor, file);
  }
  // JSON only describes the file that it comes with.
  const areNew = claimed.flat().filter(({ name }) => !/\.json$/i.test(name)).length > 1;
  for (const [at, taker] of takers.entries()) await taker.receive(editor, claimed[at]!, areNew);
}
