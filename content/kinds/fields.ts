// Every schema is made of these builders. Each gives a zod schema, and notes beside it a plain description
// (a Field) from which references, canonical JSON, messages, the inspector and the manual are derived.
import * as z from 'zod/mini';
import { LIMITS } from '../pack/limits.ts';

export type Field = { optional?: boolean } & (
  | { type: 'number'; min: number; max: number; unit: string; whole: boolean }
  | { type: 'text'; maxLength: number; expected?: string; pattern?: RegExp }
  | { type: 'color' }
  | { type: 'flag' }
  | { type: 'choice'; options: readonly string[] }
  /** Holds an id of `kind`, or, when there is no kind, a whole address. */
  | { type: 'reference'; kind: string | undefined }
  | { type: 'list'; of: Field; min: number; max: number; isTags?: boolean }
  | { type: 'group'; fields: Record<string, Field>; layout: GroupLayout }
  | { type: 'custom' }
);

/** A `line` is written on one line of its file. So is a `pair`, which is also one row of the inspector. */
type GroupLayout = 'block' | 'line' | 'pair';

type Schema = z.ZodMiniType;

const descriptions = new WeakMap<Schema, Field>();

export const fieldOf = (schema: Schema): Field => descriptions.get(schema)!;

function described<S extends Schema>(schema: S, field: Field): S {
  descriptions.set(schema, field);
  return schema;
}

/** The default passes through the schema too, so `{}` gives a group with all its own defaults. */
export const withDefault = <S extends Schema>(schema: S, value: z.input<S>) =>
  described(z.prefault(schema, value), fieldOf(schema));

export const optional = <S extends Schema>(schema: S) =>
  described(z.optional(schema), { ...fieldOf(schema), optional: true });

export function between(min: number, max: number, unit = '', whole = false) {
  const schema = z.number().check(z.gte(min), z.lte(max), ...(whole ? [z.multipleOf(1)] : []));
  return described(schema, { type: 'number', min, max, unit, whole });
}

export const number = (value: number, min: number, max: number, unit = '') =>
  withDefault(between(min, max, unit), value);

export const count = (value: number, min: number, max: number, unit = '') =>
  withDefault(between(min, max, unit, true), value);

export const seconds = (value: number, min = 0, max = 60) => number(value, min, max, 's');

export const points = (value: number) => count(value, 0, 1e9, 'pts');

export const anyText = (maxLength = 200) =>
  described(z.string().check(z.maxLength(maxLength)), { type: 'text', maxLength });

export const text = (value: string) => withDefault(anyText(), value);

export const textLike = (pattern: RegExp, expected: string) =>
  described(z.string().check(z.regex(pattern)), { type: 'text', maxLength: 200, expected, pattern });

export const anyColor = () => described(z.string().check(z.regex(/^#[\da-fA-F]{6}$/)), { type: 'color' });

export const color = (value: string) => withDefault(anyColor(), value);

export const flag = () => withDefault(described(z.boolean(), { type: 'flag' }), false);

/** The first option is the default. */
export const choice = <const T extends readonly [string, ...string[]]>(...options: T) =>
  described(z.prefault(z.enum(options), options[0] as never), { type: 'choice', options });

export const reference = (kind?: string) => described(z.string(), { type: 'reference', kind });

/** Left out, each of these is a built-in one. */
export const sprite = () => optional(reference('sprites'));
export const sound = () => optional(reference('sounds'));

export const list = <S extends Schema>(of: S, max: number, min = 0) =>
  described(z.array(of).check(z.minLength(min), z.maxLength(max)), {
    type: 'list',
    of: fieldOf(of),
    min,
    max,
  });

/** Words of the designer's own, which the inspector shows on one line. */
export function tags() {
  const words = list(anyText(), 32);
  return described(z.prefault(words, []), { ...fieldOf(words), isTags: true } as Field);
}

/** Keeps unknown fields when it reads, though its type does not invite them. */
export function group<Shape extends Record<string, Schema>>(shape: Shape, layout: GroupLayout = 'block') {
  const fields = Object.fromEntries(Object.entries(shape).map(([key, schema]) => [key, fieldOf(schema)]));
  const schema = z.looseObject(shape) as unknown as z.ZodMiniObject<Shape>;
  return described(schema, { type: 'group', fields, layout });
}

/** A group that may be left out, because all of its fields have defaults. */
export const section = <Shape extends Record<string, Schema>>(shape: Shape, layout?: GroupLayout) =>
  withDefault(group(shape, layout), {} as never);

export const size = (width: number, height: number, min = 1) =>
  section({ width: number(width, min, 4096, 'px'), height: number(height, min, 4096, 'px') }, 'pair');

/** From one number to another, each within `least` and `most`. */
export const range = (min: number, max: number, least: number, most: number, unit = '', whole = false) =>
  section(
    {
      min: withDefault(between(least, most, unit, whole), min),
      max: withDefault(between(least, most, unit, whole), max),
    },
    'pair',
  );

/** A fraction of the play field's width or height. The editor shows it in pixels. */
export const fraction = () => between(-LIMITS.fieldsAway, LIMITS.fieldsAway, 'field');

/**
 * Use this in place of an `{ x, y }` literal of anything but numbers. V8 shares that literal's hidden class with
 * every point in the game, and once it has held something else, each write to a point allocates.
 */
export const xAndY = <Value>(x: Value, y = x) => Object.assign({}, { x }, { y });

export const vector = () => group(xAndY(fraction()), 'pair');

/** The fields that every item has, around its own. */
export const item = <Shape extends Record<string, Schema>>(shape: Shape) =>
  group({
    name: text(''),
    ...shape,
    custom: optional(described(z.looseObject({}), { type: 'custom' })),
    muted: optional(list(anyText(), 100)),
  });

/** An error that involves more than one field, which an item may hold while it is being edited. */
export interface Fault {
  path: string;
  message: string;
}
