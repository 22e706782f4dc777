import type { Content } from '../kinds/kinds.ts';
import type { Sprite } from '../kinds/sprite.ts';
import { fromBase64 } from '../pack/base64.ts';
import { mediaIn } from '../pack/media.ts';
import { memoByItem } from '../pack/memo.ts';
import { problemsOf } from '../pack/problem.ts';
import { cellOf, frameCount } from '../sample/frames.ts';
import type { Warning } from './finding.ts';

/** An image's size is in its header, which lies within this much of its base64. */
const HEADER_LENGTH = 400_000;

const checkFrames = memoByItem((sprite: Sprite): Warning<Sprite>[] => {
  const { image } = sprite;
  if (!image?.data) return [];
  const start = image.data.indexOf(',') + 1;
  try {
    const { width = 0, height = 0 } = mediaIn(
      fromBase64(image.data.slice(start, start + HEADER_LENGTH)),
      'sprites',
    );
    for (let frame = 0; frame < frameCount(sprite); frame++) {
      const cell = cellOf(image, frame);
      if (cell.x + cell.width > width || cell.y + cell.height > height)
        return [
          {
            check: 'frame-outside',
            path: 'image.file',
            message: `is ${width} × ${height} pixels, and frame ${frame + 1} lies beyond it`,
          },
        ];
    }
  } catch (thrown) {
    problemsOf(thrown);
  }
  return [];
});

export const checkSprite = ({ sprites }: Content, id: string): Warning<Sprite>[] => checkFrames(sprites[id]!);
