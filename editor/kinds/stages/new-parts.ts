// New waves, dives and keys, with whatever the project lacks for them.

import { shipCount } from '../../../content/kinds/patterns/formation.ts';
import type { PathPoint } from '../../../content/kinds/patterns/schema.ts';
import type { DiveRow, Stage, StageWave } from '../../../content/kinds/stages/schema.ts';
import { sortedIds } from '../../../content/pack/content.ts';
import type { Project } from '../../../content/project/project.ts';
import type { Edits } from '../../document/change.ts';
import { nextStart } from '../../timeline/wave-edits.ts';
import { foundOrMade } from '../../ui/kind-editor.ts';
import { patternIn } from '../rounds/new-round.ts';

/** The open stage first, since what it has used is the likeliest to be wanted again. */
const stagesOf = ({ items }: Project, stage?: Stage): Stage[] => [
  ...(stage ? [stage] : []),
  ...Object.values(items.stages),
];

export function attackIn(project: Project, stage: Stage): { attack: string; edits: Edits } {
  const [key] = stagesOf(project, stage).flatMap(({ waves, dives }) =>
    [...waves, ...dives].flatMap(({ keys }) => keys),
  );
  const aimed = sortedIds(project.items.attacks).find((id) => project.items.attacks[id]!.shape === 'aimed');
  const { id, edits } = foundOrMade(project, key?.attack ?? aimed, 'attacks', 'Aimed shot', {
    shotRadius: 5,
    windUpSeconds: 0.2,
  });
  return { attack: id, edits };
}

/** It follows the last, as its mirror image. A dungeon's enemies attack too often for a formation, so none is borrowed. */
export function newWave(project: Project, stage?: Stage): { wave: StageWave; edits: Edits } {
  const last = stage?.waves.at(-1);
  const [known] = stagesOf(project, stage).flatMap(({ waves }) => waves);
  const enemy = foundOrMade(project, (last ?? known)?.enemy, 'enemies', 'Alien', {
    hitPoints: 1,
    size: { min: 17, max: 17 },
  });
  const { pattern, edits } = last?.pattern ? { pattern: last.pattern, edits: {} } : patternIn(project);
  return {
    wave: {
      enemy: enemy.id,
      pattern,
      startSeconds: stage ? nextStart(stage) : 0,
      mirrored: !!last?.pattern && !last.mirrored,
      joinAtPercent: 100,
      slots: [],
      keys: [],
    },
    edits: { ...edits, ...enemy.edits },
  };
}

/** Up and over, and then down across the middle. */
const DIVE: PathPoint[] = [
  { x: 0.3, y: 0.2, out: { x: -0.02, y: -0.08 }, handles: 'corner' },
  { x: 0.17, y: 0.25, in: { x: 0, y: -0.1 }, out: { x: 0, y: 0.2 }, handles: 'aligned' },
  { x: 0.55, y: 1.1, in: { x: 0, y: -0.4 }, handles: 'corner' },
];

export function newDive(project: Project, stage: Stage): { dive: DiveRow; edits: Edits } {
  const { patterns } = project.items;
  const [known] = stagesOf(project, stage).flatMap(({ dives }) => dives);
  const lone = sortedIds(patterns).find((id) => shipCount(patterns[id]!) === 1);
  const fields = { facing: 'heading', lanes: [{ ships: 1, path: DIVE }] };
  const { id, edits } = foundOrMade(project, known?.pattern ?? lone, 'patterns', 'Dive', fields);
  return { dive: { pattern: id, weight: 10, escorts: 0, keys: [] }, edits };
}
