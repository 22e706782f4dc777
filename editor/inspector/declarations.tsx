// The manifest's lists of declarations, and declaring a custom field.

import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { MANIFEST } from '../../content/data/address.ts';
import { valueAt } from '../../content/data/path.ts';
import { capitalised, counted } from '../../content/data/words.ts';
import { fits } from '../../content/fields/fields.ts';
import { fieldFor } from '../../content/pack/declared.ts';
import { fieldAt } from '../../content/pack/format.ts';
import { type CustomField, customFieldSchema } from '../../content/pack/manifest.ts';
import { expectation } from '../../content/pack/validate.ts';
import { fieldHelpAt } from '../../content/project/kind.ts';
import type { Edits } from '../document/change.ts';
import { declareField, valuesOf } from '../document/declaration-edits.ts';
import { IconButton, Select } from '../ui/buttons.tsx';
import { CancelButton, closeDialog, Dialog, showDialog, useCloseOnChange } from '../ui/dialog.tsx';
import { useEditor, useKinds } from '../ui/editor-context.ts';
import { NumberInput, type NumberRange } from '../ui/NumberInput.tsx';
import { FieldProblems, Row } from './FieldRow.tsx';
import { Section } from './Section.tsx';
import { useField } from './use-field.ts';

/** A draft of one entry of the manifest's list, and a row for any of its fields. */
export function useDraft<Draft extends { key: string }>(list: string, first: Draft) {
  const kinds = useKinds();
  const [draft, setDraft] = useState(first);
  function row(key: keyof Draft & string, options?: Record<string, string>): ReactNode {
    const [label, help, inside] = fieldHelpAt(kinds, MANIFEST, [list, key])!;
    const field = fieldAt(kinds, MANIFEST, [list, 0, key])!;
    const choices = options ?? (inside as Record<string, string> | undefined);
    const value = draft[key];
    const set = (next: unknown) => setDraft((now) => ({ ...now, [key]: next }));
    const tagsIn = (text: string) => [...new Set(text.split(',').map((tag) => tag.trim()))].filter(Boolean);
    return (
      <Row label={label} help={help}>
        {choices ? (
          <Select aria-label={label} value={value as string} onChange={({ target }) => set(target.value)}>
            {Object.entries(choices).map(([each, words]) => (
              <option key={each} value={each}>
                {words}
              </option>
            ))}
          </Select>
        ) : field.type === 'number' ? (
          <NumberInput label={label} value={value as number} range={field as NumberRange} onChange={set} />
        ) : field.type === 'flag' ? (
          <input
            type="checkbox"
            aria-description={help}
            aria-label={label}
            checked={value as boolean}
            onChange={({ target }) => set(target.checked)}
          />
        ) : (
          <label className="input">
            <input
              aria-label={label}
              aria-description={help}
              spellCheck={false}
              maxLength={field.type === 'list' ? 2000 : 200}
              placeholder={field.type === 'list' ? 'with commas between them' : undefined}
              defaultValue={Array.isArray(value) ? value.join(', ') : (value as string)}
              onChange={({ target }) =>
                set(field.type === 'list' ? tagsIn(target.value) : target.value.trim())
              }
            />
          </label>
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
  fault: string | false;
  /** What a deletion takes with it. */
  uses: string;
  edits: (isKept: boolean) => Edits;
  children: ReactNode;
}

export function DeclarationForm({ what, isNew, fault, uses, edits, children }: FormProps) {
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
      buttons={buttons}
      onSubmit={() => finish(true)}
    >
      {children}
      {wasTried && fault && (
        <p role="alert" className="error">
          {fault}
        </p>
      )}
    </Dialog>
  );
}

/** With no index, it adds one on what `place` names. */
export function CustomFieldDialog({
  index,
  place,
}: {
  index?: number;
  place?: Partial<Pick<CustomField, 'on' | 'marker'>>;
}) {
  const { project } = useEditor().document.state;
  const { customFields } = project.manifest;
  const old = customFields[index ?? -1];
  const { draft, row, keyFault } = useDraft(
    'customFields',
    old ?? { ...customFieldSchema.parse({ ...place, key: 'a' }), key: '' },
  );
  const kinds = Object.fromEntries(Object.entries(project.kinds).map(([name, { plural }]) => [name, plural]));
  const parts = Object.values(project.kinds).flatMap(({ customParts }) => customParts ?? []);
  const isOnPart = parts.includes(draft.on);
  const field = { ...draft, marker: isOnPart ? draft.marker : '' };
  const values = valuesOf(project, old);
  const unfit = values.filter(
    ({ value }) =>
      (!field.isList && [value].flat().length > 1) ||
      [value].flat().some((each) => !fits(fieldFor({ ...field, isList: false }), each)),
  ).length;
  const fault =
    keyFault ||
    (customFields.some(
      (other) =>
        other !== old && other.on === field.on && other.marker === field.marker && other.key === field.key,
    ) &&
      'There is already a field with that key.') ||
    (old &&
      field.key !== old.key &&
      values.some(({ item, path }) => valueAt(item, [...path.slice(0, -1), field.key]) !== undefined) &&
      'An item already holds other data under that key.') ||
    (isOnPart && !field.marker && 'Name the type of marker that has it.') ||
    (field.type === 'number' && field.min > field.max && 'The least number is above the greatest.') ||
    (field.type === 'choice' && field.options.length === 0 && 'A choice needs at least one option.');
  return (
    <DeclarationForm
      what="custom field"
      isNew={!old}
      fault={fault}
      uses={values.length > 0 ? counted(values.length, 'value') : ''}
      edits={(isKept) => declareField(project, index ?? customFields.length, isKept ? field : undefined)}
    >
      {row('key')}
      {row('label')}
      {!old &&
        row('on', {
          ...kinds,
          ...Object.fromEntries(parts.map((part) => [part, `${capitalised(part)} of one type`])),
        })}
      {!old && isOnPart && row('marker')}
      {row('type')}
      {draft.type === 'number' && (
        <>
          {row('min')}
          {row('max')}
          {row('whole')}
          {row('unit')}
        </>
      )}
      {draft.type === 'choice' && row('options')}
      {draft.type === 'reference' && row('kind', { '': 'Any item', ...kinds })}
      {row('isList')}
      {unfit > 0 && <p>{counted(unfit, 'value')} will not fit. They are kept, and listed under Problems.</p>}
    </DeclarationForm>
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
