import type { Address } from '../data/address.ts';
import { memoByItem } from '../data/memo.ts';
import { isError } from '../data/problem.ts';
import { checkAttack } from '../kinds/attacks/checks.ts';
import { checkBoard } from '../kinds/boards/checks.ts';
import { checkCampaign } from '../kinds/campaigns/checks.ts';
import { checkDungeon } from '../kinds/dungeons/checks.ts';
import { forLayout } from '../kinds/dungeons/dungeon-odds.ts';
import { checkEnemy } from '../kinds/enemies/checks.ts';
import type { Content, ItemOf, KindName } from '../kinds/kinds.ts';
import { checkPattern } from '../kinds/patterns/checks.ts';
import { checkRoom } from '../kinds/rooms/checks.ts';
import { checkRound } from '../kinds/rounds/checks.ts';
import { checkShip } from '../kinds/ships/checks.ts';
import { checkSprite } from '../kinds/sprites/checks.ts';
import { checkTable } from '../kinds/tables/checks.ts';
import { checkUpgrade } from '../kinds/upgrades/checks.ts';
import { idsOf, itemAt } from '../pack/content.ts';
import type { Finding, Warning } from './finding.ts';
import { contentOf, formatProblems, type Project } from './project.ts';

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
  if (warnings.length === 0) return [];
  const muted = itemAt(content, address)?.muted ?? [];
  return warnings
    .filter(({ check }) => !muted.includes(check))
    .map((warning) => ({ severity: 'warning', item: address, ...warning }));
}

/**
 * What a kind's check reads of that kind's other items, as a value that changes when they do. A check that is not
 * here must read only its own item of its own kind.
 */
const AMONG_OWN: { [K in KindName]?: (content: Content) => unknown } = {
  dungeons: ({ dungeons }) => dungeons,
  rooms: ({ rooms }) => forLayout(rooms),
  tables: ({ tables }) => tables,
};

/** A check that fails must not take the other items' problems with it, nor pass for a clean item. It cannot be muted. */
function guarded(address: Address, find: () => Finding[]): Finding[] {
  try {
    return find();
  } catch (thrown) {
    const reason = thrown instanceof Error ? thrown.message : String(thrown);
    return [{ severity: 'warning', item: address, path: '', message: `could not be checked: ${reason}` }];
  }
}

/** Checks all of a kind, and remembers. An item is checked again only when it has changed, or something that the checks read has. */
function checkerOf(kind: KindName, check: (content: Content, id: string) => Warning<object>[]) {
  const read = new Map<keyof Content, unknown>();
  const valueOf = (content: Content, key: keyof Content) =>
    key === kind ? AMONG_OWN[kind]?.(content) : content[key];
  let known = new WeakMap<object, { id: string; findings: Finding[] }>();
  let last: { byId: object; findings: Finding[] } | undefined;

  return (content: Content): Finding[] => {
    if ([...read].some(([key, value]) => valueOf(content, key) !== value)) {
      read.clear();
      known = new WeakMap();
      last = undefined;
    }
    const byId: Record<string, object> = content[kind];
    if (last?.byId === byId) return last.findings;
    const watched = new Proxy(content, {
      get(_, key: keyof Content) {
        read.set(key, valueOf(content, key));
        return content[key];
      },
    });
    const findings = idsOf(byId).flatMap((id) => {
      const item = byId[id]!;
      if (known.get(item)?.id !== id) {
        const address = `${kind}/${id}`;
        const findings = guarded(address, () => unmuted(content, address, check(watched, id)));
        known.set(item, { id, findings });
      }
      return known.get(item)!.findings;
    });
    last = { byId, findings };
    return findings;
  };
}

const checkers = Object.entries(checks).map(([kind, check]) => checkerOf(kind as KindName, check));

/** All that is wrong with a project, errors first: faults of format, and what the design checks find. */
export const findProblems = memoByItem((project: Project): Finding[] => {
  const design = checkers.flatMap((checker) => checker(contentOf(project)));
  const format = formatProblems(project);
  return [...format.filter(isError), ...format.filter((problem) => !isError(problem)), ...design];
});
