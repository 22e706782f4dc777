import type * as z from 'zod/mini';
import {
  count,
  group,
  item,
  list,
  number,
  optional,
  points,
  reference,
  seconds,
  section,
  shown,
  size,
  withDefault,
} from '../../fields/fields.ts';
import { lookFields } from '../../fields/look.ts';
import type { KindFormat } from '../../pack/format.ts';
import { sound } from '../sounds/schema.ts';
import { sprite } from '../sprites/schema.ts';

const alienType = group(
  {
    sprite: sprite(),
    rows: count(1, 1, 8),
    hitPoints: count(1, 1, 100),
    points: points(50),
    swoopPoints: points(100),
  },
  'line',
);

const campaignSchema = item({
  ship: optional(reference('ships')),
  lives: count(3, 1, 99),
  extraLifePoints: points(30_000),
  order: optional(list(reference(), 999)),
  levels: count(32, 0, 999),
  bonus: section({
    every: count(4, 1, 100, 'levels'),
    rounds: withDefault(list(reference('rounds'), 100), []),
  }),
  drops: section({
    table: optional(reference('tables')),
    fallSpeed: number(190, 20, 2000, 'px/s'),
    box: size(40, 40),
  }),
  formation: section({
    columns: count(6, 1, 24),
    spacing: size(50, 44),
    top: number(130, 0, 4096, 'px'),
    sway: number(110, 0, 2000, 'px'),
    swaySeconds: seconds(7, 0.5),
    arriveSeconds: seconds(1, 0.1, 10),
    alienBox: size(38, 32),
  }),
  aliens: withDefault(list(alienType, 8, 1), [{ rows: 3 }]),
  fire: section({
    shotsPerSecond: number(0.9, 0, 30, '/s'),
    bulletSpeed: number(250, 20, 5000, 'px/s'),
    aimDegrees: number(16, 0, 80, '°'),
    bulletBox: size(6, 12),
    sprite: sprite(),
    sound: sound(),
  }),
  swoops: section({
    everySeconds: seconds(4.5, 0.2, 600),
    patterns: withDefault(list(reference('patterns'), 100), []),
    sound: sound(),
  }),
  ufo: section({
    everySeconds: seconds(11, 0, 600),
    speed: number(150, 20, 5000, 'px/s'),
    top: number(78, 0, 4096, 'px'),
    points: points(500),
    box: size(54, 24),
    sprite: sprite(),
    sound: sound(),
  }),
  rise: section({
    ratePercent: number(9, 0, 200, '%'),
    speedPercent: number(2, 0, 100, '%'),
    levelsPerColumn: count(3, 1, 100, 'levels'),
    maxColumns: count(10, 1, 24),
    untilLevel: count(30, 1, 999),
  }),
  timing: section({
    openingSeconds: seconds(2.5),
    clearedSeconds: seconds(1),
    respawnSeconds: seconds(1.5),
    safeSeconds: seconds(2),
    endingSeconds: seconds(3),
  }),
  texts: section({
    level: shown('LEVEL {level}'),
    score: shown('SCORE {score}'),
    lives: shown('SHIPS {lives}'),
    extraLife: shown('EXTRA SHIP'),
    lost: shown('GAME OVER'),
    won: shown('ALL CLEAR!'),
  }),
  sounds: section({
    opening: sound(),
    hit: sound(),
    graze: sound(),
    death: sound(),
    extraLife: sound(),
    lost: sound(),
    won: sound(),
  }),
  look: section(lookFields),
});

export type Campaign = z.output<typeof campaignSchema>;

export const format: KindFormat<Campaign> = {
  schema: campaignSchema,
  faults: ({ order = [] }) =>
    order.flatMap((address, index) =>
      /^(stages|rounds)\//.test(address)
        ? []
        : { path: `order[${index}]`, message: 'must be a stage or a bonus round, such as "stages/first"' },
    ),
};
