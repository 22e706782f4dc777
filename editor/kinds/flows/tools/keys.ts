// Which key a new lock takes, and which a room is given.

import type { Flow } from '../../../../content/kinds/flows/schema.ts';
import type { Project } from '../../../../content/project/project.ts';
import { applyChanges, changesFor, type Edits } from '../../../document/change.ts';
import { newItem } from '../../../document/item-edits.ts';
import { itemsGiven, itemsNeeded } from '../../dungeons/key-colors.ts';

/** Keys that a flow has no use for yet: those that were made here and have no name of their own, and then new ones. */
export function spareKeys(
  project: Project,
  flow: Flow | undefined,
  count: number,
): { keys: string[]; also: Edits } {
  const used = flow ? [...itemsGiven(flow), ...itemsNeeded(flow)] : [];
  const keys = Object.keys(project.items.loot)
    .filter((id) => /^Key( \d+)?$/.test(project.items.loot[id]!.name))
    .sort()
    .map((id) => `loot/${id}`)
    .filter((address) => !used.includes(address))
    .slice(0, count);
  const also: Edits = {};
  while (keys.length < count) {
    const { address, item } = newItem(applyChanges(project, changesFor(project, also)), 'loot', 'Key', {});
    also[address] = item;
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
