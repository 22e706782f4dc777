import type { Content } from '../../content/pack/content.ts';
import type { UpgradeReport } from '../../runtime/balance/report.ts';
import { isClear } from '../../runtime/balance/statistics.ts';
import { Card, IntervalBar, ItemLink } from './parts.tsx';
import { asInterval, asPoints } from './wording.ts';

export function Upgrades({ content, upgrades }: { content: Content; upgrades: UpgradeReport[] }) {
  const reach = Math.max(...upgrades.flatMap(({ effect }) => [-effect.low, effect.high]));
  return (
    <Card
      title="Upgrades’ effect on winning"
      isWide
      note="In points of win rate. Runs that survive collect more upgrades, so each is compared only with runs that opened the same chest and drew something else. A * marks an interval that leaves out 0; one in twenty does so by chance."
    >
      <table className="figures">
        <thead>
          <tr>
            <th>Upgrade</th>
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
                <ItemLink content={content} address={`upgrades/${upgrade}`} />{' '}
                <span className="note">{content.upgrades[upgrade]!.sign}</span>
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
