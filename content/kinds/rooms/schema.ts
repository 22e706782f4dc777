import type * as z from 'zod/mini';
import { DECOR_LIMITS, LIMITS } from '../../data/limits.ts';
import {
  anyText,
  between,
  choice,
  count,
  custom,
  customOfPart,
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
import { artChoice } from '../tiles/schema.ts';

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
  {
    side: choice('top', 'right', 'bottom', 'left'),
    ...cell,
    width: count(2, 1, LIMITS.roomCells, 'cells'),
    custom: customOfPart(),
  },
  'line',
);

const { reach, cellSize } = DECOR_LIMITS;

const picture = group(
  {
    sprite: reference('sprites'),
    frame: count(0, 0, 65_535),
    ...xAndY(number(0, -reach, reach, 'cells')),
    width: number(1, 0.001, reach, 'cells'),
    height: number(1, 0.001, reach, 'cells'),
    angle: number(0, -360, 360, '°'),
    mirrored: flag(),
  },
  'line',
);

const offset = () => optional(between(-2 * cellSize.max, 2 * cellSize.max, 'cells'));

// What format 2 added has no defaults, so that a room of format 1 keeps its hash.
const layer = group({
  name: text(''),
  sprite: reference('sprites'),
  isAbove: flag(),
  under: optional(reference('tilesets')),
  opacity: optional(between(0, 100, '%')),
  cellSize: optional(between(cellSize.min, cellSize.max, 'cells')),
  offsetX: offset(),
  offsetY: offset(),
  rows: withDefault(list(anyText(8 * DECOR_LIMITS.side), DECOR_LIMITS.side), []),
  pictures: optional(list(picture, DECOR_LIMITS.pictures)),
});

const roomSchema = item({
  rows: list(anyText(LIMITS.roomCells), LIMITS.roomCells, 1),
  markers: withDefault(list(marker, 1000), []),
  doors: withDefault(list(door, 64), []),
  decor: withDefault(list(layer, DECOR_LIMITS.layers), []),
  ...artChoice,
  tags: tags(),
  weight: number(1, 0, 1e9),
  mayBe: choice('fixed', 'mirrored', 'turned'),
});

export type Room = z.output<typeof roomSchema>;
export type DecorLayer = z.output<typeof layer>;
export type DecorPicture = z.output<typeof picture>;
export type Door = z.output<typeof door>;
export type Marker = z.output<typeof marker>;

export const format: KindFormat<Room> = { schema: roomSchema, customParts: ['markers', 'doors'] };
