import { memoByItem } from '../../../content/data/memo.ts';
import type { Flow } from '../../../content/kinds/flows/schema.ts';
import type { Content } from '../../../content/pack/content.ts';
import { COLORS, SERIES } from '../../ui/colors.ts';

const KEY_COLORS = [COLORS.gold, SERIES[0], SERIES[1], SERIES[2], SERIES[4], '#ff8a5c', '#5ce0d8', '#d4e05c'];

export const itemsGiven = ({ rooms, sideRooms }: Flow): string[] =>
  [...rooms, ...sideRooms].flatMap(({ gives }) => gives);

export const itemsNeeded = ({ links, sideRooms }: Flow): string[] =>
  [...links, ...sideRooms].flatMap(({ needs }) => needs ?? []);

/** All that any flow gives or needs, in the order of their addresses. */
export const keysIn = memoByItem((flows: Content['flows']): string[] =>
  [...new Set(Object.values(flows).flatMap((flow) => [...itemsGiven(flow), ...itemsNeeded(flow)]))].sort(),
);

/** A key and its locks have one colour in every flow and on every map. */
export const keyColor = (flows: Content['flows'], address: string): string =>
  KEY_COLORS[keysIn(flows).indexOf(address) % KEY_COLORS.length] ?? COLORS.dim;
