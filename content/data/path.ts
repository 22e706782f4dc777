import { isRecord } from '../math/hash.ts';
import { own } from './address.ts';

/** The way to a value inside an item, such as `['lanes', 0, 'ships']`. */
export type Path = readonly (string | number)[];

export const formatPath = (path: readonly PropertyKey[]): string =>
  path
    .map((key, index) => (typeof key === 'number' ? `[${key}]` : `${index ? '.' : ''}${String(key)}`))
    .join('');

export const parsePath = (text: string): Path =>
  [...text.matchAll(/\[(\d+)\]|[^.[\]]+/g)].map(([key, index]) => (index ? Number(index) : key));

export const valueAt = (root: unknown, path: readonly PropertyKey[]): unknown =>
  path.reduce<unknown>((value, key) => (value as Record<PropertyKey, unknown> | undefined)?.[key], root);

/** A copy with one value replaced, sharing all the rest. `undefined` removes a key or a list's entry. */
export function withValueAt<Root>(root: Root, path: Path, value: unknown): Root {
  const [key, ...rest] = path;
  if (key === undefined) return value as Root;
  const child = withValueAt(valueAt(root, [key]), rest, value);
  if (Array.isArray(root)) {
    return (
      child === undefined ? root.toSpliced(Number(key), 1) : root.toSpliced(Number(key), 1, child)
    ) as Root;
  }
  const copy: Record<string, unknown> = { ...root, [key]: child };
  if (child === undefined) delete copy[key];
  return copy as Root;
}

/** Whether two values are the same bytes, or would be the same JSON whatever the order of their keys. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (a instanceof Uint8Array)
    return b instanceof Uint8Array && a.length === b.length && a.every((byte, at) => byte === b[at]);
  if (Array.isArray(a))
    return Array.isArray(b) && a.length === b.length && a.every((entry, at) => isSame(entry, b[at]));
  return (
    isRecord(a) &&
    isRecord(b) &&
    Object.keys(a).every((key) => isSame(a[key], own(b, key))) &&
    Object.keys(b).every((key) => b[key] === undefined || Object.hasOwn(a, key))
  );
}
