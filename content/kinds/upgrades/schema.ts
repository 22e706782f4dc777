import type * as z from 'zod/mini';
import { choice, count, group, item, list, number, shown, withDefault } from '../../fields/fields.ts';
import { type KindFormat } from '../../pack/format.ts';
import { keyText } from '../../pack/manifest.ts';

/** The bounce game's own. A project may declare more. */
export const statLabels = {
  damage: 'Damage',
  launchSpeed: 'Launch speed',
  reloadSeconds: 'Reload',
  mass: 'Mass',
  radius: 'Size',
  friction: 'Friction',
  bounce: 'Bounce',
  hearts: 'Hearts',
  safeSeconds: 'Safe for',
  damageTaken: 'Damage taken',
};
export const STATS = Object.keys(statLabels) as Stat[];

const change = group(
  {
    stat: withDefault(keyText(), 'damage'),
    operation: choice('multiply', 'add'),
    amount: number(1.25, -10_000, 10_000),
  },
  'line',
);

const upgradeSchema = item({
  category: shown('Power'),
  sign: choice('buff', 'debuff'),
  description: shown(''),
  maxStacks: count(3, 1, 99),
  changes: withDefault(list(change, 16), [{}]),
});

export type Upgrade = z.output<typeof upgradeSchema>;
export type Stat = keyof typeof statLabels;

export const format: KindFormat<Upgrade> = {
  schema: upgradeSchema,
  declared: ({ changes }, { customStats, requires }) =>
    changes.map(({ stat }, index) => {
      // An add-on may use a stat of the pack that it requires.
      const options = [
        ...new Set([...STATS, ...customStats.map(({ key }) => key), ...(requires[0] ? [stat] : [])]),
      ];
      return { path: ['changes', index, 'stat'], field: { type: 'choice', options }, value: stat };
    }),
};
