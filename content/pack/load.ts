import { MANIFEST } from '../data/address.ts';
import { decodeText } from '../data/decode.ts';
import { LIMITS, TOO_MANY_ITEMS, TOO_MANY_VALUES } from '../data/limits.ts';
import { parseJson } from '../data/parse-json.ts';
import { errorAt, isError, PackError, type Problem, refuse } from '../data/problem.ts';
import { isRecord } from '../math/hash.ts';
import { contentHash } from './content-hash.ts';
import { type Content, isKindName, type Items, kindNames, noItems, putItem } from './content.ts';
import { type Formats, rootField } from './format.ts';
import { type Manifest, manifestSchema } from './manifest.ts';
import { FORMAT_VERSION, migrationFrom } from './migrate.ts';
import { allReferences } from './references.ts';
import { refuseCrowded, valuesIn } from './size.ts';
import { contentProblems, mismatch, readItem } from './validate.ts';

/** Validated content with every default filled in. It is plain JSON data; treat it as immutable. */
export type Pack = Content & {
  format: 'setpiece';
  formatVersion: number;
  /** The same for the same content, whatever the pack's `version`. */
  hash: string;
};

export type PackSource = string | Uint8Array | object;

/** Keys that describe a file, and are no part of the content in it. */
export const ENVELOPE = ['$schema', 'format', 'formatVersion', 'hash'];

export const manifestFieldsOf = (kinds: Formats, pack: object): Record<string, unknown> =>
  Object.fromEntries(
    Object.entries(pack).filter(([key]) => !isKindName(kinds, key) && !ENVELOPE.includes(key)),
  );

function textOf(source: PackSource): string {
  if (source instanceof ArrayBuffer) return decodeText(new Uint8Array(source));
  if (typeof source === 'string' || ArrayBuffer.isView(source))
    return decodeText(source as string | Uint8Array);
  // An object takes the same way in as a file, so it meets the same limits and is never changed or shared.
  let text;
  try {
    text = JSON.stringify(source);
  } catch {
    refuse('is not plain JSON data, or is nested too deeply');
  }
  return decodeText(text ?? '');
}

/** Refuses items, by address, that are too many values together. It is quick, so it comes before all other work on them. */
export function refuseOversized(kinds: Formats, items: readonly (readonly [string, unknown])[]): void {
  let values = 0;
  for (const [address, item] of items)
    if ((values += valuesIn(rootField(kinds, address), item)) > LIMITS.values) refuse(TOO_MANY_VALUES);
}

/** Gives a pack's manifest and its items apart. Throws a PackError if it has errors. */
export function openPack(kinds: Formats, source: PackSource): { manifest: Manifest; items: Items } {
  const text = textOf(source);
  refuseCrowded(text);
  const raw = parseJson(text).value;
  if (!isRecord(raw) || raw.format !== 'setpiece') {
    const hint =
      isRecord(raw) && raw.formatVersion
        ? '. If it is one file of a project, use the whole project, as a folder or a zip'
        : '';
    refuse(`is not a Setpiece pack: it has no "format": "setpiece"${hint}`);
  }
  const migrate = migrationFrom(raw.formatVersion);

  const found: Problem[] = [];
  const entries = kindNames(kinds).flatMap((kind) => {
    const byId = raw[kind] ?? {};
    if (isRecord(byId)) return Object.entries(byId).map(([id, item]) => [`${kind}/${id}`, item] as const);
    found.push(errorAt(MANIFEST, kind, mismatch(undefined, byId)));
    return [];
  });
  if (entries.length > LIMITS.items) refuse(TOO_MANY_ITEMS);
  refuseOversized(kinds, entries);

  const read = (address: string, rawItem: unknown) => {
    const { item, problems } = readItem(kinds, address, rawItem, migrate);
    for (const problem of problems) found.push(problem);
    return item;
  };
  const manifest = (read(MANIFEST, manifestFieldsOf(kinds, raw)) ?? manifestSchema.parse({})) as Manifest;
  const items = noItems(kinds);
  for (const [address, rawItem] of entries) {
    const item = read(address, rawItem);
    if (item) putItem(items, address, item);
  }

  const content = { ...manifest, ...items };
  const problems = contentProblems(kinds, manifest, content, found, allReferences(kinds, content));
  if (problems.some(isError)) throw new PackError(problems);
  return { manifest, items };
}

export const sealed = (kinds: Formats, content: Content): Pack => ({
  ...content,
  format: 'setpiece',
  formatVersion: FORMAT_VERSION,
  hash: contentHash(kinds, content),
});

export function readPack(kinds: Formats, source: PackSource): Pack {
  const { manifest, items } = openPack(kinds, source);
  return sealed(kinds, { ...manifest, ...items });
}
