import type * as z from 'zod/mini';
import {
  anyText,
  between,
  choice,
  count,
  type Fault,
  flag,
  group,
  item,
  list,
  number,
  optional,
  range,
  section,
  text,
  textLike,
  withDefault,
  xAndY,
} from '../../fields/fields.ts';
import type { KindFormat } from '../../pack/format.ts';
import { sprite } from '../sprites/schema.ts';

export const RULE_LIMITS = {
  /** @limit Rules in one tileset, over all its groups. */
  rules: 512,
  /** @limit Cells that a rule may look from its own, so its picture is at most 9 × 9. */
  reach: 4,
  /** @limit A stamp's columns, and its rows. */
  stampSide: 16,
  variants: 256,
};

const { reach, stampSide } = RULE_LIMITS;

const symbols = (value: string) =>
  withDefault(textLike(/^[!-~]*$/, 'symbols of cells, with no spaces'), value);
const outside = () => withDefault(textLike(/^[!-~]?$/, 'the symbol of one cell, or nothing'), '#');
const weight = () => count(1, 0, 100_000);
const opacity = () => number(100, 0, 100, '%');
const nudge = () => range(0, 0, -1024, 1024, 'px', true);

const caseFrame = group(
  {
    case: count(0, 0, 255),
    frame: count(0, 0, 65_535),
    weight: weight(),
    mirrored: flag(),
    turns: count(0, 0, 3),
  },
  'line',
);

const condition = group(
  { ...xAndY(count(0, -reach, reach, 'cells')), cells: symbols('#'), isNot: flag() },
  'line',
);

const variant = group(
  {
    rows: withDefault(list(anyText(8 * stampSide), stampSide, 1), ['0']),
    ...xAndY(number(0, -stampSide, stampSide, 'cells')),
    weight: weight(),
    covers: flag(),
  },
  'line',
);

const rule = group({
  name: text(''),
  isOff: flag(),
  when: withDefault(list(condition, (2 * reach + 1) * (2 * reach + 1)), []),
  outside: outside(),
  flipX: flag(),
  flipY: flag(),
  chance: number(100, 0, 100, '%'),
  noise: optional(
    group(
      { size: number(5, 1, 256, 'cells'), cover: number(50, 0, 100, '%'), seed: count(0, 0, 1e9) },
      'line',
    ),
  ),
  every: section(
    {
      columns: count(1, 1, 256, 'cells'),
      rows: count(1, 1, 256, 'cells'),
      fromColumn: count(0, -256, 256, 'cells'),
      fromRow: count(0, -256, 256, 'cells'),
      stagger: choice('none', 'rows', 'columns'),
    },
    'line',
  ),
  variants: withDefault(list(variant, RULE_LIMITS.variants), [{}]),
  mayOverlap: flag(),
  offsetX: nudge(),
  offsetY: nudge(),
  opacity: opacity(),
  onMatch: choice('stop', 'go-on'),
  ldtkId: optional(between(0, 1e9, '', true)),
});

const ruleGroup = group({
  name: text(''),
  isOptional: flag(),
  rules: withDefault(list(rule, RULE_LIMITS.rules), []),
});

export const tilesetSchema = item({
  sprite: sprite(),
  layout: choice('dual-16', 'blob-47', 'edges-16', 'single', 'none'),
  cells: symbols('#'),
  joins: symbols(''),
  outside: outside(),
  cases: optional(list(caseFrame, 4096)),
  groups: withDefault(list(ruleGroup, 128), []),
  isAbove: flag(),
  opacity: opacity(),
  offsetX: number(0, -32, 32, 'cells'),
  offsetY: number(0, -32, 32, 'cells'),
  cellPixels: optional(between(1, 4096, 'px')),
  yieldsTo: optional(anyText()),
});

export type Tileset = z.output<typeof tilesetSchema>;
export type TilesetLayout = Tileset['layout'];
export type CaseFrame = z.output<typeof caseFrame>;
export type RuleGroup = z.output<typeof ruleGroup>;
export type TileRule = z.output<typeof rule>;
export type RuleCondition = z.output<typeof condition>;
export type RuleVariant = z.output<typeof variant>;

const STAMP_ROW = RegExp(`^ *((\\.|\\d{1,5}(:[0-7])?)( +|$)){0,${stampSide}}$`);

function tilesetFaults({ groups }: Tileset): Fault[] {
  const faults: Fault[] = [];
  const total = groups.reduce((sum, { rules }) => sum + rules.length, 0);
  if (total > RULE_LIMITS.rules)
    faults.push({ path: 'groups', message: `has ${total} rules, past the limit of ${RULE_LIMITS.rules}` });
  groups.forEach(({ rules }, at) =>
    rules.forEach(({ variants }, index) => {
      const bad = variants.findIndex(({ rows }) => !rows.every((row) => STAMP_ROW.test(row)));
      if (bad >= 0)
        faults.push({
          path: `groups[${at}].rules[${index}].variants[${bad}].rows`,
          message: `must be frames or dots with spaces between them, within the limit of ${stampSide} in a row`,
        });
    }),
  );
  return faults;
}

export const format: KindFormat<Tileset> = { schema: tilesetSchema, faults: tilesetFaults };
