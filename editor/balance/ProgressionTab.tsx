import { Play, X } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { Address } from '../../content/data/address.ts';
import { capitalised, counted } from '../../content/data/words.ts';
import type {
  Chart,
  ChartPoint,
  ProgressionQuestion,
  Showing,
  Summing,
} from '../../content/economy/progression.ts';
import { USUAL_COURSE_SEEDS } from '../../content/economy/runs.ts';
import type { Series } from '../../content/economy/series.ts';
import { type Content, nameAt } from '../../content/pack/content.ts';
import { asShare } from '../../runtime/balance/wording.ts';
import { viewState } from '../document/document.ts';
import { playFrom } from '../playtest/playtest.ts';
import { IconButton, Options, Segmented } from '../ui/buttons.tsx';
import { useContent, useEditor, useSettled, useView } from '../ui/editor-context.ts';
import { Fault } from '../ui/notices.tsx';
import { NumberInput } from '../ui/NumberInput.tsx';
import { useTask } from '../ui/use-task.ts';
import { asAmount, BandChart, pointText } from './BandChart.tsx';
import { LabPage, Status, useFormatError } from './LabPage.tsx';
import { closeLab } from './open-lab.ts';
import { Card, useFew } from './parts.tsx';

const SEEDS = { min: 1, max: 2000, unit: 'seeds', whole: true };
/** Fields in other units, such as speeds, are first shown as a mean. */
const ADDS_UP = ['', 'pts', 'hearts'];
const SUMMINGS = [
  { value: 'sum', label: 'Sum' },
  { value: 'mean', label: 'Mean' },
  { value: 'most', label: 'Most' },
] as const;

const askedState = viewState<Omit<ProgressionQuestion, 'play'>>(() => ({
  seeds: USUAL_COURSE_SEEDS,
  byZone: false,
  extra: [],
}));

interface ChartCardProps {
  chart: Chart;
  play: Address;
  stop: string;
  content: Content;
  /** For a chart that was added: with nothing, it is removed. */
  onChange: ((summing: Summing | undefined) => void) | undefined;
}

function ChartCard({
  chart: { label, group, unit, isField, summing, points },
  play,
  stop,
  content,
  onChange,
}: ChartCardProps) {
  const { document } = useEditor();
  const [picked, setPicked] = useState<number>();
  const chosen = picked === undefined ? undefined : points[picked];
  const placeName = (point: ChartPoint) =>
    point.label === point.zone ? point.label : `${capitalised(stop)} ${point.label}`;
  const listed: (Showing & { point: ChartPoint; times?: number })[] = chosen
    ? chosen.rooms.map((room) => ({
        ...room,
        ...chosen.spikes.find(({ address }) => address === room.address),
        point: chosen,
      }))
    : points
        .flatMap((point) => point.spikes.slice(0, 1).map((spike) => ({ ...spike, point })))
        .sort((a, b) => b.times - a.times);
  const [rows, more] = useFew(listed, 3);
  const title = isField ? `${group}: ${label}` : label;
  const controls = (
    <span className="lab-line">
      <span className="note">{unit}</span>
      {onChange && isField && (
        <Segmented
          label={`${title}: summed up as`}
          help="How the values in one place become one."
          value={summing}
          options={SUMMINGS}
          onChange={onChange}
        />
      )}
      {onChange && (
        <IconButton icon={X} label={`Remove the chart of ${title}`} onClick={() => onChange(undefined)} />
      )}
    </span>
  );
  return (
    <Card title={title} controls={controls} isWide={points.length > 20}>
      {points[0] && (
        <BandChart
          label={title}
          points={points}
          chosen={chosen && picked}
          nameOf={placeName}
          onChoose={(index) => setPicked(index)}
        />
      )}
      {chosen && (
        <p className="lab-line">
          <span className="grow figure">
            {placeName(chosen)}: {pointText(chosen)}
          </span>
          <button type="button" className="lab-link more" onClick={() => setPicked(undefined)}>
            Show the spikes
          </button>
        </p>
      )}
      {rows[0] ? (
        <table className="figures">
          <tbody>
            {rows.map(({ address, mean, share, times, seed, from, point }) => (
              <tr key={`${point.label} ${address}`}>
                <td>
                  {times && <span className="warning">▲ </span>}
                  {!chosen && `${placeName(point)}: `}
                  <button
                    type="button"
                    className="lab-link"
                    onClick={() => (closeLab(document), document.open(address))}
                  >
                    {nameAt(content, address)}
                  </button>
                </td>
                <td className="number" style={{ width: 190 }}>
                  {asAmount(mean)}{' '}
                  <span className="note">
                    {[times && `${times.toFixed(1)}× nearby`, share < 1 && `in ${asShare(share)}`]
                      .filter(Boolean)
                      .map((text) => `· ${text} `)}
                  </span>
                </td>
                <td style={{ width: 28 }}>
                  <IconButton
                    icon={Play}
                    label={`Play from ${nameAt(content, address)}, seed ${seed}`}
                    onClick={() => playFrom(document, play, from, seed)}
                  />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      ) : (
        <p className="note">No spikes.</p>
      )}
      {more}
    </Card>
  );
}

function AddChart({ choices, onAdd }: { choices: Series[]; onAdd: (series: Series) => void }) {
  return (
    <select
      aria-label="Add a chart"
      title="Any number of what a run holds, your own fields too."
      value=""
      onChange={({ target }) => onAdd(choices.find(({ key }) => key === target.value)!)}
    >
      <option value="" disabled>
        Add a chart…
      </option>
      {[...new Set(choices.map(({ group }) => group))].sort().map((group) => (
        <optgroup key={group} label={group}>
          <Options
            of={choices.filter((each) => each.group === group).map(({ key, label }) => [key, label])}
          />
        </optgroup>
      ))}
    </select>
  );
}

export function ProgressionTab({ play }: { play: Address }) {
  const { document } = useEditor();
  const content = useSettled(useContent(), true);
  const asked = useView(askedState);
  const { setState: set } = document.view(askedState);
  const error = useFormatError();
  const args = useMemo(
    () => (error ? undefined : ([content, { ...asked, play }] satisfies [Content, ProgressionQuestion])),
    [content, asked, play, error],
  );
  const { result, isStale } = useTask('progression', args);
  const found = !error && result?.play === play ? result : undefined;
  const { extra, seeds, byZone } = asked;
  const isExtra = (key: string) => extra.some((each) => each.key === key);
  const stop = found?.stop ?? 'room';
  const setup = (
    <>
      <div className="lab-line">
        {found?.hasZones && (
          <>
            <Segmented
              label="Along the run by"
              help="One point for each place in the run, or for each zone."
              value={byZone ? 'zone' : 'stop'}
              options={[
                { value: 'stop', label: `By ${stop}` },
                { value: 'zone', label: 'By zone' },
              ]}
              onChange={(by) => set({ byZone: by === 'zone' })}
            />
            <span className="lab-seeds">
              <NumberInput
                label="Seeds"
                help="How many runs are laid out, from seed 1 on."
                value={seeds}
                range={SEEDS}
                onChange={(count) => set({ seeds: count })}
              />
            </span>
          </>
        )}
        <AddChart
          choices={found?.choices.filter(({ key }) => !isExtra(key)) ?? []}
          onAdd={({ key, unit, isField }) =>
            set({ extra: [{ key, summing: isField && !ADDS_UP.includes(unit) ? 'mean' : 'sum' }, ...extra] })
          }
        />
      </div>
      <Fault>{error}</Fault>
      {found?.failure && (
        <Fault>
          {counted(found.failures, 'seed')} gave no run, such as {found.failure}.
        </Fault>
      )}
    </>
  );
  const changer = (key: string) => (summing: Summing | undefined) =>
    set({ extra: extra.flatMap((each) => (each.key !== key ? each : summing ? { key, summing } : [])) });
  const caveat = (
    <>
      <b>No bot plays.</b> {found && found.seeds > 1 && <span>Eight seeds in ten lie within a band.</span>}
    </>
  );
  return (
    <LabPage
      setup={setup}
      blank="See how danger and loot grow through a run."
      caveat={caveat}
      status={
        args && (
          <Status isBusy={isStale}>
            {isStale
              ? 'Working it out…'
              : found?.hasZones
                ? counted(found.seeds, 'seed')
                : 'The same on every seed'}
          </Status>
        )
      }
    >
      {found?.charts[0] &&
        found.charts.map((chart) => (
          <ChartCard
            key={`${chart.key} ${byZone}`}
            chart={chart}
            play={play}
            stop={stop}
            content={content}
            onChange={isExtra(chart.key) ? changer(chart.key) : undefined}
          />
        ))}
    </LabPage>
  );
}
