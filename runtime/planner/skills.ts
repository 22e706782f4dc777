// A person's limits. The figures are our own choice, and are not fitted to people.

import type { Rng } from '../../content/math/rng.ts';
import { DEGREE, rotate } from '../../content/math/trig.ts';
import { scatter, type SkillName } from '../core/bot.ts';
import type { Input } from '../core/input.ts';

export interface Skill {
  decisionTicks: number;
  /** How far it thinks ahead, and about how many plans it tries for a decision. */
  horizonTicks: number;
  futures: number;
  /** From pointing somewhere to the click. */
  reachTicks: number;
  /** Standard deviations. */
  lateTicks: number;
  stickDegrees: number;
  pointerPixels: number;
}

export const SKILLS: Record<SkillName, Skill> = {
  novice: {
    decisionTicks: 20,
    horizonTicks: 75,
    futures: 6,
    reachTicks: 14,
    lateTicks: 3,
    stickDegrees: 9,
    pointerPixels: 10,
  },
  expert: {
    decisionTicks: 12,
    horizonTicks: 75,
    futures: 7,
    reachTicks: 8,
    lateTicks: 1,
    stickDegrees: 4,
    pointerPixels: 4,
  },
};

/** What the hands make of one decision's inputs. While they are late, they go on with the `last` one. */
export function withErrors(inputs: readonly Input[], last: Input, skill: Skill, rng: Rng): Input[] {
  const late = Array.from({ length: Math.round(Math.abs(scatter(rng, skill.lateTicks))) }, () => last);
  const [moveTurn, aimTurn] = [0, 1].map(() => scatter(rng, skill.stickDegrees * DEGREE)) as [number, number];
  const [offX, offY] = [scatter(rng, skill.pointerPixels), scatter(rng, skill.pointerPixels)];
  // A stick that is exactly along an axis is a key, which cannot be a little off.
  const turned = (x = 0, y = 0, turn: number) => (Math.abs(x * y) < 1e-9 ? { x, y } : rotate({ x, y }, turn));
  const made = inputs.map((input) => {
    const [move, aim] = [turned(input.moveX, input.moveY, moveTurn), turned(input.aimX, input.aimY, aimTurn)];
    const pointer = input.pointerX !== undefined && {
      pointerX: input.pointerX + offX,
      pointerY: input.pointerY! + offY,
    };
    return { ...input, moveX: move.x, moveY: move.y, aimX: aim.x, aimY: aim.y, ...pointer };
  });
  return [...late, ...made];
}
