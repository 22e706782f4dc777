// Which key a new lock takes, and which a room is given.

import { splitAddress } from '../../../../content/data/address.ts';
import type { Flow } from '../../../../content/kinds/flows/schema.ts';
import { itemAt } from '../../../../content/pack/content.ts';
import { contentOf, type Project } from '../../../../content/project/project.ts';
import { applyChanges, changesFor, type Edits } from '../../../document/change.ts';
import { newItem } from '../../../document/item-edits.ts';
import { itemsGiven, itemsNeeded, KEY_COLORS } from '../../dungeons/key-colors.ts';

const KEY_ROWS = ['.kkk.......', 'k...kkkkkkk', 'k...k..k.k.', '.kkk...k.k.'];

/** Keys that a flow has no use for yet, by colour. One that the project lacks is made, with a sprite for the game's locks. */
export function spareKeys(
  project: Project,
  flow: Flow | undefined,
  count: number,
): { keys: string[]; also: Edits } {
  const used = flow ? [...itemsGiven(flow), ...itemsNeeded(flow)] : [];
  const looks = Object.entries(KEY_COLORS);
  const [keys, also]: [string[], Edits] = [[], {}];
  for (let nth = 0; keys.length < count; nth++) {
    const [shade, color] = looks[nth % looks.length]!;
    const round = Math.floor(nth / looks.length) + 1;
    const known = `loot/${shade.toLowerCase()}-key${round > 1 ? `-${round}` : ''}`;
    if (used.includes(known)) continue;
    if (itemAt(contentOf(project), known)) {
      keys.push(known);
      continue;
    }
    const made = applyChanges(project, changesFor(project, also));
    const sprite = newItem(made, 'sprites', `${shade} key`, {
      palette: [{ symbol: 'k', color }],
      frames: [{ rows: KEY_ROWS }],
    });
    const { address, item } = newItem(made, 'loot', `${shade} key`, {
      sprite: splitAddress(sprite.address).id,
    });
    Object.assign(also, { [sprite.address]: sprite.item, [address]: item });
    keys.push(address);
  }
  return { keys, also };
}

/** A lock takes a key that has no lock yet, and a room one that lies nowhere yet. Otherwise a new pair begins. */
export function nextKey(project: Project, flow: Flow, role: 'lock' | 'gift'): { key: string; also?: Edits } {
  const [given, needed] = [itemsGiven(flow), itemsNeeded(flow)];
  const [others, own] = role === 'lock' ? [given, needed] : [needed, given];
  const key = others.find((address) => !own.includes(address));
  if (key) return { key };
  const { keys, also } = spareKeys(project, flow, 1);
  return { key: keys[0]!, also };
}
