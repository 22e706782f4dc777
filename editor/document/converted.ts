// One value of a declared field, as another type of field would hold it.

import { slugOf, splitAddress } from '../../content/data/address.ts';
import { type FieldDeclaration } from '../../content/fields/declaration.ts';
import { isRecord } from '../../content/math/hash.ts';
import { itemAt, type Items } from '../../content/pack/content.ts';

const FLAGS: Record<string, boolean> = { 0: false, false: false, no: false, 1: true, true: true, yes: true };

/** An option that gave its place to a new word, in a list that is as long as before, has been renamed. */
function renamedOption(value: unknown, before: string[] = [], after: string[] = []): unknown {
  const next = after[before.indexOf(value as string)];
  const isRenamed = before.length === after.length && !after.includes(value as string);
  return isRenamed && next !== undefined && !before.includes(next) ? next : value;
}

function asReference(
  text: string,
  from: FieldDeclaration,
  { kind }: FieldDeclaration,
  items: Partial<Items>,
): string {
  const address = from.type === 'reference' && from.kind ? `${from.kind}/${text}` : text;
  if (!kind) return address;
  if (address.startsWith(`${kind}/`)) return splitAddress(address).id;
  const id = slugOf(text, '');
  return from.type !== 'reference' && !itemAt(items, `${kind}/${text}`) && itemAt(items, `${kind}/${id}`)
    ? id
    : text;
}

/** Only where nothing is lost: 5 becomes "5", and the range from 5 to 5. Any other value stays as it is. */
export function converted(
  value: unknown,
  from: FieldDeclaration,
  to: FieldDeclaration,
  items: Partial<Items>,
): unknown {
  if (from.type === 'choice' && to.type === 'choice') return renamedOption(value, from.options, to.options);
  if (from.type === to.type && (from.kind ?? '') === (to.kind ?? '')) return value;
  const plain = isRecord(value) && from.type === 'range' && value.min === value.max ? value.min : value;
  if (typeof plain !== 'string' && typeof plain !== 'number' && typeof plain !== 'boolean') return value;
  const text = String(plain);
  const isNumber = typeof plain !== 'string' || /^\s*-?\d+(\.\d+)?\s*$/.test(plain);
  switch (to.type) {
    case 'number':
      return isNumber ? Number(plain) : value;
    case 'range':
      return isNumber ? { min: Number(plain), max: Number(plain) } : value;
    case 'flag':
      return Object.hasOwn(FLAGS, text.toLowerCase()) ? FLAGS[text.toLowerCase()] : value;
    case 'text':
      return text;
    case 'choice':
      return to.options?.includes(text) ? text : value;
    case 'reference':
      return typeof plain === 'string' ? asReference(plain, from, to, items) : value;
    default:
      return value;
  }
}
