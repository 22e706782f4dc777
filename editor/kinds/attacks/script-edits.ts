// Edits to a script's outline. A step always goes with all that is inside it.

import { SCRIPT_LIMITS } from '../../../content/data/limits.ts';
import type { Step } from '../../../content/kinds/attacks/schema.ts';
import {
  depthOf,
  endOf,
  holdersOf,
  HOLDS_STEPS,
  routineIn,
  type Verb,
} from '../../../content/kinds/attacks/steps.ts';
import { selectedIndex } from '../../ui/lists.ts';

/** The steps, and the index of the one to select. */
export type Outline = [Step[], number];

export const stepKey = (index: number): string => `script[${index}]`;

export const selectedStep = (steps: readonly Step[], selection: readonly string[]) =>
  selectedIndex('script', steps, selection);

function atDepth(block: Step[], wanted: number): Step[] {
  const shift = wanted - depthOf(block[0]);
  return block.map(({ depth = 0, ...step }) =>
    depth + shift > 0 ? { depth: depth + shift, ...step } : step,
  );
}

const blockAt = (steps: Step[], index: number): Step[] => steps.slice(index, endOf(steps, index));

/** Nothing, if that would pass a limit. */
function placed(steps: Step[], block: Step[], index: number, depth: number): Outline | undefined {
  const all = steps.toSpliced(index, 0, ...atDepth(block, depth));
  return all.length <= SCRIPT_LIMITS.steps && all.every((step) => depthOf(step) <= SCRIPT_LIMITS.depth)
    ? [all, index]
    : undefined;
}

export function removeStep(steps: Step[], index: number): Outline {
  const rest = steps.toSpliced(index, endOf(steps, index) - index);
  return [rest, Math.min(index, rest.length - 1)];
}

function freeRoutine(steps: Step[]): string {
  let number = 1;
  while (routineIn(steps, `Routine ${number}`) >= 0) number++;
  return `Routine ${number}`;
}

const NEW_STEPS: Partial<Record<Verb, Omit<Step, 'do'>>> = {
  fire: { speed: '180' },
  wait: { ticks: '15' },
  repeat: { times: '5' },
  turn: { aim: 'own', degrees: '60', ticks: '40' },
  speed: { speed: '60', ticks: '40' },
  accelerate: { x: '0', y: '120', ticks: '60' },
};

/** After a step, or last inside it, or with none at the end of the script. */
export function addStep(
  steps: Step[],
  verb: Verb,
  beside: number | undefined,
  isInside = false,
): Outline | undefined {
  const step: Step = {
    do: verb,
    ...NEW_STEPS[verb],
    ...(verb === 'routine' && { routine: freeRoutine(steps) }),
  };
  if (beside === undefined) return placed(steps, [step], steps.length, 0);
  return placed(steps, [step], endOf(steps, beside), depthOf(steps[beside]) + Number(isInside));
}

export function duplicateStep(steps: Step[], index: number): Outline | undefined {
  const block = blockAt(steps, index);
  // Two routines cannot have one name.
  block.forEach(
    (step, at) =>
      step.do === 'routine' && (block[at] = { ...step, routine: freeRoutine([...steps, ...block]) }),
  );
  return placed(steps, block, endOf(steps, index), depthOf(steps[index]));
}

/** Puts it in the gap before the step at `gap`, as near to that depth as the outline allows. */
export function moveStep(steps: Step[], index: number, gap: number, depth: number): Outline | undefined {
  const block = blockAt(steps, index);
  const [rest] = removeStep(steps, index);
  const at = gap <= index ? gap : Math.max(index, gap - block.length);
  const before = rest[at - 1];
  const deepest = before ? depthOf(before) + Number(HOLDS_STEPS.includes(before.do)) : 0;
  return placed(rest, block, at, Math.min(deepest, Math.max(depth, depthOf(rest[at]), 0)));
}

/** Past the step before it or after it, or at either end out of the step that holds it. */
export function shiftStep(steps: Step[], index: number, way: -1 | 1): Outline | undefined {
  const [depth, end] = [depthOf(steps[index]), endOf(steps, index)];
  if (way > 0)
    return depthOf(steps[end]) === depth
      ? moveStep(steps, index, endOf(steps, end), depth)
      : unnestStep(steps, index);
  const before = steps.findLastIndex((step, at) => at < index && depthOf(step) <= depth);
  return before < 0 ? undefined : moveStep(steps, index, before, depthOf(steps[before]));
}

/** Into the step before it. */
export function nestStep(steps: Step[], index: number): Outline | undefined {
  const moved = moveStep(steps, index, index, depthOf(steps[index]) + 1);
  return moved && depthOf(moved[0][index]) > depthOf(steps[index]) ? moved : undefined;
}

/** To just after the step that holds it. */
export function unnestStep(steps: Step[], index: number): Outline | undefined {
  const [holder] = holdersOf(steps, index);
  return holder === undefined
    ? undefined
    : moveStep(steps, index, endOf(steps, holder), depthOf(steps[holder]));
}

/** Every step that runs it follows. */
export const renameRoutine = (steps: Step[], from: string, to: string): Step[] =>
  steps.map((step) => (step.routine === from ? { ...step, routine: to } : step));
