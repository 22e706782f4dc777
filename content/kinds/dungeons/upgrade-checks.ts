import { own } from '../../data/address.ts';
import type { Content } from '../../pack/content.ts';
import type { Warning } from '../../project/kind.ts';
import type { Stat, Upgrade } from '../upgrades/schema.ts';
import { upgradedStat } from '../upgrades/upgrades.ts';
import { homeDungeon } from './home.ts';

type Read = Pick<Content, 'upgrades' | 'dungeons'>;

/** 1 where more is plainly better and −1 where less is. Mass, size, friction and bounce are matters of taste. */
const BETTER: Partial<Record<Stat, number>> = {
  damage: 1,
  launchSpeed: 1,
  hearts: 1,
  safeSeconds: 1,
  reloadSeconds: -1,
  damageTaken: -1,
};

/** @check {upgrades} wrong-sign A buff only harms, or a debuff only helps. */
export function checkUpgrade(content: Read, id: string): Warning<Upgrade>[] {
  const upgrade = content.upgrades[id]!;
  const { player } = homeDungeon(content);
  const gains = upgrade.changes.map(({ stat }) => {
    const [better, base] = [own(BETTER, stat), player[stat as Stat]];
    return better ? better * (upgradedStat(content, stat, base, { [id]: 1 }) - base) : 0;
  });
  const sign = upgrade.sign === 'buff' ? 'debuff' : 'buff';
  if (gains.length === 0 || !gains.every((gain) => (sign === 'buff' ? gain > 0 : gain < 0))) return [];
  const message = `is marked as a ${upgrade.sign}, but all that it does ${sign === 'buff' ? 'helps' : 'harms'} the player`;
  return [
    {
      check: 'wrong-sign',
      path: 'sign',
      message,
      fix: { label: `Make it a ${sign}`, apply: () => ({ ...upgrade, sign }) },
    },
  ];
}
