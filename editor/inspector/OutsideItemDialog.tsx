import { useState } from 'react';
import { ID_PATTERN, splitAddress } from '../../content/data/address.ts';
import { isKindName } from '../../content/pack/content.ts';
import { CancelButton, closeDialog, Dialog } from '../ui/dialog.tsx';
import { useKinds } from '../ui/editor-context.ts';

/** An add-on may refer to an item of a pack that it requires, which the editor cannot list. */
export function OutsideItemDialog({
  kind,
  choose,
}: {
  kind: string | undefined;
  choose: (value: string) => void;
}) {
  const kinds = useKinds();
  const [text, setText] = useState('');
  const named = splitAddress(kind && !text.startsWith(`${kind}/`) ? `${kind}/${text}` : text);
  const isValid = isKindName(kinds, named.kind) && ID_PATTERN.test(named.id);
  function submit(): void {
    choose(kind ? named.id : text);
    closeDialog();
  }
  const buttons = (
    <>
      <CancelButton />
      <button type="submit" className="button primary" disabled={!isValid}>
        Use it
      </button>
    </>
  );
  return (
    <Dialog title="An item of a required pack" buttons={buttons} onSubmit={submit}>
      <p>
        {kind ? `The id of one of its ${kind}.` : 'Its address, such as enemies/clod.'} It is checked when a
        game merges the packs.
      </p>
      <label className="input">
        <input
          aria-label={kind ? 'Id' : 'Address'}
          spellCheck={false}
          onChange={({ target }) => setText(target.value.trim())}
        />
      </label>
    </Dialog>
  );
}
