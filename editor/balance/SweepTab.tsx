import { useMemo, useState } from 'react';
import type { Address } from '../../content/data/address.ts';
import { formatPath } from '../../content/data/path.ts';
import { nameAt } from '../../content/pack/content.ts';
import { contentOf } from '../../content/project/project.ts';
import { type Headline, headlineOf } from '../../runtime/balance/report.ts';
import type { Estimate } from '../../runtime/balance/statistics.ts';
import { asDuration, asInterval, asShare, asWhole } from '../../runtime/balance/wording.ts';
import { itemsWithNumbers, playedNumbers } from '../../runtime/tuning/numbers.ts';
import { Options } from '../ui/buttons.tsx';
import { useContent, useDocument, useEditor } from '../ui/editor-context.ts';
import { NumberInput, type NumberRange } from '../ui/NumberInput.tsx';
import { PointChart } from './charts.tsx';
import { type Study, useLab } from './lab-store.ts';
import { Card, ItemSelect } from './parts.tsx';
import { RunBar } from './RunBar.tsx';
import { RUN_AXES, RunStrip, StripLegend } from './RunStrip.tsx';
import { watchSeed } from './study.ts';
import { editFor, numberLabel, planSweep, STEPS, sweepAround, sweptValue } from './sweeps.ts';

export function SweepSetup({ play }: { play: Address }) {
  const { catalogue, document } = useEditor();
  const [lab, set] = useLab();
  const content = useContent();
  const open = useDocument(({ place }) => place.address);
  const items = useMemo(() => itemsWithNumbers(catalogue, content, play), [catalogue, content, play]);
  // Until a number is chosen, it follows the open item.
  const address = [lab.sweep?.address, open, play].find((each) => each && items.includes(each)) ?? items[0]!;
  const numbersAt = (each: Address) => playedNumbers(catalogue, content, each);
  const numbers = numbersAt(address);
  const kept = lab.sweep?.address === address ? lab.sweep : undefined;
  const chosen = kept && numbers.find(({ path }) => formatPath(path) === formatPath(kept.path));
  const number = chosen ?? numbers[0]!;
  const sweep = chosen ? kept : sweepAround(address, number);
  const input = (key: 'from' | 'to' | 'steps', label: string, help: string, range: NumberRange) => (
    <NumberInput
      label={label}
      help={help}
      value={sweep[key]}
      range={range}
      onChange={(value) => set({ sweep: { ...sweep, [key]: value } })}
    />
  );
  return (
    <>
      <div className="lab-line">
        <ItemSelect
          label="Item to sweep"
          help="The item that holds the number to vary."
          addresses={items}
          value={address}
          onChange={(next) => set({ sweep: sweepAround(next, numbersAt(next)[0]!) })}
        />
        <select
          aria-label="Number to sweep"
          title="The number to vary. The project keeps its value until you use another."
          value={numbers.indexOf(number)}
          onChange={({ target }) => set({ sweep: sweepAround(address, numbers[Number(target.value)]!) })}
        >
          <Options
            of={numbers.map(({ path, value }, index) => [
              index,
              `${numberLabel(catalogue.kinds, content, address, path)} (${value})`,
            ])}
          />
        </select>
        <span className="lab-range">
          {input('from', 'Sweep from', 'The first value to try.', number.range)}
          to
          {input('to', 'Sweep to', 'The last value to try.', number.range)}
          in
          {input('steps', 'Steps', 'How many values are tried, each on the same seeds.', STEPS)}
        </span>
      </div>
      <RunBar
        plan={() => {
          set({ sweep });
          return planSweep(document.state.project, sweep);
        }}
      />
    </>
  );
}

export function SweepResults({ study }: { study: Study }) {
  const editor = useEditor();
  const { document } = editor;
  const { variants, runs, content } = study;
  const sweep = study.sweep!;
  const now = useDocument(({ project }) => sweptValue(content, contentOf(project), sweep));
  const [headlines, all] = useMemo(() => [runs.map(headlineOf), runs.flat()] as const, [runs]);
  const [picked, setPicked] = useState<number>();
  const shown = Math.max(
    0,
    variants.findIndex(({ value }) => value === (picked ?? now)),
  );
  const name = `${nameAt(content, sweep.address)}: ${numberLabel(editor.catalogue.kinds, content, sweep.address, sweep.path)}`;
  const isContest = !study.terms.neverLost;
  const pointsOf = (estimateIn: (headline: Headline) => Estimate) =>
    headlines.map((headline, index) => ({ x: variants[index]!.value!, estimate: estimateIn(headline) }));
  return (
    <>
      {isContest && (
        <Card title="Win rate" note={name}>
          <PointChart
            now={now}
            label={`Win rate by ${name}`}
            points={pointsOf(({ winRate }) => winRate)}
            format={asShare}
            top={1}
          />
        </Card>
      )}
      <Card title="Mean score" note={name} isWide={!isContest}>
        <PointChart
          now={now}
          label={`Mean score by ${name}`}
          points={pointsOf(({ score }) => score.mean)}
          format={asWhole}
        />
      </Card>
      <Card title="Values" isWide>
        <table className="figures">
          <thead>
            <tr>
              <th style={{ width: '16%' }}>Value</th>
              {isContest && <th style={{ width: '32%' }}>Win rate</th>}
              <th className="number">Score</th>
              {isContest && <th className="number">Time</th>}
              <td style={{ width: 62 }} />
            </tr>
          </thead>
          <tbody>
            {headlines.map(({ winRate, score, clearSeconds }, index) => {
              const value = variants[index]!.value!;
              return (
                <tr key={value} aria-selected={index === shown} onClick={() => setPicked(value)}>
                  <td>
                    <button type="button" className="lab-link" aria-label={`Show the runs at ${value}`}>
                      {value}
                    </button>
                  </td>
                  {isContest && (
                    <td className="figure">
                      {asShare(winRate.value)} <span className="note">({asInterval(winRate, asShare)})</span>
                    </td>
                  )}
                  <td className="number">{asWhole(score.mean.value)}</td>
                  {isContest && (
                    <td className="number">{clearSeconds ? asDuration(clearSeconds.median) : '–'}</td>
                  )}
                  <td className="number">
                    {value === now ? (
                      <span className="note">in use</span>
                    ) : (
                      <button
                        type="button"
                        className="button small"
                        aria-label={`Use ${value}`}
                        disabled={now === undefined}
                        title={
                          now === undefined
                            ? 'This number may have moved since the sweep. Run it again.'
                            : undefined
                        }
                        onClick={() =>
                          document.commit(`Set ${name}`, editFor(document.state.project, sweep, value))
                        }
                      >
                        Use
                      </button>
                    )}
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </Card>
      <Card title={`Scores at ${variants[shown]!.value}`} isWide controls={<StripLegend />}>
        <RunStrip
          runs={runs[shown]!}
          among={all}
          measure={RUN_AXES.score}
          onWatch={({ seed }) => watchSeed(editor, study, variants[shown]!, seed)}
        />
      </Card>
    </>
  );
}
