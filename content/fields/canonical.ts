import { byKey, isRecord } from '../math/hash.ts';
import type { Field } from './fields.ts';
import { childField } from './walk.ts';

/** Known fields in the schema's order, then all others in code-point order. */
function orderedEntries(value: Record<string, unknown>, field: Field | undefined): [string, unknown][] {
  const known = field?.type === 'group' ? Object.keys(field.fields) : [];
  const others = Object.entries(value).filter(([key]) => !known.includes(key));
  const entries = [...known.map((key): [string, unknown] => [key, value[key]]), ...others.sort(byKey)];
  return entries.filter(([, entry]) => entry !== undefined);
}

function write(value: unknown, field: Field | undefined, indent: string, inLine = false): string {
  const isLine = inLine || (field?.type === 'group' && field.layout !== 'block');
  const inner = `${indent}  `;
  const block = (open: string, lines: string[], close: string) =>
    lines.length === 0 || (isLine && open === '[')
      ? open + lines.join(', ') + close
      : `${open}\n${inner}${lines.join(`,\n${inner}`)}\n${indent}${close}`;

  if (Array.isArray(value)) {
    return block(
      '[',
      value.map((entry) => write(entry, childField(field, 0), inner, isLine)),
      ']',
    );
  }
  if (!isRecord(value)) return JSON.stringify(value);
  const lines = orderedEntries(value, field).map(
    ([key, entry]) => `${JSON.stringify(key)}: ${write(entry, childField(field, key), inner, isLine)}`,
  );
  return isLine && lines.length > 0 ? `{ ${lines.join(', ')} }` : block('{', lines, '}');
}

/** The same text for the same data, laid out so that a small edit is a small diff. */
export const canonicalJson = (value: unknown, field: Field): string => `${write(value, field, '')}\n`;

/** The description of an object with these keys in this order, for laying out what surrounds items. */
export const layoutOf = (fields: Record<string, Field>): Field => ({
  type: 'group',
  layout: 'block',
  fields,
});

/** The same description with some plain keys in front. */
export function withLeadingKeys(keys: string[], field: Field): Field {
  const leading = Object.fromEntries(keys.map((key): [string, Field] => [key, { type: 'custom' }]));
  return layoutOf({ ...leading, ...(field.type === 'group' && field.fields) });
}
