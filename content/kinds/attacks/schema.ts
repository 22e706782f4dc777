import type * as z from 'zod/mini';
import { choice, color, count, flag, item, number, range, seconds, section } from '../../fields/fields.ts';
import type { KindFormat } from '../../pack/format.ts';
import { sound } from '../sounds/schema.ts';

export const attackSchema = item({
  shape: choice('aimed', 'fan', 'ring', 'spiral', 'burst', 'area'),
  damage: number(0.5, 0, 100, 'hearts'),
  count: count(5, 1, 200),
  spreadDegrees: number(50, 0, 3600, '°'),
  gapSeconds: seconds(0.1, 0, 5),
  shotRadius: number(6, 1, 200, 'px'),
  speed: number(230, 1, 5000, 'px/s'),
  lifeSeconds: seconds(4, 0.1),
  homing: number(0, 0, 1000, '°/s'),
  radius: number(110, 1, 2000, 'px'),
  centre: choice('enemy', 'target'),
  pull: number(0, -10_000, 10_000, 'px/s²'),
  windUpSeconds: seconds(0.3, 0, 10),
  intervalSeconds: seconds(0),
  cooldownSeconds: seconds(0, 0, 600),
  when: section({
    distance: range(0, 10_000, 0, 10_000, 'px'),
    health: range(0, 100, 0, 100, '%'),
    lineOfSight: flag(),
  }),
  color: color('#ff7ab6'),
  sound: sound(),
});

export type Attack = z.output<typeof attackSchema>;

export const format: KindFormat<Attack> = { schema: attackSchema };
