import { Camera } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import { MANIFEST } from '../../content/data/address.ts';
import { counted } from '../../content/data/words.ts';
import { withBase } from '../../content/project/add-on.ts';
import { readProject } from '../../content/project/folder.ts';
import { compareRuns, headlineOf } from '../../runtime/balance/report.ts';
import {
  asChange,
  asInterval,
  asPoints,
  asShare,
  asWhole,
  comparisonText,
} from '../../runtime/balance/wording.ts';
import { reasonFor } from '../storage/project-store.ts';
import type { Snapshot } from '../storage/snapshots.ts';
import { Options } from '../ui/buttons.tsx';
import { useDocument, useEditor } from '../ui/editor-context.ts';
import { notify } from '../ui/notices.tsx';
import { dateAndTime } from '../ui/words.ts';
import { type Study, useLab } from './lab-store.ts';
import { Card, Figure, ItemLink, useFew, WatchButton } from './parts.tsx';
import { RunBar } from './RunBar.tsx';
import { RUN_AXES, RunStrip, StripLegend } from './RunStrip.tsx';
import { editedBetween, type StudyPlan, watchSeed } from './study.ts';

export function CompareSetup() {
  const { document, snapshots } = useEditor();
  const [lab, set] = useLab();
  const [list, setList] = useState<Snapshot[]>();
  // An edit may bring an automatic snapshot.
  const steps = useDocument(({ past }) => past.length);
  const isLocked = useDocument((state) => state.isLocked);
  useEffect(() => void snapshots.list().then(setList, () => setList([])), [snapshots, steps]);
  const chosen = list?.find(({ id }) => id === lab.snapshot) ?? list?.[0];

  async function take(): Promise<void> {
    await snapshots.take('Balance baseline');
    const next = await snapshots.list();
    setList(next);
    set({ snapshot: next[0]?.id });
  }

  async function plan(snapshot: Snapshot): Promise<StudyPlan> {
    const project = withBase(readProject(document.state.project.kinds, await snapshots.filesOf(snapshot)));
    return {
      variants: [
        { label: `“${snapshot.name}”`, project },
        { label: 'now', project: document.state.project },
      ],
    };
  }

  return (
    <>
      <div className="lab-line">
        <select
          aria-label="Snapshot"
          title="The earlier state of the project that is played on the same seeds."
          value={chosen?.id ?? ''}
          disabled={!chosen}
          onFocus={() => void snapshots.list().then(setList, () => setList([]))}
          onChange={({ target }) => set({ snapshot: target.value })}
        >
          {!chosen && <option value="">No snapshots yet</option>}
          <Options
            of={(list ?? []).map(({ id, name, takenAtMs }) => [id, `${name} · ${dateAndTime(takenAtMs)}`])}
          />
        </select>
        <button
          type="button"
          className="button"
          disabled={isLocked}
          onClick={() => void take().catch((error) => notify(`That did not work: ${reasonFor(error)}.`))}
        >
          <Camera /> Take a snapshot
        </button>
      </div>
      <RunBar plan={chosen && (() => plan(chosen))} />
    </>
  );
}

function Flipped({ title, seeds, study }: { title: string; seeds: number[]; study: Study }) {
  const editor = useEditor();
  const [shown, more] = useFew(seeds, 4);
  return (
    <Card title={`${title}: ${counted(seeds.length, 'seed')}`}>
      {shown.map((seed) => (
        <div key={seed} className="lab-line" role="group" aria-label={`Seed ${seed}`}>
          <span className="grow">Seed {seed}</span>
          {study.variants.map((variant, index) => (
            <WatchButton
              key={index}
              label={index ? 'Now' : 'Before'}
              onClick={() => watchSeed(editor, study, variant, seed)}
            />
          ))}
        </div>
      ))}
      {more}
    </Card>
  );
}

export function CompareResults({ study }: { study: Study }) {
  const editor = useEditor();
  const { play, variants, runs, content } = study;
  const [before, after, comparison, all] = useMemo(
    () => [headlineOf(runs[0]!), headlineOf(runs[1]!), compareRuns(runs[0]!, runs[1]!), runs.flat()] as const,
    [runs],
  );
  const edited = useMemo(
    () => editedBetween(editor.catalogue, variants[0]!.content, content, play),
    [editor.catalogue, variants, content, play],
  );
  const [named, more] = useFew(edited, 8);
  const { winRate, score, gained, dropped } = comparison;
  return (
    <>
      <div className="lab-figures">
        {!study.terms.neverLost && (
          <Figure
            label="Win rate"
            value={`${asShare(before.winRate.value)} → ${asShare(after.winRate.value)}`}
          >
            a change of {asInterval(winRate, asPoints)} points
          </Figure>
        )}
        <Figure
          label="Mean score"
          value={`${asWhole(before.score.mean.value)} → ${asWhole(after.score.mean.value)}`}
        >
          a change of {asInterval(score, asChange)}
        </Figure>
      </div>
      <div className="wide">
        <p role="status" aria-label="Verdict">
          {comparisonText(comparison, study.terms, after.runs)}
        </p>
        <p className="lab-edited">
          <span className="note">
            {edited.length > 0 ? 'Changed' : 'Nothing that this game reads has changed'} since{' '}
            {variants[0]!.label}
          </span>
          {named.map((address) => (
            <span key={address}>
              <ItemLink content={content} address={address === MANIFEST ? 'The play field' : address} />
            </span>
          ))}
          {more}
        </p>
      </div>
      {variants.map((variant, index) => (
        <Card
          key={index}
          title={index ? 'Scores now' : `Scores in ${variant.label}`}
          isWide
          controls={!index && <StripLegend />}
        >
          <RunStrip
            runs={runs[index]!}
            among={all}
            measure={RUN_AXES.score}
            onWatch={({ seed }) => watchSeed(editor, study, variant, seed)}
          />
        </Card>
      ))}
      {gained.length > 0 && <Flipped title="Won only now" seeds={gained} study={study} />}
      {dropped.length > 0 && <Flipped title="Won only before" seeds={dropped} study={study} />}
    </>
  );
}
