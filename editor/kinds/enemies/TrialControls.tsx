import { phaseIndexAt } from '../../../content/kinds/enemies/choose-attack.ts';
import { useEditor, useView } from '../../ui/editor-context.ts';
import type { ItemProps } from '../../ui/kind-editor.ts';
import { NumberInput } from '../../ui/NumberInput.tsx';
import { arenaState } from '../attacks/ArenaView.tsx';
import { phaseKey, trialState, useOpenPhase } from './open-phase.ts';

const PERCENT = { min: 1, max: 100, unit: '%', whole: true };

/** What the odds assume. */
export function TrialControls({ id }: ItemProps) {
  const { document } = useEditor();
  const { enemy, health } = useOpenPhase(id);
  const { against } = useView(trialState);
  const measured = useView(arenaState, (state) => state.measured);
  function setHealth(healthPercent: number): void {
    document.view(trialState).setState({ healthPercent });
    document.select(phaseKey(phaseIndexAt(enemy, healthPercent / 100)));
  }
  return (
    <>
      <select
        className="bare"
        aria-label="Odds against"
        title="Whether the odds heed each attack's range and line of sight."
        value={against}
        onChange={({ target }) =>
          document.view(trialState).setState({ against: target.value as typeof against })
        }
      >
        <option value="in-range">Against a target in range</option>
        <option value="target">
          Against the target, {measured?.distance} px away{measured?.lineOfSight === false && ' and hidden'}
        </option>
      </select>
      <span className="trial-health">
        at{' '}
        <NumberInput
          label="Health to try"
          help="The enemy's health in the arena, the odds and play-tests. It decides the phase."
          value={Math.round(health * 100)}
          range={PERCENT}
          suffix="% health"
          onChange={setHealth}
        />
      </span>
    </>
  );
}
