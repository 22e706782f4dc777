import type { DecorCell } from '../../../content/kinds/rooms/decor.ts';
import { frameCount, spriteGrid } from '../../../content/kinds/sprites/frames.ts';
import type { Sprite } from '../../../content/kinds/sprites/schema.ts';
import { drawSprite } from '../../../runtime/browser/sprite-images.ts';
import { boxAround, cellBox } from '../../canvas/cells.ts';
import { Picture } from '../../ui/Picture.tsx';

/** A picture holds no more pixels than this along a side. */
const LARGEST = 192;

/** Frames side by side, each lying its own way. One that the sheet lacks is left out. */
export function StampPicture({ sprite, cells }: { sprite: Sprite | undefined; cells: readonly DecorCell[] }) {
  if (!sprite || !cells[0]) return <span className="stamp" />;
  const box = boxAround(cells.map(cellBox));
  const frame = spriteGrid(sprite);
  const scale = Math.min(1, LARGEST / Math.max(box.width * frame.width, box.height * frame.height));
  const [width, height] = [frame.width * scale, frame.height * scale];
  function draw(context: CanvasRenderingContext2D): void {
    for (const { x, y, frame: shown, mirrored, turns } of cells)
      if (shown < frameCount(sprite!))
        drawSprite(
          context,
          sprite!,
          (x - box.x + 0.5) * width,
          (y - box.y + 0.5) * height,
          0,
          (turns * Math.PI) / 2,
          {
            scale: scale / sprite!.scale,
            frame: shown,
            mirrored,
            isTile: true,
          },
        );
  }
  return (
    <span className="stamp" data-smooth={sprite.image?.smooth || undefined}>
      <Picture
        width={Math.ceil(box.width * width)}
        height={Math.ceil(box.height * height)}
        draw={draw}
        showsSprites
      />
    </span>
  );
}

/** A stamp of one frame, as it is drawn. */
export const loneFrame = ({ frame }: { frame: number }): DecorCell[] => [
  { x: 0, y: 0, frame, mirrored: false, turns: 0 },
];
