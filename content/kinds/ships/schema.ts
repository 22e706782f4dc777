import type * as z from 'zod/mini';
import { count, item, number, section, size } from '../../fields/fields.ts';
import type { KindFormat } from '../../pack/format.ts';
import { sound } from '../sounds/schema.ts';
import { sprite } from '../sprites/schema.ts';

const shipSchema = item({
  sprite: sprite(),
  speed: number(450, 1, 100_000, 'px/s'),
  hitBox: size(30, 30),
  altitude: number(56, 0, 4096, 'px'),
  gun: section({
    shotsPerSecond: number(5, 0.1, 60, '/s'),
    maxBullets: count(12, 1, 200),
    bulletSpeed: number(1100, 10, 100_000, 'px/s'),
    bulletBox: size(8, 20),
    sprite: sprite(),
    sound: sound(),
  }),
});

export type Ship = z.output<typeof shipSchema>;

export const format: KindFormat<Ship> = { schema: shipSchema };
