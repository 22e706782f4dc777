import { CircleX } from 'lucide-react';
import { counted } from '../../content/data/words.ts';
import { describeKeys } from '../actions/keys.ts';
import { describeFaults } from './cell-edits.ts';
import type { OpenSheet, Refusal } from './use-sheet.ts';

export const APPLY_REST = 'Alt+Enter';

/** Why nothing was changed, and the way to change the cells that can be. */
export function Refused({
  sheet,
  refusal,
  onDone,
}: {
  sheet: OpenSheet;
  refusal: Refusal;
  onDone: () => void;
}) {
  const { plan } = refusal;
  return (
    <div role="alert" className="refused">
      <CircleX className="error" />
      <p>
        {describeFaults(plan.faults)} <span className="note">Nothing was changed.</span>
      </p>
      {plan.count > 0 && (
        <button type="button" className="button small" onClick={() => sheet.applyRest() && onDone()}>
          Change the other {counted(plan.count, 'cell')} <kbd>{describeKeys(APPLY_REST)}</kbd>
        </button>
      )}
    </div>
  );
}
