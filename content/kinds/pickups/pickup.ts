import { own } from '../../data/address.ts';
import type { Content } from '../../pack/content.ts';
import { FRUIT_SPRITE, PICKUP_SPRITE } from '../sprites/built-in.ts';
import { spriteOf } from '../sprites/frames.ts';
import type { Sprite } from '../sprites/schema.ts';

/** With no sprite of its own, a pickup that a board spawns is a fruit, and any other a capsule. */
export function pickupSpriteOf(content: Content, id: string): Sprite {
  const isFruit = Object.values(content.boards).some(({ rules }) =>
    rules.some(({ pickup }) => pickup === id),
  );
  return spriteOf(content, own(content.pickups, id)?.sprite, isFruit ? FRUIT_SPRITE : PICKUP_SPRITE);
}
