import { isEqual } from 'es-toolkit';
import { Copy, Pencil, Trash2 } from 'lucide-react';
import { MANIFEST, splitAddress } from '../../../content/data/address.ts';
import { kindNames } from '../../../content/pack/content.ts';
import { isInBase } from '../../../content/project/add-on.ts';
import { isLent } from '../../../content/project/project.ts';
import { duplicateItems, usesOf } from '../../document/many-items.ts';
import { showDialog } from '../../ui/dialog.tsx';
import type { Editor, EditorCatalogue } from '../../ui/editor-context.ts';
import { type Action, editorAt, makeItem } from '../../ui/kind-editor.ts';
import { addAndName } from '../../ui/naming.ts';
import { afterLoading } from '../../ui/on-demand.tsx';
import { pick, pickedIn } from '../../ui/picked.ts';
import { itemsName } from '../../ui/words.ts';
import { DeleteDialog, deleteNow } from '../dialogs/DeleteDialog.tsx';
import { runsDependingOn } from '../dialogs/dependent-runs.ts';
import { RenameDialog } from '../dialogs/RenameDialog.tsx';

/** One for each kind, in their order. */
export const createActions = ({ kinds, editors }: EditorCatalogue, names = kindNames(kinds)): Action[] =>
  names.map((kind) => {
    const label = `New ${kinds[kind].singular}`;
    const { icon } = editors[kind];
    if (kinds[kind].declares)
      return {
        label: `${label}…`,
        icon,
        run: () => afterLoading([editors[kind]], () => editors[kind].dialogs?.create()),
      };
    return {
      label,
      icon,
      run(editor) {
        makeItem(editor, kind, ({ address, edits }) => addAndName(editor.document, label, address, edits));
      },
    };
  });

const enabled = ({ document }: Editor) => document.state.place.address !== MANIFEST;

const isOwn = (editor: Editor) =>
  enabled(editor) && !isLent(editor.document.state.project, editor.document.state.place.address);

/** For a command that asks the picked items' editors. It is dropped if another item is opened while they load. */
export const withEditors = (run: Action['run']) => (editor: Editor) => {
  const picked = pickedIn(editor.document);
  afterLoading(
    picked.map((address) => editorAt(editor, address)),
    () => isEqual(picked, pickedIn(editor.document)) && run(editor),
  );
};

export const renameAction: Action = {
  label: 'Rename…',
  icon: Pencil,
  keys: ['F2'],
  enabled: (editor) => isOwn(editor) && pickedIn(editor.document).length === 1,
  run: withEditors((editor) => {
    const { address } = editor.document.state.place;
    const dialogs = editorAt(editor, address)?.dialogs;
    if (dialogs) dialogs.edit(splitAddress(address).id);
    else showDialog(<RenameDialog address={address} />);
  }),
};

const duplicateAction: Action = {
  label: 'Duplicate',
  icon: Copy,
  keys: ['Mod+D'],
  enabled,
  run({ document }) {
    const { project } = document.state;
    const originals = pickedIn(document);
    const { edits, addresses } = duplicateItems(project, originals);
    const place = { address: addresses[0]!, selection: [] };
    if (document.tryCommit(`Duplicate ${itemsName(project, originals)}`, edits, place))
      pick(document, addresses);
  },
};

export const deleteAction: Action = {
  label: 'Delete…',
  icon: Trash2,
  enabled: isOwn,
  run: withEditors((editor) => {
    const { document } = editor;
    const addresses = pickedIn(document);
    const { project } = document.state;
    // Among others, these go first and alone, since much may go with them.
    const special = addresses.filter((address) => editorAt(editor, address)?.dialogs);
    if (special[0])
      return editorAt(editor, special[0])!.dialogs!.remove(special.map((each) => splitAddress(each).id));
    // Where the base's item takes the place of one, its users lose nothing.
    const lost = addresses.filter((address) => !isInBase(project, address));
    if (usesOf(project, lost)[0] || Object.values(runsDependingOn(document, lost)).flat()[0])
      showDialog(<DeleteDialog addresses={addresses} />);
    else deleteNow(document, addresses, 'keep');
  }),
};

/** Each acts on the picked items. */
export const itemActions = [renameAction, duplicateAction, deleteAction];
