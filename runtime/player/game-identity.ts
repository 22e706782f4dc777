// A player's browser keeps scores under the pack's id, but every project from one template starts with the same id.

import type { Address } from '../../content/data/address.ts';
import { menuFor } from '../../content/kinds/menus/menu.ts';
import { hashData } from '../../content/math/hash.ts';
import { type Content, nameAt } from '../../content/pack/content.ts';
import type { Identity } from './shell/saved.ts';

/** Those that the templates give, and those that `setpiece init` takes from the usual names for a folder. */
const COMMON_IDS = [
  'starter',
  'arcade',
  'dungeon',
  'snake',
  'my-game',
  'untitled',
  'content',
  'game',
  'project',
];
const OWN_ENDING = /-id[\da-f]{8}$/;

export const isCommonId = (id: string): boolean => COMMON_IDS.includes(id);

export const ownIdFrom = (id: string): string =>
  `${id}-id${crypto.getRandomValues(new Uint32Array(1))[0]!.toString(16).padStart(8, '0')}`;

/**
 * A game that has or had a common id stays under that id, where the scores of its earlier releases are. It is told
 * from the others there by its own id or, failing that, by its names.
 */
export function identityOf(content: Content, play: Address): Identity {
  const id = content.id.replace(OWN_ENDING, '');
  if (!isCommonId(id)) return { id: content.id };
  const names = [content.name, nameAt(content, play), menuFor(content, play).title];
  return { id, game: id === content.id ? hashData(names).slice(0, 8) : content.id };
}
