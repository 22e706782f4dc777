import { MANIFEST } from '../data/address.ts';
import { decodeText } from '../data/decode.ts';
import { LIMITS, TOO_MANY_ITEMS, TOO_MANY_VALUES } from '../data/limits.ts';
import { parseJson } from '../data/parse-json.ts';
import { valueAt } from '../data/path.ts';
import { errorAt, isError, PackError, type Problem, refuse } from '../data/problem.ts';
import { isRecord } from '../math/hash.ts';
import { contentHash } from './content-hash.ts';
import { type Content, isKindName, isOwnKind, type Items, kindNames, noItems, putItem } from './content.ts';
import { hasTooManyDefaults } from './declared.ts';
import { type Formats, mediaKinds, rootField } from './format.ts';
import { type Manifest, manifestSchema } from './manifest.ts';
import { FORMAT_VERSION, hasItemIn, migrationFrom, MIGRATIONS } from './migrate.ts';
import { contentFrom, withOwnKinds, withoutOwnKinds } from './own-kinds.ts';
import { allReferences } from './references.ts';
import { withMediaInEach } from './shared-media.ts';
import { mediaOverflow, refuseCrowded, valuesIn } from './size.ts';
import { contentProblems, mismatch, readItem, validateItem } from './validate.ts';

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

/** All of a pack but its items. That includes what lies under `own` and is of no kind that it declares. */
export function manifestFieldsOf(kinds: Formats, pack: object): Record<string, unknown> {
  const builtIn = withoutOwnKinds(kinds);
  return Object.fromEntries(
    Object.entries(pack).flatMap(([key, value]): [string, unknown][] => {
      if (isKindName(builtIn, key) || ENVELOPE.includes(key)) return [];
      if (key !== 'own' || !isRecord(value)) return [[key, value]];
      const unread = Object.entries(value).filter(([kind]) => !isOwnKind(pack, kind));
      return unread.length > 0 ? [[key, Object.fromEntries(unread)]] : [];
    }),
  );
}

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

function parsePack(source: PackSource): Record<string, unknown> {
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
  return raw;
}

/** Gives a pack's manifest and its items apart, and the kinds with its own among them. Throws a PackError if it has errors. */
export function openPack<Known extends Formats>(
  known: Known,
  source: PackSource,
): { kinds: Known; manifest: Manifest; items: Items } {
  const parsed = parsePack(source);
  const migrate = migrationFrom(parsed.formatVersion, MIGRATIONS, hasItemIn(parsed));
  const raw = migrate(parsed, MANIFEST);
  const found: Problem[] = [];
  const entriesOf = (kind: string, byId: unknown, path = kind) => {
    if (isRecord(byId)) return Object.entries(byId).map(([id, item]) => [`${kind}/${id}`, item] as const);
    if (byId !== undefined && byId !== null) found.push(errorAt(MANIFEST, path, mismatch(undefined, byId)));
    return [];
  };
  function readInto(items: Items, kinds: Formats, entries: ReturnType<typeof entriesOf>): void {
    for (const [address, rawItem] of entries) {
      const { item, problems } = readItem(kinds, address, rawItem, migrate);
      for (const problem of problems) found.push(problem);
      if (item) putItem(items, address, item);
    }
  }

  // Declarations come first, since they say how to read the rest.
  const builtIn = withoutOwnKinds(known);
  const head = { ...manifestFieldsOf(builtIn, { ...raw, kinds: {} }), kinds: raw.kinds };
  const declarations = entriesOf('kinds', head.kinds);
  if (declarations.length > LIMITS.ownKinds)
    refuse(`has ${declarations.length} kinds of its own; the limit is ${LIMITS.ownKinds}`, 'kinds');
  refuseOversized(builtIn, declarations);
  const declared = noItems(builtIn);
  readInto(declared, builtIn, declarations);
  const kinds = withOwnKinds(builtIn, declared);

  if (declarations.length > 0) entriesOf('own', raw.own);
  const entries = kindNames(kinds).flatMap((kind) => {
    if (!kinds[kind].isOwn) return kind === 'kinds' ? [] : entriesOf(kind, raw[kind]);
    if (isKindName(builtIn, kind) && entriesOf(kind, raw[kind]).length > 0)
      found.push(
        errorAt(MANIFEST, kind, `has built-in items, but kinds/${kind as string} takes their addresses`),
      );
    return entriesOf(kind, valueAt(raw.own, [kind]), `own.${kind}`);
  });
  if (declarations.length + entries.length > LIMITS.items) refuse(TOO_MANY_ITEMS);
  refuseOversized(kinds, entries);

  const read = validateItem(kinds, MANIFEST, manifestFieldsOf(kinds, { ...head, kinds: declared.kinds }));
  found.push(...read.problems);
  const manifest = (read.item ?? manifestSchema.parse({})) as Manifest;
  const items = { ...noItems(kinds), kinds: declared.kinds };
  readInto(items, kinds, entries);
  Object.assign(items, withMediaInEach(mediaKinds(kinds), items));
  const overflow = mediaOverflow(kinds, items);
  if (overflow.length > 0) throw new PackError(overflow);
  if (hasTooManyDefaults(kinds, manifest, items)) refuse(TOO_MANY_VALUES);

  const references = allReferences(kinds, manifest, items);
  const problems = contentProblems(kinds, manifest, contentFrom(kinds, manifest, items), found, references);
  if (problems.some(isError)) throw new PackError(problems);
  return { kinds, manifest, items };
}

export const sealed = (kinds: Formats, content: Content): Pack => ({
  ...content,
  format: 'setpiece',
  formatVersion: FORMAT_VERSION,
  hash: contentHash(withoutOwnKinds(kinds), content),
});

export function readPack(known: Formats, source: PackSource): Pack {
  const { kinds, manifest, items } = openPack(known, source);
  return sealed(kinds, contentFrom(kinds, manifest, items));
}
