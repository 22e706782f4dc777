import { Play } from 'lucide-react';
import { splitAddress } from '../../content/data/address.ts';
import { nameAt } from '../../content/pack/content.ts';
import { gameFor } from '../../runtime/core/catalogue.ts';
import { describeKeys } from '../actions/keys.ts';
import {
  hasLinkedGame,
  isPlaying,
  playFrom,
  relatedTarget,
  startPlayTest,
  stopPlayTest,
} from '../playtest/playtest.ts';
import { type Editor } from '../ui/editor-context.ts';
import { type Action, editorAt } from '../ui/kind-editor.ts';
import { notify } from '../ui/notices.tsx';
import { withEditors } from './panels/item-actions.tsx';

/** Plays the open item. What it lacks for that is made first, as one undo step. */
function playOpenItem(editor: Editor): void {
  const { document, catalogue } = editor;
  const { project, place, isLocked } = document.state;
  const { id } = splitAddress(place.address);
  const run = editorAt(editor, place.address)?.runFor?.(editor, id);
  if (run && (hasLinkedGame(document) || gameFor(catalogue.games, run.play)))
    return playFrom(document, run.play, run.from, run.seed);
  // The test beds are for the editor's own games.
  if (hasLinkedGame(document)) return startPlayTest(document);
  const kind = isLocked ? undefined : editorAt(editor, place.address);
  const filling = kind?.fillIn?.(project, id);
  const offered = relatedTarget(project, place.address, catalogue)
    ? undefined
    : kind?.testBed?.(project, id, catalogue);
  const testBed = offered && gameFor(catalogue.games, offered.play) ? offered : undefined;
  const edits = filling?.edits ?? testBed?.edits ?? {};
  if (Object.keys(edits).length > 0) {
    const name = nameAt(project.items, place.address);
    if (!document.tryCommit(`Make ${name} playable`, edits)) return;
    const made = Object.keys(edits).map((address) => nameAt(document.state.project.items, address));
    const news = filling
      ? `${name} was blank, so it now has ${filling.gained}.`
      : `Added ${made.join(' and ')} to try ${name} in.`;
    notify(`${news} ${describeKeys('Mod+Z')} takes that back.`);
  }
  startPlayTest(document, testBed?.play, testBed?.from);
}

export const togglePlayTest: Action = {
  label: 'Start or stop the play-test',
  icon: Play,
  keys: ['T'],
  run: (editor) =>
    isPlaying(editor.document) ? stopPlayTest(editor.document) : withEditors(playOpenItem)(editor),
};
