import type { Content, ItemOf, KindName } from '../kinds/kinds.ts';
import type { Address } from '../pack/address.ts';
import { itemAt } from '../pack/items.ts';
import { memoByItem } from '../pack/memo.ts';
import { isError } from '../pack/problem.ts';
import { contentOf, formatProblems, type Project } from '../pack/project.ts';
import { checkAttack } from './attack.ts';
import { checkBoard } from './board.ts';
import { checkCampaign } from './campaign.ts';
import { checkDungeon } from './dungeon.ts';
import { checkEnemy } from './enemy.ts';
import type { Finding, Warning } from './finding.ts';
import { checkPattern } from './pattern.ts';
import { checkRoom } from './room.ts';
import { checkRound } from './round.ts';
import { checkShip } from './ship.ts';
import { checkSprite } from './sprite.ts';
import { checkTable } from './table.ts';
import { checkUpgrade } from './upgrade.ts';

const checks: { [K in KindName]?: (content: Content, id: string) => Warning<ItemOf<K>>[] } = {
  patterns: checkPattern,
  rounds: checkRound,
  campaigns: checkCampaign,
  ships: checkShip,
  rooms: checkRoom,
  dungeons: checkDungeon,
  enemies: checkEnemy,
  attacks: checkAttack,
  tables: checkTable,
  upgrades: checkUpgrade,
  boards: checkBoard,
  sprites: checkSprite,
};

/** An item's warnings as findings, less those that it has muted. */
export function unmuted(content: Content, address: Address, warnings: Warning<object>[]): Finding[] {
  const muted = itemAt(content, address)?.muted ?? [];
  return warnings
    .filter(({ check }) => !muted.includes(check))
    .map((warning) => ({ severity: 'warning', item: address, ...warning }));
}

/** All that is wrong with a project, errors first: faults of format, and what the design checks find. */
export const findProblems = memoByItem((project: Project): Finding[] => {
  const content = contentOf(project);
  const design = Object.entries(checks).flatMap(([kind, check]) =>
    Object.keys(content[kind as KindName]).flatMap((id) =>
      unmuted(content, `${kind}/${id}`, check(content, id)),
    ),
  );
  const format = formatProblems(project);
  return [...format.filter(isError), ...format.filter((problem) => !isError(problem)), ...design];
});
