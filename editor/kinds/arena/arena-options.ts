import { create } from 'zustand';
import type { Point } from '../../../content/math/vector.ts';
import { prefersStillness } from '../../ui/use-frames.ts';

interface ArenaOptions {
  /** Where the designer has put the target, in the room's pixels. */
  target?: Point | undefined;
  running: boolean;
  /** How the enemy and the target stood when the target was last put down. */
  measured?: { distance: number; lineOfSight: boolean } | undefined;
}

export const useArena = create<ArenaOptions>(() => ({
  running: !prefersStillness(),
}));

export const ARENA_KEYS = { 'The arena': { 'Move the target': 'Arrows' } };
