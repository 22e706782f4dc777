// JSON Merge Patch (RFC 7396). All that is not patched keeps its identity, and with it what the samplers have cached.

import { own } from '../../content/data/address.ts';
import { isSame } from '../../content/data/path.ts';
import { isRecord } from '../../content/math/hash.ts';

export type Patch = Record<string, unknown>;

const holdsNull = (value: unknown): boolean =>
  value === null || (isRecord(value) && Object.values(value).some(holdsNull));

/** It looks only into what differs by identity. There is none for a change to `null`, which in a patch removes a key. */
export function patchBetween(before: Patch, after: Patch): Patch | undefined {
  const entries: [string, unknown][] = [];
  for (const key of Object.keys(before))
    if (before[key] !== undefined && own(after, key) === undefined) entries.push([key, null]);
  for (const key of Object.keys(after)) {
    const [old, now] = [own(before, key), after[key]];
    if (old === now || now === undefined) continue;
    if (isRecord(old) && isRecord(now)) {
      const inner = patchBetween(old, now);
      if (!inner) return undefined;
      if (Object.keys(inner).length > 0) entries.push([key, inner]);
    } else if (holdsNull(now)) return undefined;
    else if (!isSame(old, now)) entries.push([key, now]);
  }
  return Object.fromEntries(entries);
}

export function patched(before: Patch, patch: Patch): Patch {
  const changed = Object.entries(patch).map(([key, value]): [string, unknown] => {
    const old = own(before, key);
    return [key, isRecord(old) && isRecord(value) ? patched(old, value) : value];
  });
  const after = { ...before, ...Object.fromEntries(changed) };
  for (const [key, value] of changed) if (value === null) delete after[key];
  return after;
}
