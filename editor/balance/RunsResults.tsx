import { type ReactNode, useMemo } from 'react';
import { memoByItem } from '../../content/data/memo.ts';
import { capitalised } from '../../content/data/words.ts';
import { compareRuns, heatOf, isWon, summaryOf } from '../../runtime/balance/report.ts';
import type { Run } from '../../runtime/balance/trial.ts';
import {
  asDuration,
  asInterval,
  asShare,
  asShort,
  asWhole,
  comparisonText,
} from '../../runtime/balance/wording.ts';
import { useEditor } from '../ui/editor-context.ts';
import { Causes } from './Causes.tsx';
import { HeatMaps } from './HeatMaps.tsx';
import type { RunSet, Study } from './lab-store.ts';
import { Card, Figure } from './parts.tsx';
import { Stages, Upgrades } from './RunCards.tsx';
import { RUN_AXES, RunStrip, StripLegend } from './RunStrip.tsx';
import { runSetOf } from './study.ts';

export function RunsResults({ study }: { study: Study }) {
  return <RunCharts sets={[runSetOf(useEditor(), study, 0)]} />;
}

const figuresOf = memoByItem((runs: Run[]) => ({
  ...summaryOf(runs),
  heats: heatOf(runs),
  wins: runs.filter(isWon),
}));

type Figures = ReturnType<typeof figuresOf>;

function Headline({ set: { name, terms, runs }, figures }: { set: RunSet; figures: Figures }) {
  const { won, winRate, score, clearSeconds } = figures;
  const whose = (label: string) => (name ? `${label}: ${name}` : label);
  return (
    <div className="lab-figures">
      {!terms.neverLost && (
        <Figure label={whose('Win rate')} value={asShare(winRate.value)}>
          {asInterval(winRate, asShare)} · {won} of {runs.length}
        </Figure>
      )}
      <Figure label={terms.neverLost ? whose('Mean score') : 'Mean score'} value={asWhole(score.mean.value)}>
        {asInterval(score.mean, asWhole)}
      </Figure>
      {terms.neverLost ? (
        <Figure label="Best score" value={asWhole(score.max)}>
          {terms.neverLost}
        </Figure>
      ) : (
        <Figure label="Time to clear" value={clearSeconds ? asDuration(clearSeconds.median) : '–'}>
          {clearSeconds
            ? `half in ${asDuration(clearSeconds.lowerQuartile)} to ${asDuration(clearSeconds.upperQuartile)}`
            : 'no run was won'}
        </Figure>
      )}
    </div>
  );
}

function Remarks({
  set: { name, runs, earlier, terms, isOfPeople },
  figures: { timeout },
}: {
  set: RunSet;
  figures: Figures;
}) {
  const pairs = Math.min(earlier?.length ?? 0, runs.length);
  return (
    <>
      {timeout > 0 && (
        <p className="wide warning">
          {name && `${capitalised(name)}: `}
          {timeout} of {runs.length}{' '}
          {isOfPeople
            ? 'left before the end, which counts as not won.'
            : 'timed out, and count as not won. Play one to see whether the bot is stuck.'}
        </p>
      )}
      {pairs > 0 && (
        <p className="wide">
          <span className="note">Against the results before your edit, on the same {pairs} seeds.</span>{' '}
          {comparisonText(compareRuns(earlier!.slice(0, pairs), runs.slice(0, pairs)), terms, pairs)}
        </p>
      )}
    </>
  );
}

/** With two sets of runs, each chart is drawn for both, side by side and on the same axes. */
export function RunCharts({ sets }: { sets: RunSet[] }) {
  const all = sets.map(({ runs }) => figuresOf(runs));
  const [first, second] = sets.map(({ runs }) => runs);
  const [runs, wins] = useMemo(() => {
    const both = [...first!, ...(second ?? [])];
    return [both, both.filter(isWon)] as const;
  }, [first, second]);
  const top = Math.max(...all.flatMap(({ stages }) => stages.map(({ value }) => value.value)));
  function each(chart: (set: RunSet, figures: Figures) => ReactNode): ReactNode {
    const charts = sets.map((set, index) => chart(set, all[index]!));
    if (!second) return charts[0];
    return (
      charts.some(Boolean) && (
        <div className="wide lab-beside">
          {charts.map((one, index) => (
            <div key={index}>{one}</div>
          ))}
        </div>
      )
    );
  }
  return (
    <>
      {each((set, figures) => (
        <Headline set={set} figures={figures} />
      ))}
      {sets.map((set, index) => (
        <Remarks key={index} set={set} figures={all[index]!} />
      ))}
      {each((set) => (
        <Card title="Scores" whose={set.name} isWide controls={<StripLegend isOfPeople={set.isOfPeople} />}>
          <RunStrip
            runs={set.runs}
            among={runs}
            measure={RUN_AXES.score}
            isOfPeople={set.isOfPeople}
            onWatch={set.watch}
          />
        </Card>
      ))}
      {each((set, { stages }) => stages.length > 1 && <Stages set={set} stages={stages} top={top} />)}
      {each((set, { causes }) => causes.length > 0 && <Causes set={set} causes={causes} />)}
      {each((set, { heats }) => heats.length > 0 && <HeatMaps set={set} heats={heats} />)}
      {each(
        (set, figures) =>
          !set.terms.neverLost &&
          figures.wins.length > 0 && (
            <Card title="Times of the runs that won" whose={set.name} isWide>
              <RunStrip runs={figures.wins} among={wins} measure={RUN_AXES.time} onWatch={set.watch} />
            </Card>
          ),
      )}
      {each((set, { upgrades }) => upgrades.length > 0 && <Upgrades set={set} upgrades={upgrades} />)}
      {each(
        ({ name }, { events }) =>
          events && (
            <Card title="Other events" whose={name} note="How often each happens in a run.">
              <table className="figures">
                <tbody>
                  {events.map(({ type, count }) => (
                    <tr key={type}>
                      <td>{capitalised(type)}</td>
                      <td className="number">
                        {asShort(count.value)} <span className="note">({asInterval(count, asShort)})</span>
                      </td>
                    </tr>
                  ))}
                </tbody>
              </table>
            </Card>
          ),
      )}
    </>
  );
}
