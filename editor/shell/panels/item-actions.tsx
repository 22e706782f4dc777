import { Copy, Pencil, Trash2 } from 'lucide-react';
import { MANIFEST } from '../../../content/data/address.ts';
import { builtInKinds } from '../../../content/kinds/kinds.ts';
import { type KindName, kindNames, nameAt } from '../../../content/pack/content.ts';
import { duplicateItem, newItem, usersOf } from '../../document/item-edits.ts';
import { kindEditors } from '../../kinds/kind-editors.ts';
import { showDialog } from '../../ui/dialog.tsx';
import type { Editor } from '../../ui/editor-context.ts';
import type { MakeItem } from '../../ui/item-maker.ts';
import type { Action } from '../../ui/kind-editor.ts';
import { DeleteDialog, deleteNow } from '../dialogs/DeleteDialog.tsx';
import { RenameDialog } from '../dialogs/RenameDialog.tsx';

const newLabel = (kind: KindName) => `New ${builtInKinds[kind].singular}`;

export const makeItem: MakeItem = (project, kind) => {
  const { address, item } = newItem(project, kind, newLabel(kind), kindEditors[kind].create(project));
  return { address, edits: { ...kindEditors[kind].alsoCreate?.(project), [address]: item } };
};

const createAction = (kind: KindName): Action => ({
  label: newLabel(kind),
  icon: kindEditors[kind].icon,
  run({ document }) {
    const { address, edits } = makeItem(document.state.project, kind);
    document.commit(newLabel(kind), edits, { address, selection: [] });
  },
});

export const createActions = kindNames(builtInKinds).map(createAction);

const enabled = ({ document }: Editor) => document.state.place.address !== MANIFEST;

export const renameAction: Action = {
  label: 'Rename…',
  icon: Pencil,
  keys: ['F2'],
  enabled,
  run: ({ document }) => showDialog(<RenameDialog address={document.state.place.address} />),
};

const duplicateAction: Action = {
  label: 'Duplicate',
  icon: Copy,
  keys: ['Mod+D'],
  enabled,
  run({ document }) {
    const { project, place } = document.state;
    const { edits, address } = duplicateItem(project, place.address);
    document.commit(`Duplicate ${nameAt(project.items, place.address)}`, edits, { address, selection: [] });
  },
};

export const deleteAction: Action = {
  label: 'Delete…',
  icon: Trash2,
  enabled,
  run({ document }) {
    const { project, place } = document.state;
    if (usersOf(project, place.address).length > 0) showDialog(<DeleteDialog address={place.address} />);
    else deleteNow(document, place.address, 'keep');
  },
};

/** Each acts on the open item. */
export const itemActions = [renameAction, duplicateAction, deleteAction];
