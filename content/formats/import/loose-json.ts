// Other tools' JSON, read without trusting its shape. What is optional falls back; what is needed is refused by name.

import { refuse } from '../../data/problem.ts';
import { isRecord } from '../../math/hash.ts';

export type Json = Record<string, unknown>;

export const recordOf = (value: unknown): Json => (isRecord(value) ? value : {});

export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export const recordsOf = (value: unknown): Json[] => listOf(value).filter(isRecord);

export const textOf = (value: unknown): string =>
  typeof value === 'string' ? value : typeof value === 'number' ? String(value) : '';

export const shown = (value: unknown): string => (JSON.stringify(value) ?? 'nothing').slice(0, 40);

/** XML holds its numbers as text, so text will do. Without a fallback, the number must be there. */
export function numberIn(holder: Json, key: string, fallback?: number): number {
  const value = holder[key] ?? fallback;
  const number = typeof value === 'string' && value.trim() ? Number(value) : value;
  if (typeof number === 'number' && Math.abs(number) < 1e12) return number;
  return refuse(value === undefined ? `has no "${key}"` : `"${key}" must be a number, not ${shown(value)}`);
}

export function countIn(holder: Json, key: string, fallback?: number): number {
  const count = numberIn(holder, key, fallback);
  return count >= 1 && Number.isInteger(count)
    ? count
    : refuse(`"${key}" must be a whole number above 0, not ${count}`);
}

/** An `[x, y]` pair. */
export function pairIn(holder: Json, key: string, fallback?: [number, number]): { x: number; y: number } {
  const [x, y] = listOf(holder[key] ?? fallback);
  return { x: numberIn({ [key]: x }, key), y: numberIn({ [key]: y }, key) };
}

/** A project's files cannot have the key `__proto__`. */
export const recordFrom = (entries: [string, unknown][]): Json =>
  Object.fromEntries(entries.map(([key, value]) => [key === '__proto__' ? 'proto' : key, value]));
