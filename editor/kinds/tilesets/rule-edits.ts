// Changes to a tileset's rules, as plain functions.

import { type DecorCell, decorCells, decorRows } from '../../../content/kinds/rooms/decor.ts';
import {
  type RuleCondition,
  type RuleVariant,
  type TileRule,
  type Tileset,
  tilesetSchema,
} from '../../../content/kinds/tilesets/schema.ts';
import { OUTSIDE, symbolAt } from '../../../content/math/grid.ts';
import { add, type Point } from '../../../content/math/vector.ts';
import { boxAround, cellBox, cellsIn, sameCell } from '../../canvas/cells.ts';

export interface RulePlace {
  group: number;
  rule: number;
}

export const ruleAt = ({ groups }: Tileset, { group, rule }: RulePlace): TileRule =>
  groups[group]!.rules[rule]!;

/** A rule with these fields, and the schema's defaults. */
export const newRule = (fields: object): TileRule =>
  tilesetSchema.parse({ groups: [{ rules: [fields] }] }).groups[0]!.rules[0]!;

/** Takes `count` rules out at a place, and puts others there. The first rule brings a group with it. */
export function spliceRules(tileset: Tileset, at: RulePlace, count: number, ...added: TileRule[]): Tileset {
  const group = tileset.groups[at.group] ?? { name: 'Rules', isOptional: false, rules: [] };
  const rules = group.rules.toSpliced(at.rule, count, ...added);
  return { ...tileset, groups: tileset.groups.toSpliced(at.group, 1, { ...group, rules }) };
}

/** `to` is the place of the rule that it comes to lie before, as things stand. */
export function movedRule(
  tileset: Tileset,
  from: RulePlace,
  to: RulePlace,
): { tileset: Tileset; at: RulePlace } {
  const at = { ...to, rule: to.rule - Number(to.group === from.group && to.rule > from.rule) };
  return { tileset: spliceRules(spliceRules(tileset, from, 1), at, 0, ruleAt(tileset, from)), at };
}

/** Where a rule goes when it moves by one: past its neighbour, or into the next group. */
export function placeBeside(
  { groups }: Tileset,
  { group, rule }: RulePlace,
  by: -1 | 1,
): RulePlace | undefined {
  if (groups[group]!.rules[rule + by]) return { group, rule: by < 0 ? rule - 1 : rule + 2 };
  const next = groups[group + by];
  return next && { group: group + by, rule: by < 0 ? next.rules.length : 0 };
}

type Demand = Omit<RuleCondition, 'x' | 'y'>;

/** With no demand, the cell may be anything. */
export const withDemand = (when: RuleCondition[], cell: Point, demand: Demand | undefined): RuleCondition[] =>
  [...when.filter((each) => !sameCell(each, cell)), ...(demand ? [{ ...cell, ...demand }] : [])].sort(
    (a, b) => a.y - b.y || a.x - b.x,
  );

/** What a click makes of a cell: it must be the held symbols, then must not be, and then may be anything. */
export function nextDemand(when: RuleCondition[], cell: Point, cells: string): Demand | undefined {
  const now = when.find((each) => sameCell(each, cell));
  if (now?.cells !== cells) return { cells, isNot: false };
  return now.isNot ? undefined : { cells, isNot: true };
}

export const reachOfRule = ({ when }: TileRule): number =>
  Math.max(1, ...when.flatMap(({ x, y }) => [Math.abs(x), Math.abs(y)]));

/** A cell and its eight neighbours, just as they are. */
export const conditionsAround = (rows: readonly string[], cell: Point): RuleCondition[] =>
  cellsIn({ x: -1, y: -1, width: 3, height: 3 })
    .map((by) => ({ ...by, cells: symbolAt(rows, add(cell, by).x, add(cell, by).y), isNot: false }))
    .filter(({ cells }) => cells !== OUTSIDE);

/** A block of frames as one stamp, or as one variant for each. */
export const variantsOf = (cells: DecorCell[], isStamp: boolean): RuleVariant[] =>
  (isStamp ? [cells] : cells.map((cell) => [{ ...cell, x: 0, y: 0 }])).map((frames) => ({
    rows: decorRows(frames),
    x: 0,
    y: 0,
    weight: 1,
    covers: false,
  }));

const quarter = <Cell extends Point>(cell: Cell): Cell => ({ ...cell, x: 0 - cell.y, y: cell.x });

/** A quarter clockwise about the rule's own cell, with its frames. */
function turnedVariant(variant: RuleVariant): RuleVariant {
  const cells = decorCells(variant.rows).map(quarter);
  if (!cells[0]) return variant;
  const corner = boxAround(cells.map(cellBox));
  const moved = cells.map((cell) => ({
    ...cell,
    x: cell.x - corner.x,
    y: cell.y - corner.y,
    turns: (cell.turns + 1) % 4,
  }));
  return { ...variant, ...add(quarter(variant), corner), rows: decorRows(moved) };
}

const negated = (range: TileRule['offsetX']): TileRule['offsetX'] => ({
  min: 0 - range.max,
  max: 0 - range.min,
});

/** The same rule a quarter clockwise: its picture, its frames, its flips and its offsets. */
export function turnedRule({ ldtkId: _id, ...rule }: TileRule): TileRule {
  const { every } = rule;
  return {
    ...rule,
    when: rule.when.map(quarter),
    variants: rule.variants.map(turnedVariant),
    flipX: rule.flipY,
    flipY: rule.flipX,
    offsetX: negated(rule.offsetY),
    offsetY: rule.offsetX,
    every: {
      columns: every.rows,
      rows: every.columns,
      fromColumn: every.fromRow,
      fromRow: every.fromColumn,
      stagger: ({ none: 'none', rows: 'columns', columns: 'rows' } as const)[every.stagger],
    },
  };
}

const is = (cells: string, x = 0, y = 0) => ({ x, y, cells });
const WALL_FACE = [is('#'), is('.', 0, 1)];

/** Rules to begin from. */
export const READY_RULES = [
  { name: 'Scattered on the floor', when: [is('.')], chance: 12, flipX: true },
  { name: 'Patches on the floor', when: [is('.')], noise: { size: 4, cover: 30 } },
  { name: 'At the foot of walls', when: [is('#', 0, -1), is('.')], onMatch: 'go-on' },
  { name: 'Beside walls', when: [is('#', -1), is('.')], flipX: true, onMatch: 'go-on' },
  { name: 'In corners', when: [is('#', 0, -1), is('#', -1), is('.')], flipX: true, flipY: true },
  { name: 'On the faces of walls', when: WALL_FACE, chance: 25 },
  { name: 'On every third wall', when: WALL_FACE, every: { columns: 3 } },
];
