import { type Address, MANIFEST } from '../data/address.ts';
import { LIMITS, TOO_MANY_ITEMS, TOO_MANY_VALUES } from '../data/limits.ts';
import { memoByItem } from '../data/memo.ts';
import { formatPath, type Path } from '../data/path.ts';
import { errorAt, type Problem } from '../data/problem.ts';
import { allDeclarations } from '../fields/declaration.ts';
import type { Fault, ItemsWithMedia, MediaType, WithMedia } from '../fields/fields.ts';
import { idsOf, isKindName, itemAt, type Items, itemsOf, kindNames } from '../pack/content.ts';
import { declarationFaults, takenFaults } from '../pack/declaration-faults.ts';
import { customPartsOf, hasTooManyDefaults } from '../pack/declared.ts';
import { mediaKinds } from '../pack/format.ts';
import type { Pack } from '../pack/load.ts';
import { type CustomField, type Manifest } from '../pack/manifest.ts';
import { contentFrom, itemsIn, withOwnKinds } from '../pack/own-kinds.ts';
import { contentProblems } from '../pack/validate.ts';
import type { Kinds } from './kind.ts';
import { danglingReferences } from './reference-index.ts';

/** A file that is not an item: an image, a sound, one that cannot be read, or a README. It is kept byte for byte. */
export interface KeptFile {
  bytes: Uint8Array;
  problems: Problem[];
  /** For an image or a sound: its bytes as a pack holds them, or why they cannot be used. */
  data?: string;
  fault?: string;
}

/** Content as it is worked on. Every item is well typed, but the whole may have errors. */
export interface Project {
  /** Those that it was opened with, and its own. They are code, so a copy for a worker leaves them out. */
  kinds: Kinds;
  manifest: Manifest;
  items: Items;
  /** By path in the project's folder. */
  kept: Record<string, KeptFile>;
  /** Set by `withBase`. Then `kinds` and `items` have the base's too, and `own` is all that is saved and built. */
  addOn?: { own: Project; base?: Pack; manifest: Manifest; problems: Problem[] };
}

export const ownPart = (project: Project): Project => project.addOn?.own ?? project;

/** The manifest that items go by. An add-on's has the play field and the declarations of its base. */
export const manifestOf = (project: Project): Manifest => (project.addOn ?? project).manifest;

/** Whether an item is in a project only because its base has it. */
export const isLent = ({ addOn, items }: Project, address: Address): boolean =>
  !!addOn && !itemAt(addOn.own.items, address) && !!itemAt(items, address);

const withData = memoByItem((item: WithMedia, key: keyof WithMedia, data: string | undefined) =>
  data ? { ...item, [key]: { ...item[key], data } } : item,
);

/** An item of the `base` has its own data, whatever file of the project has the same name. */
const embedded = memoByItem(
  (byId: ItemsWithMedia, kind: string, key: MediaType, kept: Project['kept'], base?: Pack) =>
    Object.fromEntries(
      Object.entries(byId).map(([id, item]) => [
        id,
        base && item === itemsOf(base, kind)[id]
          ? item
          : withData(item, key, kept[`${kind}/${item[key]?.file}`]?.data),
      ]),
    ),
);

/** Its images and sounds are inside their items, as in a pack. */
export const contentOf = memoByItem(({ kinds, manifest, items, kept, addOn }: Project) =>
  contentFrom(kinds, addOn?.manifest ?? manifest, {
    ...items,
    ...Object.fromEntries(
      mediaKinds(kinds).map(([kind, key]) => [
        kind,
        embedded(items[kind] as ItemsWithMedia, kind, key, kept, addOn?.base),
      ]),
    ),
  }),
);

/** After a change to `items.kinds`: it has just the kinds that it declares, and a place for the items of each. */
export function withDeclaredKinds(project: Project): Project {
  const kinds = withOwnKinds(project.kinds, project.items);
  return kinds === project.kinds ? project : { ...project, kinds, items: itemsIn(kinds, project.items) };
}

export function formatProblems(project: Project): Problem[] {
  const { kinds, items, kept } = project;
  const manifest = manifestOf(project);
  const excess = kindNames(kinds).reduce((sum, kind) => sum + idsOf(items[kind]).length, 0) - LIMITS.items;
  const declared = manifestFaults(kinds, project.manifest).map(({ path, message }) =>
    errorAt(MANIFEST, path, message),
  );
  return contentProblems(
    kinds,
    manifest,
    contentOf(project),
    [
      ...Object.values(kept).flatMap((file) => file.problems),
      ...(project.addOn?.problems ?? []),
      ...declared,
      ...(hasTooManyDefaults(kinds, manifest, items) ? [errorAt(MANIFEST, '', TOO_MANY_VALUES)] : []),
      ...(excess > 0 ? [errorAt(MANIFEST, '', `${TOO_MANY_ITEMS}; delete ${excess} of them`)] : []),
    ],
    danglingReferences({ kinds, manifest, items }),
    kept,
  );
}

/** Whether what a manifest declares makes sense. These faults block a build; a game has no need to check them. */
function manifestFaults(kinds: Kinds, manifest: Manifest): Fault[] {
  const { customFields } = manifest;
  // An add-on may name a kind of its base.
  const noKind = (name: string, others: string[], path: Path) =>
    others.includes(name) || isKindName(kinds, name) || manifest.requires[0]
      ? []
      : [{ path: formatPath(path), message: `must be a kind, or "${others.join('" or "')}"` }];
  return [
    ...takenFaults(
      'customFields',
      customFields.map(({ on, marker, key }) => `${on} ${marker} ${key}`),
    ),
    ...allDeclarations(customFields, ['customFields']).flatMap(({ declaration, path, depth }) => [
      ...(depth > 0 ? [] : noKind((declaration as CustomField).on, customPartsOf(kinds), [...path, 'on'])),
      ...noKind(declaration.kind ?? '', [''], [...path, 'kind']),
    ]),
    // Format 1 let a choice go without options, and a range be empty, for as long as no item set the field.
    ...declarationFaults(customFields, ['customFields']).filter(
      ({ path }) => !/^\w+\[\d+\]\.(min|options)$/.test(path),
    ),
    ...Object.values(kinds).flatMap((kind) => kind.manifestFaults?.(manifest) ?? []),
  ];
}
