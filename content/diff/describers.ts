import { boardDescriber } from '../kinds/boards/diff.ts';
import { dungeonDescriber } from '../kinds/dungeons/diff.ts';
import { enemyDescriber } from '../kinds/enemies/diff.ts';
import type { ItemOf, KindName } from '../kinds/kinds.ts';
import { patternDescriber } from '../kinds/patterns/diff.ts';
import { roomDescriber } from '../kinds/rooms/diff.ts';
import { roundDescriber } from '../kinds/rounds/diff.ts';
import { soundDescriber, spriteDescriber } from '../kinds/sprites/diff.ts';
import { tableDescriber } from '../kinds/tables/diff.ts';
import { upgradeDescriber } from '../kinds/upgrades/diff.ts';
import type { Describer } from '../project/describer.ts';

export { manifestDescriber } from './manifest.ts';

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
