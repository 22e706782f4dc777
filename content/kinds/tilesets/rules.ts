// A tileset's rules, made ready to run.

import { cached, memoByItem } from '../../data/memo.ts';
import { hashWords } from '../../math/hash.ts';
import { highest, lowest } from '../../math/rng.ts';
import { type DecorCell, decorCells } from '../rooms/decor.ts';
import { symbolTable } from './scene.ts';
import type { RuleCondition, TileRule, Tileset } from './schema.ts';

export interface Stamp {
  weight: number;
  covers: boolean;
  /** From the rule's own cell. */
  frames: DecorCell[];
}

export interface ReadyRule {
  rule: TileRule;
  /** Its place in the tileset. */
  group: number;
  index: number;
  tests: { x: number; y: number; passes: Uint8Array }[];
  /** Those to try, in order: 1 is left to right, and 2 is top to bottom. */
  flips: number[];
  /** The flips that leave its picture as it is. They are left to chance. */
  freeFlips: number;
  stamps: Stamp[];
  /** Whether its stamps keep clear of one another and of those of other such rules. */
  isSpaced: boolean;
  salt: number;
}

const pictureOf = (when: RuleCondition[], across: number, down: number) =>
  when
    .map(({ x, y, cells, isNot }) => [x * across, y * down, cells, isNot].join())
    .sort()
    .join(' ');

function ready(rule: TileRule, tables: Map<string, Uint8Array>): Omit<ReadyRule, 'group' | 'index'> {
  const { when, outside, variants, ldtkId } = rule;
  const picture = pictureOf(when, 1, 1);
  const allowed = Number(rule.flipX) + 2 * Number(rule.flipY);
  const alike = Number(pictureOf(when, -1, 1) === picture) + 2 * Number(pictureOf(when, 1, -1) === picture);
  const freeFlips = ldtkId === undefined ? allowed & alike : 0;
  const stamps = variants
    .filter(({ weight }) => weight > 0)
    .map(({ rows, x, y, weight, covers }) => ({
      weight,
      covers,
      frames: decorCells(rows).map((cell) => ({ ...cell, x: cell.x + x, y: cell.y + y })),
    }));
  return {
    rule,
    // Its own cell rules out the most, so that is looked at first.
    tests: [...when.filter(({ x, y }) => !x && !y), ...when.filter(({ x, y }) => x || y)].map(
      ({ x, y, cells, isNot }) => ({
        x,
        y,
        passes: cached(tables, `${isNot} ${outside} ${cells}`, () => symbolTable(cells, outside, isNot)),
      }),
    ),
    flips: [0, 1, 2, 3].filter((flip) => !(flip & ~(allowed - freeFlips))),
    freeFlips,
    stamps,
    isSpaced: !rule.mayOverlap && stamps.some(({ frames }) => frames.length > 1),
    // From what it is and not from where it stands, so that a new rule leaves the others' luck alone.
    salt: ldtkId ?? hashWords(`${picture} ${variants[0]?.rows.join()}`)[0],
  };
}

/** Those that can draw anything, in the order in which they are tried. The first lies on top. */
export const readyRules = memoByItem(({ groups }: Tileset): ReadyRule[] => {
  const tables = new Map<string, Uint8Array>();
  return groups
    .flatMap(({ rules }, group) => rules.map((rule, index) => ({ ...ready(rule, tables), group, index })))
    .filter(({ rule, stamps }) => !rule.isOff && stamps.length > 0);
});

/** In cells, at most: how far a rule looks, how far a frame lies from its rule's cell, and how far a spaced stamp's does. */
export const reachOf = memoByItem((tileset: Tileset, cellPixels: number) => {
  let [sight, spill, spacing] = [0, 0, 0];
  for (const { rule, tests, stamps, isSpaced } of readyRules(tileset)) {
    const far = (most: number, { x, y }: { x: number; y: number }) => Math.max(most, x, -x, y, -y);
    const stamp = stamps.reduce((most, { frames }) => frames.reduce(far, most), 0);
    const { offsetX, offsetY } = rule;
    const nudge = Math.max(highest(offsetX), -lowest(offsetX), highest(offsetY), -lowest(offsetY));
    sight = tests.reduce(far, sight);
    spill = Math.max(spill, Math.ceil(stamp + nudge / cellPixels));
    if (isSpaced) spacing = Math.max(spacing, Math.ceil(stamp));
  }
  return { sight, spill, spacing };
});
