import { useMemo } from 'react';
import { capitalised } from '../../content/data/words.ts';
import {
  compareRuns,
  heatOf,
  isWon,
  type StageReport,
  summaryOf,
  type UpgradeReport,
} from '../../runtime/balance/report.ts';
import { isClear } from '../../runtime/balance/statistics.ts';
import {
  asDuration,
  asInterval,
  asPoints,
  asShare,
  asShort,
  asWhole,
  comparisonText,
} from '../../runtime/balance/wording.ts';
import type { Terms } from '../../runtime/core/game.ts';
import { useEditor } from '../ui/editor-context.ts';
import { Causes } from './Causes.tsx';
import { PointChart } from './charts.tsx';
import { HeatMaps } from './HeatMaps.tsx';
import type { Study } from './lab-store.ts';
import { Card, Figure, IntervalBar, ItemLink } from './parts.tsx';
import { MEASURES, RunStrip, StripLegend } from './RunStrip.tsx';
import { watchSeed } from './study.ts';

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

function Stages({ terms, stages }: { terms: Terms; stages: StageReport[] }) {
  const { stage, health, unit, neverLost } = terms;
  const title = `${health} by ${stage}`;
  const isSurvived = !neverLost;
  const points = stages.map(({ index, value, ended }) => ({
    x: index + 1,
    estimate: value,
    remark: ended > 0 ? `×${ended}` : undefined,
  }));
  return (
    <Card
      title={title}
      isWide={stages.length > 10}
      note={
        isSurvived &&
        `Mean ${unit} on leaving each ${stage}, of the runs that reached it. × counts those that ended there.`
      }
    >
      <PointChart
        label={title}
        points={points}
        format={asShort}
        top={Math.max(...stages.map(({ value }) => value.value))}
      />
      {isSurvived && (
        <details>
          <summary>Figures for each {stage}</summary>
          <table className="figures">
            <thead>
              <tr>
                {[capitalised(stage), 'Reached', 'Ended', capitalised(unit), 'Time'].map((heading) => (
                  <th key={heading} className="number">
                    {heading}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {stages.map(({ index, reached, ended, value, seconds }) => (
                <tr key={index}>
                  {[
                    index + 1,
                    reached,
                    ended,
                    value.value.toFixed(1),
                    seconds ? asDuration(seconds) : '–',
                  ].map((cell, column) => (
                    <td key={column} className="number">
                      {cell}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </details>
      )}
    </Card>
  );
}

function Upgrades({
  study: { content, game, terms },
  upgrades,
}: {
  study: Study;
  upgrades: UpgradeReport[];
}) {
  const reach = Math.max(...upgrades.flatMap(({ effect }) => [-effect.low, effect.high]));
  return (
    <Card
      title={`${capitalised(terms.loot)}s’ effect on winning`}
      isWide
      note={`In points of win rate. Runs that survive collect more ${terms.loot}s, so each is compared only with runs that opened the same chest and drew something else. A * marks an interval that leaves out 0; one in twenty does so by chance.`}
    >
      <table className="figures">
        <thead>
          <tr>
            <th>{capitalised(terms.loot)}</th>
            <th className="number" style={{ width: 52 }}>
              Drawn
            </th>
            <th style={{ width: '34%', textAlign: 'center' }}>harms · helps</th>
            <th className="number" style={{ width: 124 }}>
              Effect
            </th>
          </tr>
        </thead>
        <tbody>
          {upgrades.map(({ upgrade, drawn, effect }) => (
            <tr key={upgrade} data-unclear={!isClear(effect) || undefined}>
              <td>
                <ItemLink content={content} address={game.lootAt(content, upgrade).address} />{' '}
                <span className="note">{game.lootAt(content, upgrade).note}</span>
              </td>
              <td className="number">{drawn}</td>
              <td>
                <IntervalBar estimate={effect} reach={reach} />
              </td>
              <td className="number">
                {isClear(effect) && '* '}
                {asPoints(effect.value)} <span className="note">({asInterval(effect, asPoints)})</span>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}
