import { type Address, splitAddress } from '../pack/address.ts';
import type { Path } from '../pack/path.ts';
import { attackHelp } from './attack.help.ts';
import { boardHelp } from './board.help.ts';
import { campaignHelp } from './campaign.help.ts';
import { dungeonHelp } from './dungeon.help.ts';
import { enemyHelp } from './enemy.help.ts';
import { type AnyHelp, commonHelp, type FieldHelp, type KindHelp } from './help.ts';
import { isKindName, type ItemOf, type KindName } from './kinds.ts';
import { lootHelp } from './loot.help.ts';
import { manifestHelp } from './manifest.help.ts';
import { menuHelp } from './menu.help.ts';
import { patternHelp } from './pattern.help.ts';
import { pickupHelp } from './pickup.help.ts';
import { roomHelp } from './room.help.ts';
import { roundHelp } from './round.help.ts';
import { shipHelp } from './ship.help.ts';
import { soundHelp } from './sound.help.ts';
import { spriteHelp } from './sprite.help.ts';
import { tableHelp } from './table.help.ts';
import { tileHelp } from './tile.help.ts';
import { upgradeHelp } from './upgrade.help.ts';

/** Only the editor and the generators import this, which keeps the words out of games. */
export const kindHelp: { [K in KindName]: KindHelp<ItemOf<K>> } = {
  patterns: patternHelp,
  rounds: roundHelp,
  campaigns: campaignHelp,
  ships: shipHelp,
  attacks: attackHelp,
  dungeons: dungeonHelp,
  enemies: enemyHelp,
  loot: lootHelp,
  rooms: roomHelp,
  tiles: tileHelp,
  upgrades: upgradeHelp,
  tables: tableHelp,
  pickups: pickupHelp,
  boards: boardHelp,
  menus: menuHelp,
  sprites: spriteHelp,
  sounds: soundHelp,
};

/** The help for whatever stands at an address, with the fields that all items share. */
export function helpAt(address: Address): Omit<KindHelp<object>, 'fields'> & { fields: AnyHelp } {
  const { kind } = splitAddress(address);
  const help = isKindName(kind) ? kindHelp[kind] : manifestHelp;
  return { ...help, fields: { ...commonHelp, ...(help.fields as AnyHelp) } };
}

/** The help for one field. A list's entries share the list's. */
export function fieldHelpAt(address: Address, path: Path): FieldHelp | undefined {
  const root: FieldHelp = ['', '', helpAt(address).fields];
  return path
    .filter((key) => typeof key === 'string')
    .reduce<FieldHelp | undefined>((help, key) => (help?.[2] as AnyHelp | undefined)?.[key], root);
}
