import { useLayoutEffect, useRef } from 'react';
import { spriteGrid } from '../../../content/builtin/resolve.ts';
import type { Sprite } from '../../../content/kinds/sprite.ts';
import { frameImages } from '../../../runtime/browser/sprite-images.ts';

/** One frame of a sprite, as large as its box allows. */
export function SpriteImage({ sprite, frame = 0 }: { sprite: Sprite; frame?: number }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const context = canvas.current!.getContext('2d')!;
    context.reset();
    context.drawImage(frameImages(sprite)[frame]!, 0, 0);
  }, [sprite, frame]);
  return <canvas ref={canvas} className="sprite" aria-hidden {...spriteGrid(sprite)} />;
}
