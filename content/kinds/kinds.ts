import type * as z from 'zod/mini';
import type { Fault } from '../fields/fields.ts';
import type { Manifest } from '../pack/manifest.ts';
import { attackSchema } from './attacks/schema.ts';
import { boardSchema } from './boards/schema.ts';
import { campaignSchema } from './campaigns/schema.ts';
import { dungeonSchema } from './dungeons/schema.ts';
import { enemyFaults, enemySchema } from './enemies/schema.ts';
import { lootSchema } from './loot/schema.ts';
import { menuSchema } from './menus/schema.ts';
import { patternFaults, patternSchema } from './patterns/schema.ts';
import { pickupSchema } from './pickups/schema.ts';
import { roomSchema } from './rooms/schema.ts';
import { roundSchema } from './rounds/schema.ts';
import { shipSchema } from './ships/schema.ts';
import { soundSchema } from './sounds/schema.ts';
import { spriteFaults, spriteSchema } from './sprites/schema.ts';
import { nestingFaults, tableFaults, tableSchema } from './tables/schema.ts';
import { symbolFaults, tileSchema } from './tiles/schema.ts';
import { upgradeSchema } from './upgrades/schema.ts';

export interface Kind<Item> {
  schema: z.ZodMiniType<Item>;
  faults?(item: Item): Fault[];
  /** Errors that only show when all the items of the kind are seen together. */
  faultsAmong?(items: Record<string, Item>): (Fault & { id: string })[];
}

const kind = <Item>(definition: Kind<Item>) => definition;

/** Every kind of content, in the order of the library and of a pack. */
export const kinds = {
  patterns: kind({ schema: patternSchema, faults: patternFaults }),
  rounds: kind({ schema: roundSchema }),
  campaigns: kind({ schema: campaignSchema }),
  ships: kind({ schema: shipSchema }),
  rooms: kind({ schema: roomSchema }),
  tiles: kind({ schema: tileSchema, faultsAmong: symbolFaults }),
  dungeons: kind({ schema: dungeonSchema }),
  enemies: kind({ schema: enemySchema, faults: enemyFaults }),
  attacks: kind({ schema: attackSchema }),
  tables: kind({ schema: tableSchema, faults: tableFaults, faultsAmong: nestingFaults }),
  upgrades: kind({ schema: upgradeSchema }),
  loot: kind({ schema: lootSchema }),
  pickups: kind({ schema: pickupSchema }),
  boards: kind({ schema: boardSchema }),
  menus: kind({ schema: menuSchema }),
  sprites: kind({ schema: spriteSchema, faults: spriteFaults }),
  sounds: kind({ schema: soundSchema }),
};

export type KindName = keyof typeof kinds;
export type ItemOf<K extends KindName> = z.output<(typeof kinds)[K]['schema']>;
export type Item = ItemOf<KindName>;

/** Items by kind and id. Treat them as immutable: what is derived from an item is cached by its identity. */
export type Items = { [K in KindName]: Record<string, ItemOf<K>> };

/** All that samplers and games read. A pack is content, and so is the project open in the editor. */
export type Content = Manifest & Items;

export const kindNames = Object.keys(kinds) as KindName[];

export const isKindName = (name: string): name is KindName => Object.hasOwn(kinds, name);
