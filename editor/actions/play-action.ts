import { Play } from 'lucide-react';
import { splitAddress } from '../../content/pack/address.ts';
import { itemAt, nameAt } from '../../content/pack/items.ts';
import type { EditorDocument } from '../document/document.ts';
import { editorAt } from '../kinds/kind-editors.ts';
import { isPlaying, relatedTarget, startPlayTest, stopPlayTest } from '../playtest/playtest.ts';
import { notify } from '../ui/notices.tsx';
import type { Action } from './action.ts';
import { describeKeys } from './keys.ts';

/** Plays the open item, and first makes what it needs if it cannot be played alone and nothing uses it. */
function playOpenItem(document: EditorDocument): void {
  const { project, place, isLocked } = document.state;
  const isStranded = !isLocked && !relatedTarget(project, place.address);
  const stage = isStranded
    ? editorAt(place.address)?.stage?.(project, splitAddress(place.address).id)
    : undefined;
  if (stage && Object.keys(stage.edits).length > 0) {
    const name = nameAt(project.items, place.address);
    document.commit(`Make a place to try ${name}`, stage.edits);
    const { items } = document.state.project;
    if (!itemAt(items, stage.play)) return;
    const made = Object.keys(stage.edits).map((address) => nameAt(items, address));
    notify(
      `Nothing played ${name} yet, so the project now has ${made.join(' and ')}. ${describeKeys('Mod+Z')} takes that back.`,
    );
  }
  startPlayTest(document, stage?.play, stage?.from);
}

export const togglePlayTest: Action = {
  label: 'Start or stop the play-test',
  icon: Play,
  keys: ['T'],
  run: ({ document }) => (isPlaying() ? stopPlayTest() : playOpenItem(document)),
};
