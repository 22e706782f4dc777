import { useLayoutEffect, useRef, useSyncExternalStore } from 'react';
import type { Size } from '../../content/math/vector.ts';
import { images } from '../../runtime/browser/sprite-images.ts';

interface PictureProps extends Size {
  /** Runs on a cleared canvas, whenever it is a new function. */
  draw: (context: CanvasRenderingContext2D) => void;
  /** It is then drawn again whenever an image has been decoded, which a sprite may have been waiting for. */
  showsSprites?: boolean;
}

/** A still drawing, which the page scales to fit its place. */
export function Picture({ width, height, draw, showsSprites }: PictureProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const decoded = useSyncExternalStore(images.subscribe, () => showsSprites && decodedImages());
  useLayoutEffect(() => {
    const context = canvas.current!.getContext('2d')!;
    context.reset();
    draw(context);
  }, [draw, width, height, decoded]);
  return <canvas ref={canvas} className="picture" width={width} height={height} aria-hidden />;
}

let decodedCount = 0;
images.subscribe(() => decodedCount++);

export const decodedImages = (): number => decodedCount;

/** Renders again whenever an image has been decoded. */
export const useDecodedImages = (): number => useSyncExternalStore(images.subscribe, decodedImages);
