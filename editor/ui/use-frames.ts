import { useEffect, useEffectEvent } from 'react';

/** Calls back on every frame while `running`, with the seconds since the last one. Time in a hidden tab is left out. */
export function useFrames(running: boolean, onFrame: (elapsedSeconds: number) => void): void {
  const frame = useEffectEvent(onFrame);
  useEffect(() => {
    if (!running) return undefined;
    let lastMs: number | undefined;
    let request = requestAnimationFrame(function next(nowMs) {
      request = requestAnimationFrame(next);
      frame(Math.min(0.1, (nowMs - (lastMs ?? nowMs)) / 1000));
      lastMs = nowMs;
    });
    return () => cancelAnimationFrame(request);
  }, [running]);
}

/** Previews then start paused. */
export const prefersStillness = (): boolean =>
  !!globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches;
