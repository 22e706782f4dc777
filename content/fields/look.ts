import type * as z from 'zod/mini';
import { choice, color, count, number, section, seconds, text } from './fields.ts';

/** What the look of every game has. */
export const textLook = {
  background: color('#090b16'),
  textColor: color('#f2f5ff'),
  accentColor: color('#ffc94d'),
  font: text('ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace'),
  textSize: number(22, 6, 200, 'px'),
  explosionSparks: count(18, 0, 200),
  explosionSeconds: seconds(0.5, 0.05, 5),
  explosionRadius: number(64, 0, 1000, 'px'),
};

/** How a room's cells are drawn. */
export const roomLook = (floor: string, wall: string) => ({
  floorColor: color(floor),
  wallColor: color(wall),
  walls: choice('rock', 'brick', 'crystal'),
});

/** How the shooter looks, wherever it is played. */
export const lookFields = {
  ...textLook,
  starColor: color('#c4d2ff'),
  stars: count(90, 0, 1000),
  starSpeed: number(60, 0, 2000, 'px/s'),
};

export type TextLook = z.output<ReturnType<typeof section<typeof textLook>>>;
export type RoomLook = z.output<ReturnType<typeof section<ReturnType<typeof roomLook>>>>;
export type Look = z.output<ReturnType<typeof section<typeof lookFields>>>;
