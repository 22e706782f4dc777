import { ArrowBigDown, ArrowBigUp } from 'lucide-react';
import { own } from '../../../content/data/address.ts';
import { homeDungeon } from '../../../content/kinds/dungeons/home.ts';
import { statLabelsIn } from '../../../content/kinds/upgrades/kind.ts';
import { type Stat, statLabels } from '../../../content/kinds/upgrades/schema.ts';
import { upgradedStat } from '../../../content/kinds/upgrades/upgrades.ts';
import { statOf } from '../../../runtime/games/bounce/player.ts';
import { COLORS } from '../../ui/colors.ts';
import { useContent, useDocument } from '../../ui/editor-context.ts';
import type { ItemProps, KindParts } from '../../ui/kind-editor.ts';
import { useHint } from '../../ui/notices.tsx';
import { CustomStats } from './CustomStats.tsx';

const MOST_STACKS_SHOWN = 6;

function Thumbnail({ id }: ItemProps) {
  const sign = useDocument(({ project }) => project.items.upgrades[id]!.sign);
  const Arrow = sign === 'buff' ? ArrowBigUp : ArrowBigDown;
  return (
    <Arrow color={COLORS[sign]} strokeWidth={1.5} style={{ width: '100%', height: '100%', padding: 3 }} />
  );
}

/** The player's stats with each number of this upgrade, as the game works them out. */
function View({ id }: ItemProps) {
  const content = useContent();
  const { name, category, sign, description, maxStacks, changes } = content.upgrades[id]!;
  const setting = { content, dungeon: homeDungeon(content) };
  const valueOf = (stat: string, held: Record<string, number>) =>
    own(statLabels, stat)
      ? statOf(setting, held, stat as Stat)
      : upgradedStat(content, stat, content.customStats.find(({ key }) => key === stat)?.base ?? 0, held);
  const stacks = [
    ...Array.from({ length: Math.min(maxStacks, MOST_STACKS_SHOWN) }, (_, count) => count),
    maxStacks,
  ];
  useHint('A play-test starts with one of these held');
  return (
    <div className="showcase">
      <p className="note">The chest's hint says “{category}”</p>
      <h2 className={sign === 'buff' ? 'fine' : 'error'}>
        {sign === 'buff' ? '▲' : '▼'} {name || id}
      </h2>
      <p>{description}</p>
      <table className="figures card" aria-label="Stats by stacks">
        <thead>
          <tr>
            <th>Held</th>
            {stacks.map((count) => (
              <th key={count} className="number">
                {count || 'none'}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...new Set(changes.map(({ stat }) => stat))].map((stat) => (
            <tr key={stat}>
              <td>{statLabelsIn(content)[stat] ?? stat}</td>
              {stacks.map((count) => (
                <td key={count} className="number">
                  {Number(valueOf(stat, { [id]: count }).toPrecision(4))}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export const upgradeEditor: KindParts = {
  ProjectSection: CustomStats,
  Thumbnail,
  View,
};
