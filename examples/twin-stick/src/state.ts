// All that a run is. It is plain data that holds ids, so Setpiece can copy it, rewind it and change the pack under it.

import type { AttackMemory, PityMemory, Point, Rng } from 'setpiece';
import type { Circle, GameState, RunOptions } from 'setpiece/game';

/** Places are in pixels of the whole map. Times, whose names end in `At` or `Until`, are seconds of the run. */
export interface Body extends Circle {
  /** Where it was a tick ago, to draw between ticks. */
  lastX: number;
  lastY: number;
  speedX: number;
  speedY: number;
}

export interface Hero extends Body {
  aim: number;
  heartsLost: number;
  coins: number;
  weapon: string;
  /** How many of each, by id. */
  upgrades: Record<string, number>;
  /** With the upgrades applied. */
  stats: Stats;
  firedAt: number;
  dashedAt: number;
  safeUntil: number;
}

/** Some are fields of the dungeon's player, and the rest are the project's own stats. */
// oxfmt-ignore
export const STATS = [
  'hearts', 'damage', 'damageTaken', 'radius', 'safeSeconds', 'launchSpeed', 'friction', 'reloadSeconds',
  'speed', 'dashSeconds', 'fireRate', 'extraShots', 'pierce', 'range', 'aimHelpDegrees', 'magnet',
] as const;
export type Stats = Record<(typeof STATS)[number], number>;

export interface Foe extends Body {
  enemy: string;
  /** From 0 to 1: where it stands in its kind's ranges of size, speed and gait. No two have the same. */
  roll: number;
  damage: number;
  heading: number;
  turnsAt: number;
  wakesAt: number;
  hitAt: number;
  memory: AttackMemory;
  /** The one under way, and where it is aimed. */
  attack: (Point & { id: string; startsAt: number; fired: number }) | undefined;
}

/** It flies straight, so it needs no last place. */
interface Flying extends Circle {
  speedX: number;
  speedY: number;
  until: number;
}

/** The hero's. */
export interface Shot extends Flying {
  damage: number;
  pierce: number;
  /** The roll of the foe that it last went through. */
  passed: number;
}

/** An enemy's. */
export interface Bullet extends Flying {
  enemy: string;
  attack: string;
}

export interface Chest extends Point {
  table: string;
  isOpen: boolean;
}

/** Loot, an upgrade or a weapon that lies on the floor. */
export interface Prize extends Body {
  item: string;
  /** The address of the table, enemy or shop that it came from. */
  source: string;
  price: number;
  /** Above 0, taking it takes away the others of the same number. */
  choice: number;
  readyAt: number;
}

export interface State extends GameState {
  options: RunOptions;
  seconds: number;
  rng: Rng;
  pity: PityMemory;
  room: number;
  cleared: number[];
  /** Above 0 during a fight, when the doors are shut. */
  wave: number;
  hero: Hero;
  camera: Body;
  foes: Foe[];
  shots: Shot[];
  bullets: Bullet[];
  chests: Chest[];
  prizes: Prize[];
  /** The last thing that was taken, and when the zone was entered, to name them on screen. */
  taken: { item: string; at: number } | undefined;
  zoneAt: number;
  ending: { outcome: 'won' | 'lost'; at: number } | undefined;
  /** For the bots: damage dealt, and a count of foes beaten, chests opened and prizes taken. */
  dealt: number;
  feats: number;
}
