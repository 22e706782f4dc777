import { Image } from 'lucide-react';
import { useState } from 'react';
import { ALIEN_SPRITE } from '../../../content/builtin/items.ts';
import { spriteGrid, spriteOf, spriteSize } from '../../../content/builtin/resolve.ts';
import { useContent } from '../../ui/editor-context.ts';
import { useHint } from '../../ui/hint.ts';
import { useFrames } from '../../ui/use-frames.ts';
import type { ItemProps, KindEditor } from '../kind-editor.ts';
import { SpriteImage } from './SpriteImage.tsx';

function SpriteView({ id }: ItemProps) {
  const sprite = spriteOf(useContent(), id);
  const [frames, setFrames] = useState(0);
  useFrames(sprite.frames.length > 1, (elapsed) =>
    setFrames((count) => count + elapsed * sprite.framesPerSecond),
  );
  useHint('Type the rows at the right, one symbol to a pixel · a dot is clear');
  const [grid, size] = [spriteGrid(sprite), spriteSize(sprite)];
  return (
    <div className="showcase">
      <div className="sprite-stage">
        <SpriteImage sprite={sprite} frame={Math.floor(frames) % sprite.frames.length} />
      </div>
      <p className="note">
        {grid.width} × {grid.height} pixels, {size.width} × {size.height} px on the field
      </p>
      <div className="frames">
        {sprite.frames.map((_, frame) => (
          <figure key={frame}>
            <SpriteImage sprite={sprite} frame={frame} />
            <figcaption>{frame + 1}</figcaption>
          </figure>
        ))}
      </div>
    </div>
  );
}

function Thumbnail({ id }: ItemProps) {
  return <SpriteImage sprite={spriteOf(useContent(), id)} />;
}

export const spriteEditor: KindEditor = {
  icon: Image,
  create: () => ALIEN_SPRITE,
  Thumbnail,
  View: SpriteView,
};
