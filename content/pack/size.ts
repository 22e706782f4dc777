// How large content really is. A small file can be a large pack: `{}` is a whole row, and a sheet is loaded into each sprite on it.

import { LIMITS, TOO_MANY_OBJECTS, TOO_MANY_VALUES } from '../data/limits.ts';
import { cached, memoByItem, memoByItemAlone } from '../data/memo.ts';
import { errorAt, type Problem, refuse } from '../data/problem.ts';
import type { Field, ItemsWithMedia, MediaType } from '../fields/fields.ts';
import { childField } from '../fields/walk.ts';
import { leastBy } from '../math/rng.ts';
import { sumOf } from '../math/vector.ts';
import type { Items } from './content.ts';
import { type Formats, mediaKinds } from './format.ts';

const [QUOTE, BACKSLASH, COMMA, SLASH, STAR, BRACE, BRACKET] = Array.from('"\\,/*{[', (sign) =>
  sign.charCodeAt(0),
);

/** Refuses JSON text that would fill the memory just by being parsed. */
export function refuseCrowded(text: string): void {
  if (text.length <= LIMITS.objects) return;
  const lineEnd = /[\r\n]|$/g;
  let [objects, commas] = [0, 0];
  for (let at = 0; at < text.length; at++) {
    const sign = text.charCodeAt(at);
    if (sign === COMMA) commas++;
    else if (sign === BRACE || sign === BRACKET) objects++;
    else if (sign === QUOTE) {
      while (++at < text.length && text.charCodeAt(at) !== QUOTE) if (text.charCodeAt(at) === BACKSLASH) at++;
    } else if (sign === SLASH && text.charCodeAt(at + 1) === STAR) {
      at = text.indexOf('*/', at + 2) + 1 || text.length;
    } else if (sign === SLASH) {
      lineEnd.lastIndex = at;
      at = lineEnd.exec(text)!.index;
    }
  }
  if (objects > LIMITS.objects) refuse(TOO_MANY_OBJECTS);
  if (commas > LIMITS.values) refuse(TOO_MANY_VALUES);
}

/** The values that a field has when it is not written. */
function valuesUnwritten(field: Field): number {
  // A declared field counts even when it is unset, since there can be hundreds to look for in each entry of a list.
  if (field.isDeclared) return field.default === undefined ? 1 : valuesIn(field, field.default);
  return field.optional ? 0 : partsOf(field).unwritten;
}

/** The values that a field has when nothing in it is written, and the share of each field in it. */
const partsOf = memoByItemAlone((whole: Field) => {
  const parts = Object.entries(whole.type === 'group' ? whole.fields : {}).map(
    ([key, field]) => [key, { field, unwritten: valuesUnwritten(field) }] as const,
  );
  return { byKey: new Map(parts), unwritten: 1 + sumOf(parts.map(([, part]) => part.unwritten)) };
});

/** The numbers, texts, flags, lists and objects that this comes to once its defaults are in. It need not be valid. Past the limit of a pack, the count stops short. */
export function valuesIn(field: Field | undefined, value: unknown): number {
  if (typeof value !== 'object' || !value) return 1;
  let count = 1;
  if (Array.isArray(value)) {
    const of = childField(field, 0);
    for (const entry of value) if ((count += valuesIn(of, entry)) > LIMITS.values) break;
    return count;
  }
  const parts = field && partsOf(field);
  count = parts?.unwritten ?? 1;
  for (const key in value) {
    const inner = value[key as keyof object];
    const part = parts?.byKey.get(key);
    if (inner !== undefined) count += valuesIn(part?.field, inner) - (part?.unwritten ?? 0);
  }
  return count;
}

const filesOf = memoByItem((byId: ItemsWithMedia, kind: string, key: MediaType) => {
  const files = new Map<string, { file: string; item: string; path: string; users: number; bytes: number }>();
  for (const [id, { [key]: media }] of Object.entries(byId)) {
    if (!media?.data) continue;
    const { file, data } = media;
    const fresh = { file, item: `${kind}/${id}`, path: `${key}.file`, users: 0, bytes: data.length };
    cached(files, `${file} ${data.length}`, () => fresh).users++;
  }
  return [...files.values()];
});

const filesIn = (kinds: Formats, content: Items) =>
  mediaKinds(kinds).flatMap(([kind, key]) => filesOf(content[kind] as ItemsWithMedia, kind, key));

/** Of the images and sounds, each counted for every item that uses it. */
export const loadedMediaBytes = (kinds: Formats, content: Items): number =>
  sumOf(filesIn(kinds, content).map(({ users, bytes }) => users * bytes));

/**
 * A game may turn its loaded pack into JSON, or send it to a worker, and then pays for every copy.
 * @limit Images and sounds in a pack, when each is counted for every item that uses it.
 */
const MOST_LOADED_BYTES = 4 * LIMITS.fileBytes;

const megabytes = (size: number) => `${Math.ceil(size / 1024 / 1024)} MB`;

/** An error, at the file that weighs most, when the images and sounds alone are too large for one pack. */
export function mediaOverflow(kinds: Formats, content: Items): Problem[] {
  const files = filesIn(kinds, content);
  const [stored, loaded] = [sumOf(files.map(({ bytes }) => bytes)), loadedMediaBytes(kinds, content)];
  if (stored > LIMITS.fileBytes) {
    const { file, item, path, bytes } = leastBy(files, (each) => -each.bytes)!;
    const message = `${file} takes ${megabytes(bytes)} of the pack, so its images and sounds come to ${megabytes(stored)}; the limit is ${megabytes(LIMITS.fileBytes)} a pack`;
    return [errorAt(item, path, message)];
  }
  if (loaded <= MOST_LOADED_BYTES) return [];
  const { file, item, path, users, bytes } = leastBy(files, (each) => -each.users * each.bytes)!;
  const message = `${file} is loaded into each of the ${users} items that use it, ${megabytes(users * bytes)} in all, so a loaded pack's images and sounds come to ${megabytes(loaded)}; the limit is ${megabytes(MOST_LOADED_BYTES)}. Cut it into smaller files`;
  return [errorAt(item, path, message)];
}
