import { useState } from 'react';
import { counted } from '../../../content/data/words.ts';
import { idsOf, itemsOf, nameAt } from '../../../content/pack/content.ts';
import { CancelButton, closeDialog, Dialog, useCloseOnChange } from '../../ui/dialog.tsx';
import { useEditor } from '../../ui/editor-context.ts';
import { notify } from '../../ui/notices.tsx';
import { deleteKinds, fieldsReferringTo, usersOfKind } from './kind-edits.ts';

/** Names all that goes with the kinds. */
export function DeleteKindDialog({ ids }: { ids: string[] }) {
  const { document } = useEditor();
  const [{ project }] = useState(document.state);
  useCloseOnChange((state) => state.project);
  const named = (addresses: string[]) =>
    addresses
      .slice(0, 8)
      .map((address) => nameAt(project.items, address))
      .join(', ') + (addresses.length > 8 ? ', …' : '');
  const name = named(ids.map((id) => `kinds/${id}`));
  const items = ids.flatMap((id) => idsOf(itemsOf(project.items, id)).map((each) => `${id}/${each}`));
  const users = [...new Set(ids.flatMap((id) => usersOfKind(project, id)))].filter(
    (each) => !ids.some((id) => each.startsWith(`${id}/`)),
  );
  const fields = ids.flatMap((id) => fieldsReferringTo(project, id));
  const losses = [
    [items.length, `${counted(items.length, 'item')} will be deleted.`, named(items)],
    [
      fields.length,
      `${counted(fields.length, 'field')} that can only refer to it will be deleted.`,
      fields.join(', '),
    ],
    [
      users.length,
      `${counted(users.length, 'other item')} will lose ${users.length === 1 ? 'its' : 'their'} references to it.`,
      named(users),
    ],
  ] as const;
  function remove(): void {
    if (!document.tryCommit(`Delete the kind ${name}`, deleteKinds(project, ids))) return;
    closeDialog();
    notify(`Deleted ${name}. Undo brings it back.`);
  }
  const buttons = (
    <>
      <CancelButton />
      <button type="button" className="button danger" onClick={remove}>
        Delete the kind
      </button>
    </>
  );
  return (
    <Dialog title={`Delete the kind ${name}?`} buttons={buttons}>
      <ul className="uses consequences" aria-label="What goes with it" tabIndex={0}>
        {losses.every(([count]) => count === 0) && <li>It has no items, and nothing refers to it.</li>}
        {losses.map(
          ([count, sentence, names]) =>
            count > 0 && (
              <li key={sentence}>
                <span>
                  {sentence} <span className="note">{names}</span>
                </span>
              </li>
            ),
        )}
      </ul>
    </Dialog>
  );
}
