import { type Address, ID_PATTERN, ID_RULE, MANIFEST, splitAddress } from '../data/address.ts';
import { errorAt } from '../data/problem.ts';
import { isRecord } from '../math/hash.ts';
import { type Formats } from './format.ts';
import type { Migration } from './migrate.ts';
import { validateItem } from './validate.ts';

/** The way in for one item, from a pack or from a file of its own: check its id, migrate, validate. */
export function readItem(
  kinds: Formats,
  address: Address,
  raw: unknown,
  migrate: Migration,
): ReturnType<typeof validateItem> {
  const { kind, id } = splitAddress(address);
  if (address !== MANIFEST && !ID_PATTERN.test(id)) {
    return { problems: [errorAt(address, '', `"${id}" must be ${ID_RULE}`)] };
  }
  return validateItem(kinds, address, isRecord(raw) ? migrate(raw, kind) : raw);
}
