// An attack made ready to run. One that has no script is given the steps that fire the same shots.

import { memoByItemAlone } from '../../data/memo.ts';
import { hashWords } from '../../math/hash.ts';
import { ticksOf } from '../../math/time.ts';
import { type Formula, parseFormula } from './formula.ts';
import type { Attack, Step } from './schema.ts';
import { depthOf, endOf, type FormulaKey, routineIn } from './steps.ts';

/** How a bullet looks. With no sprite, it is a disc of its colour. */
export interface BulletLook {
  sprite: string | undefined;
  color: string;
}

/** A step with all its fields, so that every one has the same shape in memory. */
export type Operation = Record<FormulaKey, Formula | undefined> & {
  verb: Step['do'];
  /** The index after all that is inside it. */
  end: number;
  aim: NonNullable<Step['aim']>;
  pace: NonNullable<Step['pace']>;
  values: Formula[];
  /** The id of the pattern to follow, or of the attack to run. */
  item: string | undefined;
  /** The index of the routine to run, or −1. */
  routine: number;
  radius: number;
  look: BulletLook;
};

export interface Program {
  attack: Attack;
  operations: Operation[];
  /** It changes with the order and the nesting of the steps, and not with their numbers. */
  outline: number;
  lifeTicks: number;
}

function staggered({ count, gapSeconds }: Attack, later: Step): Step[] {
  const tickOf = (shot: number) => ticksOf(shot * gapSeconds);
  return Array.from({ length: count }, (_, shot): Step[] =>
    shot === 0 ? [{ do: 'fire' }] : [{ do: 'wait', ticks: `${tickOf(shot) - tickOf(shot - 1)}` }, later],
  ).flat();
}

const STEPS: Record<Attack['shape'], (attack: Attack) => Step[]> = {
  aimed: () => [{ do: 'fire' }],
  fan: ({ count, spreadDegrees }) => [{ do: 'fire', count: `${count}`, spread: `${spreadDegrees}` }],
  ring: ({ count }) => [{ do: 'fire', count: `${count}` }],
  spiral: (spiral) =>
    staggered(spiral, {
      do: 'fire',
      aim: 'last',
      degrees: `${spiral.spreadDegrees / Math.max(1, spiral.count - 1)}`,
    }),
  burst: (burst) => staggered(burst, { do: 'fire' }),
  area: ({ radius }) => [{ do: 'fire', speed: '0', radius }],
  script: ({ script = [] }) => script,
};

export const stepsOf = (attack: Attack): Step[] => STEPS[attack.shape](attack);

/** One that cannot be read is an error of its project, and counts as left out meanwhile. */
function formulaOf(text: string | undefined): Formula | undefined {
  const parsed = text === undefined ? text : parseFormula(text);
  return typeof parsed === 'string' ? undefined : parsed;
}

function compile(attack: Attack): Program {
  const steps = stepsOf(attack);
  const operations = steps.map((step, index): Operation => ({
    verb: step.do,
    end: endOf(steps, index),
    aim: step.aim ?? 'target',
    pace: step.pace ?? 'absolute',
    degrees: formulaOf(step.degrees),
    speed: formulaOf(step.speed),
    count: formulaOf(step.count),
    spread: formulaOf(step.spread),
    x: formulaOf(step.x),
    y: formulaOf(step.y),
    ticks: formulaOf(step.ticks),
    times: formulaOf(step.times),
    values: (step.values ?? []).map((text) => formulaOf(text) ?? formulaOf('0')!),
    item: step.do === 'follow' ? step.pattern : step.attack,
    routine: step.do === 'run' && step.routine !== undefined ? routineIn(steps, step.routine) : -1,
    radius: step.radius ?? attack.shotRadius,
    look: { sprite: step.sprite ?? attack.sprite, color: step.color ?? attack.color },
  }));
  return {
    attack,
    operations,
    outline: hashWords(steps.map((step) => `${depthOf(step)}${step.do}`).join())[0] >>> 2,
    lifeTicks: attack.shape === 'area' ? 1 : ticksOf(attack.lifeSeconds),
  };
}

export const programOf = /* @__PURE__ */ memoByItemAlone(compile);
