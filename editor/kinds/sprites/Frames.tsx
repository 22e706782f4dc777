// The dock's tab for a sprite: the animation as it plays, and its frames.

import { ArrowLeft, ArrowRight, Copy, Pause, Play, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { frameAt, frameCount } from '../../../content/kinds/sprites/frames.ts';
import type { Animation, Sprite } from '../../../content/kinds/sprites/schema.ts';
import { fieldAt } from '../../../content/pack/format.ts';
import { IconButton } from '../../ui/buttons.tsx';
import { useContent, useDocument, useEditor, useView } from '../../ui/editor-context.ts';
import type { ItemProps } from '../../ui/kind-editor.ts';
import { reordered } from '../../ui/lists.ts';
import { prefersStillness, useFrames } from '../../ui/use-frames.ts';
import { useChosenAnimation } from './Animations.tsx';
import { pixelKitState } from './pixel-tools.ts';
import { withFramesInOrder } from './renumber.ts';
import { SpriteImage } from './SpriteImage.tsx';
import { frameOf } from './SpriteView.tsx';

/** Of a sheet's frames, so many are listed. */
const MOST_LISTED = 128;

function Preview({ sprite, animation }: { sprite: Sprite; animation: Animation | undefined }) {
  const [seconds, setSeconds] = useState(0);
  const [running, setRunning] = useState(() => !prefersStillness());
  const canMove = frameCount(sprite) > 1 && sprite.framesPerSecond > 0;
  useFrames(running && canMove, (elapsed) => setSeconds((before) => before + elapsed));
  return (
    <figure>
      <SpriteImage sprite={sprite} frame={frameAt(sprite, seconds, animation?.name)} />
      <figcaption>
        Preview
        {canMove && (
          <IconButton
            icon={running ? Pause : Play}
            label={running ? 'Pause the preview' : 'Run the preview'}
            side="top"
            onClick={() => setRunning(!running)}
          />
        )}
      </figcaption>
    </figure>
  );
}

export function Frames({ id }: ItemProps) {
  const { document } = useEditor();
  const sprite = useContent().sprites[id]!;
  const current = useView(pixelKitState, ({ frame }) => frameOf(sprite, frame));
  const chosen = useChosenAnimation(sprite);
  const animation = sprite.animations?.[chosen];
  return (
    <div className="frame-strip">
      {/* An animation that ends starts again whenever it is chosen or changed. */}
      <Preview key={JSON.stringify(animation)} sprite={sprite} animation={animation} />
      {Array.from({ length: Math.min(frameCount(sprite), MOST_LISTED) }, (_, frame) => (
        <button
          key={frame}
          type="button"
          aria-label={`Frame ${frame + 1}`}
          aria-pressed={frame === current}
          data-outside={
            (animation && (frame + 1 < animation.firstFrame || frame >= animation.lastFrame)) || undefined
          }
          onClick={() => document.view(pixelKitState).setState({ frame })}
        >
          <SpriteImage sprite={sprite} frame={frame} />
          {frame + 1}
        </button>
      ))}
    </div>
  );
}

export function FrameControls({ address, id }: ItemProps) {
  const { document } = useEditor();
  const sprite = useDocument(({ project }) => project.items.sprites[id]!);
  const at = useView(pixelKitState, ({ frame }) => frameOf(sprite, frame));
  const { frames } = sprite;
  if (sprite.image) return null;
  const numbers = [...frames.keys()];
  function change(label: string, order: number[], frame: number): void {
    if (document.tryCommit(label, withFramesInOrder(document.state.project.items, id, order)))
      document.view(pixelKitState).setState({ frame });
  }
  const move = (to: number) => change('Move a frame', reordered(numbers, at, to), to);
  const { max } = fieldAt(document.state.project.kinds, address, ['frames']) as { max: number };
  return (
    <div className="with-button frame-controls">
      <IconButton
        icon={ArrowLeft}
        label="Move the frame earlier"
        disabled={at === 0}
        onClick={() => move(at - 1)}
      />
      <IconButton
        icon={ArrowRight}
        label="Move the frame later"
        disabled={at === frames.length - 1}
        onClick={() => move(at + 1)}
      />
      <IconButton
        icon={Trash2}
        label="Delete the frame"
        disabled={frames.length === 1}
        onClick={() => change('Delete a frame', numbers.toSpliced(at, 1), Math.max(0, at - 1))}
      />
      <IconButton
        icon={Copy}
        label="Add a copy of the frame"
        disabled={frames.length >= max}
        onClick={() => change('Add a frame', numbers.toSpliced(at, 0, at), at + 1)}
      />
    </div>
  );
}
