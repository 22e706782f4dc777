import { statLabelsIn } from '../../kinds/upgrade.help.ts';
import type { Upgrade } from '../../kinds/upgrade.ts';
import { own } from '../../pack/address.ts';
import type { Describer } from '../describer.ts';
import { figure } from '../words.ts';

type StatChange = Upgrade['changes'][number];

export const upgradeDescriber: Describer<Upgrade> = {
  lists: {
    changes: {
      key: (change: StatChange) => change.stat,
      readsWhole: true,
      summary({ stat, operation, amount }: StatChange, content) {
        const sum = `${amount < 0 ? '−' : '+'} ${figure(Math.abs(amount))}`;
        return `${own(statLabelsIn(content), stat) ?? stat} ${operation === 'add' ? sum : `× ${figure(amount)}`}`;
      },
    },
  },
};
