import type * as z from 'zod/mini';
import { type Address, ID_PATTERN, MANIFEST, own } from '../data/address.ts';
import { DECOR_LIMITS } from '../data/limits.ts';
import { formatPath, type Path, valueAt, withValueAt } from '../data/path.ts';
import { refuse } from '../data/problem.ts';
import { declaredField } from '../fields/declaration.ts';
import { fits, LOCALE } from '../fields/fields.ts';
import { isRecord } from '../math/hash.ts';
import { customFieldSchema, manifestSchema } from './manifest.ts';

type RawItem = Record<string, unknown>;

/** Whether the pack or the project has an item. */
export type HasItem = (address: Address) => boolean;

/** Turns one raw item of a format into the next format. `kind` is "project" for the manifest. */
export type Migration = (item: RawItem, kind: string, hasItem?: HasItem) => RawItem;

/** Whether a value is what format 2 means by its key. */
type Test = (value: unknown, holder: RawItem, hasItem: HasItem) => boolean;

/** By key, a test, or else what is taken within that group or within each entry of that list. */
interface Taken {
  [key: string]: Test | Taken;
}

const isText = (value: unknown): value is string => typeof value === 'string';
const isLike = (pattern: RegExp) => (value: unknown) => isText(value) && pattern.test(value);
/** A word that names no item, such as a tile's `"sprite": "lava"`, meant something of the game's own. */
const isIdOf =
  (kind: string): Test =>
  (value, _holder, hasItem) =>
    isText(value) && ID_PATTERN.test(value) && hasItem(`${kind}/${value}`);
const isLine = (value: unknown) => isText(value) && value.length <= 200;
const isBetween = (min: number, max: number) => (value: unknown) =>
  typeof value === 'number' && value >= min && value <= max;
const listOf = (test: (entry: unknown) => boolean) => (value: unknown) =>
  Array.isArray(value) && value.every(test);
const listWith = (key: string) => listOf((entry) => isRecord(entry) && key in entry);
const areItems = (value: unknown) => isRecord(value) && Object.values(value).every(isRecord);

const isReadBy =
  (schema: z.ZodMiniType) =>
  (value: unknown): boolean =>
    schema.safeParse(value).success;

const isDefault: Test = (value, { key, type, isList, min, max, whole, options }) => {
  const { data } = customFieldSchema.safeParse({ key, type, isList, min, max, whole, options });
  return !data || fits(declaredField(data, 0), value);
};

const ART = { tilesets: listWith('tileset'), ruleGroups: listOf(isLine) };
const { cellSize } = DECOR_LIMITS;
const isOffset = isBetween(-2 * cellSize.max, 2 * cellSize.max);

/** By kind, the keys that format 2 takes. Format 1 knew none of them, and so kept whatever stood there. */
const TAKEN: Record<string, Taken> = {
  [MANIFEST]: {
    kinds: (value) => isRecord(value) && Object.values(value).some((each) => isRecord(each) && each.fields),
    flows: areItems,
    tilesets: areItems,
    stages: areItems,
    languages: areItems,
    locale: isLike(LOCALE),
    hidden: isReadBy(manifestSchema.shape.hidden),
    mergedWith: isReadBy(manifestSchema.shape.mergedWith),
    customFields: {
      isCode: isReadBy(customFieldSchema.shape.isCode),
      default: isDefault,
      help: isReadBy(customFieldSchema.shape.help),
      fields: isReadBy(customFieldSchema.shape.fields),
    },
  },
  attacks: { sprite: isIdOf('sprites'), script: listWith('do') },
  boards: { look: ART },
  campaigns: { order: listOf(isLike(/^(stages|rounds)\//)) },
  dungeons: { zones: { flow: isLike(/^(flows|tables)\//), ...ART } },
  enemies: { drops: isIdOf('tables') },
  menus: { hint: isLine, texts: { saveRuns: isLine } },
  rooms: {
    ...ART,
    decor: {
      under: isIdOf('tilesets'),
      opacity: isBetween(0, 100),
      cellSize: isBetween(cellSize.min, cellSize.max),
      offsetX: isOffset,
      offsetY: isOffset,
      pictures: listWith('sprite'),
    },
  },
  sprites: { animations: listOf(isRecord) },
  tiles: { sprite: isIdOf('sprites'), variants: listOf(isRecord) },
};

/** Of those in which format 2 takes a key. */
const LONGEST_LIST = 256;

/** Where a group holds something else than format 2 means. */
const straysIn = (holder: unknown, taken: Taken, path: Path, hasItem: HasItem): Path[] =>
  isRecord(holder)
    ? Object.entries(taken).flatMap(([key, inner]) => {
        const value = holder[key];
        if (value === undefined) return [];
        if (typeof inner === 'function') return inner(value, holder, hasItem) ? [] : [[...path, key]];
        // A longer list is refused by its limit, and moving values out of it would take the square of its length.
        return Array.isArray(value)
          ? value
              .slice(0, LONGEST_LIST)
              .flatMap((entry, at) => straysIn(entry, inner, [...path, key, at], hasItem))
          : straysIn(value, inner, [...path, key], hasItem);
      })
    : [];

/**
 * Format 2 adds kinds and optional fields, and its number makes an older Setpiece refuse what it would play wrongly.
 * Anything else that an item or a manifest kept under their keys moves under its `custom`, named by its path.
 */
const toFormat2: Migration = (item, kind, hasItem = () => true) => {
  const strays = straysIn(item, own(TAKEN, kind) ?? {}, [], hasItem);
  if (!strays[0] || !isRecord(item.custom ?? {})) return item;
  const custom: RawItem = { ...(item.custom as object) };
  for (const path of strays) {
    let key = formatPath(path);
    while (key in custom) key += '_';
    custom[key] = valueAt(item, path);
  }
  return strays.reduce<RawItem>((rest, path) => withValueAt(rest, path, undefined), { ...item, custom });
};

/** Entry n leads from format n + 1 to n + 2. Each needs a frozen fixture in its test. */
export const MIGRATIONS: readonly Migration[] = [toFormat2];

export const FORMAT_VERSION = MIGRATIONS.length + 1;

/** Checks a file's `formatVersion`, and gives the step that brings its items up to date. */
export function migrationFrom(version: unknown, migrations = MIGRATIONS, hasItem?: HasItem): Migration {
  const newest = migrations.length + 1;
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) {
    refuse(
      `${version === undefined ? 'is missing; it ' : ''}must be a whole number, such as ${newest}`,
      'formatVersion',
    );
  }
  if (version > newest) {
    refuse(
      `format ${version} is newer than this Setpiece, which reads up to format ${newest}; update Setpiece`,
      'formatVersion',
    );
  }
  return (item, kind) => migrations.slice(version - 1).reduce((raw, step) => step(raw, kind, hasItem), item);
}

export const hasItemIn =
  (pack: RawItem): HasItem =>
  (address) =>
    isRecord(valueAt(pack, address.split('/')));
