// Rewriting stored files in the newest format. Reading never needs this: it migrates in memory.

import { MANIFEST, splitAddress } from '../data/address.ts';
import { decodeText } from '../data/decode.ts';
import { parseJson } from '../data/parse-json.ts';
import { inFile, PackError, problemsOf, refuse } from '../data/problem.ts';
import { canonicalJson, withLeadingKeys } from '../fields/canonical.ts';
import { isRecord } from '../math/hash.ts';
import { isKindName } from '../pack/content.ts';
import { rootField } from '../pack/format.ts';
import { type HasItem, hasItemIn, type Migration, migrationFrom, MIGRATIONS } from '../pack/migrate.ts';
import { mismatch } from '../pack/validate.ts';
import { addressOf, fileOf, type Files } from './folder.ts';
import { type Kinds } from './kind.ts';

/** The new bytes of one file of a project, or of a pack when there is no address; nothing if it is up to date. */
export function upgradedFile(
  kinds: Kinds,
  bytes: Uint8Array,
  address?: string,
  migrations: readonly Migration[] = MIGRATIONS,
  hasItem?: HasItem,
): Uint8Array | undefined {
  const raw = parseJson(decodeText(bytes)).value;
  if (!isRecord(raw)) refuse(mismatch(undefined, raw));
  const migrate = migrationFrom(raw.formatVersion, migrations, address ? hasItem : hasItemIn(raw));
  const formatVersion = migrations.length + 1;
  if (raw.formatVersion === formatVersion) return undefined;

  // A pack is migrated whole first, since that settles which of its keys hold items.
  const whole = migrate(raw, splitAddress(address ?? MANIFEST).kind);
  // What a pack declares is migrated with its manifest.
  const isItems = ([key, value]: [string, unknown]) =>
    !address && key !== 'kinds' && isKindName(kinds, key) && isRecord(value);
  const items = Object.entries(whole)
    .filter(isItems)
    .map(([kind, byId]) => [
      kind,
      Object.fromEntries(
        Object.entries(byId as object).map(([id, item]) => [id, isRecord(item) ? migrate(item, kind) : item]),
      ),
    ]);
  const layout = withLeadingKeys(
    ['$schema', 'format', 'formatVersion'],
    rootField(kinds, address ?? MANIFEST),
  );
  return new TextEncoder().encode(
    canonicalJson({ ...whole, ...Object.fromEntries(items), formatVersion }, layout),
  );
}

/** The files of a project that are in an older format, rewritten. Throws if any cannot be read, so none is left behind. */
export function upgradedFiles(kinds: Kinds, files: Files, migrations?: readonly Migration[]): Files {
  const upgraded: Files = new Map();
  const problems = [...files].flatMap(([path, bytes]) => {
    const address = addressOf(kinds, path);
    try {
      const next =
        address && upgradedFile(kinds, bytes, address, migrations, (other) => files.has(fileOf(other)));
      if (next) upgraded.set(path, next);
      return [];
    } catch (thrown) {
      return inFile(path, problemsOf(thrown));
    }
  });
  if (problems.length > 0) throw new PackError(problems);
  return upgraded;
}
