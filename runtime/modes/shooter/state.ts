import type { Point } from '../../../content/math/vector.ts';
import type { GameState } from '../../core/mode.ts';

export interface Player {
  x: number;
  previousX: number;
  /** Ticks until the gun is ready. Fractions carry over, so any fire rate is kept exactly. */
  reloadTicks: number;
}

/** Its speed is in pixels a tick. */
export interface Bullet extends Point {
  speedX: number;
  speedY: number;
}

/** A bonus round. Its aliens have no state but whether they were hit: where they are follows from the time. */
export interface BonusStage {
  /** The address of the round, or of a pattern that is played alone. */
  address: string;
  phase: 'opening' | 'waves' | 'results';
  /** Ticks since the phase began. */
  phaseTicks: number;
  /** For each wave, the indexes of the flights that were hit. */
  destroyed: number[][];
  bonusPaid: boolean;
}

export interface ShooterState extends GameState {
  player: Player;
  bullets: Bullet[];
  stage: BonusStage;
}

export type ShooterEvent =
  | { type: 'opening' }
  | { type: 'shot' }
  | { type: 'hit'; x: number; y: number; sprite: string | undefined; points: number }
  | { type: 'results'; perfect: boolean };
