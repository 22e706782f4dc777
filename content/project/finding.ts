import type { Problem } from '../data/problem.ts';
import type { Point } from '../math/vector.ts';

/** A problem as the editor knows it. A design check adds its name, a place on the canvas and perhaps a remedy. */
export interface Finding<Item = object> extends Problem {
  /** The name under which an item mutes it. */
  check?: string;
  /** In pixels of the field that was checked, or in a room's cells. */
  at?: Point;
  fix?: { label: string; apply(): Item };
}

export type Warning<Item> = Omit<Finding<Item>, 'severity' | 'item'> & { check: string };
