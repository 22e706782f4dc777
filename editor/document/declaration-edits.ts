// Declaring, renaming and removing custom fields, with the values that items hold for them.

import { MANIFEST } from '../../content/data/address.ts';
import { type Path, valueAt, withValueAt } from '../../content/data/path.ts';
import { allItems } from '../../content/pack/content.ts';
import { declaredIn } from '../../content/pack/declared.ts';
import type { CustomField } from '../../content/pack/manifest.ts';
import type { Project } from '../../content/project/project.ts';
import type { Edits } from './change.ts';

/** Where items hold a value for a field. */
export const valuesOf = ({ kinds, manifest, items }: Project, field: CustomField | undefined) =>
  allItems(kinds, items).flatMap(([address, item]) =>
    declaredIn(kinds, manifest, address, item)
      .filter(({ declaration, value }) => field && declaration === field && value !== undefined)
      .map(({ path, value }) => ({ address, item, path, value })),
  );

/** Also removes the `custom` that this leaves empty. */
export function withoutCustom(item: object, path: Path): object {
  const next = withValueAt(item, path, undefined);
  const holder = path.slice(0, -1);
  return Object.keys(valueAt(next, holder)!).length > 0 ? next : withValueAt(next, holder, undefined);
}

/** Puts a field at a place in the list, or removes the one there. Values follow a new key, and go with their field. */
export function declareField(project: Project, index: number, field: CustomField | undefined): Edits {
  const old = project.manifest.customFields[index];
  const edits: Edits = { [MANIFEST]: withValueAt(project.manifest, ['customFields', index], field) };
  for (const { address, item, path, value } of valuesOf(project, old)) {
    const without = withoutCustom(edits[address] ?? item, path);
    // A single value becomes a list of one, and a list of one a single value.
    const isOne = Array.isArray(value) && value.length === 1;
    const shaped =
      field?.isList === old!.isList ? value : field?.isList ? [value] : isOne ? (value[0] as unknown) : value;
    edits[address] = field ? withValueAt(without, [...path.slice(0, -1), field.key], shaped) : without;
  }
  return edits;
}
