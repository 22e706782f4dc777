import { TICKS_PER_SECOND } from '../../content/math/time.ts';

/** After a longer gap than this the game goes on from where it was, rather than racing to catch up. */
const LONGEST_FRAME_MS = 100;

/** Turns frames of any length into fixed ticks. */
export function createStepper(step: () => void) {
  let owed = 0;
  return {
    /** Runs the ticks that are due, and gives how far the frame lies toward the next one. */
    advance(elapsedMs: number): number {
      owed += (Math.min(Math.max(elapsedMs, 0), LONGEST_FRAME_MS) * TICKS_PER_SECOND) / 1000;
      // The margin keeps a frame of exactly one tick from being rounded into none, and the next into two.
      for (; owed > 1 - 1e-6; owed--) step();
      return Math.max(owed, 0);
    },
  };
}
