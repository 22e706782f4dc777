import { capitalised } from '../../content/data/words.ts';
import type { UpgradeReport } from '../../runtime/balance/report.ts';
import { isClear } from '../../runtime/balance/statistics.ts';
import { asInterval, asPoints } from '../../runtime/balance/wording.ts';
import { type Study } from './lab-store.ts';
import { Card, IntervalBar, ItemLink } from './parts.tsx';

export function Upgrades({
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
