// The parts of a pattern's paths that a drag has changed, and the rest, which need not be drawn again meanwhile.

import type { PathScene } from './tools/scene.ts';

/** The points of a lane from one index, up to but not including another. */
export interface Stretch {
  lane: number;
  from: number;
  to: number;
}

/** `still` is in the older scene, and `changed` in the newer. They share the points at which they meet. */
export function splitByChange(older: PathScene, newer: PathScene): { still: Stretch[]; changed: Stretch[] } {
  const [still, changed]: [Stretch[], Stretch[]] = [[], []];
  newer.paths.forEach((path, lane) => {
    const old = older.paths[lane] ?? [];
    const most = Math.min(old.length, path.length);
    let [first, last] = [0, 0];
    while (first < most && old[first] === path[first]) first++;
    while (first + last < most && old.at(-1 - last) === path.at(-1 - last)) last++;
    if (first > 0) still.push({ lane, from: 0, to: first });
    if (last > 0) still.push({ lane, from: old.length - last, to: old.length });
    if (first < path.length)
      changed.push({ lane, from: Math.max(0, first - 1), to: path.length - Math.max(0, last - 1) });
  });
  return { still, changed };
}
