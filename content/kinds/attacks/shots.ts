import { requireItem } from '../../data/address.ts';
import { isInRange } from '../../math/rng.ts';
import { DEGREE, TAU } from '../../math/trig.ts';
import { type Content } from '../../pack/content.ts';
import type { Attack } from './schema.ts';

/** How things stand for one enemy. A condition on something that is left out holds. */
export interface Situation {
  /** Your game's clock. */
  seconds: number;
  /** From 0 to 1; 1 unless given. It also chooses a boss's phase. */
  health?: number | undefined;
  distance?: number | undefined;
  lineOfSight?: boolean | undefined;
}

export const meetsConditions = (
  { when }: Attack,
  { health = 1, distance, lineOfSight = true }: Omit<Situation, 'seconds'>,
): boolean =>
  isInRange(Math.round(health * 1e8) / 1e6, when.health) &&
  (distance === undefined || isInRange(distance, when.distance)) &&
  (lineOfSight || !when.lineOfSight);

export interface Shot {
  /** Counted from the end of the wind-up. */
  delaySeconds: number;
  /** In radians, clockwise from the direction of the target. */
  angle: number;
}

interface Volley {
  count: number;
  /** Whether its shots leave one after another. */
  isStaggered?: boolean;
  angleOf?(index: number): number;
}

const spacingOf = ({ count, spreadDegrees }: Attack): number =>
  (spreadDegrees * DEGREE) / Math.max(1, count - 1);

const VOLLEYS: Record<Attack['shape'], (attack: Attack) => Volley> = {
  aimed: () => ({ count: 1 }),
  fan: (fan) => ({ count: fan.count, angleOf: (index) => (index - (fan.count - 1) / 2) * spacingOf(fan) }),
  ring: ({ count }) => ({ count, angleOf: (index) => (index * TAU) / count }),
  spiral: (spiral) => ({
    count: spiral.count,
    isStaggered: true,
    angleOf: (index) => index * spacingOf(spiral),
  }),
  burst: ({ count }) => ({ count, isStaggered: true }),
  area: () => ({ count: 0 }),
};

export const volleyOf = (attack: Attack): Volley => VOLLEYS[attack.shape](attack);

/** The shots of an attack, in order. A blast has none. */
export function shotsOf(attack: Attack): Shot[] {
  const volley = volleyOf(attack);
  return Array.from({ length: volley.count }, (_, index) => ({
    delaySeconds: volley.isStaggered ? index * attack.gapSeconds : 0,
    angle: volley.angleOf?.(index) ?? 0,
  }));
}

/** From being chosen until its last shot. */
export const attackSeconds = (attack: Attack): number =>
  attack.windUpSeconds + (volleyOf(attack).isStaggered ? (attack.count - 1) * attack.gapSeconds : 0);

/** When and in which direction each of an attack's shots leaves. A blast has none. */
export const createShots = (pack: Pick<Content, 'attacks'>, attackId: string): Shot[] =>
  shotsOf(requireItem(pack.attacks, 'attacks', attackId));
