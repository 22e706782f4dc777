// What the lab's charts share: their width, and round numbers along an axis.
import { useState } from 'react';

/** An element's width, and the ref to give it. */
export function useWidth(): [number, (element: Element | null) => () => void] {
  const [width, setWidth] = useState(0);
  const [ref] = useState(() => (element: Element | null) => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry!.contentRect.width));
    if (element) observer.observe(element);
    return () => observer.disconnect();
  });
  return [width, ref];
}

/** Round values from at or below `low` to at or above `high`, about `wanted` steps apart, and at least two. */
export function marksFor(low: number, high: number, wanted: number): number[] {
  const rough = (high - low) / Math.max(1, wanted) || 1;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough * 0.999) ?? 10);
  const first = Math.floor(low / step + 1e-9);
  const count = Math.max(1, Math.ceil(high / step - 1e-9) - first);
  return Array.from({ length: count + 1 }, (_, index) => Number(((first + index) * step).toPrecision(12)));
}

/** From a value to a place between two pixels, with the marks' ends at those. */
export function placerFor(marks: readonly number[], from: number, to: number): (value: number) => number {
  const [low, high] = [marks[0]!, marks.at(-1)!];
  return (value) => (high > low ? from + ((to - from) * (value - low)) / (high - low) : (from + to) / 2);
}
