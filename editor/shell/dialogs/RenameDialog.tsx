import { useState } from 'react';
import { type Address, slugOf, splitAddress } from '../../../content/data/address.ts';
import { counted } from '../../../content/data/words.ts';
import { nameAt } from '../../../content/pack/content.ts';
import { idFault, renameItem, usersOf } from '../../document/item-edits.ts';
import { CancelButton, closeDialog, Dialog, useCloseOnChange } from '../../ui/dialog.tsx';
import { useEditor } from '../../ui/editor-context.ts';
import { Fault } from '../../ui/notices.tsx';

export function RenameDialog({ address }: { address: Address }) {
  const { document } = useEditor();
  const { project } = document.state;
  useCloseOnChange((state) => state.project);
  const { kind, id: oldId } = splitAddress(address);
  const oldName = nameAt(project.items, address);
  const [name, setName] = useState(oldName);
  const [typedId, setTypedId] = useState<string>();
  // The id follows the name until it is typed in.
  const id = typedId ?? (name === oldName ? oldId : slugOf(name, oldId));
  const fault = idFault(project, address, id);
  const users = usersOf(project, address).length;

  function rename(): void {
    const renamed = renameItem(project, address, name.trim(), id);
    document.commit(`Rename ${oldName}`, renamed.edits, { address: renamed.address });
    closeDialog();
  }

  return (
    <Dialog
      title={`Rename ${oldName}`}
      onSubmit={rename}
      buttons={
        <>
          <CancelButton />
          <button type="submit" className="button primary" disabled={!!fault}>
            Rename
          </button>
        </>
      }
    >
      <label className="row">
        <span className="label">Name</span>
        <span className="input">
          <input
            title="What the editor calls it. Any text will do."
            required
            value={name}
            maxLength={200}
            onChange={({ target }) => setName(target.value)}
          />
        </span>
      </label>
      <label className="row">
        <span className="label">Id</span>
        <span className="input">
          <input
            title="What files, references and your game call it."
            value={id}
            spellCheck={false}
            aria-invalid={!!fault}
            onChange={({ target }) => setTypedId(target.value)}
          />
        </span>
      </label>
      {fault ? (
        <Fault>{fault}</Fault>
      ) : (
        <p>
          Games ask for it as{' '}
          <code>
            {kind}/{id}
          </code>
          .{users > 0 && id !== oldId && ` References in ${counted(users, 'item')} change with it.`}
        </p>
      )}
    </Dialog>
  );
}
