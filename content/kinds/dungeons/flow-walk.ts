// Whether a dungeon with flows can be finished as it really lies: by this ball, and with the keys that it can get to.

import type { Content } from '../../pack/content.ts';
import { type Maze, searchMaze } from '../flows/search.ts';
import { joinsOf, type Placement } from './chain-layout.ts';
import { type Blockage, createWalker, MOST_STEPS, sillOf } from './walk.ts';

/** For the search of one seed's keys and doors. */
const KEY_STEPS = 2_000_000;

export function walkFlows(
  ground: Pick<Content, 'rooms' | 'tiles'>,
  placed: Placement[],
  seed: number,
  radius: number,
): { blockage?: Blockage; steps: number } {
  const { open, isPlain, work, surveyRoom, forget } = createWalker(ground, placed, seed, radius);
  const blockage = (index: number, cause: Blockage['cause'], from?: number): Blockage => ({
    index,
    template: placed[index]!.template,
    cause,
    ...(from !== undefined && { from: placed[from]!.template }),
  });
  const stop = (found: Blockage) => ({ blockage: found, steps: work.steps });

  // By room and then by door, the places across the door that the ball gets to. A room with no doubt has no entry.
  const sills: (boolean[][] | undefined)[] = [];
  for (const [index, doors] of open.entries()) {
    if (isPlain[index] && doors.every(({ to }) => isPlain[to])) continue;
    if (work.steps > MOST_STEPS) return stop(blockage(index, 'steps'));
    const survey = surveyRoom(index);
    if (index === 0 && !survey?.isStartFree()) return stop(blockage(0, 'start'));
    sills[index] = doors.map(({ to }) => {
      const [later, earlier] = [Math.max(index, to), Math.min(index, to)];
      const sill = sillOf(
        placed[later]!,
        open[later]!.find((door) => door.to === earlier)!,
      );
      return sill.map((place) => !!survey?.reaches(place));
    });
    forget(index - 1);
  }
  function obstacleIn(one: number, other: number): Blockage | undefined {
    const [near, far] = [
      [one, other],
      [other, one],
    ].map(([room, beyond]) => sills[room!]?.[open[room!]!.findIndex(({ to }) => to === beyond)]);
    if (open[one]!.find(({ to }) => to === other)!.width <= 2 * radius) return blockage(other, 'narrow', one);
    if (near?.includes(true) === false && !isPlain[one]) return blockage(one, 'across');
    const isClear = (near ?? far)?.some((_, at) => near?.[at] !== false && far?.[at] !== false) ?? true;
    return isClear ? undefined : blockage(other, 'entry', one);
  }

  const joins = placed.flatMap((room, index) =>
    joinsOf(room).map(({ from, gate, isBack }) => ({
      passage: { ...gate, from: isBack ? index : from, to: isBack ? from : index, length: 1 },
      obstacle: obstacleIn(from, index),
    })),
  );
  const allowance = { steps: KEY_STEPS };
  function search(usable: typeof joins) {
    const maze: Maze = {
      gives: placed.map(({ slot }) => slot.marks?.gives ?? []),
      passages: usable.map(({ passage }) => passage),
      goal: placed.findLastIndex(({ slot }) => !slot.isSide),
      goesOn: false,
    };
    work.steps += allowance.steps;
    const outcome = searchMaze(maze, { isEager: true, stopsAtGoal: true }, allowance);
    work.steps -= allowance.steps;
    return outcome;
  }

  const real = search(joins.filter(({ obstacle }) => !obstacle));
  if (real?.through) return { steps: work.steps };
  const ideal = real && search(joins);
  if (!ideal) return stop(blockage(0, 'orders'));
  if (ideal.through) return stop(ideal.through.flatMap(({ dart }) => joins[dart >> 1]!.obstacle ?? [])[0]!);
  const shut = placed.findIndex(({ slot }, index) => !slot.isSide && !ideal.reached.has(index));
  return stop(blockage(shut, 'locked', placed[shut]!.join!.from));
}
