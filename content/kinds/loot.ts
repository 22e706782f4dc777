import type * as z from 'zod/mini';
import { item, optional, points, reference } from './fields.ts';

export const lootSchema = item({ sprite: optional(reference('sprites')), points: points(0) });

export type Loot = z.output<typeof lootSchema>;
