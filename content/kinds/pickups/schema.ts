import type * as z from 'zod/mini';
import {
  anyColor,
  count,
  flag,
  item,
  number,
  optional,
  points,
  reference,
  seconds,
  section,
  shown,
} from '../../fields/fields.ts';
import type { KindFormat } from '../../pack/format.ts';
import { sound } from '../sounds/schema.ts';
import { sprite } from '../sprites/schema.ts';

const pickupSchema = item({
  sprite: sprite(),
  sound: sound(),
  message: shown(''),
  points: points(0),
  effect: section({
    seconds: seconds(12, 0, 600),
    fireRateFactor: number(1, 0.1, 10, '×'),
    extraBullets: count(0, 0, 12),
    spreadDegrees: number(10, 0, 45, '°'),
    speedFactor: number(1, 0.1, 10, '×'),
    ghost: flag(),
  }),
  onBoard: section({
    growth: count(1, -1000, 1000, 'cells'),
    lifetimeSeconds: seconds(0, 0, 3600),
    valueTable: optional(reference('tables')),
    growsByValue: flag(),
    glowColor: optional(anyColor()),
    particles: number(0, 0, 4, '×'),
  }),
});

export type Pickup = z.output<typeof pickupSchema>;

export const format: KindFormat<Pickup> = { schema: pickupSchema };
