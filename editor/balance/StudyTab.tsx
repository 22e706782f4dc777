// The tabs in which a bot plays each seed once for each version of the content.

import { type ComponentType, useMemo } from 'react';
import type { Address } from '../../content/data/address.ts';
import { useContent, useEditor } from '../ui/editor-context.ts';
import { Fault } from '../ui/notices.tsx';
import { CompareResults, CompareSetup } from './CompareTab.tsx';
import { type Study, studyFor, useLab } from './lab-store.ts';
import { LabPage, OutOfDate, StudyProgress } from './LabPage.tsx';
import { RunBar } from './RunBar.tsx';
import { RunsResults } from './RunsResults.tsx';
import { editedBetween, hasOtherCode } from './study.ts';
import { SweepResults, SweepSetup } from './SweepTab.tsx';

export function StudyWarnings({ study }: { study: Study }) {
  const { catalogue } = useEditor();
  const content = useContent();
  const { play, runs, fault, sweep } = study;
  const edited = useMemo(
    () => editedBetween(catalogue, study.content, content, play, sweep),
    [catalogue, study.content, content, play, sweep],
  );
  return (
    <>
      {fault && <Fault>This could not be played: {fault}</Fault>}
      {runs[0]!.length > 0 && (
        <OutOfDate content={content} edited={edited} hasOtherCode={hasOtherCode(catalogue, study)} />
      )}
      {runs[0]![0]?.foresight && <p className="note">{runs[0]![0].foresight}</p>}
    </>
  );
}

interface StudyTabProps {
  play: Address;
  purpose: string;
  Setup: ComponentType<{ play: Address }>;
  Results: ComponentType<{ study: Study }>;
}

function StudyTab({ play, purpose, Setup, Results }: StudyTabProps) {
  const study = studyFor(useLab()[0]);
  const setup = (
    <>
      <Setup play={play} />
      {study && <StudyWarnings study={study} />}
    </>
  );
  return (
    <LabPage setup={setup} blank={purpose} status={study && <StudyProgress study={study} />}>
      {study?.runs[0]![0] && <Results study={study} />}
    </LabPage>
  );
}

function RunsSetup() {
  const { document } = useEditor();
  return <RunBar plan={() => ({ variants: [{ label: 'now', project: document.state.project }] })} />;
}

export const RunsTab = ({ play }: { play: Address }) => (
  <StudyTab
    play={play}
    purpose="A bot plays one run on each seed. See how often it wins, and what stops it where."
    Setup={RunsSetup}
    Results={RunsResults}
  />
);

export const SweepTab = ({ play }: { play: Address }) => (
  <StudyTab
    play={play}
    purpose="Try one number over a range, on the same seeds. The project stays as it is until you choose a value."
    Setup={SweepSetup}
    Results={SweepResults}
  />
);

export const CompareTab = ({ play }: { play: Address }) => (
  <StudyTab
    play={play}
    purpose="Play a snapshot and the project as it is now on the same seeds, to see what your edits did."
    Setup={CompareSetup}
    Results={CompareResults}
  />
);
