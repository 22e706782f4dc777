import { formatPath, parsePath, type Path } from '../../../content/data/path.ts';
import { phaseIndexAt } from '../../../content/kinds/enemies/choose-attack.ts';
import type { Behaviour, Enemy } from '../../../content/kinds/enemies/schema.ts';
import { viewState } from '../../document/document.ts';
import { useDocument, useSelection, useView } from '../../ui/editor-context.ts';
import { selectedIndex } from '../../ui/lists.ts';

/** What the odds are worked out for. */
export const trialState = viewState<{ healthPercent: number; against: 'in-range' | 'target' }>(() => ({
  healthPercent: 100,
  against: 'in-range',
}));

export interface OpenPhase {
  enemy: Enemy;
  /** −1 for the enemy's own fields, which apply before any phase. */
  index: number;
  /** From the enemy to the phase. */
  path: Path;
  behaviour: Behaviour;
  /** The selected row of its attacks. */
  row: number | undefined;
  /** From 0 to 1: the one being tried if it is within the phase, else the phase's highest. */
  health: number;
}

const phasePath = (index: number): Path => (index < 0 ? [] : ['phases', index]);

export const phaseKey = (index: number, ...inside: Path): string[] =>
  index < 0 && inside.length === 0 ? [] : [formatPath([...phasePath(index), ...inside])];

/** The phase that the selection is in. */
export function useOpenPhase(id: string): OpenPhase {
  const enemy = useDocument(({ project }) => project.items.enemies[id]!);
  const tried = useView(trialState, (state) => state.healthPercent) / 100;
  const selection = useSelection();
  const index = selectedIndex('phases', enemy.phases, selection) ?? -1;
  const path = phasePath(index);
  const behaviour = enemy.phases[index] ?? enemy;
  const [list, row] = parsePath(selection[0] ?? '').slice(path.length);
  const health =
    phaseIndexAt(enemy, tried) === index ? tried : (enemy.phases[index]?.healthPercent ?? 100) / 100;
  return {
    enemy,
    index,
    path,
    behaviour,
    row: list === 'attacks' && behaviour.attacks[Number(row)] ? Number(row) : undefined,
    health: Math.max(0.001, health),
  };
}
