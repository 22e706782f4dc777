/** Previews then start paused. */
export const prefersStillness = (): boolean =>
  !!globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches;
