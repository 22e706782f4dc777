import { useLayoutEffect, useRef } from 'react';
import { spriteGrid } from '../../../content/kinds/sprites/frames.ts';
import type { Sprite } from '../../../content/kinds/sprites/schema.ts';
import { drawFrame } from '../../../runtime/browser/sprite-images.ts';
import { useDecodedImages } from '../../ui/Picture.tsx';

/** A picture holds no more pixels than this along a side. */
const LARGEST = 512;

/** One frame of a sprite, as large as its box allows. */
export function SpriteImage({ sprite, frame = 0 }: { sprite: Sprite; frame?: number }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const decoded = useDecodedImages();
  const { width, height } = spriteGrid(sprite);
  const scale = Math.min(1, LARGEST / Math.max(width, height));
  useLayoutEffect(() => {
    const context = canvas.current!.getContext('2d')!;
    context.reset();
    drawFrame(context, sprite, frame, 0, 0, scale);
  }, [sprite, frame, scale, decoded]);
  return (
    <canvas
      ref={canvas}
      className="sprite"
      aria-hidden
      data-smooth={sprite.image?.smooth || undefined}
      width={Math.ceil(width * scale)}
      height={Math.ceil(height * scale)}
    />
  );
}
