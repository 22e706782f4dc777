import { own } from '../../data/address.ts';
import { LIMITS } from '../../data/limits.ts';
import { memoByItem } from '../../data/memo.ts';
import { sumOf } from '../../math/vector.ts';
import type { Content } from '../../pack/content.ts';
import type { Warning } from '../../project/kind.ts';
import { type Arena, arenaOf, cellIn } from './arena.ts';
import type { Board, SpawnRule } from './schema.ts';
import { countsEating, rulesFedBy, settle } from './spawn-odds.ts';

type Read = Pick<Content, 'boards' | 'rooms' | 'tiles' | 'pickups'>;

function hasFloor(arena: Arena, { x, y, width, height }: NonNullable<SpawnRule['region']>): boolean {
  const across = Math.min(width, arena.width - x);
  let nextOpen = -1;
  for (let row = y; row < Math.min(y + height, arena.height); row++) {
    const first = cellIn(arena, { x, y: row });
    if (nextOpen < first) nextOpen = arena.walls.indexOf(0, first);
    if (nextOpen < 0) return false;
    if (nextOpen < first + across) return true;
  }
  return false;
}

/** Why a rule gives nothing, whatever is eaten. */
function deadBecause(rule: SpawnRule, { rules, end }: Board, arena: Arena): string | undefined {
  const { when, pickup, cap, region } = rule;
  const keeper = rules.findIndex(
    (other, index) =>
      other.when === 'keep' &&
      other.pickup === pickup &&
      (!region || JSON.stringify(other.region) === JSON.stringify(region)) &&
      // A rule that comes first in the list is served first, and can take a place that was just freed.
      index < rules.indexOf(rule) &&
      Math.min(other.count, other.cap || Infinity) >=
        Math.min(cap || Infinity, when === 'keep' ? rule.count : Infinity),
  );
  if (when === 'chance' && rule.chance === 0) return 'its chance is 0';
  if (when === 'timer' && end.seconds > 0 && rule.seconds >= end.seconds)
    return `the game ends after ${end.seconds} s`;
  if (region && !hasFloor(arena, region)) return 'its region has no floor that snakes can reach';
  return keeper < 0 ? undefined : `rule ${keeper + 1} already keeps that many on the board`;
}

/** What a rule leaves on the board if nothing is eaten. */
function mostOnBoard(rule: SpawnRule, { end }: Board, pickups: Content['pickups']): number {
  const lifetime = own(pickups, rule.pickup)?.onBoard.lifetimeSeconds || Infinity;
  const firings =
    rule.when === 'timer' ? Math.ceil(Math.min(lifetime, end.seconds || Infinity) / rule.seconds) : 1;
  return Math.min(rule.count * firings, rule.cap || Infinity);
}

/**
 * @check {boards} never-fires Nothing spawns what a rule counts, its chance is 0, its timer outlasts the game, its
 * region has no floor, or an earlier rule keeps the board at its cap.
 * @check {boards} endless-rules Rules with no cap give back, on average, at least as much as they take.
 * @check {boards} too-many-pickups The rules can put more pickups on the board than the limit.
 * @check {boards} no-pickups There is no rule.
 * @check {boards} crowded The snakes start on more than half of the floor.
 */
const check = memoByItem((board: Board, arena: Arena, pickups: Content['pickups']): Warning<Board>[] => {
  const { rules, bots, length } = board;
  const nameOf = (pickup: string) => own(pickups, pickup)?.name || pickup;
  const reasons = rules.map((rule) => deadBecause(rule, board, arena));
  const able = rules.filter((_, index) => !reasons[index]);
  const fed = rulesFedBy(
    able,
    able.filter((rule) => !countsEating(rule)).map(({ pickup }) => pickup),
  );

  const warnings = rules.flatMap((rule, index): Warning<Board>[] => {
    const isStarved = countsEating(rule) && !fed.includes(rule);
    const reason =
      reasons[index] ?? (isStarved && `no rule that fires spawns ${rule.of ? nameOf(rule.of) : 'anything'}`);
    return reason
      ? [{ check: 'never-fires', path: `rules[${index}]`, message: `this rule can never fire: ${reason}` }]
      : [];
  });

  // A cap bounds a loop, so it is taken to be meant.
  const uncapped = fed.filter(({ cap }) => cap === 0);
  const result = settle(uncapped, {});
  if ('endless' in result) {
    const loop = rulesFedBy(uncapped, [result.endless.pickup]).filter((rule) =>
      rulesFedBy(uncapped, [rule.pickup]).includes(result.endless),
    );
    const numbers = loop.map((rule) => rules.indexOf(rule) + 1);
    warnings.push({
      check: 'endless-rules',
      path: `rules[${rules.indexOf(result.endless)}]`,
      message: `${numbers.length > 1 ? `rules ${numbers.slice(0, -1).join(', ')} and ${numbers.at(-1)} feed each other` : 'this rule feeds itself'} without end: each ${nameOf(result.endless.pickup)} that is eaten leads to at least one more. Spawn fewer, or set a cap`,
    });
  }

  const most = Math.min(arena.open.length, sumOf(able.map((rule) => mostOnBoard(rule, board, pickups))));
  if (most > LIMITS.pickupsPerBoard)
    warnings.push({
      check: 'too-many-pickups',
      path: 'rules',
      message: `its rules can put ${most} pickups on the board; the limit is ${LIMITS.pickupsPerBoard}, and any more wait`,
    });
  if (rules.length === 0)
    warnings.push({ check: 'no-pickups', path: 'rules', message: 'has no rule, so there is nothing to eat' });
  if ((bots.length + 1) * length > arena.open.length / 2)
    warnings.push({
      check: 'crowded',
      path: 'length',
      message: `the snakes take more than half of the arena's ${arena.open.length} cells as they start`,
    });
  return warnings;
});

export function checkBoard(content: Read, id: string): Warning<Board>[] {
  const board = content.boards[id]!;
  return check(board, arenaOf(content, board, 1), content.pickups);
}
