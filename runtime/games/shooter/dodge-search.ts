// A way through. Aimed shots depend on the way, so each plan is played ahead in a copy of the game, and mended
// from the moment at which the first thing that would hit it shows itself.
//
// It notes which places on the ship's line each bullet covers on each tick, and takes the free way that moves
// least. At a dead end it goes back, up to twelve times.

import { copyBullets } from '../../../content/kinds/attacks/copy-bullets.ts';
import { createRng, nextRandom } from '../../../content/math/rng.ts';
import { clamp } from '../../../content/math/vector.ts';
import { copyState } from '../../core/copy-state.ts';
import {
  bar,
  cellToShootFrom,
  type Dangers,
  dangersIn,
  type Line,
  startOf,
  stepUnharmed,
  type Way,
} from './dodge-outlook.ts';
import type { Raid, ShooterState } from './state.ts';

/** What is left for a search to spend, in about the cost of moving one bullet. */
export interface Effort {
  left: number;
}

/** From the tick after `from` on. */
interface Outlook {
  from: number;
  dangers: Dangers[];
  /** For each tick, the cell to be in if nothing is in the way. */
  wishes: number[];
  endsTrial: boolean;
}

/** A plan is changed no more often than this, and while the ship must shoot, no less often than that. */
const THINK_TICKS = 6;
const AIM_TICKS = 30;
/** From one dead end, each from farther back or toward another place. */
const MOST_RETRIES = 12;
const WISH_WEIGHT = 0.1;

/** Writes the way that moves least, and soonest, from a tick to the outlook's end. Tells whether there is one. */
function plan(
  line: Line,
  { from, dangers, wishes }: Outlook,
  way: Way,
  start: number,
  knownBy: number,
  effort: Effort,
): boolean {
  const { cells, stride } = line;
  const ticks = from + dangers.length - start;
  const moves = new Int8Array(ticks * cells);
  const barred = new Uint8Array(cells);
  let costs = new Float32Array(cells).fill(Infinity);
  let next = new Float32Array(cells);
  let [left, right] = [way[start]!, way[start]!];
  costs[left] = 0;
  for (let tick = 0; tick < ticks; tick++) {
    bar(barred, dangers[start - from + tick]!, knownBy);
    const wish = wishes[start - from + tick] ?? -1;
    const toll = 1 + tick / 256;
    next.fill(Infinity);
    for (let cell = left; cell <= right; cell++) {
      const cost = costs[cell]!;
      if (cost === Infinity || barred[cell]) continue;
      for (let sign = -1; sign <= 1; sign += 2)
        for (
          let gone = sign > 0 ? 1 : 0, to = cell + sign * gone;
          gone <= stride && barred[to] === 0;
          gone++, to += sign
        ) {
          if (cost + gone * toll >= next[to]!) continue;
          next[to] = cost + gone * toll;
          moves[tick * cells + to] = sign * gone;
        }
    }
    effort.left -= ((right - left + 1) * stride) / 2;
    [left, right] = [Math.max(0, left - stride), Math.min(cells - 1, right + stride)];
    while (left <= right && next[left] === Infinity) left++;
    while (left <= right && next[right] === Infinity) right--;
    if (left > right) return false;
    for (let cell = left; wish >= 0 && cell <= right; cell++)
      next[cell]! += WISH_WEIGHT * Math.abs(cell - wish);
    [costs, next] = [next, costs];
  }
  let cell = left;
  for (let other = left; other <= right; other++) if (costs[other]! < costs[cell]!) cell = other;
  way.fill(cell, start + ticks);
  for (let tick = ticks - 1; tick > 0; tick--) way[start + tick] = cell -= moves[tick * cells + cell]!;
  return true;
}

/** When the way is first hit, and when the first of all that would hit it shows itself. */
function threatTo(way: Way, { from, dangers }: Outlook): { hitTick: number; shownTick: number } | undefined {
  let [hitTick, shownTick] = [Infinity, Infinity];
  dangers.forEach((each, ahead) => {
    const [before, after] = [way[from + ahead]!, way[from + ahead + 1]!];
    for (let at = 0; at < each.length; at += 3) {
      if (each[at]! > Math.max(before, after) || each[at + 1]! < Math.min(before, after)) continue;
      hitTick = Math.min(hitTick, from + ahead + 1);
      shownTick = Math.min(shownTick, each[at + 2]!);
    }
  });
  return hitTick < Infinity ? { hitTick, shownTick } : undefined;
}

/**
 * The way that got farthest. With `reactionTicks`, the player knows only of what showed itself that long ago, and
 * never takes a move back. Without, they have learnt it all by heart.
 */
export function searchWay(line: Line, effort: Effort, reactionTicks?: number): Way {
  const { trial, cells, stride } = line;
  const horizon = clamp(Math.round((1.5 * cells) / stride), 60, 360);
  const leap = trial.fires ? AIM_TICKS : Math.round(horizon / 3);
  const way: Way = new Int16Array(trial.mostTicks + 1).fill(line.middle);
  const rng = createRng(trial.options.seed, 'dodge');
  const isOver = (state: ShooterState) => state.tick >= trial.mostTicks || trial.isOver(state);
  let now = startOf(trial);
  const saved = [copyState(now)];
  let best = { way, tick: -1, retries: 0 };
  let plannedTick = -Infinity;

  function copied(state: ShooterState): ShooterState {
    const { fire, ...stage } = state.stage as Raid;
    effort.left -= 10 * fire.count + 100 * fire.actorCount;
    const copy = copyState({ ...state, stage });
    return { ...copy, stage: { ...copy.stage, fire: copyBullets(fire) } };
  }

  /** The last outlook, and the game at its end. It holds until the way is changed. */
  let foreseen: { state: ShooterState; outlook: Outlook } | undefined;

  function lookAhead(ticks: number): Outlook {
    foreseen ??= {
      state: copied(now),
      outlook: { from: now.tick, dangers: [], wishes: [], endsTrial: false },
    };
    const { state, outlook } = foreseen;
    for (const list of [outlook.dangers, outlook.wishes]) list.splice(0, now.tick - outlook.from);
    outlook.from = now.tick;
    while (!(outlook.endsTrial = isOver(state)) && outlook.dangers.length < ticks) {
      effort.left -= stepUnharmed(line, state, way);
      outlook.dangers.push(dangersIn(line, state));
      if (trial.fires) outlook.wishes.push(cellToShootFrom(line, state));
    }
    return outlook;
  }

  function advanceTo(tick: number): void {
    while (now.tick < tick) effort.left -= stepUnharmed(line, now, way);
    if (reactionTicks === undefined && now.tick >= saved.at(-1)!.tick + leap) saved.push(copied(now));
  }

  /** Goes back from a dead end, and plans past it. Tells whether it may go on. */
  function retry(hitTick: number): boolean {
    if (hitTick > best.tick)
      best = { way: way.slice(), tick: hitTick, retries: hitTick > best.tick + leap ? 0 : best.retries };
    if (reactionTicks !== undefined || ++best.retries > MOST_RETRIES) return false;
    const back = horizon << Math.floor(best.retries / 3);
    while (saved[1] && saved.at(-1)!.tick > hitTick - back) saved.pop();
    now = copied(saved.at(-1)!);
    const outlook = lookAhead(hitTick + leap - now.tick);
    foreseen = undefined;
    // After a plain try, each makes for a place of its own, and so draws the aimed shots elsewhere.
    const place = Math.floor(nextRandom(rng) * cells);
    if (best.retries > 1) outlook.wishes = outlook.dangers.map(() => place);
    if (!plan(line, outlook, way, now.tick, Infinity, effort))
      plan(line, outlook, way, now.tick, now.tick, effort);
    plannedTick = now.tick;
    return true;
  }

  while (effort.left > 0) {
    const outlook = lookAhead(horizon);
    const threat = threatTo(way, outlook);
    if (!threat && outlook.endsTrial) return way;
    const mustAim = trial.fires && now.tick >= plannedTick + AIM_TICKS;
    const seen = threat
      ? Math.max(threat.shownTick + (reactionTicks ?? 0), plannedTick + THINK_TICKS)
      : Infinity;
    // What a player has learnt, they can answer even if it shows itself only as it hits.
    const latest =
      threat && reactionTicks === undefined ? Math.max(plannedTick + 1, threat.hitTick - leap) : Infinity;
    const start = mustAim ? now.tick : Math.max(now.tick, Math.min(seen, latest));
    if (start > now.tick + leap && !(threat && threat.hitTick <= now.tick + leap)) {
      advanceTo(now.tick + leap);
      continue;
    }
    foreseen = undefined;
    const isPlanned =
      start < (threat?.hitTick ?? Infinity) &&
      ((reactionTicks === undefined && plan(line, outlook, way, start, Infinity, effort)) ||
        plan(line, outlook, way, start, start - (reactionTicks ?? 0), effort));
    if (isPlanned) advanceTo((plannedTick = start));
    else if (!retry(threat!.hitTick)) return best.way;
  }
  return now.tick > best.tick ? way : best.way;
}
