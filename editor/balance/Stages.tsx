import type { Address } from '../../content/data/address.ts';
import type { StageReport } from '../../runtime/balance/report.ts';
import { canBeLost } from '../../runtime/balance/trial.ts';
import { capitalised } from '../ui/words.ts';
import { Card } from './parts.tsx';
import { PointChart } from './PointChart.tsx';
import { asDuration, asShort, termsOf } from './wording.ts';

export function Stages({ play, stages }: { play: Address; stages: StageReport[] }) {
  const { stage, health, unit } = termsOf(play);
  const title = `${health} by ${stage}`;
  const isSurvived = canBeLost(play);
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
