// What a new dungeon draws on: the project's own rooms, enemies and tables, and a first one of each that it lacks.

import { own, splitAddress } from '../../../content/data/address.ts';
import { outcomesOf } from '../../../content/kinds/tables/table-odds.ts';
import { nestedTableId } from '../../../content/kinds/tables/tables.ts';
import { sortedIds, type KindName } from '../../../content/pack/content.ts';
import { contentOf, type Project } from '../../../content/project/project.ts';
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
  const addressesOf = (kind: KindName) => sortedIds(content[kind]).map((id) => `${kind}/${id}`);

  const zones = Object.values(content.dungeons).flatMap((dungeon) => dungeon.zones);
  const markers = Object.values(content.rooms).flatMap((room) => room.markers);
  const bosses = new Set(
    [
      ...zones.map(({ boss }) => boss),
      ...markers.map(({ type, item }) => (type === 'boss' ? item : undefined)),
    ].flatMap((item) => (nestedTableId(item) ? outcomesOf(content, nestedTableId(item)!) : (item ?? []))),
  );
  const isBoss = (address: string) =>
    bosses.has(address) ||
    (address.startsWith('enemies/') && !!own(content.enemies, splitAddress(address).id)?.phases.length);

  /**
   * A table that some zone has for this use, or one that gives only these kinds and no boss, or else a new one of the
   * project's items of them.
   */
  function tableOf(
    key: 'enemyTable' | 'chestTable',
    name: string,
    kinds: KindName[],
    makeFirst: () => string,
  ): string {
    const isOfKind = (address: string) => kinds.some((kind) => address.startsWith(`${kind}/`));
    const givesOnly = (id: string, test: (address: string) => boolean) => {
      const outcomes = outcomesOf(content, id);
      return outcomes.length > 0 && outcomes.every(test);
    };
    const isFit = (address: string) => isOfKind(address) && !isBoss(address);
    const values = Object.values(content.pickups).map(({ onBoard }) => onBoard.valueTable);
    const known = [...zones.flatMap((zone) => zone[key] ?? []), ...Object.keys(content.tables).sort()].find(
      (id) => !values.includes(id) && givesOnly(id, isFit),
    );
    if (known) return known;
    const items = kinds.flatMap(addressesOf).filter(isFit).slice(0, MOST_ROWS);
    return make('tables', name, {
      entries: (items.length > 0 ? items : [makeFirst()]).map((item) => ({ item, weight: 1 })),
    });
  }

  if (addressesOf('rooms').length === 0) make('rooms', 'First room', newRoom());
  const enemyTable = tableOf('enemyTable', 'Enemies', ['enemies'], () => {
    const attacks = [{ attack: make('attacks', 'First attack', {}), weight: 10 }];
    return `enemies/${make('enemies', 'First enemy', { attacks })}`;
  });
  const chestTable = tableOf(
    'chestTable',
    'Chest',
    ['upgrades', 'loot'],
    () => `loot/${make('loot', 'Gold', { points: 100 })}`,
  );
  return { fields: { zones: [{ id: 'zone-1', name: 'Zone 1', enemyTable, chestTable }] }, edits };
}
