import type { Path } from '../../data/path.ts';
import type { Around } from '../../project/kind.ts';
import type { Attack } from './schema.ts';

/** An enemy chooses its attacks, a stage's keys only fire them, and a script only borrows their steps. */
export function whyUnread(_attack: Attack, [key, inner]: Path, around: Around): string | false {
  if (key === 'windUpSeconds') return around.isOnlyUsedBy(['attacks']) && 'while only scripts run it';
  const isOfChoosing = key === 'intervalSeconds' || key === 'cooldownSeconds' || (key === 'when' && !inner);
  if (isOfChoosing) return around.isOnlyUsedBy(['attacks', 'stages']) && 'until an enemy chooses it';
  return (
    (key === 'pull' || inner === 'lineOfSight') &&
    around.isOnlyUsedBy(['enemies', 'stages']) &&
    around
      .usesOf()
      .every(({ from }) => from.startsWith('stages/') || around.isOnlyUsedBy(['stages'], from)) &&
    'in a stage, and only stages use it'
  );
}
