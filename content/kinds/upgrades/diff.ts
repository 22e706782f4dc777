import { own } from '../../data/address.ts';
import { figure } from '../../diff/words.ts';
import type { Describer } from '../../project/describer.ts';
import { statLabelsIn } from './kind.ts';
import type { Upgrade } from './schema.ts';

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
