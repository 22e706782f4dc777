import { own, splitAddress } from '../../../content/data/address.ts';
import { memoByItem } from '../../../content/data/memo.ts';
import { forPlay } from '../../../content/kinds/dungeons/odds.ts';
import type { Flow } from '../../../content/kinds/flows/schema.ts';
import { sumOf } from '../../../content/math/vector.ts';
import type { Content } from '../../../content/pack/content.ts';
import { channelsOf, COLORS, SERIES } from '../../ui/colors.ts';

/** New keys take these in turn. */
export const KEY_COLORS = {
  Gold: COLORS.gold,
  Blue: SERIES[0],
  Pink: SERIES[1],
  Green: SERIES[2],
  Violet: SERIES[4],
  Red: '#ff6b5c',
  Silver: '#d5dbe6',
  Lime: '#d4e05c',
};

export const itemsGiven = ({ rooms, sideRooms }: Flow): string[] =>
  [...rooms, ...sideRooms].flatMap(({ gives }) => gives);

export const itemsNeeded = ({ links, sideRooms }: Flow): string[] =>
  [...links, ...sideRooms].flatMap(({ needs }) => needs ?? []);

/** All that any flow gives or needs, in the order of their addresses. */
export const keysIn = memoByItem((flows: Content['flows']): string[] =>
  [...new Set(Object.values(flows).flatMap((flow) => [...itemsGiven(flow), ...itemsNeeded(flow)]))].sort(),
);

/** Of a colour's red, green and blue, each up to 255. A darker one cannot be read on the canvas. */
const LEAST_SUM = 380;

const isLight = (color: string): boolean => sumOf(channelsOf(color)) >= LEAST_SUM;

const colorsOf = memoByItem(
  (flows: Content['flows'], loot: Content['loot'], sprites: Content['sprites']) =>
    (address: string): string => {
      const { kind, id } = splitAddress(address);
      const sprite = own(sprites, kind === 'loot' ? own(loot, id)?.sprite : undefined);
      const colors = Object.values(KEY_COLORS);
      return (
        sprite?.palette.map(({ color }) => color).find(isLight) ??
        colors[keysIn(flows).indexOf(address) % colors.length] ??
        COLORS.dim
      );
    },
);

/** A key and its locks have one colour in every flow and on every map: its sprite's first light one, if it has any. */
export const keyColorsIn = ({ flows, loot, sprites }: Content) => colorsOf(forPlay(flows), loot, sprites);
