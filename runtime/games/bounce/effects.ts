// What an event looks and sounds like.

import type { Dungeon } from '../../../content/kinds/dungeons/schema.ts';
import * as builtIn from '../../../content/kinds/sounds/built-in.ts';
import type { Sound } from '../../../content/kinds/sounds/schema.ts';
import { soundOf } from '../../../content/kinds/sounds/synth.ts';
import { ENEMY_SPRITE } from '../../../content/kinds/sprites/built-in.ts';
import { spriteOf } from '../../../content/kinds/sprites/frames.ts';
import { type Burst, colorsOf } from '../../core/bursts.ts';
import type { Setting } from './room.ts';
import { enemyOf } from './setting.ts';
import type { BounceEvent } from './state.ts';

const BUILT_IN: Record<keyof Dungeon['sounds'], Sound> = {
  fling: builtIn.FLING_SOUND,
  bounce: builtIn.BOUNCE_SOUND,
  hit: builtIn.THUD_SOUND,
  kill: builtIn.HIT_SOUND,
  hurt: builtIn.HURT_SOUND,
  windUp: builtIn.WIND_UP_SOUND,
  chest: builtIn.OPENING_SOUND,
  buff: builtIn.PICKUP_SOUND,
  debuff: builtIn.DEBUFF_SOUND,
  shut: builtIn.THUD_SOUND,
  clear: builtIn.PICKUP_SOUND,
  won: builtIn.FANFARE_SOUND,
  lost: builtIn.LOST_SOUND,
};

export function soundFor(event: BounceEvent, { content, dungeon }: Setting): Sound | undefined {
  if (!('attack' in event)) return soundOf(content, dungeon.sounds[event.type], BUILT_IN[event.type]);
  if (event.type === 'fizzle') return undefined;
  return soundOf(
    content,
    content.attacks[event.attack]?.sound,
    event.type === 'blast' ? builtIn.DEATH_SOUND : builtIn.ENEMY_SHOT_SOUND,
  );
}

export function burstFor(
  event: BounceEvent,
  { content, dungeon: { look }, zone }: Setting,
): Omit<Burst, 'startSeconds'> | undefined {
  if (!('x' in event) || event.type === 'loose') return undefined;
  const place = { x: event.x, y: event.y, points: 0 };
  if ('attack' in event) {
    const { color, radius } = content.attacks[event.attack]!;
    return {
      ...place,
      colors: [color],
      ...(event.type === 'blast'
        ? { size: radius / (look.explosionRadius || 1), flash: radius }
        : { size: 0.3 }),
    };
  }
  if (!('enemy' in event))
    return event.type === 'hurt'
      ? { ...place, size: 0.9, colors: [look.debuffColor] }
      : { ...place, size: 0.35, colors: [zone.wallColor] };
  const { sprite, points } = enemyOf(content, event.enemy);
  const colors = colorsOf(spriteOf(content, sprite, ENEMY_SPRITE));
  return event.type === 'kill' ? { ...place, points, size: 1.5, colors } : { ...place, size: 0.75, colors };
}

/** Times the feel's shake. */
export const SHAKES: Partial<Record<BounceEvent['type'], number>> = {
  hit: 0.7,
  kill: 1.2,
  hurt: 1.5,
  blast: 1.2,
  bounce: 0.15,
  shut: 0.8,
};
