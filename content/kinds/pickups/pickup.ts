import { own } from '../../data/address.ts';
import { memoByItemAlone } from '../../data/memo.ts';
import type { Content } from '../../pack/content.ts';
import { FRUIT_SPRITE, PICKUP_SPRITE } from '../sprites/built-in.ts';
import { spriteOf } from '../sprites/frames.ts';
import type { Sprite } from '../sprites/schema.ts';

const spawnedOn = /* @__PURE__ */ memoByItemAlone(
  (boards: Content['boards']) =>
    new Set(Object.values(boards).flatMap(({ rules }) => rules.map(({ pickup }) => pickup))),
);

/** With no sprite of its own, a pickup that a board spawns is a fruit, and any other a capsule. */
export function pickupSpriteOf(content: Content, id: string): Sprite {
  const isFruit = spawnedOn(content.boards).has(id);
  return spriteOf(content, own(content.pickups, id)?.sprite, isFruit ? FRUIT_SPRITE : PICKUP_SPRITE);
}
