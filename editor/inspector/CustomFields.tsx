import { Pencil, Plus, X } from 'lucide-react';
import { memo } from 'react';
import type { Path } from '../../content/data/path.ts';
import { fits } from '../../content/fields/fields.ts';
import type { CustomField } from '../../content/pack/manifest.ts';
import { manifestOf } from '../../content/project/project.ts';
import { valueIn } from '../document/change.ts';
import { withoutCustom } from '../document/declaration-edits.ts';
import { IconButton } from '../ui/buttons.tsx';
import { showDialog } from '../ui/dialog.tsx';
import { useDocument, useEditor } from '../ui/editor-context.ts';
import { useIsHidden } from '../ui/hidden.ts';
import { CustomFieldDialog } from './declarations.tsx';
import { FieldControl, FieldProblems, Row } from './FieldRow.tsx';
import { plainValue } from './Fields.tsx';
import { Section } from './Section.tsx';
import { type FieldProps, useField } from './use-field.ts';

/** A value of the wrong sort has no control: it shows as it is, to be cleared. */
function Value({ onClear, ...props }: FieldProps & { onClear: () => void }) {
  const { field, value, label } = useField(props);
  return (
    <div className="with-button">
      <div className="grow">
        {fits(field, value) ? <FieldControl {...props} isCompact /> : <code>{JSON.stringify(value)}</code>}
      </div>
      <IconButton icon={X} label={`Clear ${label}`} onClick={onClear} />
    </div>
  );
}

function CustomRow({ index, ...props }: FieldProps & { index: number }) {
  const { address, path } = props;
  const { document } = useEditor();
  const { field, value, label, help, set } = useField(props);
  const entries = field.type === 'list' && Array.isArray(value) ? (value as unknown[]) : undefined;
  const clear = () =>
    document.commit(`Clear ${label}`, {
      [address]: withoutCustom(valueIn(document.state.project, address)!, path),
    });
  function add(): void {
    const first = plainValue(
      { ...(field.type === 'list' ? field.of : field), optional: false },
      document.state.project.items,
    );
    set(field.type === 'list' ? [...(entries ?? []), first] : first);
  }
  if (useIsHidden(address, path)) return null;
  return (
    <>
      <Row label={label} help={help}>
        <div className="custom-value">
          {entries?.map((_, at) => (
            <Value
              key={at}
              address={address}
              path={[...path, at]}
              onClear={entries.length > 1 ? () => set(entries.toSpliced(at, 1)) : clear}
            />
          ))}
          {!entries && value !== undefined && <Value {...props} onClear={clear} />}
          {(entries || value === undefined) && (
            <button
              type="button"
              className="button small quiet dim"
              aria-label={`${entries ? 'Add to' : 'Set'} ${label}`}
              onClick={add}
            >
              <Plus /> {entries ? 'Add' : 'Not set'}
            </button>
          )}
        </div>
        <IconButton
          icon={Pencil}
          label={`Edit the field ${label}`}
          onClick={() => showDialog(<CustomFieldDialog index={index} />)}
        />
      </Row>
      {[path, ...(entries ?? []).map((_, at) => [...path, at])].map((each) => (
        <FieldProblems key={each.join()} address={address} path={each} />
      ))}
    </>
  );
}

interface CustomFieldsProps extends Pick<CustomField, 'on'> {
  address: string;
  /** For a marker: its type, and where it is in its room. */
  marker?: string;
  path?: Path;
}

/** The fields that the project declares for an item or a marker. */
export const CustomFields = memo(function CustomFields({
  address,
  on,
  marker = '',
  path = [],
}: CustomFieldsProps) {
  const declared = useDocument(({ project }) => manifestOf(project).customFields);
  const title = marker ? "The marker's custom fields" : 'Custom fields';
  const add = (
    <IconButton
      icon={Plus}
      label={`New custom field on ${marker ? `${marker} markers` : on}`}
      onClick={() => showDialog(<CustomFieldDialog place={{ on, marker }} />)}
    />
  );
  return (
    <div className="custom-fields">
      <Section title={title} aside={add}>
        {!declared.some((field) => field.on === on && field.marker === marker) && (
          <p className="note">None. Add one with + for a value that only your game reads.</p>
        )}
        {declared.map(
          (field, index) =>
            field.on === on &&
            field.marker === marker && (
              <CustomRow key={index} index={index} address={address} path={[...path, 'custom', field.key]} />
            ),
        )}
      </Section>
    </div>
  );
});
