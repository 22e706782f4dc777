import type { Path } from '../../content/data/path.ts';
import type { Branch } from '../core/copy-state.ts';

export const isBranch = (value: unknown): value is Branch => typeof value === 'object' && value !== null;

/** Visits each object and list of a state once. `path` is reused, so copy it to keep it. */
export function walkState(state: object, visit: (branch: Branch, path: Path) => void): void {
  const path: (string | number)[] = [];
  const met = new Set<object>();
  function enter(key: string | number, value: unknown): void {
    if (!isBranch(value) || met.has(value)) return;
    path.push(key);
    walk(value);
    path.pop();
  }
  function walk(branch: Branch): void {
    met.add(branch);
    visit(branch, path);
    if (Array.isArray(branch))
      for (let index = 0; index < branch.length; index++) enter(index, branch.at(index));
    else if (!ArrayBuffer.isView(branch)) for (const key in branch) enter(key, branch[key]);
  }
  walk(state as Branch);
}
