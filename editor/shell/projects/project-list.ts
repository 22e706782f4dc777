// What the project menu and the start screen both do with a listed project.

import type { ProjectEntry } from '../../storage/project-store.ts';
import { isFolderKey } from '../../storage/protocol.ts';
import type { Workspace } from '../../storage/workspace.ts';
import { notify } from '../../ui/notices.tsx';
import { dateAndTime } from '../../ui/words.ts';

export const whereKept = ({ key, savedAtMs }: ProjectEntry): string =>
  isFolderKey(key) ? 'on disk' : savedAtMs ? `in this browser, ${dateAndTime(savedAtMs)}` : 'not saved';

/** Says, before a project is made, that it will not be in the served folder. */
export const newProjectNote = ({ store: { folder } }: Workspace): string | undefined =>
  folder && `A new project is kept in this browser, not in the folder “${folder.state.getState().place}”.`;

export const openListed = (workspace: Workspace, { key, name }: ProjectEntry): void =>
  void workspace.open(key).catch((error: Error) => notify(`${name} could not be opened. ${error.message}`));
