import './import.css';
import { FilePlus, FolderPlus } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import { LIMITS } from '../../content/data/limits.ts';
import { describeProblem, errorAt, isError, type Problem } from '../../content/data/problem.ts';
import { counted } from '../../content/data/words.ts';
import type { FilesRead } from '../../content/formats/import/importers.ts';
import { withLayers } from '../../content/formats/import/mapping.ts';
import { type Choices, levelsIn, type Plan, planImport } from '../../content/formats/import/plan.ts';
import { baseName } from '../../content/formats/import/sources.ts';
import { itemAt } from '../../content/pack/content.ts';
import { type Edits, keptAddress } from '../document/change.ts';
import { SeverityIcon } from '../inspector/ProblemList.tsx';
import { CancelButton, closeDialog, Dialog } from '../ui/dialog.tsx';
import { useDocument, useEditor } from '../ui/editor-context.ts';
import { Fault, notify } from '../ui/notices.tsx';
import { NumberInput } from '../ui/NumberInput.tsx';
import { EncodingChoice } from './EncodingChoice.tsx';
import { MappingRows } from './MappingRows.tsx';
import { collectFiles } from './offer.tsx';
import { chooseFiles, joinFiles } from './picked-files.ts';
import { Preview } from './Preview.tsx';
import { KindChoice, SheetRows } from './SheetRows.tsx';
import { WallChoices } from './WallChoices.tsx';

const SHIPS = { min: 1, max: LIMITS.shipsPerPattern, unit: 'ships', whole: true };
const MOST_PROBLEMS = 100;

const editsOf = ({ project, created, updated, files }: Plan): Edits =>
  Object.fromEntries([
    ...files.map((path) => [keptAddress(path), project.kept[path]] as const),
    ...[...created, ...updated].map((address) => [address, itemAt(project.items, address)] as const),
  ]);

const FLAG_HELP = {
  keepProportions: 'Fits the page inside the play field. Otherwise it is stretched to fill it.',
  rules:
    "Makes tilesets of LDtk's auto-layers and Tiled's terrain sets, so that their art follows the cells as you paint.",
  withoutArt: "Leaves out the map's tile pictures, and takes only cells and markers.",
  replace: 'Otherwise an item whose name is taken is added beside the old one.',
  skipMissing: 'Goes on without the tilesets, templates and level files that were not found.',
};

function Problems({ title, problems }: { title: string; problems: Problem[] }) {
  if (problems.length === 0) return null;
  return (
    <section
      className="import-problems"
      aria-label={title}
      role={problems.some(isError) ? 'alert' : undefined}
    >
      <h3>{title}</h3>
      <ul tabIndex={0}>
        {problems.slice(0, MOST_PROBLEMS).map((problem, index) => (
          <li key={index}>
            <SeverityIcon severity={problem.severity} />
            {describeProblem({ ...problem, file: baseName(problem.file ?? '') })}
          </li>
        ))}
        {problems.length > MOST_PROBLEMS && <li>and {problems.length - MOST_PROBLEMS} more</li>}
      </ul>
    </section>
  );
}

/** Shows what files would become, and makes it so in one step. `target` is the item that text was pasted on. */
export function ImportDialog({ files: firstFiles, target }: { files: File[]; target: string | undefined }) {
  const { document } = useEditor();
  const project = useDocument((state) => state.project);
  const [files, setFiles] = useState(firstFiles);
  const [choices, setChoices] = useState<Choices>({ target });
  const choose = (change: Choices) => setChoices({ ...choices, ...change });
  function addFiles(more: File[]): void {
    setFiles((old) => joinFiles(old, more));
    // Tilesets and templates bring names, from which a better guess is made.
    setChoices((old) => ({ ...old, mapping: undefined }));
  }
  useEffect(() => collectFiles(addFiles), []);

  const [encoding, setEncoding] = useState<string>();
  const read = useRead(files, encoding);
  const plan = useMemo(() => read && planImport(project, read, choices), [project, read, choices]);
  const errors = plan?.problems.filter(isError) ?? [];
  const written = plan ? [...plan.created, ...plan.updated] : [];
  const isLocked = useDocument((state) => state.isLocked);
  const refusal = useMemo(
    () => plan && (isLocked || !plan.problems.some(isError)) && document.refusalOf(editsOf(plan)),
    [document, plan, isLocked],
  );
  const canImport = errors.length === 0 && !refusal && written.length > 0;
  const has = (type: string) => !!read?.pieces.some((piece) => piece.type === type);
  const hasRules =
    has('terrain') ||
    read?.pieces.some((piece) => piece.type === 'level' && piece.layers.some(({ auto }) => auto));
  const sourceNames = [...new Set(read?.pieces.map(({ file }) => baseName(file)))];
  const name =
    (sourceNames.length === 1 && sourceNames[0]) ||
    (files[1] ? counted(sourceNames.length || files.length, 'file') : files[0]?.name);

  function accept(): void {
    if (!plan || !canImport) return;
    const address = written.find((each) => !/^(sprites|loot|tiles|kinds)\//.test(each)) ?? written[0]!;
    closeDialog();
    if (document.tryCommit(`Import ${name}`, editsOf(plan), { address, selection: [] }))
      notify(`Imported ${counted(written.length, 'item')}. Undo takes it all back.`);
  }

  const flag = (key: keyof typeof FLAG_HELP, label: string) => (
    <label className="import-flag">
      <input
        type="checkbox"
        title={FLAG_HELP[key]}
        checked={!!choices[key]}
        onChange={({ target: box }) => choose({ [key]: box.checked })}
      />
      {label}
    </label>
  );
  const buttons = (
    <>
      <button type="button" className="button" onClick={() => chooseFiles('files', addFiles)}>
        <FilePlus /> Add files…
      </button>
      <button type="button" className="button apart" onClick={() => chooseFiles('folder', addFiles)}>
        <FolderPlus /> Add a folder…
      </button>
      <CancelButton />
      <button
        type="submit"
        className="button primary"
        disabled={!canImport}
        ref={canImport ? focusOnce : undefined}
      >
        {canImport ? `Import ${counted(written.length, 'item')}` : 'Import'}
      </button>
    </>
  );
  return (
    <Dialog
      title={`Import ${name}`}
      variant={read?.pieces[0] ? 'widest' : 'wide'}
      buttons={buttons}
      onSubmit={accept}
    >
      {!plan && <p role="status">Reading…</p>}
      <EncodingChoice isNeeded={!!read?.hasLegacyText} encoding={encoding} onChange={setEncoding} />
      {read && <SheetRows read={read} choices={choices} choose={choose} />}
      {plan && read?.pieces[0] && (
        <div className="import">
          <Preview plan={plan} before={project} />
          <section className="import-choices" aria-label="Mapping">
            {has('level') && (
              <WallChoices
                mapping={plan.mapping}
                choices={choices}
                onChange={(named) => choose({ ...named, mapping: undefined })}
              />
            )}
            {plan.mapping && (
              <MappingRows
                mapping={plan.mapping}
                onChange={(next) => choose({ mapping: withLayers(levelsIn(read), next.layers, next) })}
              />
            )}
            <h3>Options</h3>
            {has('drawing') && (
              <>
                <div className="mapping-row">
                  <span>In each lane</span>
                  <NumberInput
                    label="Ships in each lane"
                    help="How many ships fly each imported path."
                    value={choices.ships ?? 1}
                    range={SHIPS}
                    onChange={(ships) => choose({ ships })}
                  />
                </div>
                {flag('keepProportions', "Keep the page's proportions")}
              </>
            )}
            {has('sheet') && <KindChoice read={read} choices={choices} choose={choose} />}
            {hasRules && flag('rules', 'Bring the rules, as tilesets')}
            {has('level') && flag('withoutArt', 'Leave out the art')}
            {flag('replace', 'Replace items that are named like the files')}
          </section>
        </div>
      )}
      <Fault>{refusal}</Fault>
      <Problems title="Nothing can be imported yet" problems={errors} />
      {read?.missing[0] && read.pieces[0] && flag('skipMissing', 'Go on without the missing files')}
      <Problems title="Left out or changed" problems={errors[0] ? [] : (plan?.problems ?? [])} />
    </Dialog>
  );
}

/** So that Enter accepts the preview, unless the designer is already at one of its controls. */
function focusOnce(button: HTMLButtonElement | null): void {
  if (!window.document.activeElement?.matches('input, select')) button?.focus();
}

/** What the files hold; nothing while they are being read. Leaving stops the work. */
function useRead(files: File[], encoding: string | undefined): FilesRead | undefined {
  const { workers } = useEditor().catalogue;
  const [done, setDone] = useState<{ files: File[]; encoding: typeof encoding; read: FilesRead }>();
  useEffect(() => {
    const { run, stop } = workers.start();
    void run('readDropped', files, encoding)
      .catch(({ message }: Error) => ({
        pieces: [],
        missing: [],
        problems: [errorAt('', '', `the files could not be read: ${message}`)],
      }))
      .then((read) => setDone({ files, encoding, read }))
      .finally(stop);
    return stop;
  }, [workers, files, encoding]);
  return done?.files === files && done.encoding === encoding ? done.read : undefined;
}
