// One field's values, with the labels and units of the inspector.

import { type Address, own } from '../data/address.ts';
import type { Field, MediaType, WithMedia } from '../fields/fields.ts';
import type { FieldHelp } from '../fields/help.ts';
import { eachCell, sizeOf, symbolAt } from '../math/grid.ts';
import { isRecord } from '../math/hash.ts';
import { type Content, nameAt } from '../pack/content.ts';
import type { Comparison, Describer } from '../project/describer.ts';
import { kindAt, type Kinds } from '../project/kind.ts';
import { without } from './match.ts';
import { arrow, excerpt, figure, figures, gainedAndLost, kilobytes, withUnit } from './words.ts';

/** What is known of a field. One that neither the schema nor the project describes has only a label. */
export interface Known {
  field: Field | undefined;
  help: FieldHelp;
}

export const nameIn = (content: Content, address: Address): string => excerpt(nameAt(content, address));

const asText = (value: unknown): string =>
  typeof value === 'string' ? value : (JSON.stringify(value) ?? '');

/** A value may be of another type than its field: a custom field can be retyped. */
function shown(
  value: unknown,
  other: unknown,
  { field, help }: Known,
  content: Content,
  kinds: Kinds,
): string {
  const labels = help[2] as Record<string, string> | undefined;
  if (value === undefined) {
    const hasBuiltIn = field?.type === 'reference' && kindAt(kinds, field.kind ?? '').hasBuiltIn;
    return own(labels, 'unset')?.toLowerCase() ?? (hasBuiltIn ? 'built-in' : 'none');
  }
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'number')
    return withUnit(figure(value, 6), field?.type === 'number' ? field.unit : '');
  const text = excerpt(asText(value), asText(other));
  if (typeof value !== 'string' || field?.type === 'color') return text;
  if (field?.type === 'reference') return nameIn(content, field.kind ? `${field.kind}/${value}` : value);
  return own(labels, value) ?? (field?.type === 'choice' ? text : `“${text}”`);
}

/** A number, or the two of a pair, on each side. Fractions of the play field become pixels. */
function numbersChange(
  before: unknown,
  after: unknown,
  field: Field | undefined,
  key: unknown,
  content: Content,
) {
  const isPair = field?.type === 'group' && field.layout === 'pair';
  const parts = isPair
    ? Object.entries(field.fields).map(([name, part]) => ({
        name,
        part,
        sides: [before, after].map((side) => (isRecord(side) ? side[name] : undefined)),
      }))
    : [{ name: key, part: field, sides: [before, after] }];
  if (!parts.every(({ sides }) => sides.every((side) => typeof side === 'number'))) return undefined;

  const unit = parts[0]!.part?.type === 'number' ? parts[0]!.part.unit : '';
  const texts = parts.map(({ name, sides }) => {
    const [a, b] = sides as [number, number];
    const scale = name === 'y' ? content.field.height : content.field.width;
    return unit === 'field' ? figures(a * scale, b * scale, 1) : figures(a, b);
  });
  const [older, newer] = [0, 1].map((side) => {
    const [first, second] = texts.map((each) => each[side]!);
    if (!isPair) return first;
    if (parts[0]!.name === 'min') return first === second ? first : `${first}–${second}`;
    return parts[0]!.name === 'width' ? `${first} × ${second}` : `(${first}, ${second})`;
  });
  return arrow(older!, newer!, unit === 'field' ? 'px' : unit);
}

/** What follows a field's label when its value differs, such as "400 → 450 px/s". */
export function valueChange(
  before: unknown,
  after: unknown,
  known: Known,
  key: unknown,
  comparison: Comparison,
): string {
  const { field, help } = known;
  const numbers = numbersChange(before, after, field, key, comparison.after);
  if (numbers) return numbers;

  if (field?.type === 'list' && [before, after].every((side) => side === undefined || Array.isArray(side))) {
    const [older, newer] = [before ?? [], after ?? []] as [unknown[], unknown[]];
    const only = (values: unknown[], others: unknown[], content: Content) =>
      without(values, others).map((value) =>
        shown(value, undefined, { field: field.of, help }, content, comparison.kinds),
      );
    const text = gainedAndLost(only(newer, older, comparison.after), only(older, newer, comparison.before));
    if (older.length + newer.length > 0) return text || 'reordered';
  }

  const [older, newer] = [
    shown(before, after, known, comparison.before, comparison.kinds),
    shown(after, before, known, comparison.after, comparison.kinds),
  ];
  if (older !== newer) return arrow(older, newer);
  // Two items may have one name, and two embedded files one size.
  return field?.type === 'reference' ? arrow(excerpt(asText(before)), excerpt(asText(after))) : 'replaced';
}

type File = WithMedia[MediaType];

/** The words for a file that an item gains, loses or has replaced. */
export const fileWords = (key: string, label: string): Describer<never>['fields'] => ({
  [key]: (before: File, after: File) =>
    before && after ? [] : [`${label} ${after ? 'added' : 'removed'}: ${(before ?? after)!.file}`],
  [`${key}.data`](before = '', after = '') {
    const [older, newer] = [kilobytes(before), kilobytes(after)];
    return [`replaced (${older === newer ? newer : arrow(older, newer)} kB)`];
  },
});

/** What each cell that differs has become, and the two sizes if they differ. Grids are laid together at the top left. */
export function cellChanges(before: string[], after: string[], same = (symbol: string) => symbol) {
  const sizes = [sizeOf(before), sizeOf(after)];
  const [older, newer] = sizes.map(({ width, height }) => `${width} × ${height}`);
  const [width, height] = (['width', 'height'] as const).map((side) =>
    Math.min(...sizes.map((size) => size[side])),
  );
  const symbols: string[] = [];
  eachCell({ x: 0, y: 0, width: width!, height: height! }, (x, y) => {
    const symbol = symbolAt(after, x, y);
    if (same(symbol) !== same(symbolAt(before, x, y))) symbols.push(symbol);
  });
  return { symbols, size: older === newer ? undefined : arrow(older!, newer!) };
}
