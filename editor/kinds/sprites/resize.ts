import { type Address, splitAddress } from '../../../content/data/address.ts';
import type { Sprite } from '../../../content/kinds/sprites/schema.ts';
import type { Size } from '../../../content/math/vector.ts';
import type { EditorDocument, Step } from '../../document/document.ts';
import { withGrid } from './pixel-tools.ts';

const LABEL = 'Resize the sprite';

/** The frames as they were last drawn, before any resizing since. */
function uncutFrames(past: readonly Step[], address: Address, { frames }: Sprite): Sprite['frames'] {
  for (const { label, changes } of past.toReversed()) {
    const change = changes.find((each) => each.address === address);
    const [before, after] = [change?.before, change?.after] as (Sprite | undefined)[];
    if (before?.frames === after?.frames) continue;
    if (label !== LABEL) break;
    frames = before!.frames;
  }
  return frames;
}

/** Pixels that a smaller size cut off come back with a larger one, until the sprite is drawn on. */
export function resizeSprite(document: EditorDocument, address: Address, size: Size): void {
  const { project, past } = document.state;
  const sprite = project.items.sprites[splitAddress(address).id]!;
  document.commit(LABEL, {
    [address]: withGrid({ ...sprite, frames: uncutFrames(past, address, sprite) }, size),
  });
}
