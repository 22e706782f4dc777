import { MANIFEST } from '../data/address.ts';
import { refuse } from '../data/problem.ts';
import { isRecord } from '../math/hash.ts';

type RawItem = Record<string, unknown>;

/** Turns one raw item of a format into the next format. `kind` is "project" for the manifest. */
export type Migration = (item: RawItem, kind: string) => RawItem;

/**
 * Format 2 adds kinds and optional fields, and its number makes an older Setpiece refuse what it would play wrongly.
 * It takes the key `kinds`, so anything else that a manifest kept there moves under `custom`.
 */
const toFormat2: Migration = (item, kind) => {
  const { kinds, ...rest } = item;
  const areDeclarations =
    isRecord(kinds) && Object.values(kinds).some((each) => isRecord(each) && each.fields);
  if (kind !== MANIFEST || kinds === undefined || areDeclarations) return item;
  return {
    ...rest,
    custom: isRecord(item.custom ?? {}) ? { kinds, ...(item.custom as object) } : item.custom,
  };
};

/** Entry n leads from format n + 1 to n + 2. Each needs a frozen fixture in its test. */
export const MIGRATIONS: readonly Migration[] = [toFormat2];

export const FORMAT_VERSION = MIGRATIONS.length + 1;

/** Checks a file's `formatVersion`, and gives the step that brings its items up to date. */
export function migrationFrom(version: unknown, migrations = MIGRATIONS): Migration {
  const newest = migrations.length + 1;
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) {
    refuse(
      `${version === undefined ? 'is missing; it ' : ''}must be a whole number, such as ${newest}`,
      'formatVersion',
    );
  }
  if (version > newest) {
    refuse(
      `format ${version} is newer than this Setpiece, which reads up to format ${newest}; update Setpiece`,
      'formatVersion',
    );
  }
  return (item, kind) => migrations.slice(version - 1).reduce((raw, step) => step(raw, kind), item);
}
