import type { Address } from '../../../content/data/address.ts';
import { nameAt } from '../../../content/pack/content.ts';
import { referencesTo } from '../../../content/project/reference-index.ts';
import type { EditorDocument } from '../../document/document.ts';
import { deleteItem, otherUsesOf } from '../../document/item-edits.ts';
import { CancelButton, closeDialog, Dialog, useCloseOnChange } from '../../ui/dialog.tsx';
import { useEditor, useKinds } from '../../ui/editor-context.ts';
import { notify } from '../../ui/notices.tsx';
import { fieldName } from '../../ui/words.ts';

export function deleteNow(document: EditorDocument, address: Address, uses: 'remove' | 'keep'): void {
  const { project } = document.state;
  const name = nameAt(project.items, address);
  const isDeleted = document.tryCommit(`Delete ${name}`, deleteItem(project, address, uses));
  closeDialog();
  if (isDeleted) notify(`Deleted ${name}. Undo brings it back.`);
}

/** For an item that others use. */
export function DeleteDialog({ address }: { address: Address }) {
  const kinds = useKinds();
  const { document } = useEditor();
  const { items } = document.state.project;
  useCloseOnChange((state) => state.project);
  const buttons = (
    <>
      <CancelButton />
      <button type="button" className="button" onClick={() => deleteNow(document, address, 'keep')}>
        Delete, and leave errors there
      </button>
      <button type="button" className="button danger" onClick={() => deleteNow(document, address, 'remove')}>
        Delete with its uses
      </button>
    </>
  );
  return (
    <Dialog title={`Delete ${nameAt(items, address)}?`} buttons={buttons}>
      <p>It is used in:</p>
      <ul className="uses" aria-label="Uses" tabIndex={0}>
        {[
          ...referencesTo(document.state.project, address),
          ...otherUsesOf(document.state.project, address),
        ].map(({ from, path }, index) => (
          <li key={index}>
            <strong>{nameAt(items, from)}</strong>{' '}
            <code>
              {from} · {fieldName(kinds, from, path)}
            </code>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
