import type * as z from 'zod/mini';
import { choice, count, group, item, list, number, text, withDefault } from './fields.ts';

const change = group(
  {
    stat: choice(
      'damage',
      'launchSpeed',
      'reloadSeconds',
      'mass',
      'radius',
      'friction',
      'bounce',
      'hearts',
      'safeSeconds',
      'damageTaken',
    ),
    operation: choice('multiply', 'add'),
    amount: number(1.25, -10_000, 10_000),
  },
  'line',
);

export const upgradeSchema = item({
  category: text('Power'),
  sign: choice('buff', 'debuff'),
  description: text(''),
  maxStacks: count(3, 1, 99),
  changes: withDefault(list(change, 16), [{}]),
});

export type Upgrade = z.output<typeof upgradeSchema>;
export type Stat = z.output<typeof change>['stat'];
