// Two of the charts of a set of runs: how it fares from stage to stage, and what its upgrades do.

import { capitalised } from '../../content/data/words.ts';
import type { StageReport, UpgradeReport } from '../../runtime/balance/report.ts';
import { isClear } from '../../runtime/balance/statistics.ts';
import { asDuration, asPoints, asShort } from '../../runtime/balance/wording.ts';
import { PointChart } from './charts.tsx';
import type { RunSet } from './lab-store.ts';
import { Card, EffectCells, ItemLink, NumberHeadings } from './parts.tsx';

export function Stages({
  set: { name, terms },
  stages,
  top,
}: {
  set: RunSet;
  stages: StageReport[];
  top: number;
}) {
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
      whose={name}
      isWide={stages.length > 10}
      note={
        isSurvived &&
        `Mean ${unit} on leaving each ${stage}, of the runs that reached it. × counts those that ended there.`
      }
    >
      <PointChart label={title} points={points} format={asShort} top={top} />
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

export function Upgrades({
  set: { name, content, game, terms },
  upgrades,
}: {
  set: RunSet;
  upgrades: UpgradeReport[];
}) {
  const reach = Math.max(...upgrades.flatMap(({ effect }) => [-effect.low, effect.high]));
  return (
    <Card
      title={`${capitalised(terms.loot)}s’ effect on winning`}
      whose={name}
      isWide
      note={`In points of win rate. Runs that survive collect more ${terms.loot}s, so each is compared only with runs that opened the same chest and drew something else. A * marks an interval that leaves out 0; one in twenty does so by chance.`}
    >
      <table className="figures">
        <thead>
          <tr>
            <th>{capitalised(terms.loot)}</th>
            <NumberHeadings widths={{ Drawn: 52 }} />
            <th style={{ width: '34%', textAlign: 'center' }}>harms · helps</th>
            <NumberHeadings widths={{ Effect: 124 }} />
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
              <EffectCells effect={effect} reach={reach} format={asPoints} />
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}
