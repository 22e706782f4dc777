import * as builtIn from '../../../content/kinds/sounds/built-in.ts';
import type { Sound } from '../../../content/kinds/sounds/schema.ts';
import { soundOf } from '../../../content/kinds/sounds/synth.ts';
import type { Content } from '../../../content/pack/content.ts';
import { planOf } from './bonus.ts';
import { campaignOf } from './campaign.ts';
import { playedShip, stageItem } from './staging.ts';
import type { ShooterEvent, ShooterState } from './state.ts';

export function soundFor(event: ShooterEvent, state: ShooterState, content: Content): Sound {
  const campaign = campaignOf(state, content);
  const round = state.stage.type === 'bonus' ? planOf(content, state.stage).round : undefined;
  const { sounds } = stageItem(state, content);
  const choices: Record<ShooterEvent['type'], [id: string | undefined, fallback: Sound]> = {
    opening: [sounds.opening, builtIn.OPENING_SOUND],
    hit: [sounds.hit, builtIn.HIT_SOUND],
    shot: [playedShip(state, content).gun.sound, builtIn.SHOT_SOUND],
    results:
      'perfect' in event && event.perfect
        ? [round?.sounds.perfect, builtIn.PERFECT_SOUND]
        : [round?.sounds.fanfare, builtIn.FANFARE_SOUND],
    pickup: ['pickup' in event ? content.pickups[event.pickup]?.sound : undefined, builtIn.PICKUP_SOUND],
    graze: [campaign?.sounds.graze, builtIn.GRAZE_SOUND],
    'enemy-shot': [campaign?.fire.sound, builtIn.ENEMY_SHOT_SOUND],
    swoop: [campaign?.swoops.sound, builtIn.SWOOP_SOUND],
    ufo: [campaign?.ufo.sound, builtIn.UFO_SOUND],
    death: [campaign?.sounds.death, builtIn.DEATH_SOUND],
    'extra-life': [campaign?.sounds.extraLife, builtIn.PICKUP_SOUND],
    lost: [campaign?.sounds.lost, builtIn.LOST_SOUND],
    won: [campaign?.sounds.won, builtIn.PERFECT_SOUND],
  };
  return soundOf(content, ...choices[event.type]);
}
