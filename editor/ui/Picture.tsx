import { useLayoutEffect, useRef } from 'react';
import type { Size } from '../../content/math/vector.ts';

interface PictureProps extends Size {
  /** Runs on a cleared canvas, whenever it is a new function. */
  draw: (context: CanvasRenderingContext2D) => void;
}

/** A still drawing, which the page scales to fit its place. */
export function Picture({ width, height, draw }: PictureProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const context = canvas.current!.getContext('2d')!;
    context.reset();
    draw(context);
  }, [draw, width, height]);
  return <canvas ref={canvas} className="picture" width={width} height={height} aria-hidden />;
}
