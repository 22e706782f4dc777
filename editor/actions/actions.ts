import { isLabOpen, toggleLab } from '../balance/open-lab.ts';
import { viewActions } from '../canvas/view-actions.ts';
import { editorAt } from '../kinds/kind-editors.ts';
import { overlayActions, recordingActions, rewindActions } from '../playtest/deck-actions.tsx';
import { restartPlayTest, togglePlayTest } from '../playtest/playtest.ts';
import type { Editor } from '../ui/editor-context.ts';
import type { Action } from './action.ts';
import { editActions } from './edit-actions.ts';
import { createActions, itemActions } from './item-actions.tsx';
import { projectActions } from './project-actions.tsx';

/** Every command that applies now, under the palette's headings. */
export const actionGroups = ({ document }: Editor): Record<string, readonly Action[]> => ({
  Play: [togglePlayTest, restartPlayTest, toggleLab],
  Create: createActions,
  // The lab covers the item's view, and a key must not edit what cannot be seen.
  'This item': [
    ...(isLabOpen() ? [] : (editorAt(document.state.place.address)?.actions ?? [])),
    ...itemActions,
  ],
  // After the item's own, whose preview has the first call on the keys that step.
  Rewind: [...Object.values(rewindActions), ...overlayActions, ...recordingActions],
  Edit: editActions,
  View: viewActions,
  Project: Object.values(projectActions),
});
