import type * as z from 'zod/mini';
import { item, points } from '../../fields/fields.ts';
import type { KindFormat } from '../../pack/format.ts';
import { sprite } from '../sprites/schema.ts';

const lootSchema = item({ sprite: sprite(), points: points(0) });

export type Loot = z.output<typeof lootSchema>;

export const format: KindFormat<Loot> = { schema: lootSchema };
