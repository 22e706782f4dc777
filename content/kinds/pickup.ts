import type * as z from 'zod/mini';
import { count, item, number, optional, points, reference, seconds, section, text } from './fields.ts';

export const pickupSchema = item({
  sprite: optional(reference('sprites')),
  sound: optional(reference('sounds')),
  message: text(''),
  points: points(0),
  effect: section({
    seconds: seconds(12, 0, 600),
    fireRateFactor: number(1, 0.1, 10, '×'),
    extraBullets: count(0, 0, 12),
    spreadDegrees: number(10, 0, 45, '°'),
  }),
});

export type Pickup = z.output<typeof pickupSchema>;
