import { useMemo } from 'react';
import { capitalised } from '../../content/data/words.ts';
import { compareRuns, heatOf, isWon, summaryOf } from '../../runtime/balance/report.ts';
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
import type { Study } from './lab-store.ts';
import { Card, Figure } from './parts.tsx';
import { MEASURES, RunStrip, StripLegend } from './RunStrip.tsx';
import { Stages } from './Stages.tsx';
import { watchSeed } from './study.ts';
import { Upgrades } from './Upgrades.tsx';

export function RunsResults({ study }: { study: Study }) {
  const editor = useEditor();
  const { variants, earlier, isRunning } = study;
  const runs = study.runs[0]!;
  const [summary, heats, wins] = useMemo(
    () => [summaryOf(runs), heatOf(runs), runs.filter(isWon)] as const,
    [runs],
  );
  const { won, timeout, winRate, score, clearSeconds, stages, causes, upgrades, events } = summary;
  const watch = (seed: number) => watchSeed(editor, study, variants[0]!, seed);
  const isContest = !study.terms.neverLost;
  const pairs = isRunning ? 0 : Math.min(earlier?.length ?? 0, runs.length);
  return (
    <>
      <div className="lab-figures">
        {isContest && (
          <Figure label="Win rate" value={asShare(winRate.value)}>
            {asInterval(winRate, asShare)} · {won} of {runs.length}
          </Figure>
        )}
        <Figure label="Mean score" value={asWhole(score.mean.value)}>
          {asInterval(score.mean, asWhole)}
        </Figure>
        {isContest ? (
          <Figure label="Time to clear" value={clearSeconds ? asDuration(clearSeconds.median) : '–'}>
            {clearSeconds
              ? `half in ${asDuration(clearSeconds.lowerQuartile)} to ${asDuration(clearSeconds.upperQuartile)}`
              : 'no run was won'}
          </Figure>
        ) : (
          <Figure label="Best score" value={asWhole(score.max)}>
            {study.terms.neverLost}
          </Figure>
        )}
      </div>
      {timeout > 0 && (
        <p className="wide warning">
          {timeout} of {runs.length} timed out, and count as not won. Play one to see whether the bot is
          stuck.
        </p>
      )}
      {pairs > 0 && (
        <p className="wide">
          <span className="note">Against the results before your edit, on the same {pairs} seeds.</span>{' '}
          {comparisonText(compareRuns(earlier!.slice(0, pairs), runs.slice(0, pairs)), study.terms, pairs)}
        </p>
      )}
      <Card title="Scores" isWide controls={<StripLegend />}>
        <RunStrip runs={runs} measure={MEASURES.score} onWatch={watch} />
      </Card>
      {stages.length > 1 && <Stages terms={study.terms} stages={stages} />}
      {causes.length > 0 && <Causes study={study} causes={causes} onWatch={watch} />}
      {heats.length > 0 && <HeatMaps study={study} heats={heats} />}
      {isContest && wins.length > 0 && (
        <Card title="Times of the runs that won" isWide>
          <RunStrip runs={wins} measure={MEASURES.time} onWatch={watch} />
        </Card>
      )}
      {upgrades.length > 0 && <Upgrades study={study} upgrades={upgrades} />}
      {events && (
        <Card title="Other events" note="How often each happens in a run.">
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
      )}
    </>
  );
}
