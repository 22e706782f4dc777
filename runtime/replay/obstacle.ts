import { type Address, MANIFEST } from '../../content/data/address.ts';
import { describeProblem, isError } from '../../content/data/problem.ts';
import { itemAt } from '../../content/pack/content.ts';
import { findProblems } from '../../content/project/checks.ts';
import { contentOf, type Project } from '../../content/project/project.ts';
import { obstacleFor } from '../games/modes.ts';
import { addressesReadBy } from './reads.ts';

/** Why an address cannot be played as the project is now. Errors in items that it does not use do not matter. */
export function obstacleIn(project: Project, address: Address, seed: number): string | undefined {
  if (!itemAt(project.items, address)) return `${address} no longer exists`;
  const errors = findProblems(project).filter(isError);
  const used =
    errors.length > 0 || project.manifest.requires.length > 0
      ? new Set(addressesReadBy(contentOf(project), address))
      : undefined;
  const error = errors.find(({ item }) => item === MANIFEST || used?.has(item));
  if (error) return describeProblem(error);
  const outside = [...(used ?? [])].find((each) => !itemAt(project.items, each));
  if (outside && project.manifest.requires[0]) return `It uses ${outside}, which is not in this add-on.`;
  return obstacleFor(contentOf(project), address, seed);
}
