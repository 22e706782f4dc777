import { groupBy } from 'es-toolkit';
import { type Address, MANIFEST } from '../data/address.ts';
import { counted } from '../data/words.ts';
import { compareReleases } from '../pack/merge.ts';
import type { Bump } from '../project/describer.ts';
import { listed } from './words.ts';

export interface Difference {
  /** Its address in the newer content; for one that is removed, in the older. */
  item: Address;
  /** An `effect` is what edits come to in play. They may have been made in an item that this one uses. */
  type: 'added' | 'removed' | 'renamed' | 'changed' | 'effect';
  /** The field, as in a problem. Empty for the item as a whole. */
  path: string;
  text: string;
  bump: Bump;
  /** The address that a renamed item had. */
  from?: Address;
}

/** Changes by item, in their order. */
export const byItem = (changes: readonly Difference[]): [Address, Difference[]][] =>
  Object.entries(groupBy(changes, ({ item }) => item));

export interface Proposal {
  /** The versions that the two sides have. */
  from: string;
  to: string;
  proposed: string;
  bump: Bump | 'none';
  reason: string;
  /** Whether `to` is already the proposed version, or a later one. */
  isEnough: boolean;
}

const BUMPS: readonly Bump[] = ['major', 'minor', 'patch'];

/** Before 1.0.0, a break raises the second number and all else the third. */
export function nextVersion(version: string, bump: Bump): string {
  const numbers = version.split(/[.+-]/, 3).map(BigInt);
  const place = Math.min(2, BUMPS.indexOf(bump) + (numbers[0] === 0n ? 1 : 0));
  // A pre-release such as 2.0.0-beta has made its step already.
  const hasStepped = /^[\d.]+-/.test(version) && numbers.slice(place + 1).every((number) => number === 0n);
  return numbers
    .map((number, at) => (at > place ? 0n : at === place && !hasStepped ? number + 1n : number))
    .join('.');
}

function reasonFor(bump: Bump, changes: Difference[]): string {
  if (bump === 'patch') return 'only tuning, with the same ids';
  const ids = (['removed', 'renamed', 'added'] as const).flatMap((type) => {
    const { length } = changes.filter((change) => change.type === type);
    return length > 0 ? `${counted(length, 'id')} ${type}` : [];
  });
  const declared = changes
    .filter(({ item }) => item === MANIFEST)
    .map(({ text }) => text.charAt(0).toLowerCase() + text.slice(1));
  return `${listed([...ids, ...declared])}${bump === 'major' ? ', which can break a game' : ''}`;
}

export function proposeVersion(from: string, to: string, changes: readonly Difference[]): Proposal {
  const bump = BUMPS.find((each) => changes.some((change) => change.bump === each));
  if (!bump)
    return { from, to, proposed: from, bump: 'none', reason: 'the content is the same', isEnough: true };
  const proposed = nextVersion(from, bump);
  const early =
    bump !== 'patch' && from.startsWith('0.')
      ? `; before 1.0.0 that raises the ${bump === 'major' ? 'second' : 'third'} number`
      : '';
  const causes = changes.filter((change) => change.bump === bump);
  const reason = reasonFor(bump, causes) + early;
  return { from, to, proposed, bump, reason, isEnough: compareReleases(to, proposed) >= 0 && to !== from };
}
