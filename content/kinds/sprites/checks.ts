import { bytesOfDataUrl } from '../../data/decode.ts';
import { cached, memoByItem } from '../../data/memo.ts';
import type { Size } from '../../math/vector.ts';
import type { Content } from '../../pack/content.ts';
import type { Warning } from '../../project/kind.ts';
import { frameCount } from './frames.ts';
import type { Sprite, SpriteImage } from './schema.ts';
import { gridOver, imageSize } from './sheet.ts';

/** An image's size is in its header, which lies within this much of its base64. */
const HEADER_LENGTH = 400_000;

/** By image data, since many sprites may lie on one sheet. */
const knownSizes = memoByItem((_sprites: Content['sprites']) => new Map<string, Size | undefined>());

/** The first frame that does not fit, or −1. */
function frameOutside(image: SpriteImage, { width, height }: Size): number {
  if (image.cells.length > 0)
    return image.cells.findIndex((cell) => cell.x + cell.width > width || cell.y + cell.height > height);
  const { columns, rows } = gridOver(image, { width, height });
  const first = rows > 0 && columns < image.columns ? columns : rows * image.columns;
  return first < image.count ? first : -1;
}

/** @check {sprites} frame-outside A frame lies beyond the image. */
export function checkSprite({ sprites }: Pick<Content, 'sprites'>, id: string): Warning<Sprite>[] {
  const { image } = sprites[id]!;
  if (!image?.data) return [];
  const { data } = image;
  const header = () => bytesOfDataUrl(data.slice(0, data.indexOf(',') + 1 + HEADER_LENGTH));
  const size = cached(knownSizes(sprites), data, () => imageSize(header()));
  const frame = size ? frameOutside(image, size) : -1;
  if (frame < 0) return [];
  const message = `is ${size!.width} × ${size!.height} pixels, and frame ${frame + 1} lies beyond it`;
  return [{ check: 'frame-outside', path: 'image.file', message }];
}

/**
 * @check {sprites} animation-frames An animation goes past the last frame, or ends before it starts.
 * @check {sprites} animation-name Two animations have one name.
 */
export function checkAnimations({ sprites }: Pick<Content, 'sprites'>, id: string): Warning<Sprite>[] {
  const { animations = [] } = sprites[id]!;
  const count = frameCount(sprites[id]!);
  return animations.flatMap(({ name, firstFrame, lastFrame }, at) => {
    const warning = (check: string, key: string, message: string) => ({
      check,
      path: `animations[${at}].${key}`,
      message,
    });
    if (lastFrame > count)
      return warning('animation-frames', 'lastFrame', `"${name}" goes past the last frame, ${count}`);
    if (lastFrame < firstFrame)
      return warning('animation-frames', 'lastFrame', `"${name}" ends before it starts`);
    return animations.findIndex((other) => other.name === name) < at
      ? warning(
          'animation-name',
          'name',
          `an earlier animation is called "${name}" too, so no game can ask for this one`,
        )
      : [];
  });
}
