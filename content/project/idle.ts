// Why a field has no effect at present.

import { type Address, splitAddress } from '../data/address.ts';
import type { Path } from '../data/path.ts';
import { itemAt } from '../pack/content.ts';
import { type Around, kindAt } from './kind.ts';
import { contentOf, type Project } from './project.ts';
import { referencesTo } from './reference-index.ts';

/**
 * In words that follow "No effect". Only the project's game knows that of a custom field. Reasons that lie in other
 * items follow the built-in games' rules, so they are left out for a project that `hasOwnGame`.
 */
export function whyIdle(
  project: Project,
  address: Address,
  path: Path,
  hasOwnGame = false,
): string | undefined {
  const item = path.includes('custom') ? undefined : itemAt(project.items, address);
  if (!item) return undefined;
  const kind = kindAt(project.kinds, address);
  const reason = kind.whyIdle?.(item, path);
  if (reason || hasOwnGame || !kind.whyUnread) return reason || undefined;

  const usesOf = (used = address) =>
    [
      ...referencesTo(project, used),
      ...(kindAt(project.kinds, used).otherUses?.find(project.items, splitAddress(used).id) ?? []),
    ].filter(({ from }) => from !== used && !from.startsWith('languages/'));
  const around: Around = {
    id: splitAddress(address).id,
    content: contentOf(project),
    usesOf,
    isOnlyUsedBy(kinds, used) {
      const uses = usesOf(used);
      const isOfThem = (from: Address) => kinds.includes(splitAddress(from).kind);
      return uses.length > 0 && uses.every((use) => isOfThem(use.from) && !use.path.includes('custom'));
    },
  };
  return kind.whyUnread(item, path, around) || undefined;
}
