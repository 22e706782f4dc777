import type * as z from 'zod/mini';
import { count, item, number, points, seconds, section, sound, sprite, text } from './fields.ts';

export const pickupSchema = item({
  sprite: sprite(),
  sound: sound(),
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
