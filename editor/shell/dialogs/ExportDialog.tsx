import { Download, FolderArchive } from 'lucide-react';
import { useMemo } from 'react';
import { MANIFEST } from '../../../content/data/address.ts';
import { isError, problemsOf } from '../../../content/data/problem.ts';
import { counted } from '../../../content/data/words.ts';
import { allItems } from '../../../content/pack/content.ts';
import { buildPack } from '../../../content/project/build.ts';
import { findErrors } from '../../../content/project/checks.ts';
import { projectFiles } from '../../../content/project/folder.ts';
import { schemaFiles } from '../../../content/project/json-schema.ts';
import { ownPart, type Project } from '../../../content/project/project.ts';
import { zipFiles } from '../../../content/project/zip.ts';
import { Rows } from '../../inspector/Fields.tsx';
import { ProblemsSoFar } from '../../inspector/ProblemList.tsx';
import { ShipDialog } from '../../kinds/menus/ShipDialog.tsx';
import { reasonFor, rememberExport } from '../../storage/project-store.ts';
import { Dialog, showDialog } from '../../ui/dialog.tsx';
import { useDocument, useEditor, useKinds, useProblems } from '../../ui/editor-context.ts';
import { download } from '../../ui/files.ts';
import { Fault, notify } from '../../ui/notices.tsx';
import { ExportChanges } from './ExportChanges.tsx';

export function downloadProject(project: Project): void {
  download(
    `${project.manifest.id}.zip`,
    zipFiles(new Map([...projectFiles(project), ...schemaFiles(project.kinds)])),
    'application/zip',
  );
}

function tryBuild(project: Project) {
  const errors = findErrors(project);
  if (errors.length > 0) return { errors };
  try {
    return { built: buildPack(project), errors };
  } catch (thrown) {
    return { errors: problemsOf(thrown).filter(isError) };
  }
}

export function ExportDialog() {
  const kinds = useKinds();
  const { document, workspace, key } = useEditor();
  const project = useDocument((state) => state.project);
  const { built, errors } = useMemo(() => tryBuild(project), [project]);
  const warnings = useProblems().filter((problem) => !isError(problem));

  function downloadPack(): void {
    if (!built) return;
    download(`${built.pack.id}-${built.pack.version}.json`, built.bytes, 'application/json');
    rememberExport(workspace.store, key, built.bytes).catch((error) =>
      notify(`This export cannot be kept to compare the next one with: ${reasonFor(error)}.`),
    );
  }

  const buttons = (
    <>
      <button type="button" className="button apart" onClick={() => downloadProject(document.state.project)}>
        <FolderArchive /> Project as a zip
      </button>
      <button type="button" className="button" onClick={() => showDialog(<ShipDialog />)}>
        Export game…
      </button>
      <button type="button" className="button" onClick={showEngines}>
        Other engines…
      </button>
      <button type="submit" className="button primary" disabled={!built}>
        <Download /> Download the pack
      </button>
    </>
  );
  return (
    <Dialog title="Export" variant="wide" buttons={buttons} onSubmit={downloadPack}>
      <p>
        A pack is one JSON file with all of this project's content. Load it in your game with{' '}
        <code>loadPack</code>, or drop it on{' '}
        <a href="player.html" target="_blank" rel="noreferrer">
          the player page
        </a>
        .
      </p>
      <Rows address={MANIFEST} keys={['id', 'version']} />
      {built ? (
        <p className="summary">
          <strong>
            {built.pack.id} {built.pack.version}
          </strong>{' '}
          · {counted(allItems(kinds, ownPart(project).items).length, 'item')} ·{' '}
          {Math.ceil(built.bytes.length / 1000)} kB · format {built.pack.formatVersion} · hash{' '}
          <code>{built.pack.hash}</code>
        </p>
      ) : (
        <Fault>
          Mend {counted(errors.length, 'error')} before a pack can be built. The project itself can be
          downloaded as it is.
        </Fault>
      )}
      {built && <ExportChanges key={key} built={built.bytes} />}
      <ProblemsSoFar problems={[...errors, ...warnings]} saysNone />
    </Dialog>
  );
}

/** The dialog brings the exporters with it, so it is loaded only when it is asked for. */
export function showEngines(): void {
  import('./EnginesDialog.tsx').then(
    ({ EnginesDialog }) => showDialog(<EnginesDialog />),
    () => notify('The exporters could not be loaded. Reload the page, and try again.'),
  );
}
