import { isLabOpen, toggleLab } from '../balance/open-lab.ts';
import { viewActions } from '../canvas/camera.ts';
import { linkYourGame } from '../link/GameAddress.tsx';
import { overlayActions, recordingActions, rewindActions } from '../playtest/playback-actions.tsx';
import { enlargePlayTest, restartPlayTest } from '../playtest/playtest.ts';
import type { Editor, EditorCatalogue } from '../ui/editor-context.ts';
import { type Action, editorAt } from '../ui/kind-editor.ts';
import { editActions } from './edit-actions.ts';
import { panelActions } from './panel-focus.ts';
import { createActions, itemActions } from './panels/item-actions.tsx';
import { togglePlayTest } from './play-action.ts';
import { projectActions } from './project-actions.tsx';
import { themeActions } from './theme.ts';

/** Every command, under the palette's headings, given those of one kind. */
export const groupsWith = (
  catalogue: EditorCatalogue,
  own: readonly Action[],
): Record<string, readonly Action[]> => ({
  Play: [togglePlayTest, restartPlayTest, enlargePlayTest, linkYourGame, toggleLab],
  Create: createActions(catalogue),
  'This item': [...own, ...itemActions],
  // After the item's own, whose preview has the first call on the keys that step.
  Rewind: [...Object.values(rewindActions), ...overlayActions, ...recordingActions],
  Edit: editActions,
  View: [...viewActions, ...panelActions, ...themeActions],
  Project: Object.values(projectActions),
});

/** Every command that applies now. */
export const actionGroups = (editor: Editor) =>
  // The lab covers the item's view, and a key must not edit what cannot be seen.
  groupsWith(
    editor.catalogue,
    isLabOpen(editor.document) ? [] : (editorAt(editor, editor.document.state.place.address)?.actions ?? []),
  );
