import { ID_PATTERN } from './address.ts';

/** An id for a name. A name in another script, or with no letters or digits, gives the fallback. */
export function slugOf(name: string, fallback: string): string {
  const words =
    name
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? [];
  // Short enough to take a number after it.
  const slug = words.join('-').slice(0, 56).replace(/-$/, '');
  if (!slug || (/\p{L}/u.test(name) && !/[a-z]/.test(slug))) return fallback;
  return ID_PATTERN.test(slug) ? slug : `${slug}-1`;
}
