// An LDtk layer's rules as a tileset's.

import { refuse } from '../../data/problem.ts';
import { decorRows } from '../../kinds/rooms/decor.ts';
import { RULE_LIMITS } from '../../kinds/tilesets/schema.ts';
import type { Point } from '../../math/vector.ts';
import type { AutoLayer } from './importer.ts';
import { countIn, type Json, listOf, numberIn, recordOf, recordsOf, textOf } from './loose-json.ts';

/** In a pattern: any value but 0. A multiple of 1,000 is any value of a group. Below 0, each asks for the opposite. */
const ANYTHING = 1_000_001;

const groupsOf = ({ autoRuleGroups }: Json): Json[] => recordsOf(autoRuleGroups);

export const rulesOf = (definition: Json): Json[] =>
  groupsOf(definition).flatMap(({ rules }) => recordsOf(rules));

/** Before LDtk 0.8, values had no number of their own. */
export const valuesOf = ({ intGridValues }: Json): Map<number, Json> =>
  new Map(recordsOf(intGridValues).map((each, at) => [numberIn(each, 'value', at + 1), each]));

/** The values that an entry of a pattern asks for, or against. */
export function valuesAskedBy(entry: number, known: number[], values: Map<number, Json>): number[] {
  const asked = Math.abs(entry);
  const isAsked = (value: number) =>
    asked === ANYTHING ||
    (asked >= 1000 ? values.get(value)?.groupUid === asked / 1000 - 1 : value === asked);
  return known.filter((value) => value > 0 && isAsked(value));
}

const isOptional = (group: Json): boolean =>
  group.isOptional === true || listOf(group.requiredBiomeValues).length > 0;

/** A room turns on a group by its name alone, so an optional one's must be its own. */
function groupName(definition: Json, group: Json, at: number): string {
  const name = textOf(group.name).slice(0, 80) || `Group ${at + 1}`;
  if (!isOptional(group)) return name;
  const isShared = groupsOf(definition).some((other) => other !== group && other.name === group.name);
  return `${name}${isShared ? ` ${at + 1}` : ''} (${textOf(definition.identifier).slice(0, 80)})`;
}

export function groupsOnIn(level: Json, instance: Json, definition: Json): string[] {
  const field = recordsOf(level.fieldInstances).find(({ defUid }) => defUid === definition.biomeFieldUid);
  const biomes: unknown[] = [field?.__value].flat();
  return groupsOf(definition).flatMap((group, at) => {
    const wanted = listOf(group.requiredBiomeValues);
    const isHere =
      wanted.length === 0 ||
      wanted[group.biomeRequirementMode === 1 ? 'every' : 'some']((each) => biomes.includes(each));
    const isOn = isHere && (group.isOptional !== true || listOf(instance.optionalRules).includes(group.uid));
    return isOptional(group) && isOn ? groupName(definition, group, at) : [];
  });
}

export interface RuleContext {
  /** By each value of the source, and 0, the symbol of its cells. */
  symbols: Map<number, string>;
  /** Nothing, if the sheet lacks that column and row. */
  frameAt: (place: Point) => number | undefined;
}

function conditionsOf(rule: Json, { source }: AutoLayer, { symbols }: RuleContext) {
  const size = countIn(rule, 'size');
  const most = 2 * RULE_LIMITS.reach + 1;
  if (size > most) refuse(`a rule is ${size} × ${size} cells, past the limit of ${most} × ${most}`);
  const values = valuesOf(source);
  return listOf(rule.pattern)
    .slice(0, size * size)
    .flatMap((raw, at) => {
      const entry = numberIn({ pattern: raw }, 'pattern');
      if (entry === 0) return [];
      const cells = [
        ...new Set(valuesAskedBy(entry, [...symbols.keys()], values).map((value) => symbols.get(value))),
      ].join('');
      return {
        x: (at % size) - (size >> 1),
        y: Math.floor(at / size) - (size >> 1),
        cells,
        isNot: entry < 0,
      };
    });
}

function variantsOf(
  rule: Json,
  { tilesetDefinition }: AutoLayer,
  { frameAt }: RuleContext,
  mayCover: boolean,
) {
  const columns = countIn(tilesetDefinition, '__cWid');
  const opaque = textOf(recordOf(tilesetDefinition.cachedPixelData).opaqueTiles);
  const older = rule.tileMode === 'Stamp' ? [rule.tileIds] : listOf(rule.tileIds).map((id) => [id]);
  return listOf(rule.tileRectsIds ?? older).map((rect) => {
    const ids = listOf(rect).map((id) => numberIn({ tile: id }, 'tile'));
    const places = ids.map((id) => ({ x: id % columns, y: Math.floor(id / columns) }));
    const span = (axis: keyof Point) => {
      const lines = places.map((place) => place[axis]).sort((a, b) => a - b);
      return { first: lines[0] ?? 0, length: (lines.at(-1) ?? 0) - (lines[0] ?? 0) };
    };
    const [across, down] = [span('x'), span('y')];
    const { stampSide } = RULE_LIMITS;
    if (Math.max(across.length, down.length) >= stampSide)
      refuse(`a stamp is past the limit of ${stampSide} × ${stampSide}`);
    const cells = places.flatMap((place) => {
      const frame = frameAt(place);
      return frame === undefined
        ? []
        : { x: place.x - across.first, y: place.y - down.first, frame, mirrored: false, turns: 0 };
    });
    return {
      rows: cells[0] ? decorRows(cells) : ['.'],
      x: 0 - numberIn(rule, 'pivotX', 0) * across.length,
      y: 0 - numberIn(rule, 'pivotY', 0) * down.length,
      covers: mayCover && ids.some((id) => opaque[id] === '1'),
    };
  });
}

function ruleOf(rule: Json, layer: AutoLayer, context: RuleContext) {
  const offsetOf = (axis: string) => {
    const [fixed, least, most] = [`tile${axis}Offset`, `tileRandom${axis}Min`, `tileRandom${axis}Max`].map(
      (key) => numberIn(rule, key, 0),
    );
    return { min: fixed! + least!, max: fixed! + most! };
  };
  const [offsetX, offsetY] = [offsetOf('X'), offsetOf('Y')];
  const isShifted = [offsetX, offsetY].some(({ min, max }) => min !== 0 || max !== 0);
  const alpha = numberIn(rule, 'alpha', 1);
  const stops = rule.breakOnMatch === true;
  const stagger = rule.checker === 'Horizontal' ? 'rows' : rule.checker === 'Vertical' ? 'columns' : 'none';
  const outside = rule.outOfBoundsValue ?? undefined;
  return {
    isOff: rule.active === false,
    when: conditionsOf(rule, layer, context),
    outside: outside === undefined ? '' : (context.symbols.get(numberIn(rule, 'outOfBoundsValue')) ?? ''),
    flipX: rule.flipX === true,
    flipY: rule.flipY === true,
    // Not rounded: LDtk compares with this very product, so its 0.07 passes 8 rolls in 100.
    chance: 100 * numberIn(rule, 'chance', 1),
    ...(rule.perlinActive === true && {
      noise: {
        size: Math.min(256, Math.max(1, 1 / numberIn(rule, 'perlinScale', 0.2))),
        seed: numberIn(rule, 'perlinSeed', 0),
      },
    }),
    every: {
      columns: countIn(rule, 'xModulo', 1),
      rows: countIn(rule, 'yModulo', 1),
      fromColumn: stagger === 'rows' ? 0 : numberIn(rule, 'xOffset', 0),
      fromRow: stagger === 'columns' ? 0 : numberIn(rule, 'yOffset', 0),
      stagger,
    },
    variants: variantsOf(rule, layer, context, !stops && !isShifted && alpha >= 1),
    mayOverlap: true,
    offsetX,
    offsetY,
    opacity: 100 * alpha,
    onMatch: stops ? 'stop' : 'go-on',
    ldtkId: numberIn(rule, 'uid'),
  };
}

/** Throws a PackError for what a tileset cannot hold. */
export function ruleGroupsOf(layer: AutoLayer, context: RuleContext): object[] {
  const { definition } = layer;
  const { length } = rulesOf(definition);
  if (length > RULE_LIMITS.rules) refuse(`it has ${length} rules, past the limit of ${RULE_LIMITS.rules}`);
  return groupsOf(definition).map((group, at) => ({
    name: groupName(definition, group, at),
    isOptional: isOptional(group),
    rules: recordsOf(group.rules).map((rule) =>
      ruleOf(
        group.active === false && group.isOptional !== true ? { ...rule, active: false } : rule,
        layer,
        context,
      ),
    ),
  }));
}
