import { type Address, MANIFEST } from '../../content/data/address.ts';
import { describeProblem } from '../../content/data/problem.ts';
import { allItems, type Content, itemAt } from '../../content/pack/content.ts';
import { withOwnKinds } from '../../content/pack/own-kinds.ts';
import { addressesUsedBy } from '../../content/pack/references.ts';
import { findErrors } from '../../content/project/checks.ts';
import { contentOf, type Project } from '../../content/project/project.ts';
import { withoutArt } from '../../content/recording/changes.ts';
import { type Catalogue, gameFor, obstacleFor } from '../core/catalogue.ts';

/** All that playing an address reads, whether those items exist or not. */
export function addressesReadBy({ kinds, games }: Catalogue, content: Content, play: Address): Address[] {
  const game = gameFor(games, play);
  const usedBy = (address: Address) => [...addressesUsedBy(kinds, content, address)];
  const others = game?.code
    ? allItems(withOwnKinds(kinds, content), content).map(([address]) => address)
    : (game?.alsoReads(content, play) ?? []).flatMap(usedBy);
  return [...new Set([...usedBy(play), ...others])];
}

/** A worker is sent a copy, so it gets no art unless the game may read that. */
export const contentToSend = ({ kinds, games }: Catalogue, content: Content): Content =>
  games.some(({ code }) => code) ? content : withoutArt(kinds, content);

/** Every item that bears on a run: those that it reads, the manifest, and those that lend it their settings. */
export const itemsBehind = (catalogue: Catalogue, content: Content, play: Address): Set<Address> =>
  new Set([
    MANIFEST,
    ...addressesReadBy(catalogue, content, play),
    ...(gameFor(catalogue.games, play)?.hosts?.(content, play) ?? []),
  ]);

/** Why an address cannot be played as the project is now. Errors in items that it does not use do not matter. */
export function obstacleIn(
  catalogue: Catalogue,
  project: Project,
  address: Address,
  seed: number,
): string | undefined {
  if (!itemAt(project.items, address)) return `${address} no longer exists`;
  const errors = findErrors(project);
  const used =
    errors.length > 0 || project.manifest.requires.length > 0
      ? new Set(addressesReadBy(catalogue, contentOf(project), address))
      : undefined;
  const error = errors.find(({ item }) => item === MANIFEST || used?.has(item));
  if (error) return describeProblem(error);
  const outside = [...(used ?? [])].find((each) => !itemAt(project.items, each));
  if (outside && project.manifest.requires[0])
    return `It uses ${outside}, which is not in this add-on. Load its base pack in the project’s settings.`;
  return obstacleFor(catalogue.games, contentOf(project), address, seed);
}
