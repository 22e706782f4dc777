import type { Ship } from '../../../content/kinds/ships/schema.ts';
import type { PityMemory } from '../../../content/kinds/tables/tables.ts';
import type { Rng } from '../../../content/math/rng.ts';
import type { Point } from '../../../content/math/vector.ts';
import type { Content } from '../../../content/pack/content.ts';
import type { Emit, GameState, Outcome } from '../../core/rules.ts';

export interface Player {
  x: number;
  previousX: number;
  /** Ticks until the gun is ready. Fractions carry over, so any fire rate is kept exactly. */
  reloadTicks: number;
  /** Ticks until the next ship, after a death. */
  downTicks: number;
  /** Ticks for which a new ship cannot be harmed. */
  safeTicks: number;
}

/** Something that flies straight. Its speed is in pixels a tick. */
export interface Mover extends Point {
  speedX: number;
  speedY: number;
}

/** A bonus round. Its aliens have no state but whether they were hit: where they are follows from the time. */
export interface BonusStage {
  type: 'bonus';
  /** The address of the round, or of a pattern that is played alone. */
  address: string;
  cycle: number;
  phase: 'opening' | 'waves' | 'results';
  /** Ticks since the phase began. */
  phaseTicks: number;
  /** For each wave, the indexes of the flights that were hit. */
  destroyed: number[][];
  /** Hits since the last bullet that missed. */
  streak: number;
  bonusPaid: boolean;
}

export type Doing =
  | { type: 'arriving'; ticks: number }
  | { type: 'resting' }
  /** `seconds` is the pattern's own time. */
  | { type: 'swooping'; pattern: string; flight: number; mirrored: boolean; seconds: number };

export interface Alien extends Point {
  previous: Point;
  /** How far its sprite is turned, in radians. */
  turn: number;
  /** Its index among the campaign's alien types. */
  kind: number;
  row: number;
  column: number;
  damage: number;
  doing: Doing;
}

/** An ordinary level. All that can harm or fall belongs to it, and so ends with it. */
export interface LevelStage {
  type: 'ordinary';
  phase: 'opening' | 'fight' | 'cleared';
  phaseTicks: number;
  columns: number;
  /** In whole sways. It is summed tick by tick, so that editing the sway time makes nothing jump. */
  sway: number;
  aliens: Alien[];
  shots: Mover[];
  drops: (Mover & { pickup: string })[];
  ufo: Mover | undefined;
  /** What is left of each wait, in average waits, so that an edited rate applies at once. */
  waits: { shot: number; swoop: number; ufo: number };
}

export interface ShooterState extends GameState {
  tick: number;
  /** Unset when a round or a pattern is played alone. */
  campaign: string | undefined;
  level: number;
  lives: number;
  /** The score up to which extra lives have been given. */
  rewardedScore: number;
  player: Player;
  bullets: Mover[];
  powerUps: { pickup: string; ticksLeft: number }[];
  stage: BonusStage | LevelStage;
  /** The last text of a campaign, which shows for a while before the outcome is final. */
  ending: { outcome: Outcome; ticks: number } | undefined;
  combat: Rng;
  loot: Rng;
  pity: PityMemory;
}

export type ShooterEvent =
  | { type: 'opening' | 'shot' | 'enemy-shot' | 'swoop' | 'ufo' | 'extra-life' | Outcome }
  | { type: 'hit' | 'graze'; x: number; y: number; sprite: string | undefined; points: number }
  /** It costs one ship. `crash` is unset when a shot did it; else the alien's type, and the pattern of its swoop. */
  | { type: 'death'; x: number; y: number; crash: { kind: number; pattern: string } | undefined }
  | { type: 'pickup'; pickup: string }
  | { type: 'results'; perfect: boolean };

/** What every rule needs during one tick. */
export interface Tick {
  state: ShooterState;
  content: Content;
  ship: Ship;
  emit: Emit<ShooterEvent>;
}
