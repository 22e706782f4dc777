// What a state may hold. Snapshots copy it as structuredClone does, and hashes read it as JSON, so it must survive both.

import { formatPath, type Path } from '../../content/data/path.ts';
import type { Branch } from '../core/copy-state.ts';
import { isBranch } from '../planner/walk.ts';

export interface Flaw {
  severity: 'error' | 'warning';
  path: Path;
  /** What the value is, and what to do about it. */
  message: string;
}

export const statePath = (path: Path): string => formatPath(['state', ...path]);

const isNumbers = (value: unknown): value is Float64Array =>
  ArrayBuffer.isView(value) && !/^(DataView|Big)/.test(value.constructor.name);

const UNSEEN = 'whose contents no hash or recording can check';

/** By the name of a value's type or class. */
const NOT_PLAIN = new Map([
  [
    'function',
    'a function, which a snapshot cannot copy. Keep a word that says what to do, and choose by it in step',
  ],
  ['symbol', 'a symbol, which a snapshot cannot copy. Use a string'],
  ['bigint', 'a BigInt, which cannot be hashed. Use a number or a string'],
  ['Map', `a Map, ${UNSEEN}. Use a plain object, or a list of pairs`],
  ['Set', `a Set, ${UNSEEN}. Use a list, or an object of flags`],
  ['Date', `a Date, ${UNSEEN}. Count ticks instead`],
]);

function whyNotPlain(value: object): string | undefined {
  if (isNumbers(value)) return undefined;
  const prototype: unknown = Object.getPrototypeOf(value);
  if (prototype === Object.prototype || prototype === Array.prototype || prototype === null) return undefined;
  const name = value.constructor?.name || 'a class';
  return (
    NOT_PLAIN.get(name) ??
    `an instance of ${name}, and a snapshot keeps no class, so its methods are gone after a rewind. Use a plain object, and functions that take it`
  );
}

/** Of a property that a copy or a hash would pass over. */
function whyHidden(value: object, key: string | symbol): string | undefined {
  const { enumerable, ...descriptor } = Object.getOwnPropertyDescriptor(value, key)!;
  if (Array.isArray(value))
    return key === 'length' || /^\d+$/.test(String(key))
      ? undefined
      : 'a named property of a list, which no hash or recording can check. Keep it beside the list';
  if (!('value' in descriptor))
    return 'a getter, which a snapshot turns into a fixed value. Use a function of the state';
  return typeof key === 'symbol' || !enumerable
    ? 'a hidden property, which a snapshot leaves out. Use an ordinary one'
    : undefined;
}

/** Reads one run's state after each tick. `items` are the pack's, with their addresses. */
export function createStateReader(items: ReadonlyMap<unknown, string>) {
  /** Every object that has been part of the state. */
  const met = new WeakSet<object>();
  const path: (string | number)[] = [];
  const ancestors: object[] = [];
  let flaws: Flaw[] = [];
  let size = 0;
  let last: unknown;

  const flaw = (severity: Flaw['severity'], what: string, at = path): undefined =>
    void flaws.push({ severity, path: [...at], message: `is ${what}.` });

  function admit(value: object): boolean {
    const why = whyNotPlain(value);
    if (why) return flaw('error', why) ?? false;
    met.add(value);
    if (items.has(value))
      flaw(
        'warning',
        `${items.get(value)} itself, so edits during play will not reach it. Keep its id, and look it up in step`,
      );
    for (const key of isNumbers(value) ? [] : Reflect.ownKeys(value)) {
      const hidden = whyHidden(value, key);
      if (hidden) flaw('error', hidden, [...path, String(key)]);
    }
    return true;
  }

  /** A copy that shares with the one before all that has not changed, so a whole run of them is small. */
  function read(value: unknown, before: unknown): unknown {
    size++;
    if (!isBranch(value)) {
      if (Number.isNaN(value))
        flaw('warning', 'NaN, which usually comes from 0 / 0, or from a sum with something undefined');
      const why = typeof value !== 'number' && NOT_PLAIN.get(typeof value);
      return why ? flaw('error', why) : value;
    }
    const depth = ancestors.indexOf(value);
    if (depth >= 0)
      return flaw(
        'error',
        `${statePath(path.slice(0, depth))} again, and a cycle cannot be hashed. Keep an id or an index`,
      );
    if (!met.has(value) && !admit(value)) return undefined;
    const isList = Array.isArray(value) || isNumbers(value);
    const copy = (isList ? [] : { ...value }) as Branch;
    const earlier = isBranch(before) && Array.isArray(before) === isList ? before : undefined;
    const keys = keysOf(value);
    let isSame = !!earlier && keysOf(earlier).length === keys.length;
    ancestors.push(value);
    for (const key of keys) {
      path.push(key);
      copy[key] = read(value[key], earlier?.[key]);
      isSame &&= copy[key] === earlier![key] && key in earlier!;
      path.pop();
    }
    ancestors.pop();
    return isSame ? earlier : copy;
  }

  return {
    met,
    read(state: unknown): { copy: unknown; flaws: Flaw[]; size: number } {
      [flaws, size] = [[], 0];
      last = read(state, last);
      return { copy: last, flaws, size };
    },
  };
}

const keysOf = (value: Branch): (string | number)[] =>
  Array.isArray(value) || isNumbers(value) ? [...value.keys()] : Object.keys(value);

export interface Difference {
  path: Path;
  was: unknown;
  is: unknown;
}

/** The first. As in a hash, the order of keys, a key with no value, and the sign of zero do not count. */
export function differenceBetween(was: unknown, is: unknown): Difference | undefined {
  if (was === is || Object.is(was, is)) return undefined;
  if (!isBranch(was) || !isBranch(is)) return { path: [], was, is };
  let found: Difference | undefined;
  if (Array.isArray(was)) {
    const length = Math.max(was.length, Number(is.length) || 0);
    for (let index = 0; !found && index < length; index++) found = differenceAt(index, was, is);
    return found ?? differenceAt('length', was, is);
  }
  for (const key in was) found ??= differenceAt(key, was, is);
  for (const key in is) if (!(key in was)) found ??= differenceAt(key, was, is);
  return found;
}

function differenceAt(key: string | number, was: Branch, is: Branch): Difference | undefined {
  const found = was[key] === is[key] ? undefined : differenceBetween(was[key], is[key]);
  return found && { ...found, path: [key, ...found.path] };
}

export function valueText(value: unknown): string {
  if (isBranch(value)) return Array.isArray(value) ? 'a list' : 'an object';
  return typeof value === 'string'
    ? JSON.stringify(value)
    : value === undefined
      ? 'missing'
      : `${value as number}`;
}
