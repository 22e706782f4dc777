import './balance.css';
import { FlaskConical, TriangleAlert, X } from 'lucide-react';
import { Tabs } from 'radix-ui';
import { type ComponentType, useEffect, useLayoutEffect, useMemo } from 'react';
import { type Address, MANIFEST } from '../../content/data/address.ts';
import { counted } from '../../content/data/words.ts';
import { itemAt, nameAt } from '../../content/pack/content.ts';
import { contentOf } from '../../content/project/project.ts';
import { countOf } from '../../runtime/balance/trial.ts';
import { type Catalogue, playableAddresses } from '../../runtime/core/catalogue.ts';
import { itemsBehind } from '../../runtime/replay/reads.ts';
import { shortcutOf } from '../actions/action.tsx';
import type { EditorDocument } from '../document/document.ts';
import { playTarget, useHasLinkedGame, whyNothingPlays } from '../playtest/playtest.ts';
import { IconButton } from '../ui/buttons.tsx';
import { useContent, useEditor } from '../ui/editor-context.ts';
import { useHint } from '../ui/notices.tsx';
import { CompareResults, CompareSetup } from './CompareTab.tsx';
import { labOf, type Study, studyFor, type Tab, useLab } from './lab-store.ts';
import { closeLab, toggleLab } from './open-lab.ts';
import { ItemSelect } from './parts.tsx';
import { RunBar } from './RunBar.tsx';
import { RunsResults } from './RunsResults.tsx';
import { editedBetween, hasOtherCode } from './study.ts';
import { SweepResults, SweepSetup } from './SweepTab.tsx';

function RunsSetup() {
  const { document } = useEditor();
  return <RunBar plan={() => ({ variants: [{ label: 'now', project: document.state.project }] })} />;
}

interface TabParts {
  label: string;
  purpose: string;
  Setup: ComponentType<{ play: Address }>;
  Results: ComponentType<{ study: Study }>;
}

const TABS: Record<Tab, TabParts> = {
  runs: {
    label: 'Runs',
    purpose: 'A bot plays one run on each seed. See how often it wins, and what stops it where.',
    Setup: RunsSetup,
    Results: RunsResults,
  },
  sweep: {
    label: 'Sweep',
    purpose:
      'Try one number over a range, on the same seeds. The project stays as it is until you choose a value.',
    Setup: SweepSetup,
    Results: SweepResults,
  },
  compare: {
    label: 'Before and after',
    purpose: 'Play a snapshot and the project as it is now on the same seeds, to see what your edits did.',
    Setup: CompareSetup,
    Results: CompareResults,
  },
};

function isOpenItemPlayed(catalogue: Catalogue, document: EditorDocument): boolean {
  const { project, place } = document.state;
  const { play } = labOf(document).getState();
  const content = contentOf(project);
  return (
    !!play &&
    !!itemAt(content, play) &&
    place.address !== MANIFEST &&
    itemsBehind(catalogue, content, play).has(place.address)
  );
}

/** It opens on the open item, unless that is part of a game with results. It closes for an item that is no part of its game. */
function useFollowing(): void {
  const { catalogue, document } = useEditor();
  useLayoutEffect(() => {
    const lab = labOf(document);
    const { studies, play } = lab.getState();
    if (!isOpenItemPlayed(catalogue, document) || !studies.some((study) => study.play === play))
      lab.setState({ play: playTarget(document.state.project, document.state.place.address, catalogue) });
  }, [catalogue, document]);
  useEffect(
    () =>
      document.store.subscribe((next, previous) => {
        if (next.place.address !== previous.place.address && !isOpenItemPlayed(catalogue, document))
          closeLab(document);
      }),
    [catalogue, document],
  );
}

function Progress({ study: { seeds, runs, isRunning } }: { study: Study }) {
  const [done, of] = [runs[0]!.length, countOf(seeds)];
  const share = `${done} of ${counted(of, 'seed')}`;
  return (
    <>
      <span role="status" aria-label="Progress" aria-busy={isRunning} className="figure">
        {isRunning ? share : done < of ? `Stopped after ${share}` : `Seeds ${seeds.first} to ${seeds.last}`}
      </span>
      {isRunning && <progress aria-label="Seeds done" value={done} max={of} />}
    </>
  );
}

function Warnings({ study }: { study: Study }) {
  const { catalogue } = useEditor();
  const content = useContent();
  const { play, runs, fault, sweep } = study;
  const edited = useMemo(
    () => editedBetween(catalogue, study.content, content, play, sweep),
    [catalogue, study.content, content, play, sweep],
  );
  const names = edited
    .slice(0, 3)
    .map((address) => (address === MANIFEST ? 'the play field' : nameAt(content, address)));
  const others = edited.length - names.length;
  if (hasOtherCode(catalogue, study)) names.unshift("the game's code");
  return (
    <>
      {fault && (
        <p role="alert" className="error">
          This could not be played: {fault}
        </p>
      )}
      {names.length > 0 && runs[0]!.length > 0 && (
        <p role="alert" className="banner">
          <TriangleAlert /> Out of date: {names.join(', ')}
          {others > 0 && ` and ${others} more`} changed. Run again.
        </p>
      )}
      {runs[0]![0]?.foresight && <p className="note">{runs[0]![0].foresight}</p>}
    </>
  );
}

export default function Lab() {
  const { catalogue, document } = useEditor();
  const [lab, set] = useLab();
  const content = useContent();
  const playable = useMemo(() => playableAddresses(catalogue.games, content), [catalogue, content]);
  const hasLinkedGame = useHasLinkedGame();
  useFollowing();
  useHint('Click a run to play it · click a name to edit it in the inspector, then run again');
  const play = lab.play && playable.includes(lab.play) ? lab.play : undefined;
  // What it played may have been deleted or renamed.
  useEffect(() => {
    if (!play) set({ play: playTarget(document.state.project, document.state.place.address, catalogue) });
  }, [catalogue, document, set, play, playable]);
  const study = studyFor(lab);
  const { purpose, Setup, Results } = TABS[lab.tab];
  return (
    <Tabs.Root asChild value={lab.tab} onValueChange={(tab) => set({ tab: tab as Tab })}>
      <section className="lab" aria-label="Balance lab">
        <header>
          <h2>Balance</h2>
          {play && (
            <ItemSelect
              label="What to play"
              help="The item that the bot plays."
              addresses={playable}
              value={play}
              onChange={(next) => set({ play: next })}
            />
          )}
          <Tabs.List aria-label="Study">
            {Object.entries(TABS).map(([tab, { label }]) => (
              <Tabs.Trigger key={tab} value={tab}>
                {label}
              </Tabs.Trigger>
            ))}
          </Tabs.List>
          <IconButton
            icon={X}
            label="Close the Balance lab"
            shortcut={shortcutOf(toggleLab)}
            onClick={() => closeLab(document)}
          />
        </header>
        {hasLinkedGame && (
          <p role="note" className="banner">
            These bots play one of the editor’s games, so their results are not those of your linked game. To
            balance yours, define it with <code>setpiece/game</code>.
          </p>
        )}
        <Tabs.Content value={lab.tab} tabIndex={-1}>
          {play && (
            <div className="lab-setup">
              <Setup play={play} />
              {study && <Warnings study={study} />}
            </div>
          )}
          {play && study?.runs[0]![0] ? (
            <div className="lab-results" key={`${lab.tab} ${play}`}>
              <Results study={study} />
            </div>
          ) : (
            <div className="lab-blank note">
              <FlaskConical />
              {play ? purpose : whyNothingPlays(catalogue)}
            </div>
          )}
        </Tabs.Content>
        <footer className="note">
          {study && <Progress study={study} />}
          <span className="caveat">
            <b>These are bots, not players.</b> <span>Ranges are 95% intervals.</span>
          </span>
        </footer>
      </section>
    </Tabs.Root>
  );
}
