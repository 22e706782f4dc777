import type * as z from 'zod/mini';
import {
  between,
  choice,
  type Fault,
  group,
  item,
  list,
  number,
  numberedFrom,
  optional,
  points,
  range,
  reference,
  text,
  withDefault,
} from '../../fields/fields.ts';
import type { KindFormat } from '../../pack/format.ts';
import { sprite } from '../sprites/schema.ts';

const attackRow = group(
  { attack: reference('attacks'), weight: number(10, 0, 1e9), written: optional(between(0, 1e9)) },
  'line',
);

const behaviour = {
  movement: choice('wander', 'chase', 'keep-away', 'orbit', 'pattern'),
  distance: number(200, 0, 5000, 'px'),
  pattern: optional(reference('patterns')),
  attackEvery: range(1.2, 2, 0.05, 60, 's'),
  attacks: withDefault(list(attackRow, 32), []),
};

const phase = group({
  healthPercent: number(50, 0, 100, '%'),
  speedFactor: number(1, 0, 20, '×'),
  ...behaviour,
});

const enemySchema = item({
  sprite: sprite(),
  element: text(''),
  hitPoints: number(3, 0.1, 10_000),
  mass: number(1, 0.01, 10_000, '×'),
  size: range(16, 22, 2, 200, 'px'),
  speed: range(40, 70, 0, 2000, 'px/s'),
  gait: range(0.8, 1.8, 0, 20, '/s'),
  points: points(100),
  drops: optional(reference('tables')),
  ...behaviour,
  // The enemy's own behaviour is phase 1.
  phases: withDefault(numberedFrom(2, list(phase, 8)), []),
});

export type Enemy = z.output<typeof enemySchema>;
export type Phase = z.output<typeof phase>;
export type AttackRow = z.output<typeof attackRow>;
/** How an enemy moves and attacks: at full health its own fields, and later those of a phase. */
export type Behaviour = Pick<Phase, keyof typeof behaviour> & { speedFactor?: number };

const enemyFaults = (enemy: Enemy): Fault[] =>
  [enemy, ...enemy.phases].flatMap(({ attacks }, index) =>
    attacks.length > 0 && attacks.every(({ weight }) => weight === 0)
      ? [
          {
            path: `${index > 0 ? `phases[${index - 1}].` : ''}attacks`,
            message: 'needs an attack with a weight above 0',
          },
        ]
      : [],
  );

export const format: KindFormat<Enemy> = { schema: enemySchema, faults: enemyFaults };
