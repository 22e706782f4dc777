import type * as z from 'zod/mini';
import { LIMITS } from '../pack/limits.ts';
import {
  anyText,
  choice,
  count,
  group,
  item,
  list,
  number,
  optional,
  reference,
  text,
  withDefault,
  xAndY,
} from './fields.ts';

const cell = xAndY(count(1, 0, LIMITS.roomCells - 1, 'cells'));

const marker = group(
  { type: text('enemy'), ...cell, item: optional(reference()), chance: number(100, 0, 100, '%') },
  'line',
);

export const roomSchema = item({
  rows: list(anyText(LIMITS.roomCells), LIMITS.roomCells, 1),
  markers: withDefault(list(marker, 1000), []),
  doors: withDefault(
    list(group({ side: choice('top', 'right', 'bottom', 'left'), ...cell }, 'line'), 64),
    [],
  ),
  tags: withDefault(list(anyText(), 32), []),
  weight: number(1, 0, 1e9),
  mayBe: choice('fixed', 'mirrored', 'turned'),
});

export type Room = z.output<typeof roomSchema>;
export type Marker = z.output<typeof marker>;
