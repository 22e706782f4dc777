import { Copy, Pencil, Trash2 } from 'lucide-react';
import { MANIFEST } from '../../../content/data/address.ts';
import { kindNames, nameAt } from '../../../content/pack/content.ts';
import { duplicateItem, usersOf } from '../../document/item-edits.ts';
import { showDialog } from '../../ui/dialog.tsx';
import type { Editor, EditorCatalogue } from '../../ui/editor-context.ts';
import { type Action, makeItem } from '../../ui/kind-editor.ts';
import { DeleteDialog, deleteNow } from '../dialogs/DeleteDialog.tsx';
import { RenameDialog } from '../dialogs/RenameDialog.tsx';

/** One for each kind, in their order. */
export const createActions = ({ kinds, editors }: EditorCatalogue): Action[] =>
  kindNames(kinds).map((kind) => {
    const label = `New ${kinds[kind].singular}`;
    return {
      label,
      icon: editors[kind].icon,
      run(editor) {
        const { address, edits } = makeItem(editor, kind);
        editor.document.commit(label, edits, { address, selection: [] });
      },
    };
  });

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
