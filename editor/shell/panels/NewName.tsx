// A new item takes the keyboard for its name, so that what is typed fires no shortcuts.

import { useEffect, useRef } from 'react';
import { type Address, slugOf, splitAddress } from '../../../content/data/address.ts';
import { nameAt } from '../../../content/pack/content.ts';
import { freeName, idFault, renameItem } from '../../document/item-edits.ts';
import { useEditor } from '../../ui/editor-context.ts';
import { namingState } from '../../ui/naming.ts';

export function NewName({ address }: { address: Address }) {
  const { document } = useEditor();
  const input = useRef<HTMLInputElement>(null);
  const given = nameAt(document.state.project.items, address);

  useEffect(() => {
    const field = input.current!;
    field.focus();
    field.select();
    // Before a canvas hears of the press, which would begin an edit under the old id.
    const leave = ({ target }: Event) => target !== field && field.blur();
    addEventListener('pointerdown', leave, { capture: true });
    return () => removeEventListener('pointerdown', leave, { capture: true });
  }, []);

  function finish(name: string): void {
    document.view(namingState).setState({ address: undefined });
    const { project, place } = document.state;
    if (!name || name === given || place.address !== address) return;
    const { kind, id } = splitAddress(address);
    const slug = slugOf(name, id);
    const free = idFault(project, address, slug)
      ? splitAddress(freeName(project, kind, name).address).id
      : slug;
    const renamed = renameItem(project, address, name, free);
    document.commit(`Name ${name}`, renamed.edits, { address: renamed.address });
  }

  return (
    <label className="input">
      <input
        ref={input}
        aria-label="Name of the new item"
        title="Enter takes the name, and Esc keeps this one."
        defaultValue={given}
        maxLength={200}
        autoComplete="off"
        onBlur={({ target }) => finish(target.value.trim())}
        onKeyDown={(event) => {
          if ((event.key !== 'Enter' && event.key !== 'Escape') || event.nativeEvent.isComposing) return;
          event.preventDefault();
          if (event.key === 'Escape') event.currentTarget.value = given;
          event.currentTarget.blur();
          window.document.querySelector<HTMLElement>('#view [role=application]')?.focus();
        }}
      />
    </label>
  );
}
