import { type Address, ID_PATTERN, ID_RULE, MANIFEST, splitAddress } from '../data/address.ts';
import { LIMITS, TOO_MANY_VALUES } from '../data/limits.ts';
import { memoByItem } from '../data/memo.ts';
import { formatPath, type Path, valueAt } from '../data/path.ts';
import { errorAt, type Problem } from '../data/problem.ts';
import { allDeclarations } from '../fields/declaration.ts';
import { type Fault, type Field, fits, type WithMedia } from '../fields/fields.ts';
import { quickReader, UNREAD } from '../fields/quick-read.ts';
import { holds, walkInPlace } from '../fields/walk.ts';
import { isRecord } from '../math/hash.ts';
import { type Content, isKindName, itemsOf, kindNames } from './content.ts';
import { declaredIn } from './declared.ts';
import { fieldAt, formatAt, type Formats, rootField } from './format.ts';
import type { Manifest } from './manifest.ts';
import type { Migration } from './migrate.ts';
import { brokenReferences, type Reference } from './references.ts';
import { mediaOverflow, valuesIn } from './size.ts';

const MOST_PROBLEMS_PER_ITEM = 20;

export function expectation(field: Field | undefined): string {
  switch (field?.type) {
    case 'number':
      return `a ${field.whole ? 'whole ' : ''}number from ${field.min} to ${field.max}`;
    case 'text':
      return field.expected ?? `text of up to ${field.maxLength} characters`;
    case 'flag':
      return 'true or false';
    case 'color':
      return 'a colour such as "#ffc94d"';
    case 'choice':
      return `one of ${field.options.map((option) => `"${option}"`).join(', ')}`;
    case 'reference':
      return field.kind ? `the id of one of the ${field.kind}` : 'an address such as "sprites/star"';
    case 'list':
      if (field.isCurve) return 'a curve: a list of points such as { "x": 0, "y": 1 }';
      return field.min > 0 ? `a list of at least ${field.min}` : 'a list';
    case 'group':
      return field.isDeclared && field.layout === 'pair'
        ? `an object with ${Object.keys(field.fields).join(' and ')}`
        : 'an object';
    default:
      return 'an object';
  }
}

export function mismatch(field: Field | undefined, value: unknown): string {
  if (value === undefined) return `is missing; it must be ${expectation(field)}`;
  const found = typeof value === 'number' ? String(value) : JSON.stringify(value);
  return `must be ${expectation(field)}, not ${found.length > 40 ? `${found.slice(0, 40)}…` : found}`;
}

/** Items that were read the quick way, as given and as read, which have no field that their schema lacks. */
const withKnownFields = new WeakSet<object>();

/** Gives the item with its defaults filled in or, when its fields have the wrong types or ranges, errors. */
export function validateItem(
  kinds: Formats,
  address: Address,
  raw: unknown,
): { item?: object; problems: Problem[] } {
  const idFault = formatAt(kinds, address).idFault?.(splitAddress(address).id);
  if (idFault) return { problems: [errorAt(address, '', idFault)] };
  const problems: Problem[] = [];
  const item = quickReader(formatAt(kinds, address).schema)(raw);
  if (item !== UNREAD) {
    withKnownFields.add(item as object).add(raw as object);
    return { item: item as object, problems };
  }

  // Lengths come first: the schema would look at every entry of an oversized list before refusing it.
  walkInPlace(rootField(kinds, address), raw, (field, value, path) => {
    if (field?.type !== 'list' || !Array.isArray(value) || value.length <= field.max) return true;
    problems.push(
      errorAt(address, formatPath(path), `has ${value.length} entries; the limit is ${field.max}`),
    );
    return false;
  });
  if (problems.length > 0) return { problems };
  // A few bytes can ask for large defaults many times over.
  if (formatAt(kinds, address).isOwn && valuesIn(rootField(kinds, address), raw) > LIMITS.values)
    return { problems: [errorAt(address, '', TOO_MANY_VALUES)] };

  const result = formatAt(kinds, address).schema.safeParse(raw);
  if (result.success) return { item: result.data, problems };
  for (const { path } of result.error.issues.slice(0, MOST_PROBLEMS_PER_ITEM)) {
    const problem = errorAt(
      address,
      formatPath(path),
      mismatch(fieldAt(kinds, address, path), valueAt(raw, path)),
    );
    if (problem.path !== problems.at(-1)?.path) problems.push(problem);
  }
  return { problems };
}

/** Where a declared field's value is not what it asks for. */
export function misfitsIn(root: Field, whole: unknown, start: Path = []): Fault[] {
  const faults: Fault[] = [];
  const check = (field: Field | undefined, value: unknown, path: Path) => {
    if (!field || value === undefined || faults.length >= MOST_PROBLEMS_PER_ITEM) return false;
    const isFine = fits(field, value);
    const turn =
      isFine && field.type === 'list' && field.isCurve
        ? (value as unknown[])
            .map((point) => Number(valueAt(point, ['x'])))
            .findIndex((x, at, all) => x < all[at - 1]!)
        : -1;
    if (!isFine) faults.push({ path: formatPath(path), message: mismatch(field, value) });
    if (turn > 0)
      faults.push({ path: formatPath([...path, turn, 'x']), message: 'must not be below the x before it' });
    return isFine;
  };
  walkInPlace(root, whole, check, start);
  return faults;
}

/** What is wrong within a well-typed item: faults between its fields, declared ones that do not fit, and those that nothing reads. */
export function itemProblems(
  kinds: Formats,
  address: Address,
  item: object,
  declarations: Manifest,
): Problem[] {
  const format = formatAt(kinds, address);
  const declared = [
    ...(format.isOwn ? [{ field: rootField(kinds, address), value: item, path: [] }] : []),
    ...declaredIn(kinds, declarations, address, item, { isSetOnly: true }),
    ...(format.defaults?.(item) ?? []),
  ];
  const problems = [
    ...(format.faults?.(item) ?? []),
    ...(format.faultsAgainst?.(item, kinds) ?? []),
    ...declared.flatMap(({ field, value, path }) => misfitsIn(field, value, path)),
  ].map(({ path, message }) => errorAt(address, path, message));
  if (withKnownFields.has(item)) return problems;
  walkInPlace(rootField(kinds, address), item, (field, _value, path) => {
    if (field) return holds(field, 'group');
    if (problems.length >= MOST_PROBLEMS_PER_ITEM) return false;
    const message = `is not a field that ${format.isOwn ? 'its kind declares' : 'Setpiece knows'}; it is kept as it is`;
    problems.push({ severity: 'warning', item: address, path: formatPath(path), message });
    return false;
  });
  return problems;
}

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

/** By path, why a project's image or sound cannot be used. */
type FileFaults = Record<string, { fault?: string }>;

const cachedItemProblems = memoByItem(
  (item: object, kinds: Formats, kind: string, id: string, manifest: Manifest) =>
    itemProblems(kinds, `${kind}/${id}`, item, manifest),
);

const problemsOfKind = memoByItem(
  (byId: Record<string, object>, kinds: Formats, kind: string, manifest: Manifest, kept: FileFaults) => [
    ...Object.keys(byId).flatMap((id) => {
      const item = byId[id]!;
      const key = formatAt(kinds, kind).media;
      const media = key && (item as WithMedia)[key];
      const problems = cachedItemProblems(item, kinds, kind, id, manifest);
      if (!media || media.data) return problems;
      const fault = kept[`${kind}/${media.file}`]?.fault ?? 'is missing';
      return [...problems, errorAt(`${kind}/${id}`, `${key}.file`, `${media.file} ${fault}`)];
    }),
    ...(formatAt(kinds, kind).faultsAmong?.(byId) ?? []).map(({ id, path, message }) =>
      errorAt(`${kind}/${id}`, path, message),
    ),
  ],
);

/** References of own kinds that lead to no kind. An add-on's may lead to a kind of its base. */
const unknownKindsIn = (kinds: Formats, content: Content): Problem[] =>
  Object.entries(content.requires[0] ? {} : content.kinds).flatMap(([id, { fields }]) =>
    allDeclarations(fields, ['fields']).flatMap(({ declaration: { type, kind }, path }) =>
      type === 'reference' && kind && !isKindName(kinds, kind)
        ? errorAt(`kinds/${id}`, formatPath([...path, 'kind']), `is "${kind}", which is not a kind`)
        : [],
    ),
  );

/** All that the format has to say of well-typed items. `unread` is what was found while reading it, and `references` are those that may be broken. */
export function contentProblems(
  kinds: Formats,
  manifest: Manifest,
  content: Content,
  unread: Problem[],
  references: Reference[],
  kept: FileFaults = {},
): Problem[] {
  return [
    ...unread,
    ...itemProblems(kinds, MANIFEST, manifest, manifest),
    ...kindNames(kinds).flatMap((kind) =>
      problemsOfKind(itemsOf(content, kind), kinds, kind, manifest, kept),
    ),
    ...unknownKindsIn(kinds, content),
    // Only a pack cannot hold them: the project still plays, and exports to other formats.
    ...mediaOverflow(kinds, content).map((problem): Problem => ({ ...problem, severity: 'warning' })),
    ...brokenReferences(kinds, content, references, new Set(unread.map((problem) => problem.item))),
  ];
}
