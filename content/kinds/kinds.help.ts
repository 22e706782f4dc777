import { type Address, splitAddress } from '../data/address.ts';
import type { Path } from '../data/path.ts';
import { type AnyHelp, commonHelp, type FieldHelp, type KindHelp } from '../fields/help.ts';
import { manifestHelp } from '../project/manifest-help.ts';
import { attackHelp } from './attacks/kind.ts';
import { boardHelp } from './boards/kind.ts';
import { campaignHelp } from './campaigns/kind.ts';
import { dungeonHelp } from './dungeons/kind.ts';
import { enemyHelp } from './enemies/kind.ts';
import { isKindName, type ItemOf, type KindName } from './kinds.ts';
import { lootHelp } from './loot/kind.ts';
import { menuHelp } from './menus/kind.ts';
import { patternHelp } from './patterns/kind.ts';
import { pickupHelp } from './pickups/kind.ts';
import { roomHelp } from './rooms/kind.ts';
import { roundHelp } from './rounds/kind.ts';
import { shipHelp } from './ships/kind.ts';
import { soundHelp } from './sounds/kind.ts';
import { spriteHelp } from './sprites/kind.ts';
import { tableHelp } from './tables/kind.ts';
import { tileHelp } from './tiles/kind.ts';
import { upgradeHelp } from './upgrades/kind.ts';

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
