import type { Manifest } from '../../content/kinds/manifest.ts';
import { type Address, MANIFEST, own, splitAddress } from '../../content/pack/address.ts';
import { itemAt } from '../../content/pack/items.ts';
import { withValueAt } from '../../content/pack/path.ts';
import type { Project } from '../../content/pack/project.ts';
import { isSame } from '../../content/pack/same.ts';

/** One whole item, replaced. `undefined` on one side means that it is created, or deleted. */
export interface Change {
  address: Address;
  before: object | undefined;
  after: object | undefined;
}

/** What should stand at each address. */
export type Edits = Record<Address, object | undefined>;

const KEPT = 'file:';

/** A file that could not be read has an address too, so that mending or removing it can be undone. */
export const keptAddress = (path: string): Address => KEPT + path;

export const isItemAddress = (address: Address): boolean => !address.startsWith(KEPT);

export function valueIn(project: Project, address: Address): object | undefined {
  if (address === MANIFEST) return project.manifest;
  return isItemAddress(address)
    ? itemAt(project.items, address)
    : own(project.kept, address.slice(KEPT.length));
}

function withValue(project: Project, address: Address, value: object | undefined): Project {
  if (address === MANIFEST) return { ...project, manifest: value as Manifest };
  const { kind, id } = splitAddress(address);
  return withValueAt(
    project,
    isItemAddress(address) ? ['items', kind, id] : ['kept', address.slice(KEPT.length)],
    value,
  );
}

export const applyChanges = (project: Project, changes: readonly Change[]): Project =>
  changes.reduce((next, { address, after }) => withValue(next, address, after), project);

export const inverted = (changes: readonly Change[]): Change[] =>
  changes.map(({ address, before, after }) => ({ address, before: after, after: before })).reverse();

export const changesFor = (project: Project, edits: Edits): Change[] =>
  Object.entries(edits)
    .map(([address, after]) => ({ address, before: valueIn(project, address), after }))
    .filter(({ before, after }) => !isSame(before, after));
