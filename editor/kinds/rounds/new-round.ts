import { shipCount } from '../../../content/kinds/patterns/formation.ts';
import type { PathPoint } from '../../../content/kinds/patterns/schema.ts';
import type { Round } from '../../../content/kinds/rounds/schema.ts';
import type { Project } from '../../../content/project/project.ts';
import type { Edits } from '../../document/change.ts';
import { nextStart } from '../../timeline/wave-edits.ts';
import { foundOrMade, newTestBed, type TestBed } from '../../ui/kind-editor.ts';

/** In from the left, down towards the ship, and out at the right. */
export const SWOOP: PathPoint[] = [
  { x: -0.08, y: 0.12, handles: 'corner' },
  { x: 0.5, y: 0.55, in: { x: -0.25, y: 0 }, out: { x: 0.25, y: 0 }, handles: 'mirrored' },
  { x: 1.08, y: 0.12, handles: 'corner' },
];

/** The ship that new rounds and campaigns take: the one that the project's games fly, or else its first. */
export const shipIn = ({ items }: Project): string | undefined =>
  [...Object.values(items.campaigns), ...Object.values(items.rounds)].find(({ ship }) => ship)?.ship ??
  Object.keys(items.ships)[0];

/** A pattern that has ships, made if the project has none. */
export function patternIn(project: Project): { pattern: string; edits: Edits } {
  const [found] = Object.entries(project.items.patterns).find(([, pattern]) => shipCount(pattern) > 0) ?? [];
  const { id, edits } = foundOrMade(project, found, 'patterns', 'Swoop', { lanes: [{ path: SWOOP }] });
  return { pattern: id, edits };
}

/** It flies in the sprite that has rested longest. */
export function addWave(round: Round, pattern: string): Round {
  const sprite = [...new Set(round.waves.map((wave) => wave.sprite).reverse())].at(-1);
  return {
    ...round,
    waves: [...round.waves, { pattern, startSeconds: nextStart(round), ...(sprite && { sprite }) }],
  };
}

/** A round of one wave, with these fields, whose aliens have this sprite. */
export function testRound(project: Project, fields: object, sprite?: string, name = 'Test round'): TestBed {
  const { pattern, edits } = patternIn(project);
  const round = newTestBed(project, 'rounds', name, {
    ship: shipIn(project),
    ...fields,
    waves: [{ pattern, sprite }],
  });
  return { ...round, edits: { ...round.edits, ...edits } };
}
