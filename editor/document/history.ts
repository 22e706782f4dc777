// Which steps can still be undone or redone once the project has been changed from outside.

import { type Address, MANIFEST, splitAddress } from '../../content/data/address.ts';
import { isSame, valueAt } from '../../content/data/path.ts';
import type { Manifest } from '../../content/pack/manifest.ts';
import { referencesIn } from '../../content/pack/references.ts';
import { fileOf } from '../../content/project/folder.ts';
import { kindAt, type Kinds } from '../../content/project/kind.ts';
import type { Project } from '../../content/project/project.ts';
import { type Change, inverted, isItemAddress, keptAddress } from './change.ts';
import { filesNeededBy } from './media-edits.ts';

/** What items rely on each other for: a file that is there, a tile's symbol, or the manifest's declarations. */
type Tie = string;

const DECLARATIONS: Tie = 'declarations';

/** An item and an unreadable file of the same name are one file, on some disks whatever their case. */
const fileTie = (address: Address): Tie =>
  (isItemAddress(address) ? keptAddress(fileOf(address)) : address).toLowerCase();

/** The items of an own kind rely on its declaration as it stands. */
const declarationTie = (kind: string): Tie => `declaration of ${kind}`;

const givenBy = (kinds: Kinds, address: Address, value: object | undefined): Tie[] =>
  value ? [fileTie(address), kindAt(kinds, address).otherUses?.keyOf(value) ?? []].flat() : [];

function neededBy(kinds: Kinds, { address, after }: Change, { customFields }: Manifest): Tie[] {
  if (!after || address === MANIFEST || !isItemAddress(address)) return [];
  const used = referencesIn(after, kinds, address, customFields).map(({ to }) => to);
  return [
    DECLARATIONS,
    declarationTie(splitAddress(address).kind),
    ...[...used, ...filesNeededBy(kinds, address, after)].map(fileTie),
    ...Object.values(kinds).flatMap(({ otherUses }) => otherUses?.keysIn(address, after) ?? []),
  ];
}

function takenBy(kinds: Kinds, { address, before, after }: Change): Tie[] {
  const declared = (value: object | undefined) => {
    const { customFields, customStats, requires } = value as Manifest;
    return [customFields, customStats, requires];
  };
  if (address === MANIFEST) return isSame(declared(before), declared(after)) ? [] : [DECLARATIONS];
  const { kind, id } = splitAddress(address);
  const fieldsOf = (declaration: object | undefined) => valueAt(declaration, ['fields']);
  if (kind === 'kinds') return isSame(fieldsOf(before), fieldsOf(after)) ? [] : [declarationTie(id)];
  const kept = givenBy(kinds, address, after);
  return givenBy(kinds, address, before).filter((tie) => !kept.includes(tie));
}

/**
 * The steps, in the order in which they would be taken, that do not clash with changes that must stand. `changesOf`
 * gives what taking one does. A step that is dropped is never taken, so the steps beyond it must not clash with that
 * either: this is what keeps half of a rename from being undone.
 */
export function stepsClearOf<Step>(
  standing: readonly Change[],
  steps: readonly Step[],
  changesOf: (step: Step) => readonly Change[],
  { kinds, manifest }: Project,
): Step[] {
  if (steps.length === 0) return [];
  const [claimed, needed, taken] = [new Set<Tie>(), new Set<Tie>(), new Set<Tie>()];
  const claimsOf = ({ address, after }: Change) => [fileTie(address), ...givenBy(kinds, address, after)];
  function stand(change: Change): void {
    for (const tie of claimsOf(change)) claimed.add(tie);
    for (const tie of neededBy(kinds, change, manifest)) needed.add(tie);
    for (const tie of takenBy(kinds, change)) taken.add(tie);
  }
  const clashes = (change: Change): boolean =>
    claimsOf(change).some((tie) => claimed.has(tie)) ||
    takenBy(kinds, change).some((tie) => needed.has(tie)) ||
    (taken.size > 0 && neededBy(kinds, change, manifest).some((tie) => taken.has(tie)));

  standing.forEach(stand);
  return steps.filter((step) => {
    const changes = changesOf(step);
    if (!changes.some(clashes)) return true;
    inverted(changes).forEach(stand);
    return false;
  });
}
