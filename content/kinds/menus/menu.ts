import { type Content, sortedIds } from '../../pack/content.ts';
import { DEFAULT_MENU } from './built-in.ts';
import type { Menu } from './schema.ts';

/** The first by id that stands around this game. */
export const menuFor = ({ menus }: Content, play: string): Menu =>
  sortedIds(menus)
    .map((id) => menus[id]!)
    .find(({ plays }) => plays === play) ?? DEFAULT_MENU;
