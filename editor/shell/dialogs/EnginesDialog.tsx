import { Download } from 'lucide-react';
import { useEffect, useState } from 'react';
import { splitAddress } from '../../../content/data/address.ts';
import { describeProblem } from '../../../content/data/problem.ts';
import { capitalised, counted } from '../../../content/data/words.ts';
import {
  DEFAULT_SEEDS,
  type ExportOptions,
  HIGHEST_SEED,
  LONGEST_SIDE_PX,
} from '../../../content/formats/exporter.ts';
import {
  exporters,
  filesOfExport,
  type FormatName,
  kindsTakenBy,
  requestFault,
  takesAddress,
} from '../../../content/formats/formats.ts';
import { itemsOf, nameAt } from '../../../content/pack/content.ts';
import { findErrors } from '../../../content/project/checks.ts';
import { Row } from '../../inspector/FieldRow.tsx';
import { ProblemsSoFar } from '../../inspector/ProblemList.tsx';
import { Options, Segmented, Select } from '../../ui/buttons.tsx';
import { closeDialog, Dialog } from '../../ui/dialog.tsx';
import { useContent, useDocument, useEditor, useProblems } from '../../ui/editor-context.ts';
import { download } from '../../ui/files.ts';
import { Fault } from '../../ui/notices.tsx';
import { NumberInput } from '../../ui/NumberInput.tsx';

const SIDE = { min: 1, max: LONGEST_SIDE_PX, unit: 'px', whole: false };
const SEED = { min: 0, max: HIGHEST_SEED, unit: '', whole: true };
const Y_AXES = [
  { value: 'down', label: 'Down' },
  { value: 'up', label: 'Up' },
] as const;

type Choices = ExportOptions & { format: FormatName };

type Progress =
  | { is: 'idle' }
  | { is: 'working'; cancel: () => void }
  | { is: 'done'; text: string }
  | { is: 'refused'; text: string };

/** Writes the project, or one item, in a format for another engine. It starts on the item that is open. */
export function EnginesDialog() {
  const { document } = useEditor();
  const content = useContent();
  const problems = useProblems();
  const errors = useDocument(({ project }) => findErrors(project));
  const openAddress = useDocument((state) => state.place.address);
  const [choices, setChoices] = useState<Choices>({
    format: 'baked',
    address: openAddress,
    size: content.field,
    yAxis: 'down',
    seeds: DEFAULT_SEEDS,
  });
  const [progress, setProgress] = useState<Progress>({ is: 'idle' });
  // Closing the dialog, or changing a choice, calls off the work.
  useEffect(() => (progress.is === 'working' ? progress.cancel : undefined), [progress]);

  function choose(change: Partial<Choices>): void {
    setChoices({ ...choices, ...change });
    setProgress({ is: 'idle' });
  }

  // Choices that this format has no use for are kept, for when another is picked.
  const { format } = choices;
  const exporter = exporters[format];
  const { takesOneSeed } = exporter;
  const ownKinds = Object.keys(content.kinds);
  const address =
    choices.address && takesAddress(exporter, choices.address, ownKinds) ? choices.address : undefined;
  const hasDungeons = address
    ? address.startsWith('dungeons/')
    : !takesOneSeed && Object.keys(content.dungeons).length > 0;
  const size = exporter.options.includes('size') ? choices.size : undefined;
  const yAxis = exporter.options.includes('yAxis') ? choices.yAxis : undefined;
  const chosenSeeds = takesOneSeed ? { ...choices.seeds, last: choices.seeds.first } : choices.seeds;
  const seeds = exporter.options.includes('seeds') && hasDungeons ? chosenSeeds : undefined;
  const options = { address, size, yAxis, seeds };
  const fault =
    requestFault(format, options, ownKinds) ?? (progress.is === 'refused' ? progress.text : undefined);
  const warnings = problems.filter(
    ({ item }) => !address || item === address || splitAddress(item).kind === address,
  );
  const canStart = errors.length === 0 && !fault && progress.is !== 'working';

  function start(): void {
    if (!canStart) return;
    const name = `${address ? splitAddress(address).id || address : content.id}.${exporter.extension}`;
    const cancel = document.catalogue.workers.run(
      'tryExport',
      [content, format, options],
      ({ bytes, problems: faults }) => {
        if (!bytes) return setProgress({ is: 'refused', text: faults.map(describeProblem).join('; ') });
        const files = filesOfExport(format, bytes);
        for (const [each, data] of [[name, files.bytes] as const, ...files.beside])
          download(each, data, 'application/octet-stream');
        setProgress({ is: 'done', text: `Downloaded ${name}, ${Math.ceil(bytes.length / 1000)} kB.` });
      },
      () => setProgress({ is: 'idle' }),
    );
    setProgress({ is: 'working', cancel });
  }

  const buttons = (
    <>
      <span className="apart" role="status" aria-label="Export state">
        {progress.is === 'working' ? 'Working…' : progress.is === 'done' && progress.text}
      </span>
      <button type="button" className="button" onClick={closeDialog}>
        {progress.is === 'done' ? 'Done' : 'Cancel'}
      </button>
      <button type="submit" className="button primary" disabled={!canStart}>
        <Download /> Download
      </button>
    </>
  );
  return (
    <Dialog title="Export for another engine" variant="wider" buttons={buttons} onSubmit={start}>
      <div className="templates formats" role="radiogroup" aria-label="Format">
        {Object.entries(exporters).map(([name, { label, summary }]) => (
          <label key={name}>
            <input
              type="radio"
              name="format"
              checked={name === format}
              onChange={() => choose({ format: name as FormatName })}
            />
            <strong>{label}</strong>
            <span>{summary}</span>
          </label>
        ))}
      </div>
      {exporter.takes.length > 0 && (
        <Row label="Item" help="What is written.">
          <Select
            aria-label="Item"
            value={address ?? ''}
            onChange={({ target }) => choose({ address: target.value || undefined })}
          >
            <option value="">The whole project</option>
            {kindsTakenBy(exporter, ownKinds)
              .filter((kind) => Object.keys(itemsOf(content, kind)).length > 0)
              .map((kind) => (
                <optgroup key={kind} label={capitalised(kind)}>
                  {exporter.takesWholeKind && <option value={kind}>All {kind}</option>}
                  <Options
                    of={Object.keys(itemsOf(content, kind))
                      .sort()
                      .map((id) => [`${kind}/${id}`, nameAt(content, `${kind}/${id}`)])}
                  />
                </optgroup>
              ))}
          </Select>
        </Row>
      )}
      {size && (
        <Row label="Field size" help="Paths are scaled to this size, which is your game's screen.">
          <div className="pair">
            {(['width', 'height'] as const).map((side) => (
              <NumberInput
                key={side}
                label={`Field ${side}`}
                value={size[side]}
                range={SIDE}
                onChange={(value) => choose({ size: { ...size, [side]: value } })}
              />
            ))}
          </div>
        </Row>
      )}
      {yAxis && (
        <Row label="y grows" help="The way in which y rises in your engine.">
          <Segmented
            label="y grows"
            value={yAxis}
            options={[...Y_AXES]}
            onChange={(value) => choose({ yAxis: value === 'up' ? 'up' : 'down' })}
          />
        </Row>
      )}
      {seeds && takesOneSeed && (
        <Row label="Seed" help="The dungeon is laid out for this seed.">
          <NumberInput
            label="Seed"
            value={seeds.first}
            range={SEED}
            onChange={(first) => choose({ seeds: { first, last: Math.max(first, choices.seeds.last) } })}
          />
        </Row>
      )}
      {seeds && !takesOneSeed && (
        <Row
          label="Dungeon seeds"
          help="Each dungeon is laid out once for every seed from the first to the last."
        >
          <div className="pair">
            {(['first', 'last'] as const).map((end) => (
              <NumberInput
                key={end}
                label={`${capitalised(end)} seed`}
                value={seeds[end]}
                range={SEED}
                suffix={end}
                onChange={(value) => choose({ seeds: { ...seeds, [end]: value } })}
              />
            ))}
          </div>
        </Row>
      )}
      {(errors.length > 0 || fault) && (
        <Fault>
          {errors.length > 0 ? `Mend ${counted(errors.length, 'error')} first.` : `Cannot export: ${fault}.`}
        </Fault>
      )}
      <ProblemsSoFar problems={errors.length > 0 ? errors : warnings} />
    </Dialog>
  );
}
