import { Copy, Trash2 } from 'lucide-react';
import type { Round } from '../../../content/kinds/rounds/schema.ts';
import { itemAt } from '../../../content/pack/content.ts';
import type { Editor } from '../../ui/editor-context.ts';
import type { Action } from '../../ui/kind-editor.ts';
import { addWave, selectedWave, waveKey } from '../waves/wave-edits.ts';

function chosenWave({ document: { state } }: Editor) {
  const round = itemAt(state.project.items, state.place.address) as Round;
  return { round, index: selectedWave(round, state.place.selection) };
}

const onWave = (
  action: Omit<Action, 'run'>,
  edit: (round: Round, index: number) => [Round, string[]],
): Action => ({
  ...action,
  enabled: (editor) => chosenWave(editor).index !== undefined,
  run(editor) {
    const { round, index } = chosenWave(editor);
    const [edited, selection] = edit(round, index!);
    editor.document.commit(action.label, { [editor.document.state.place.address]: edited }, { selection });
  },
});

export const repeatWave = onWave({ label: 'Repeat the wave at the end', icon: Copy }, (round, index) => [
  addWave(round, round.waves[index]!.pattern),
  [waveKey(round.waves.length)],
]);

export const removeWave = onWave(
  { label: 'Remove the wave', icon: Trash2, keys: ['Delete', 'Backspace'] },
  (round, index) => [{ ...round, waves: round.waves.toSpliced(index, 1) }, []],
);
