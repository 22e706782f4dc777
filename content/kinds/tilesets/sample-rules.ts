// Runs a tileset's rules. Every verdict depends only on the cells nearby, so any part of a room comes out as in the whole.

import { grown, wrapped } from '../../math/grid.ts';
import { highest, lowest, type Range } from '../../math/rng.ts';
import type { Box } from '../../math/vector.ts';
import { cellDice, ldtkDice, noiseAt, pickByRoll } from './dice.ts';
import { reachOf, type ReadyRule, readyRules, type Stamp } from './rules.ts';
import { type CellWindow, cellWindow, type Sampling, withinRoom } from './scene.ts';
import type { TileRule, Tileset } from './schema.ts';

/** What a frame costs of a budget in which looking at a cell costs 1. */
export const FRAME_STEPS = 200;

function isNth({ columns, rows, fromColumn, fromRow, stagger }: TileRule['every'], x: number, y: number) {
  const across = stagger === 'rows' ? wrapped(Math.floor(y / rows), 2) : 0;
  const down = stagger === 'columns' ? wrapped(Math.floor(x / columns), 2) : 0;
  return (x + across - fromColumn) % columns === 0 && (y + down - fromRow) % rows === 0;
}

/** Each use of the dice has a stream of its own. LDtk's rules share theirs, as they do in LDtk. */
const STREAM = { chance: 0, variant: 1, offsetX: 2, offsetY: 3, flips: 4, rank: 5 };

/** The questions that are asked of a rule at a cell, whose index in the window is `at`. */
function judgeOf({ codes, width }: CellWindow, { seed, origin, budget }: Sampling) {
  function roll({ rule, salt }: ReadyRule, stream: number, flip: number, x: number, y: number): number {
    if (rule.ldtkId === undefined)
      return cellDice(seed + salt + 4 * stream + flip, origin.x + x, origin.y + y);
    return ldtkDice(seed + salt + (stream === STREAM.offsetY ? 1 : flip), origin.x + x, origin.y + y);
  }
  function isLucky(ready: ReadyRule, x: number, y: number): boolean {
    const { chance, noise, every, ldtkId } = ready.rule;
    if (every.columns * every.rows > 1 && !isNth(every, origin.x + x, origin.y + y)) return false;
    if (chance < 100) {
      const rolled = roll(ready, STREAM.chance, 0, x, y);
      if ((ldtkId === undefined ? (rolled % 1e6) / 1e4 : rolled % 100) >= chance) return false;
    }
    if (!noise) return true;
    const value = noiseAt(seed + noise.seed, (origin.x + x) / noise.size, (origin.y + y) / noise.size);
    return value * 100 < noise.cover;
  }
  /** A bit for each flip in which the rule matches. One that stops gives only the first. */
  function matches(ready: ReadyRule, at: number, x: number, y: number): number {
    const { tests, flips } = ready;
    let found = 0;
    for (let index = 0; index < flips.length; index++) {
      const flip = flips[index]!;
      const across = flip & 1 ? -1 : 1;
      const down = flip & 2 ? -width : width;
      let passed = 0;
      for (; passed < tests.length; passed++) {
        const test = tests[passed]!;
        if (!test.passes[codes[at + test.x * across + test.y * down]!]) break;
      }
      budget.left -= passed + 1;
      if (passed < tests.length) continue;
      if (!found && !isLucky(ready, x, y)) return 0;
      found |=
        1 << (ready.freeFlips ? flip | (roll(ready, STREAM.flips, flip, x, y) & ready.freeFlips) : flip);
      if (ready.isSpaced || ready.rule.onMatch === 'stop') break;
    }
    return found;
  }
  const stampOf = (ready: ReadyRule, flip: number, x: number, y: number): Stamp =>
    ready.stamps.length > 1
      ? pickByRoll(ready.stamps, roll(ready, STREAM.variant, flip, x, y))
      : ready.stamps[0]!;
  const stops = (ready: ReadyRule, found: number, x: number, y: number): boolean =>
    ready.rule.onMatch === 'stop' ||
    [0, 1, 2, 3].some((flip) => found & (1 << flip) && stampOf(ready, flip, x, y).covers);
  return { roll, matches, stampOf, stops };
}

/**
 * Places the stamps that keep clear of one another. Each cell offers the first that matches it and fits in the room.
 * An offer stands if it outranks all that overlap it, by the rule's place and then by the dice.
 */
function spaceStamps(rules: ReadyRule[], window: CellWindow, box: Box, sampling: Sampling) {
  const { roll, matches, stampOf, stops } = judgeOf(window, sampling);
  const { width, isOwn } = window;
  const last = rules.findLastIndex(({ isSpaced }) => isSpaced);
  const offers: { at: number; rule: number; rank: number; cells: number[] }[] = [];
  const best: (typeof offers)[number][] = Array(isOwn.length);
  for (let y = box.y; y < box.y + box.height; y++)
    for (let x = box.x, at = (y - window.y) * width + x - window.x; x < box.x + box.width; x++, at++)
      for (let rule = 0; rule <= last && isOwn[at] && sampling.budget.left > 0; rule++) {
        const ready = rules[rule]!;
        const found = matches(ready, at, x, y);
        if (!found) continue;
        if (!ready.isSpaced) {
          if (stops(ready, found, x, y)) break;
          continue;
        }
        const flip = [1, 2, 4, 8].indexOf(found);
        const cells = [at];
        for (const frame of stampOf(ready, flip, x, y).frames) {
          const [across, down] = [flip & 1 ? -frame.x : frame.x, flip & 2 ? -frame.y : frame.y];
          for (let row = Math.floor(down); row < down + 1; row++)
            for (let column = Math.floor(across); column < across + 1; column++)
              cells.push(at + row * width + column);
        }
        sampling.budget.left -= 4 * cells.length;
        if (!cells.every((cell) => isOwn[cell])) continue;
        const offer = { at, rule, rank: rule * 0x8000_0000 + roll(ready, STREAM.rank, 0, x, y), cells };
        offers.push(offer);
        for (const cell of cells) if (offer.rank < (best[cell]?.rank ?? Infinity)) best[cell] = offer;
        break;
      }
  /** For each cell: the rule whose stamp it holds, and the last rule that may still draw on it. */
  const holds = new Int16Array(isOwn.length).fill(-1);
  const until = new Int16Array(isOwn.length).fill(rules.length - 1);
  for (const offer of offers) {
    if (!offer.cells.every((cell) => best[cell] === offer)) continue;
    holds[offer.at] = offer.rule;
    if (rules[offer.rule]!.rule.onMatch === 'stop') for (const cell of offer.cells) until[cell] = offer.rule;
  }
  return { holds, until };
}

/** The way that a frame lies once its whole stamp is flipped. Top to bottom is left to right and half a turn. */
function flippedWay(mirrored: boolean, turns: number, flip: number): number {
  const isMirror = flip === 1 || flip === 2;
  return 2 * (((isMirror ? -turns : turns) + (flip & 2)) & 3) + Number(mirrored !== isMirror);
}

interface RuleSetting {
  cellPixels: number;
  /** The names of the optional groups that are on. */
  groupsOn: readonly string[];
  /** Whether a cell is left bare. */
  isSpared: ((x: number, y: number) => boolean) | undefined;
}

/** Each frame is put `by` its rule's index in `readyRules`, the last rule's frames first. */
export function sampleRules(tileset: Tileset, sampling: Sampling, setting: RuleSetting): void {
  const { cellPixels, groupsOn, isSpared } = setting;
  const all = readyRules(tileset);
  const isOn = tileset.groups.map(({ name, isOptional }) => !isOptional || groupsOn.includes(name));
  const rules = all.filter(({ group }) => isOn[group]);
  if (rules.length === 0) return;
  const { scene, budget, put } = sampling;
  const { sight, spacing } = reachOf(tileset, cellPixels);
  const box = withinRoom(scene, sampling.range);
  // A cell may lie under a stamp, which has rivals, which lie further off.
  const offered = withinRoom(scene, grown(box, 3 * spacing));
  const window = cellWindow(scene, grown(offered, Math.max(sight, spacing)));
  const spaced = spacing > 0 ? spaceStamps(rules, window, offered, sampling) : undefined;
  const { roll, matches, stampOf, stops } = judgeOf(window, sampling);

  /** For each rule: x, y and flips of every match. */
  const found = rules.map((): number[] => []);
  for (let y = box.y; y < box.y + box.height && budget.left > 0; y++)
    for (let x = box.x, at = (y - window.y) * window.width + x - window.x; x < box.x + box.width; x++, at++) {
      if (!window.isOwn[at] || isSpared?.(x, y)) continue;
      const last = spaced ? spaced.until[at]! : rules.length - 1;
      for (let index = 0; index <= last; index++) {
        const ready = rules[index]!;
        const flips = ready.isSpaced && spaced!.holds[at] !== index ? 0 : matches(ready, at, x, y);
        if (!flips) continue;
        found[index]!.push(x, y, flips);
        budget.left -= FRAME_STEPS / 10;
        if (stops(ready, flips, x, y)) break;
      }
    }

  function nudge(ready: ReadyRule, range: Range, stream: number, flip: number, x: number, y: number) {
    const spread = highest(range) - lowest(range);
    return (lowest(range) + (spread && roll(ready, stream, flip, x, y) % (spread + 1))) / cellPixels;
  }
  for (let index = rules.length - 1; index >= 0; index--) {
    const [ready, places] = [rules[index]!, found[index]!];
    const by = all.indexOf(ready);
    for (let place = 0; place < places.length && budget.left > 0; place += 3)
      for (let flip = 0; flip < 4; flip++) {
        if (!(places[place + 2]! & (1 << flip))) continue;
        const x = places[place]!;
        const y = places[place + 1]!;
        const right = nudge(ready, ready.rule.offsetX, STREAM.offsetX, flip, x, y);
        const down = nudge(ready, ready.rule.offsetY, STREAM.offsetY, flip, x, y);
        for (const frame of stampOf(ready, flip, x, y).frames)
          put(
            flip & 1 ? x - frame.x - right : x + frame.x + right,
            flip & 2 ? y - frame.y - down : y + frame.y + down,
            frame.frame,
            flippedWay(frame.mirrored, frame.turns, flip),
            by,
          );
      }
  }
}
