import type { Path } from '../../data/path.ts';
import { isOrdered, lastLevel } from './levels.ts';
import type { Campaign } from './schema.ts';

/** Why a field has no effect as the campaign is now. */
export function whyIdle(campaign: Campaign, [key, inner, innermost]: Path): string | false {
  const { bonus, drops, fire, formation, look, rise, swoops, ufo } = campaign;
  const withoutSwoops = swoops.patterns.length === 0 && 'until a swoop has a pattern';
  if (inner === undefined) return false;
  switch (key) {
    case 'bonus':
      return inner === 'every' && bonus.rounds.length === 0 && 'without bonus rounds';
    case 'drops':
      // In a stage, the enemies bring their own tables.
      return inner !== 'table' && !drops.table && !isOrdered(campaign) && 'without a table';
    case 'formation':
      return inner === 'swaySeconds' && formation.sway === 0 && 'without sway';
    case 'aliens':
      return innermost === 'swoopPoints' && withoutSwoops;
    case 'swoops':
      return inner !== 'patterns' && withoutSwoops;
    case 'fire':
      return inner !== 'shotsPerSecond' && fire.shotsPerSecond === 0 && 'while nobody fires';
    case 'ufo':
      return inner !== 'everySeconds' && ufo.everySeconds === 0 && 'while no UFO comes';
    case 'rise':
      if (inner !== 'untilLevel' && rise.untilLevel === 1) return 'while the rise ends at level 1';
      return (
        inner === 'levelsPerColumn' &&
        rise.maxColumns <= formation.columns &&
        'while the formation may not widen'
      );
    case 'texts':
    case 'sounds':
      if (inner === 'won') return lastLevel(campaign) === Infinity && 'while the levels go on for ever';
      return inner === 'extraLife' && campaign.extraLifePoints === 0 && 'without extra lives';
    case 'look':
      return (inner === 'starColor' || inner === 'starSpeed') && look.stars === 0 && 'without stars';
    default:
      return false;
  }
}
