import { own } from '../../data/address.ts';
import type { Content } from '../../pack/content.ts';
import { DEFAULT_MENU } from './built-in.ts';
import type { Menu } from './schema.ts';

/** The first by id that stands around this game. */
export const menuFor = ({ menus }: Content, play: string): Menu =>
  own(
    menus,
    Object.keys(menus)
      .sort()
      .find((id) => menus[id]!.plays === play),
  ) ?? DEFAULT_MENU;
