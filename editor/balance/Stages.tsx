import { capitalised } from '../../content/data/words.ts';
import type { StageReport } from '../../runtime/balance/report.ts';
import { asDuration, asShort } from '../../runtime/balance/wording.ts';
import type { Terms } from '../../runtime/core/game.ts';
import { Card } from './parts.tsx';
import { PointChart } from './PointChart.tsx';

export function Stages({ terms, stages }: { terms: Terms; stages: StageReport[] }) {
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
