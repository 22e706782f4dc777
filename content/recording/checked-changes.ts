// The changes in a recording's file are content too, and are checked as any other is.

import { type Address, MANIFEST, splitAddress } from '../data/address.ts';
import { describeProblem, errorAt, isError, type Problem } from '../data/problem.ts';
import { type Content, isKindName, itemAt, itemsOf } from '../pack/content.ts';
import { withOwnKinds } from '../pack/own-kinds.ts';
import { itemProblems, validateItem } from '../pack/validate.ts';
import { kindAt, type Kinds } from '../project/kind.ts';
import { affectsPlay, type FieldChange, isDeclaration, wholeItem } from './changes.ts';

/** A key that the schema had to fill in. */
function leftOut(filled: unknown, raw: unknown): string | undefined {
  if (typeof filled !== 'object' || filled === null) return undefined;
  for (const [key, value] of Object.entries(filled)) {
    const given = (raw as Record<string, unknown>)[key];
    const missing = value !== undefined && given === undefined ? key : leftOut(value, given);
    if (missing) return missing;
  }
  return undefined;
}

/** A recording's copies of own items, with the defaults of the fields that their kinds have gained since. */
export function withLaterFields(
  known: Kinds,
  content: Content,
  changes: readonly FieldChange[],
): FieldChange[] {
  const kinds = withOwnKinds(known, content);
  const brought = new Set(changes.filter(isDeclaration).map(({ address }) => splitAddress(address).id));
  return changes.map((change) => {
    const { address, path, value } = change;
    const isCopy =
      kindAt(kinds, address).isOwn && path.length === 0 && !brought.has(splitAddress(address).kind);
    return isCopy ? { ...change, value: validateItem(kinds, address, value).item ?? value } : change;
  });
}

function typeErrors(kinds: Kinds, content: Content, address: Address): Problem[] {
  const { value } = wholeItem(content, address);
  if (address !== MANIFEST && value === undefined) return [];
  if (address !== MANIFEST && !isKindName(kinds, splitAddress(address).kind))
    return [errorAt(address, '', 'is of a kind that the content does not have')];
  const { item, problems } = validateItem(kinds, address, address === MANIFEST ? { field: value } : value);
  if (!item) return problems;
  const missing =
    address === MANIFEST ? leftOut({ field: (item as Content).field }, content) : leftOut(item, value);
  return missing ? [errorAt(address, missing, 'is missing')] : [];
}

function otherErrors(kinds: Kinds, content: Content, address: Address): Problem[] {
  const { kind, id } = splitAddress(address);
  const among = kindAt(kinds, kind).faultsAmong?.(itemsOf(content, kind)) ?? [];
  return [
    ...itemProblems(kinds, address, itemAt(content, address)!, content).filter(isError),
    ...among.filter((fault) => fault.id === id).map(({ path, message }) => errorAt(address, path, message)),
  ];
}

/**
 * What is wrong with content that has had these changes. A play-test goes on through errors in items that it does not
 * use, so those need only be well typed.
 */
export function faultAfter(
  known: Kinds,
  content: Content,
  changes: readonly FieldChange[],
  used: () => Set<Address>,
): string | undefined {
  const [misdeclared] = changes
    .filter(isDeclaration)
    .flatMap(({ address }) => typeErrors(known, content, address));
  if (misdeclared) return describeProblem(misdeclared);
  const kinds = withOwnKinds(known, content);
  const changed = [...new Set(changes.map(({ address }) => address))];
  const [mistyped] = changed.flatMap((address) => typeErrors(kinds, content, address));
  if (mistyped) return describeProblem(mistyped);
  const items = [...used()].filter((address) => address !== MANIFEST && affectsPlay(kinds, address));
  const missing = items.find((address) => !itemAt(content, address));
  if (missing) return `the content has no ${missing}`;
  const [error] = changed
    .filter((address) => items.includes(address))
    .flatMap((address) => otherErrors(kinds, content, address));
  return error && describeProblem(error);
}
