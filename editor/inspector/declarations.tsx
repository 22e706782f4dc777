// The manifest's lists of declarations, and the dialog that edits one.

import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { MANIFEST } from '../../content/data/address.ts';
import { fits } from '../../content/fields/fields.ts';
import { fieldAt } from '../../content/pack/format.ts';
import { expectation } from '../../content/pack/validate.ts';
import { fieldHelpAt } from '../../content/project/kind.ts';
import type { Edits } from '../document/change.ts';
import { IconButton } from '../ui/buttons.tsx';
import { CancelButton, closeDialog, Dialog, showDialog, useCloseOnChange } from '../ui/dialog.tsx';
import { useEditor, useKinds } from '../ui/editor-context.ts';
import { Fault } from '../ui/notices.tsx';
import { NumberInput } from '../ui/NumberInput.tsx';
import { TextInput } from './FieldForm.tsx';
import { FieldProblems, Row } from './FieldRow.tsx';
import { Section } from './Section.tsx';
import { useField } from './use-field.ts';

/** A draft of one entry of the manifest's list, and a row for any of its fields. */
export function useDraft<Draft extends { key: string }>(list: string, first: Draft) {
  const kinds = useKinds();
  const [draft, setDraft] = useState(first);
  function row(key: keyof Draft & string): ReactNode {
    const [label, help] = fieldHelpAt(kinds, MANIFEST, [list, key])!;
    const field = fieldAt(kinds, MANIFEST, [list, 0, key])!;
    const set = (next: unknown) => setDraft((now) => ({ ...now, [key]: next }));
    return (
      <Row label={label} help={help}>
        {field.type === 'number' ? (
          <NumberInput label={label} value={draft[key] as number} range={field} onChange={set} />
        ) : (
          <TextInput label={label} value={draft[key] as string} onChange={set} />
        )}
      </Row>
    );
  }
  const keyField = fieldAt(kinds, MANIFEST, [list, 0, 'key'])!;
  return { draft, row, keyFault: !fits(keyField, draft.key) && `The key must be ${expectation(keyField)}.` };
}

interface FormProps {
  what: string;
  isNew: boolean;
  isWide?: boolean;
  fault: string | false;
  /** What a deletion takes with it. */
  uses: string;
  edits: (isKept: boolean) => Edits;
  children: ReactNode;
}

export function DeclarationForm({ what, isNew, isWide, fault, uses, edits, children }: FormProps) {
  const { document } = useEditor();
  const [wasTried, setTried] = useState(false);
  useCloseOnChange((state) => state.project);
  function finish(isKept: boolean): void {
    setTried(true);
    if (isKept && fault) return;
    document.commit(`${isKept ? (isNew ? 'Add' : 'Change') : 'Delete'} a ${what}`, edits(isKept));
    closeDialog();
  }
  const buttons = (
    <>
      {!isNew && (
        <button type="button" className="button danger apart" onClick={() => finish(false)}>
          Delete{uses && `, with ${uses}`}
        </button>
      )}
      <CancelButton />
      <button type="submit" className="button primary">
        {isNew ? 'Add' : 'Save'}
      </button>
    </>
  );
  return (
    <Dialog
      title={isNew ? `New ${what}` : `Edit the ${what}`}
      variant={isWide ? 'wider' : undefined}
      buttons={buttons}
      onSubmit={() => finish(true)}
    >
      {children}
      <Fault>{wasTried && fault}</Fault>
    </Dialog>
  );
}

export function Declarations({
  list,
  what,
  entries,
  dialog,
}: {
  list: string;
  what: string;
  entries: [key: string, note: string][];
  dialog: (index?: number) => ReactNode;
}) {
  const { label, help } = useField({ address: MANIFEST, path: [list] });
  return (
    <Section
      title={label}
      aside={<IconButton icon={Plus} label={`New ${what}`} onClick={() => showDialog(dialog())} />}
    >
      {entries.length === 0 && <p className="note">{help}</p>}
      <div className="pick-list">
        {entries.map(([key, note], index) => (
          <div key={index}>
            <button type="button" onClick={() => showDialog(dialog(index))}>
              <span className="grow">{key}</span>
              <span className="note">{note}</span>
            </button>
          </div>
        ))}
      </div>
      {entries.flatMap((_, index) =>
        ['key', 'on', 'kind'].map((key) => (
          <FieldProblems key={`${index} ${key}`} address={MANIFEST} path={[list, index, key]} />
        )),
      )}
    </Section>
  );
}
