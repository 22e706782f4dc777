import type { ItemOf, KindName } from '../kinds/kinds.ts';
import type { Describer } from './describer.ts';
import { boardDescriber } from './kinds/board.ts';
import { dungeonDescriber } from './kinds/dungeon.ts';
import { enemyDescriber } from './kinds/enemy.ts';
import { soundDescriber, spriteDescriber } from './kinds/media.ts';
import { patternDescriber } from './kinds/pattern.ts';
import { roomDescriber } from './kinds/room.ts';
import { roundDescriber } from './kinds/round.ts';
import { tableDescriber } from './kinds/table.ts';
import { upgradeDescriber } from './kinds/upgrade.ts';

export { manifestDescriber } from './kinds/manifest.ts';

/** A kind that is not here is described from its schema and its help. */
export const describers: { [K in KindName]?: Describer<ItemOf<K>> } = {
  patterns: patternDescriber,
  rounds: roundDescriber,
  rooms: roomDescriber,
  dungeons: dungeonDescriber,
  enemies: enemyDescriber,
  tables: tableDescriber,
  upgrades: upgradeDescriber,
  boards: boardDescriber,
  sprites: spriteDescriber,
  sounds: soundDescriber,
};
