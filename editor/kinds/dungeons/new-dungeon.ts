// What a new dungeon draws on: the project's own rooms, enemies and tables, and a first one of each that it lacks.
import type { KindName } from '../../../content/kinds/kinds.ts';
import { splitAddress } from '../../../content/pack/address.ts';
import { contentOf, type Project } from '../../../content/pack/project.ts';
import { givesKind } from '../../../runtime/modes/bounce/lone-room.ts';
import type { Edits } from '../../document/change.ts';
import { newItem } from '../../document/item-edits.ts';
import { newRoom } from '../rooms/new-room.ts';

const MOST_ROWS = 8;

export function newDungeon(project: Project): { fields: object; edits: Edits } {
  const content = contentOf(project);
  const edits: Edits = {};
  function make(kind: KindName, name: string, fields: object): string {
    const { address, item } = newItem(project, kind, name, fields);
    edits[address] = item;
    return splitAddress(address).id;
  }
  const addressesOf = (kind: KindName) =>
    Object.keys(content[kind])
      .sort()
      .map((id) => `${kind}/${id}`);

  /** A table that gives one of these kinds, or else a new one of the project's items of them. */
  function tableOf(name: string, kinds: KindName[], makeFirst: () => string): string {
    const known = Object.keys(content.tables)
      .sort()
      .find((id) => kinds.some((kind) => givesKind(content, id, kind)));
    if (known) return known;
    const items = kinds.flatMap(addressesOf).slice(0, MOST_ROWS);
    return make('tables', name, {
      entries: (items.length > 0 ? items : [makeFirst()]).map((item) => ({ item, weight: 1 })),
    });
  }

  if (addressesOf('rooms').length === 0) make('rooms', 'First room', newRoom());
  const enemyTable = tableOf('Enemies', ['enemies'], () => {
    const attacks = [{ attack: make('attacks', 'First attack', {}), weight: 10 }];
    return `enemies/${make('enemies', 'First enemy', { attacks })}`;
  });
  const chestTable = tableOf(
    'Chest',
    ['upgrades', 'loot'],
    () => `loot/${make('loot', 'Gold', { points: 100 })}`,
  );
  return { fields: { zones: [{ id: 'zone-1', name: 'Zone 1', enemyTable, chestTable }] }, edits };
}
