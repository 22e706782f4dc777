import type * as z from 'zod/mini';
import { LIMITS } from '../../data/limits.ts';
import {
  anyText,
  between,
  choice,
  count,
  custom,
  flag,
  group,
  item,
  list,
  number,
  optional,
  reference,
  tags,
  text,
  withDefault,
  xAndY,
} from '../../fields/fields.ts';
import { type KindFormat } from '../../pack/format.ts';

const cell = xAndY(count(1, 0, LIMITS.roomCells - 1, 'cells'));

const marker = group(
  {
    type: text('enemy'),
    ...cell,
    item: optional(reference()),
    chance: number(100, 0, 100, '%'),
    pull: optional(between(-10_000, 10_000, 'px/s²')),
    reach: optional(between(1, 4096, 'px')),
    custom: custom(),
  },
  'line',
);

const door = group(
  { side: choice('top', 'right', 'bottom', 'left'), ...cell, width: count(2, 1, LIMITS.roomCells, 'cells') },
  'line',
);

const layer = group({
  name: text(''),
  sprite: reference('sprites'),
  isAbove: flag(),
  rows: withDefault(list(anyText(4096), LIMITS.roomCells), []),
});

export const roomSchema = item({
  rows: list(anyText(LIMITS.roomCells), LIMITS.roomCells, 1),
  markers: withDefault(list(marker, 1000), []),
  doors: withDefault(list(door, 64), []),
  decor: withDefault(list(layer, 32), []),
  tags: tags(),
  weight: number(1, 0, 1e9),
  mayBe: choice('fixed', 'mirrored', 'turned'),
});

export type Room = z.output<typeof roomSchema>;
export type DecorLayer = z.output<typeof layer>;
export type Door = z.output<typeof door>;
export type Marker = z.output<typeof marker>;

export const format: KindFormat<Room> = { schema: roomSchema, customParts: ['markers'] };
