// A project as files: `setpiece.json` and `kind/id.json`.

import { type Address, ID_PATTERN, MANIFEST, splitAddress } from '../data/address.ts';
import { decodeText, textIn } from '../data/decode.ts';
import { LIMITS, TOO_MANY_ITEMS, TOO_MANY_VALUES } from '../data/limits.ts';
import { memoByItem } from '../data/memo.ts';
import { parseJson } from '../data/parse-json.ts';
import { errorAt, inFile, PackError, type Problem, problemsOf, refuse, warningIn } from '../data/problem.ts';
import { canonicalJson, withLeadingKeys } from '../fields/canonical.ts';
import { byKey, isRecord } from '../math/hash.ts';
import { allItems, isKindName, noItems, putItem } from '../pack/content.ts';
import { rootField } from '../pack/format.ts';
import { ENVELOPE } from '../pack/load.ts';
import { type Manifest, manifestSchema } from '../pack/manifest.ts';
import { FORMAT_VERSION, type HasItem, migrationFrom, MIGRATIONS } from '../pack/migrate.ts';
import { withOwnKinds, withoutOwnKinds } from '../pack/own-kinds.ts';
import { refuseCrowded, valuesIn } from '../pack/size.ts';
import { mismatch, readItem } from '../pack/validate.ts';
import { keptFile } from './kept-files.ts';
import type { Kinds } from './kind.ts';
import { ownPart, type Project } from './project.ts';

/** Bytes by path, with `/` between folders. */
export type Files = Map<string, Uint8Array>;

export const MANIFEST_FILE = 'setpiece.json';

export const fileOf = (address: Address): string =>
  address === MANIFEST ? MANIFEST_FILE : `${address}.json`;

/** Holds what Setpiece writes beside the content, and can write again. */
export const OWN_FOLDER = '.setpiece';

export const schemaFileOf = (kind: string): string => `${OWN_FOLDER}/schema/${kind}.schema.json`;

/** Holds the project's pinned recordings. */
export const PINS_FOLDER = 'recordings';

/** Holds an add-on's copies of the packs that it requires. */
export const BASES_FOLDER = 'base-packs';

/** Holds the declarations of the project's own kinds. */
export const KINDS_FOLDER = 'kinds';

/** A folder whose files belong to the project. */
export const isContentFolder = (kinds: Kinds, name: string): boolean =>
  isKindName(kinds, name.toLowerCase()) || name === PINS_FOLDER || name === BASES_FOLDER;

const BARE_DECLARATION = { name: '', fields: [] };

/**
 * Tells which folders hold items, from the names of the files in `kinds/` alone. So those of a kind whose declaration
 * cannot be read just now are still looked after. It is not for reading them.
 */
export function kindsByFileNames(known: Kinds, paths: readonly string[]): Kinds {
  const names = paths
    .flatMap((path) => /^kinds\/(.+)\.json$/.exec(path)?.[1] ?? [])
    .filter((name) => ID_PATTERN.test(name) && !known.kinds.idFault?.(name));
  return withOwnKinds(known, { kinds: Object.fromEntries(names.map((name) => [name, BARE_DECLARATION])) });
}

/** The address that a file would hold; none for a file that is no part of the content, such as a README. */
export function addressOf(kinds: Kinds, path: string): Address | undefined {
  if (path === MANIFEST_FILE) return MANIFEST;
  const [, kind = '', id] = /^([^/]+)\/([^.].*)\.json$/i.exec(path) ?? [];
  return isKindName(kinds, kind.toLowerCase()) ? `${kind.toLowerCase()}/${id}` : undefined;
}

export const isDeclarationFile = (path: string): boolean => /^kinds\/[^.].*\.json$/i.test(path);

/**
 * A project that is past the limit on items, as a merge can leave it, still opens so that some can be deleted. Only one
 * that is far past it is refused. Images, sounds and recordings are not items.
 */
export function refuseFarTooMany(kinds: Kinds, paths: string[]): void {
  const count = paths.filter((each) => addressOf(kinds, each)).length - 1;
  if (count > 2 * LIMITS.items)
    refuse(`${TOO_MANY_ITEMS}, and too many to open; move ${count - LIMITS.items} of their files out of it`);
}

/** The file that each item was read from. While an item is not edited, it is written back as those bytes. */
const sources = new WeakMap<object, { bytes: Uint8Array; hasComments: boolean }>();

export const hasComments = (item: object): boolean => sources.get(item)?.hasComments ?? false;

/** An item with only what its file says, so without the defaults that the file leaves out. */
export const asWritten = memoByItem((item: object): Record<string, unknown> => {
  const bytes = sources.get(item)?.bytes;
  const written = bytes ? parseJson(decodeText(bytes)).value : item;
  const { $schema: _schema, formatVersion: _version, ...fields } = written as Record<string, unknown>;
  return fields;
});

export function readItemFile(
  kinds: Kinds,
  path: string,
  address: Address,
  bytes: Uint8Array,
  hasItem?: HasItem,
): { item?: object; problems: Problem[] } {
  try {
    if (path !== fileOf(address)) refuse(`must be named ${fileOf(address)}, in lower case`);
    const text = decodeText(bytes);
    refuseCrowded(text);
    const parsed = parseJson(text);
    // Before format 2, a game could keep files of its own there.
    const { fields: declared, formatVersion = 1 } = { ...(parsed.value as Record<string, unknown>) };
    if (address.startsWith(`${KINDS_FOLDER}/`) && !declared && formatVersion === 1)
      return { problems: [warningIn(path, 'is left out of the pack, because it declares no "fields"')] };
    if (!isRecord(parsed.value)) refuse(mismatch(undefined, parsed.value));
    const migrate = migrationFrom(parsed.value.formatVersion, MIGRATIONS, hasItem);
    const envelope = address === MANIFEST ? ENVELOPE : ['$schema', 'formatVersion'];
    const fields = Object.entries(parsed.value).filter(([key]) => !envelope.includes(key));
    const raw = migrate(Object.fromEntries(fields), splitAddress(address).kind);
    const misplaced =
      address === MANIFEST && Object.keys(raw).find((key) => isKindName(withoutOwnKinds(kinds), key));
    if (misplaced) refuse(`belongs in a pack; in a project, each item is a file in ${misplaced}/`, misplaced);

    const { item, problems } = readItem(kinds, address, raw, (migrated) => migrated);
    if (item) sources.set(item, { bytes, hasComments: parsed.hasComments });
    return { item, problems: inFile(path, problems) };
  } catch (thrown) {
    return { problems: problemsOf(thrown).map((problem) => ({ ...problem, item: address, file: path })) };
  }
}

/** The kinds with those that some files declare among them, and what came of reading each such file. */
export function readDeclarations(known: Kinds, files: Files) {
  const declared = noItems(known);
  const readings = new Map<string, ReturnType<typeof readItemFile>>();
  for (const [path, bytes] of [...files].filter(([each]) => isDeclarationFile(each)).sort(byKey)) {
    const address = addressOf(known, path)!;
    const reading = readItemFile(known, path, address, bytes);
    readings.set(path, reading);
    if (reading.item) putItem(declared, address, reading.item);
  }
  return { kinds: withOwnKinds(known, declared), declared, readings };
}

/** Opens all that can be read and keeps the rest untouched. Throws only when this is no project it may open. */
export function readProject(known: Kinds, files: Files): Project {
  const paths = [...files.keys()];
  if (!files.has(MANIFEST_FILE)) refuse(`is not a Setpiece project: it has no ${MANIFEST_FILE}`);
  refuseFarTooMany(kindsByFileNames(known, paths), paths);
  // Declarations come first, since they say how to read the rest.
  const { kinds, declared, readings } = readDeclarations(known, files);
  const foreign = new Map(
    unknownKindProblems(kinds, paths, (path) => files.get(path)).map((problem) => [problem.file, [problem]]),
  );

  const items = { ...noItems(kinds), kinds: declared.kinds };
  const project: Project = { kinds, manifest: manifestSchema.parse({}), items, kept: {} };
  let values = 0;
  for (const [path, bytes] of [...files].sort(byKey)) {
    const address = addressOf(kinds, path);
    if (address && address !== MANIFEST && values > LIMITS.values) {
      const problem = errorAt(address, '', `is not read, because the project ${TOO_MANY_VALUES}`);
      project.kept[path] = keptFile(kinds, path, bytes, inFile(path, [problem]));
      continue;
    }
    const { item, problems } = address
      ? (readings.get(path) ?? readItemFile(kinds, path, address, bytes, (other) => files.has(fileOf(other))))
      : { problems: foreign.get(path) ?? strayFileProblems(kinds, path) };
    if (address === MANIFEST && problems.some((problem) => problem.path === 'formatVersion')) {
      throw new PackError(problems);
    }
    if (item) values += valuesIn(undefined, item);
    if (!address || !item) project.kept[path] = keptFile(kinds, path, bytes, problems);
    else if (address === MANIFEST) project.manifest = item as Manifest;
    else putItem(project.items, address, item);
  }
  return project;
}

/** A file among the items that is not one, such as `spiral.json.txt`, is probably meant to be. */
function strayFileProblems(kinds: Kinds, path: string): Problem[] {
  const [folder = '', name = '', nested] = path.split('/');
  if (!isKindName(kinds, folder) || name.startsWith('.') || !/\.json/i.test(path)) return [];
  const reason = nested ? `it is not directly in ${folder}/` : 'its name does not end in .json';
  return [warningIn(path, `is not read, because ${reason}`)];
}

/** Where a game's code and its tools keep JSON of their own. */
const CODE_FOLDER =
  /^(assets|build|config|data|dist|lib|locales|maps|node_modules|out|public|src|static|tests?)$/;

/** So many bytes at the start of a file tell what it is. */
export const HEAD_BYTES = 4096;

/**
 * Files such as `quests/a.json`, which look like items of a kind that does not exist. A project may share its folder with
 * a game, so a file counts only if it states a `formatVersion`, or if its folder is laid out just as a kind's is.
 */
export function unknownKindProblems(
  kinds: Kinds,
  paths: string[],
  headOf: (path: string) => Uint8Array | undefined,
): Problem[] {
  const files = paths
    .map((path) => ({ path, parts: path.split('/') }))
    .filter(({ parts }) => parts.length > 1 && !isContentFolder(kinds, parts[0]!))
    .filter(({ parts }) => !parts.some((part) => part.startsWith('.')));
  const isLikeItem = ([, name = '', nested]: string[]) =>
    !nested && name.endsWith('.json') && ID_PATTERN.test(name.slice(0, -'.json'.length));
  const declarations = new Set(paths.filter(isDeclarationFile));
  const mixed = new Set(files.filter(({ parts }) => !isLikeItem(parts)).map(({ parts }) => parts[0]));
  return files.flatMap(({ path, parts }): Problem[] => {
    const [folder = '', name = '', nested] = parts;
    if (nested || !/\.json$/i.test(name)) return [];
    const head = textIn(headOf(path)?.subarray(0, HEAD_BYTES) ?? new Uint8Array());
    const isOutput = /"format"\s*:\s*"setpiece/.test(head) || name === MANIFEST_FILE;
    const isItem = /"formatVersion"\s*:/.test(head) || !(mixed.has(folder) || CODE_FOLDER.test(folder));
    if (isOutput || !isItem) return [];
    const declaration = fileOf(`${KINDS_FOLDER}/${folder}`);
    const reason = declarations.has(declaration)
      ? `${declaration} cannot be read`
      : `"${folder}" is not a kind that Setpiece knows, and there is no ${declaration} to declare it`;
    return [warningIn(path, `is left out of the pack, because ${reason}`)];
  });
}

export function itemBytes(kinds: Kinds, address: Address, item: object): Uint8Array {
  const layout = withLeadingKeys(['$schema', 'formatVersion'], rootField(kinds, address));
  const $schema = `${address === MANIFEST ? '.' : '..'}/${schemaFileOf(splitAddress(address).kind)}`;
  return (
    sources.get(item)?.bytes ??
    new TextEncoder().encode(canonicalJson({ ...item, $schema, formatVersion: FORMAT_VERSION }, layout))
  );
}

/** Each file of a project with the object behind it, whose identity tells whether the file has changed. */
export function fileSources(project: Project): Map<string, { source: object; bytes(): Uint8Array }> {
  const { kinds, manifest, items, kept } = ownPart(project);
  const entries: [Address, object][] = [[MANIFEST, manifest], ...allItems(kinds, items)];
  return new Map([
    ...entries.map(
      ([address, source]) =>
        [fileOf(address), { source, bytes: () => itemBytes(kinds, address, source) }] as const,
    ),
    // Last, so that a manifest that cannot be read wins over the one that stands in for it.
    ...Object.entries(kept).map(([path, source]) => [path, { source, bytes: () => source.bytes }] as const),
  ]);
}

export const projectFiles = (project: Project): Files =>
  new Map([...fileSources(project)].map(([path, file]) => [path, file.bytes()]));
